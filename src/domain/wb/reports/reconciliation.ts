import { Record, Schema } from "effect"
import { Day } from "../../calendar.ts"
import { Decimal, Money, sum, toMoney } from "../../money.ts"
import { lineSumNames, listedFigures, summingRules } from "../figures.ts"
import { ImportSource } from "../imports/import.ts"
import { payoutOf } from "../sums.ts"
import { recordOf } from "../table.ts"
import { WireAmount, WireCount, WireDay, WireKey, WireText } from "../wire.ts"
import { type Difference, ReconciledFigure, type Reconciliation } from "./report.ts"

type ListedTotal = (typeof listedFigures)[ReconciledFigure]["listed"]["fields"][number]

const totalsOf = (figure: ReconciledFigure): ReadonlyArray<ListedTotal> => listedFigures[figure].listed.fields

const listedTotals = recordOf(ReconciledFigure.literals.flatMap(totalsOf), () => WireAmount)

/** An entry of `list`: Wildberries' own totals for one report. */
export const ListedReport = Schema.Struct({
  reportId: WireKey,
  reportType: WireCount,
  dateFrom: WireDay,
  dateTo: WireDay,
  currency: WireText,
  ...listedTotals
})
export type ListedReport = typeof ListedReport.Type

/** The exact sums of some lines. */
export const LineSums = Schema.Record(Schema.Literals(lineSumNames), Schema.String)
export type LineSums = typeof LineSums.Type

/** What Wildberries' list says of a report, through the API or in the portal's file. */
export const Listing = Schema.Struct({
  report_id: Schema.String,
  source: ImportSource,
  report_type: Schema.NullOr(Schema.Int),
  date_from: Day,
  date_to: Day,
  currency: Schema.NullOr(Schema.String),
  /** A figure that a file has no column for is left out, and is not compared. */
  totals: Schema.Record(Schema.String, Money)
})
export type Listing = typeof Listing.Type

export const listingOf = (listed: ListedReport): Listing => ({
  report_id: listed.reportId,
  source: "api",
  report_type: listed.reportType,
  date_from: listed.dateFrom,
  date_to: listed.dateTo,
  currency: listed.currency,
  totals: Record.map(listedFigures, (_, figure) => toMoney(sum(totalsOf(figure).map((field) => listed[field]))))
})

export interface Verdict {
  readonly reconciliation: Reconciliation
  readonly differences: ReadonlyArray<Difference>
}

/** The sums of a report's lines, with the columns that make up `other_charges` also given apart. */
export const ReportSums = Schema.Struct({ sums: LineSums, other_charge_parts: Schema.Array(Schema.String) })
export type ReportSums = typeof ReportSums.Type

export const addReportSums = (parts: ReadonlyArray<ReportSums>): ReportSums => {
  const total = (amountOf: (part: ReportSums) => string): string => sum(parts.map(amountOf)).toFixed()
  const otherCharges = parts[0]?.other_charge_parts ?? []
  return {
    sums: Record.map(summingRules, (_, name) => total((part) => part.sums[name])),
    other_charge_parts: otherCharges.map((_, index) => total((part) => part.other_charge_parts[index] ?? "0"))
  }
}

export const reconcile = (
  { sums, other_charge_parts }: ReportSums,
  listing: Pick<Listing, "totals"> | undefined
): Verdict => {
  if (listing === undefined) return { reconciliation: "unavailable", differences: [] }
  // Wildberries rounds each of the other charges on its own.
  const ours = { ...sums, other_charges: sum(other_charge_parts.map(toMoney)), payout: payoutOf(sums) }
  const differences = ReconciledFigure.literals.flatMap((figure) => {
    const [lines, wildberries] = [toMoney(ours[figure]), listing.totals[figure]]
    if (wildberries === undefined || lines === wildberries) return []
    return [{ figure, lines, wildberries, difference: toMoney(new Decimal(lines).minus(wildberries)) }]
  })
  return { reconciliation: differences.length === 0 ? "matched" : "mismatched", differences }
}

/** The verdict on a listed report of which no line has come. */
export const reconcileNothing = (listing: Pick<Listing, "totals">): Verdict => reconcile(addReportSums([]), listing)
