// 1C's plain settings print a two-sided account as one net balance, often with no subaccounts. The detail has both.
import {
  amountsOf,
  isNothing,
  type Kopecks,
  kopecksOf,
  minus,
  netOf,
  noKopecks,
  sumKopecks,
  totalOf
} from "../ledger/amounts.ts"
import { compareCodes, isBelow, lineage } from "../ledger/chart.ts"
import type { Chart } from "../legal-entity.ts"
import { toKopecks } from "../money.ts"
import { onBalance, reportFor, sourceLine, type AccountLine, type Books, type Group, type SourceLine } from "./books.ts"
import { inForce, repeatedIn, type DetailSum, type InForce } from "./detail.ts"
import { holdsDebts } from "./settlement-accounts.ts"
import { isTwoSided, withDebits, withoutNegatives } from "./sides.ts"

/** A row of the gross books. */
export interface SourcedRow {
  readonly account_code: string
  readonly amounts: Kopecks
  /** Where its amounts were read, if they are not those that the report for all accounts prints under its code. */
  readonly restated?: () => SourceLine
}

/** Where an account of the detail stands among the rows. */
export interface Placement {
  /** The detail's own code, or the only subaccount that it can mean. */
  readonly account_code: string
  readonly row_code: string
}

export interface GrossRows {
  readonly rows: ReadonlyArray<SourcedRow>
  /** An account is absent if no row can be told to hold it. */
  readonly placements: ReadonlyMap<string, Placement>
}

interface Part extends InForce<DetailSum> {
  readonly amounts: Kopecks
  /** It shows more of the account than one printed balance does. */
  readonly isGross: boolean
  /** It also holds what a more specific document details. */
  readonly overlaps: boolean
}

const partsOf = (chart: Chart, books: Books, sums: ReadonlyArray<DetailSum>): ReadonlyArray<Part> =>
  inForce(chart, books, sums).map((part, _, all) => {
    const { account_code, report, lines } = part
    const overlaps = repeatedIn(chart, part, all).length > 0
    if (isTwoSided(chart, account_code)) {
      const bySide = lines.map((sum) =>
        withDebits(kopecksOf(sum), toKopecks(sum.opening_gross_debit), toKopecks(sum.closing_gross_debit))
      )
      return { ...part, overlaps, amounts: sumKopecks(bySide), isGross: lines.some((sum) => sum.has_details) }
    }
    const isGross = lines.some((sum) => sum.has_counterparties)
    const printed = isGross ? [] : report.leaves.filter((leaf) => leaf.account_code === account_code)
    return { ...part, overlaps, amounts: totalOf(printed.length > 0 ? printed : lines), isGross }
  })

const haveSameBalances = (a: Kopecks, b: Kopecks): boolean =>
  netOf(a, "opening") === netOf(b, "opening") && netOf(a, "closing") === netOf(b, "closing")

const totalOfRows = (rows: ReadonlyArray<{ readonly amounts: Kopecks }>): Kopecks =>
  sumKopecks(rows.map(({ amounts }) => amounts))

const rowFrom = ({ report, lines, account_code: own }: Part, account_code: string, amounts: Kopecks): SourcedRow => {
  const place = report.accountLines.find((line) => line.account_code === own) ?? lines[0]
  if (place === undefined) return { account_code, amounts }
  const line = { ...place, account_code, counterparty: null, contract: null }
  return { account_code, amounts, restated: () => sourceLine(report, { ...line, ...amountsOf(amounts) }) }
}

/** The rows that the parts give in place of a printed one, if they agree with it. */
const rowsFromDetail = (
  code: string,
  printed: Kopecks,
  parts: ReadonlyArray<readonly [code: string, Part]>,
  restate: (amounts: Kopecks) => SourcedRow
): ReadonlyArray<SourcedRow> | undefined => {
  const detailed = totalOfRows(parts.map(([, part]) => part))
  if (parts.length === 0 || !haveSameBalances(detailed, printed)) return undefined
  const [only] = parts
  if (only !== undefined && parts.length === 1 && only[0] === code) {
    const amounts = withDebits(printed, detailed.opening_debit, detailed.closing_debit)
    return only[1].isGross && !isNothing(minus(amounts, printed)) ? [rowFrom(only[1], code, amounts)] : undefined
  }
  // A filter may have left out counterparties that begin and end at zero.
  const { turnover_debit, turnover_credit } = minus(printed, detailed)
  const undetailed = { ...noKopecks, turnover_debit, turnover_credit }
  const rows = parts.map(([own, part]) => rowFrom(part, own, part.amounts))
  return isNothing(undetailed) ? rows : [...rows, restate(undetailed)]
}

