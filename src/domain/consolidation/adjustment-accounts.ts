import { Result, Schema } from "effect"
import { type Message, message } from "../language/message.ts"
import { compareCodes, isBelow, isWithin } from "../ledger/chart.ts"
import type { Chart } from "../legal-entity.ts"
import { explained, Problem } from "../problem.ts"
import type { GrossBooks } from "./gross-books.ts"

export class AccountNotPostable extends Problem<AccountNotPostable>()(
  "AccountNotPostable",
  { code: "ACCOUNT_NOT_POSTABLE", status: 422, title: "Account cannot be adjusted" },
  {
    account_code: Schema.String,
    reason: Schema.Literals(["has_subaccounts", "off_balance", "no_rule", "several_charts"]),
    subaccounts: Schema.Array(Schema.String)
  }
) {}

export const hasAccount = ({ entity, rows }: GrossBooks, code: string): boolean =>
  rows.some((row) => isWithin(entity.chart, row.account_code, code))

/** An adjustment names no chart. It is that of the first entity that has the account, or else whose codes look like it. */
export const chartOfAccount = (group: ReadonlyArray<GrossBooks>, code: string): Chart | undefined => {
  const holder = group.find((books) => hasAccount(books, code))
  const isKazakh = /^\d{4}/u.test(code)
  return (holder ?? group.find(({ entity }) => (entity.chart === "KZ") === isKazakh) ?? group[0])?.entity.chart
}

/** The accounts that a version's entities have in one chart. */
export interface VersionAccounts {
  readonly chart: Chart
  readonly deepest: ReadonlySet<string>
  readonly offBalance: ReadonlySet<string>
  readonly hasRule: (code: string) => boolean
  /** Books in another chart have the code too, and its rules send it to other lines. */
  readonly isAmbiguous: (code: string) => boolean
}

/** An adjustment goes to a deepest balance account of the version, or to a new one that has a line in the statements. */
export const checkPostable = (
  { chart, deepest, offBalance, hasRule, isAmbiguous }: VersionAccounts,
  account_code: string
): Result.Result<void, AccountNotPostable> => {
  const subaccounts = [...deepest].filter((code) => isBelow(chart, code, account_code)).toSorted(compareCodes)
  const refuse = (reason: AccountNotPostable["reason"], why: Message): Result.Result<void, AccountNotPostable> =>
    Result.fail(new AccountNotPostable({ account_code, reason, subaccounts, ...explained(why) }))
  if (subaccounts.length > 0) {
    return refuse("has_subaccounts", message("ACCOUNT_HAS_SUBACCOUNTS", { account: account_code, subaccounts }))
  }
  if (isAmbiguous(account_code)) {
    return refuse("several_charts", message("ACCOUNT_IN_SEVERAL_CHARTS", { account: account_code }))
  }
  if (deepest.has(account_code)) return Result.void
  if (offBalance.has(account_code)) {
    return refuse("off_balance", message("ACCOUNT_OFF_BALANCE", { account: account_code }))
  }
  if (hasRule(account_code)) return Result.void
  return refuse("no_rule", message("ACCOUNT_HAS_NO_LINE", { account: account_code }))
}
