import type { Unworded } from "../../language/unworded.ts"
import { isZeroAmounts } from "../../ledger/amounts.ts"
import { compareCodes, isWithin, lineage } from "../../ledger/chart.ts"
import type { Chart } from "../../legal-entity.ts"
import { onBalance, type Books, type Group } from "../books.ts"
import { holdsDebts } from "../settlement-accounts.ts"
import { entryAccounts } from "../statements/proposals.ts"
import { lacksDetail } from "../undetailed.ts"
import { pointAtLeftOut } from "./advice.ts"
import type { Pending, UnboundDocument } from "./board.ts"
import type { Blocker } from "./finding.ts"

/** An account that prints no subaccounts, such as 58, may hold investments too. */
const mayHoldGroup = (group: Group, code: string): boolean =>
  holdsDebts(group, code) ||
  entryAccounts[group.chart].investments.some(
    (account) => isWithin(group.chart, code, account) || isWithin(group.chart, account, code)
  )

/** An entity's accounts that may hold dealings within the group, and that no document breaks down by counterparty. */
export const accountsWithoutDetail = (group: Group, books: Books): ReadonlyArray<string> =>
  (books.company === undefined ? [] : onBalance(books.company))
    .filter((row) => mayHoldGroup(group, row.account_code) && !isZeroAmounts(row) && lacksDetail(group, books, row))
    .map(({ account_code }) => account_code)

/** One report on an account details all of its subaccounts. A Kazakh section is too wide to ask for. */
export const reportsWanted = ({ chart, listing }: Group, codes: ReadonlyArray<string>): ReadonlyArray<string> => {
  const accounts = codes.map((code) => (chart === "KZ" ? listing(code)?.account : lineage(chart, code).at(-1)) ?? code)
  return [...new Set(accounts)].toSorted(compareCodes)
}

export const leftOutDetail = (
  chart: Chart,
  { leftOut }: Pending,
  codes: ReadonlyArray<string>
): UnboundDocument | undefined =>
  leftOut.find(
    ({ osv_account_code: account }) =>
      account !== null && codes.some((code) => isWithin(chart, code, account) || isWithin(chart, account, code))
  )

export function* missingDetail(group: Group, books: Books, pending: Pending): Generator<Unworded<Blocker>> {
  if (group.books.length < 2 || books.company === undefined) return
  const codes = accountsWithoutDetail(group, books)
  const account_codes = reportsWanted(group, codes)
  const [account_code] = account_codes
  if (account_code === undefined) return
  yield {
    code: "ACCOUNT_DOCUMENT_MISSING",
    ...pointAtLeftOut(leftOutDetail(group.chart, pending, codes)),
    legal_entity_ids: [books.entity.id],
    document_ids: [books.company.id],
    account_code,
    account_codes,
    subaccounts: codes.filter((code) => !account_codes.includes(code))
  }
}
