import { amountsAgree, amountsOf, isZeroAmounts, kopecksOf, netOf, totalOf } from "../ledger/amounts.ts"
import { isWithin } from "../ledger/chart.ts"
import {
  leavesWithin,
  onBalance,
  printsOnlyAbove,
  reportFor,
  type AccountLine,
  type Books,
  type Group
} from "./books.ts"
import { holdsDebts } from "./settlement-accounts.ts"

/** Whether no `ACCOUNT` document, by itself or with others, tells whose amounts stand on this row. */
export const lacksDetail = (group: Group, books: Books, line: AccountLine): boolean => {
  const { chart } = group
  const { account_code: code } = line
  const report = reportFor(chart, books, code)
  if (report === undefined) {
    const parts = books.accounts.filter(({ osv_account_code }) => isWithin(chart, osv_account_code, code))
    const detailed = totalOf(parts.map(({ totals }) => totals))
    if (parts.some(({ isAnalysis }) => isAnalysis)) return !amountsAgree(amountsOf(detailed), line)
    return parts.length === 0 || netOf(detailed, "closing") !== netOf(kopecksOf(line), "closing")
  }
  // A report saved without counterparties ends in the lines of its accounts.
  const covering = report.leaves.filter(
    ({ account_code }) => isWithin(chart, account_code, code) || isWithin(chart, code, account_code)
  )
  if (covering.length > 0 && covering.every(({ is_leaf, counterparty }) => is_leaf && counterparty === null))
    return true
  // A report on 58 without subaccounts cannot tell a share from a loan.
  const account = report.osv_account_code
  const isUndivided = report.leaves.length === 0 ? code !== account : printsOnlyAbove(chart, report, code)
  const rows = books.company === undefined ? [] : leavesWithin(chart, books.company, account)
  return isUndivided && !holdsDebts(group, account) && rows.length > 1
}

/** An entity's settlement accounts that have amounts and lack detail. */
export const undetailedAccounts = (group: Group, books: Books): ReadonlyArray<AccountLine> =>
  (books.company === undefined ? [] : onBalance(books.company)).filter(
    (line) => holdsDebts(group, line.account_code) && !isZeroAmounts(line) && lacksDetail(group, books, line)
  )
