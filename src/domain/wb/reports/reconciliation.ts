import { Record, Schema } from "effect"
import { Day } from "../../calendar.ts"
import { Decimal, Money, sum, toMoney } from "../../money.ts"
import { ImportSource } from "../imports/import.ts"
import { payoutOf } from "../payout.ts"
import { WireAmount, WireCount, WireDay, WireKey, WireText } from "../wire.ts"
import { type Difference, ReconciledFigure, type Reconciliation } from "./report.ts"

/** An entry of `list`: Wildberries' own totals for one report. */
export const ListedReport = Schema.Struct({
  reportId: WireKey,
  reportType: WireCount,
  dateFrom: WireDay,
  dateTo: WireDay,
  currency: WireText,
  retailAmountSum: WireAmount,
  forPaySum: WireAmount,
  deliveryServiceSum: WireAmount,
  paidStorageSum: WireAmount,
  paidAcceptanceSum: WireAmount,
  penaltySum: WireAmount,
  deductionSum: WireAmount,
  additionalPaymentSum: WireAmount,
  cashbackAmountSum: WireAmount,
  cashbackCommissionChangeSum: WireAmount,
  paymentSchedule: WireAmount,
  bankPaymentSum: WireAmount
})
export type ListedReport = typeof ListedReport.Type

export const sumNames = [
  "lines",
  "units_sold",
  "units_returned",
  "sales",
  "for_pay",
  "logistics",
  "storage",
  "acceptance",
  "penalties",
  "deductions",
  "advertising",
  "loan_principal",
  "other_charges",
  "compensations"
] as const
export type SumName = (typeof sumNames)[number]

/** The exact sums of some lines. */
export const LineSums = Schema.Record(Schema.Literals(sumNames), Schema.String)
export type LineSums = typeof LineSums.Type

export const addSums = (parts: ReadonlyArray<LineSums>): LineSums =>
  Schema.decodeUnknownSync(LineSums)(
    Record.fromIterableWith(sumNames, (name) => [name, sum(parts.map((part) => part[name])).toFixed()])
  )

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

export const listingOf = (listed: ListedReport): Listing => {
  const { additionalPaymentSum, cashbackAmountSum, cashbackCommissionChangeSum, paymentSchedule } = listed
  const totals: Record<ReconciledFigure, Decimal | string> = {
    sales: listed.retailAmountSum,
    for_pay: listed.forPaySum,
    logistics: listed.deliveryServiceSum,
    storage: listed.paidStorageSum,
    acceptance: listed.paidAcceptanceSum,
    penalties: listed.penaltySum,
    deductions: listed.deductionSum,
    other_charges: sum([additionalPaymentSum, cashbackAmountSum, cashbackCommissionChangeSum, paymentSchedule]),
    payout: listed.bankPaymentSum
  }
  return {
    report_id: listed.reportId,
    source: "api",
    report_type: listed.reportType,
    date_from: listed.dateFrom,
    date_to: listed.dateTo,
    currency: listed.currency,
    totals: Record.map(totals, toMoney)
  }
}

export interface Verdict {
  readonly reconciliation: Reconciliation
  readonly differences: ReadonlyArray<Difference>
}

/** The sums of a report's lines, with the columns that make up `other_charges` also given apart. */
export const ReportSums = Schema.Struct({ sums: LineSums, other_charge_parts: Schema.Array(Schema.String) })
export type ReportSums = typeof ReportSums.Type

export const addReportSums = (parts: ReadonlyArray<ReportSums>): ReportSums => ({
  sums: addSums(parts.map((part) => part.sums)),
  other_charge_parts: (parts[0]?.other_charge_parts ?? []).map((_, index) =>
    sum(parts.map((part) => part.other_charge_parts[index] ?? "0")).toFixed()
  )
})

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
