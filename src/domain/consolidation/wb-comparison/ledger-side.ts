import type { Unworded } from "../../language/unworded.ts"
import { totalOf } from "../../ledger/amounts.ts"
import { isBelow, isWithin } from "../../ledger/chart.ts"
import { namesCompany, parseCompanyName, type Company } from "../../ledger/company-name.ts"
import { toKopecks, total } from "../../money.ts"
import {
  documentsOf,
  leavesWithin,
  printsOnlyAbove,
  reportFor,
  sourceLine,
  type AccountLine,
  type AccountReport,
  type Books,
  type CompanyReport,
  type DetailLine,
  type Group,
  type SourceLine
} from "../books.ts"
import { positionsOf } from "../detail.ts"
import type { MissingData } from "./comparison.ts"
import type { WbRule } from "./rule.ts"

export interface LedgerSide {
  readonly amount: bigint
  readonly lines: ReadonlyArray<SourceLine>
  readonly missing: ReadonlyArray<Unworded<MissingData>>
  /** Some of the rule's accounts have turnover and no detail, so there may be more. */
  readonly isPartial: boolean
}

const lacking = (code: MissingData["code"], account_codes: ReadonlyArray<string>): LedgerSide => ({
  amount: 0n,
  lines: [],
  missing: [{ code, account_codes, wb_account_id: null, weeks: [] }],
  isPartial: true
})

const notInBooks = ({ accounts }: WbRule): LedgerSide => lacking("ACCOUNT_NOT_IN_BOOKS", accounts)

export const ruleCounterparties = ({ counterparties }: WbRule): ReadonlyArray<Company> =>
  counterparties.map((name) => ({ name, tax_id: parseCompanyName(name).taxId ?? null, aliases: [] }))

const wholeAccounts = ({ chart }: Group, books: Books, rule: WbRule): LedgerSide => {
  const outermost = [...new Set(rule.accounts)].filter(
    (code) => !rule.accounts.some((other) => isBelow(chart, code, other))
  )
  const readFrom = (account: string): CompanyReport | undefined =>
    [books.company, reportFor(chart, books, account)].find(
      (report) => report !== undefined && report.leaves.length > 0 && !printsOnlyAbove(chart, report, account)
    )
  const unread = outermost.filter((account) => readFrom(account) === undefined)
  if (unread.length > 0 && books.company === undefined) {
    return lacking("COMPANY_DOCUMENT_NEEDED", [])
  }
  if (unread.length > 0) {
    return lacking("SUBACCOUNTS_NEEDED", unread)
  }
  const lines = outermost.flatMap((account) => {
    const report = readFrom(account)
    return report === undefined ? [] : leavesWithin(chart, report, account).map((line) => sourceLine(report, line))
  })
  if (lines.length === 0) return notInBooks(rule)
  return { amount: totalOf(lines)[`turnover_${rule.side}`], lines, missing: [], isPartial: false }
}

const withCounterparties = (
  { chart, listing }: Group,
  books: Books,
  rule: WbRule,
  details: ReadonlyArray<DetailLine>
): LedgerSide => {
  const field = `turnover_${rule.side}` as const
  // VAT on advances repeats a part of the debt, so it counts only where the rule asks for it by name.
  const counts = (code: string): boolean => {
    const listed = listing(code)
    const asked = rule.accounts.filter((account) => isWithin(chart, code, account))
    return asked.some((account) => listed?.list !== "excluded" || isWithin(chart, account, listed.account))
  }
  const companies = ruleCounterparties(rule)
  const named = details.filter((line) => companies.some((company) => namesCompany(line.counterparty ?? "", company)))
  const positions = positionsOf(chart, books, named).filter(({ account_code }) => counts(account_code))
  const moves = (leaf: AccountLine): boolean => counts(leaf.account_code) && toKopecks(leaf[field]) !== 0n
  // A report saved without counterparties ends in account lines, and so details nothing.
  const namesNobody = (report: AccountReport, account: string): boolean =>
    leavesWithin(chart, report, account).some(
      (leaf) => leaf.is_leaf && moves(leaf) && reportFor(chart, books, leaf.account_code) === report
    )
  const mayBeOn = (account: string): boolean => {
    if (books.accounts.some((report) => namesNobody(report, account))) return true
    const report = reportFor(chart, books, account)
    if (report !== undefined) return printsOnlyAbove(chart, report, account)
    if (books.company === undefined || printsOnlyAbove(chart, books.company, account)) return true
    return leavesWithin(chart, books.company, account).some(
      (leaf) => moves(leaf) && reportFor(chart, books, leaf.account_code) === undefined
    )
  }
  const unseen = rule.accounts.filter(mayBeOn)
  // A rule that only informs lists the accounts where the turnover may be, so finding it on one of them will do.
  const isFound = positions.length > 0 && (unseen.length === 0 || rule.comparison === "inform")
  if (!isFound && unseen.length > 0) {
    return lacking("ACCOUNT_DOCUMENT_NEEDED", unseen)
  }
  if (!isFound) {
    const isPrinted = (account: string): boolean =>
      documentsOf(books).some((report) => leavesWithin(chart, report, account).length > 0)
    if (!rule.accounts.some(isPrinted)) return notInBooks(rule)
    return lacking("COUNTERPARTY_NOT_IN_BOOKS", rule.accounts)
  }
  const amount = total(positions.map(({ amounts }) => amounts[field]))
  return { amount, lines: positions.flatMap(({ lines }) => lines), missing: [], isPartial: unseen.length > 0 }
}

export const ledgerSide = (group: Group, books: Books, rule: WbRule, details: ReadonlyArray<DetailLine>): LedgerSide =>
  rule.counterparties.length === 0 ? wholeAccounts(group, books, rule) : withCounterparties(group, books, rule, details)