/** `named` are the accounts on which the detail names another entity of the group. */
export const grossRowsOf = (
  group: Group,
  books: Books,
  sums: ReadonlyArray<DetailSum>,
  named: ReadonlySet<string>
): GrossRows => {
  const { chart } = group
  const { company } = books
  const isDebt = (code: string): boolean => holdsDebts(group, code)
  const printed = new Map<string, ReadonlyArray<AccountLine>>(
    Map.groupBy(company === undefined ? [] : onBalance(company), ({ account_code }) => account_code)
  )
  const linesOf = (codes: ReadonlyArray<string>): ReadonlyArray<AccountLine> =>
    codes.flatMap((code) => printed.get(code) ?? [])

  /** Detail without subaccounts cannot tell 62.01 from 62.02, so rows that must give up a debt are joined. */
  const placeAbove = (part: Part, codes: ReadonlyArray<string>): string | undefined => {
    if (codes.length === 1) return codes[0]
    const debts = codes.filter(isDebt)
    if (!isDebt(part.account_code) || debts.length === 0) return undefined
    const rows = totalOf(linesOf(debts))
    const showsMore =
      debts.length === codes.length &&
      haveSameBalances(part.amounts, rows) &&
      (part.amounts.opening_debit > rows.opening_debit || part.amounts.closing_debit > rows.closing_debit)
    if (!named.has(part.account_code) && !showsMore) return undefined
    if (debts.length === 1) return debts[0]
    printed.set(part.account_code, linesOf(debts))
    for (const code of debts) printed.delete(code)
    return part.account_code
  }
  const place = (part: Part): Placement | undefined => {
    const { account_code, report } = part
    const above = lineage(chart, account_code).find((code) => printed.has(code))
    if (above !== undefined) return { account_code, row_code: above }
    const below = [...printed.keys()].filter(
      (code) => isBelow(chart, code, account_code) && reportFor(chart, books, code) === report
    )
    if (below.length > 0) {
      const row_code = placeAbove(part, below)
      return row_code === undefined ? undefined : { account_code: row_code, row_code }
    }
    // 1C prints no row whose debits and credits cancel out and that did not move.
    if (company !== undefined) printed.set(account_code, [])
    return { account_code, row_code: account_code }
  }

  const placed = partsOf(chart, books, sums).flatMap((part) => {
    const placement = place(part)
    return placement === undefined ? [] : { part, ...placement }
  })
  const byRow = Map.groupBy(placed, ({ row_code }) => row_code)
  const rows = [...printed].flatMap(([code, lines]): ReadonlyArray<SourcedRow> => {
    const amounts = totalOf(lines)
    const restate = (shown: Kopecks): SourcedRow => {
      const [line] = lines
      if (company === undefined || line === undefined) return { account_code: code, amounts: shown }
      const restated = (): SourceLine => sourceLine(company, { ...line, account_code: code, ...amountsOf(shown) })
      return { account_code: code, amounts: shown, restated }
    }
    const own = byRow.get(code) ?? []
    const from = (isChosen: (part: Part) => boolean): ReadonlyArray<SourcedRow> | undefined => {
      const parts = own
        .filter(({ part }) => isChosen(part))
        .map(({ account_code, part }) => [account_code, part] as const)
      return rowsFromDetail(code, amounts, parts, restate)
    }
    const detailed = from(({ overlaps }) => !overlaps) ?? from(({ overlaps }) => overlaps)
    if (detailed !== undefined) return detailed
    if (lines.length === 0 && !own.some(({ part }) => named.has(part.account_code) && isDebt(code))) return []
    const shown = isTwoSided(chart, code) ? withoutNegatives(amounts) : amounts
    const isAsPrinted = shown === amounts && lines.every(({ account_code }) => account_code === code)
    return [isAsPrinted ? { account_code: code, amounts } : restate(shown)]
  })

  const codes = new Set(rows.map(({ account_code }) => account_code))
  const placements = placed.flatMap(({ part, account_code }): ReadonlyArray<readonly [string, Placement]> => {
    const row_code = company === undefined ? account_code : lineage(chart, account_code).find((code) => codes.has(code))
    return row_code === undefined ? [] : [[part.account_code, { account_code, row_code }]]
  })
  return {
    rows: rows.toSorted((a, b) => compareCodes(a.account_code, b.account_code)),
    placements: new Map(placements)
  }
}
