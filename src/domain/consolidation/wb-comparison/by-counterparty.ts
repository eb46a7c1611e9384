// An account that also holds other channels proves nothing about Wildberries. The turnover with Wildberries itself does.
import { totalOf } from "../../ledger/amounts.ts"
import { magnitude } from "../../money.ts"
import type { SourceLine } from "../books.ts"
import type { LikelyCause } from "./comparison.ts"
import type { LedgerSide } from "./ledger-side.ts"
import type { WbRule } from "./rule.ts"

export interface CounterpartyVerdict {
  readonly books: bigint
  readonly difference: bigint
  readonly causes: ReadonlyArray<LikelyCause>
  readonly lines: ReadonlyArray<SourceLine>
}

/** Above this, trying every choice of accounts would begin to find matches by chance. */
const MOST_ACCOUNTS_TO_CHOOSE_FROM = 5

/** A sale can pass through two accounts, and offsets have turnovers of their own, so not every account holds sales. */
const choicesOfAccounts = (lines: ReadonlyArray<SourceLine>): ReadonlyArray<ReadonlyArray<SourceLine>> => {
  const accounts = [...Map.groupBy(lines, ({ account_code }) => account_code).values()]
  if (accounts.length > MOST_ACCOUNTS_TO_CHOOSE_FROM) return accounts
  return accounts
    .reduce<Array<Array<SourceLine>>>(
      (choices, own) => choices.flatMap((choice) => [[...choice, ...own], choice]),
      [[]]
    )
    .filter((choice) => choice.length > 0)
}

/** `undefined` where the detail shows no turnover with Wildberries, or what it lacks could explain the difference. */
export const verdictByCounterparty = (
  wb: bigint,
  side: WbRule["side"],
  ledger: LedgerSide,
  explain: (difference: bigint) => ReadonlyArray<LikelyCause>
): CounterpartyVerdict | undefined => {
  const turnoverOf = (lines: ReadonlyArray<SourceLine>): bigint => totalOf(lines)[`turnover_${side}`]
  const moving = ledger.lines.filter((line) => turnoverOf([line]) !== 0n)
  if (moving.length === 0) return undefined
  const verdictOn = (books: bigint, lines: ReadonlyArray<SourceLine>): CounterpartyVerdict => ({
    books,
    difference: wb - books,
    causes: explain(wb - books),
    lines
  })
  const whole = verdictOn(ledger.amount, moving)
  const parts = choicesOfAccounts(moving).map((lines) => verdictOn(turnoverOf(lines), lines))
  const isExplained = ({ causes }: CounterpartyVerdict): boolean => causes.length > 0
  const matching = [whole, ...parts].find(({ difference }) => difference === 0n)
  const explained = [whole, ...parts].find(isExplained)
  if (matching !== undefined) return matching
  if (ledger.isPartial) {
    // Buy-outs are often kept on an account of their own, which may be the one with no detail.
    return explained?.causes.some(({ code }) => code === "BUYOUTS_NOT_POSTED") ? undefined : explained
  }
  const [nearest] = [whole, ...parts].toSorted((a, b) => Number(magnitude(a.difference) - magnitude(b.difference)))
  return explained ?? nearest
}
