// Reads an entity's `ACCOUNT` documents so that no amount counts twice where they overlap.
import { Schema } from "effect"
import { DocumentId } from "../ids.ts"
import { Amounts, type Kopecks, kopecksOf, minus, sumKopecks, totalOf } from "../ledger/amounts.ts"
import { isBelow, isWithin } from "../ledger/chart.ts"
import type { Chart } from "../legal-entity.ts"
import { Money } from "../money.ts"
import { reportFor, sourceLine, type AccountReport, type Books, type DetailLine, type SourceLine } from "./books.ts"
import { isTwoSided, netted, withoutNegatives } from "./sides.ts"

/** A document's deepest lines on one account, added up as printed. The place is that of the first. */
export const DetailSum = Schema.Struct({
  document_id: DocumentId,
  account_code: Schema.String,
  line_index: Schema.Int,
  sheet: Schema.String,
  row: Schema.Int,
  has_details: Schema.Boolean,
  has_counterparties: Schema.Boolean,
  ...Amounts.fields,
  /** The debit balances, contract by contract, with negative credits among them. */
  opening_gross_debit: Money,
  closing_gross_debit: Money
})
export type DetailSum = typeof DetailSum.Type

/** An account's part of the one document that it is read from. */
export interface InForce<Line> {
  readonly account_code: string
  readonly report: AccountReport
  readonly lines: ReadonlyArray<Line>
}

type OnAccount = Pick<DetailLine, "document_id" | "account_code">

/** A line stays within its document's header, which a person may have corrected. The most specific document wins. */
export const inForce = <Line extends OnAccount>(
  chart: Chart,
  books: Books,
  lines: ReadonlyArray<Line>
): ReadonlyArray<InForce<Line>> => {
  const byDocument = Map.groupBy(lines, ({ document_id }) => document_id)
  return books.accounts.flatMap((report) => {
    const header = report.osv_account_code
    const byCode = Map.groupBy(byDocument.get(report.id) ?? [], ({ account_code }) =>
      isWithin(chart, account_code, header) ? account_code : header
    )
    return [...byCode]
      .filter(([code]) => reportFor(chart, books, code) === report)
      .map(([account_code, own]) => ({ account_code, report, lines: own }))
  })
}

/** What a report on 62 without subaccounts repeats of a report on 62.01. */
export const repeatedIn = <Line>(
  chart: Chart,
  { account_code, report }: InForce<Line>,
  all: ReadonlyArray<InForce<Line>>
): ReadonlyArray<InForce<Line>> => {
  const below = all.filter((other) => other.report !== report && isBelow(chart, other.account_code, account_code))
  const isRepeatedAgain = (part: InForce<Line>): boolean =>
    below.some((other) => other.report !== part.report && isBelow(chart, part.account_code, other.account_code))
  return below.filter((part) => !isRepeatedAgain(part))
}

/** The same rule as `gross_debit` in the database, which applies it to all counterparties. */
const grossOf = (lines: ReadonlyArray<DetailLine>): Kopecks => {
  if (lines.length === 1 && lines[0] !== undefined) return withoutNegatives(kopecksOf(lines[0]))
  const contracts = Map.groupBy(lines, ({ counterparty, contract }) => JSON.stringify([counterparty, contract]))
  return sumKopecks([...contracts.values()].map((own) => (own.length === 1 ? grossOf(own) : netted(totalOf(own)))))
}

/** What an entity's books hold for one counterparty on one account. */
export interface Position {
  readonly account_code: string
  readonly amounts: Kopecks
  readonly lines: ReadonlyArray<SourceLine>
}

export const amountsHeld = (chart: Chart, part: InForce<DetailLine>, repeated: ReadonlyArray<DetailLine>): Kopecks => {
  if (repeated.length > 0) return netted(minus(totalOf(part.lines), totalOf(repeated)))
  return isTwoSided(chart, part.account_code) ? grossOf(part.lines) : totalOf(part.lines)
}

export const sourceLinesOf = ({ account_code, report, lines }: InForce<DetailLine>): ReadonlyArray<SourceLine> =>
  lines.map((line) => sourceLine(report, { ...line, account_code }))

/** `lines` are those of one counterparty. */
export const positionsOf = (chart: Chart, books: Books, lines: ReadonlyArray<DetailLine>): ReadonlyArray<Position> =>
  inForce(chart, books, lines).map((part, _, all) => {
    const repeated = repeatedIn(chart, part, all).flatMap((other) => other.lines)
    return { account_code: part.account_code, amounts: amountsHeld(chart, part, repeated), lines: sourceLinesOf(part) }
  })
