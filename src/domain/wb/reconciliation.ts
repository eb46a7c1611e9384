import { Record, Schema } from "effect"
import { Decimal, sum, toMoney } from "../money.ts"
import { payoutOf } from "./payout.ts"
import { type Difference, ReconciledFigure, type Reconciliation } from "./report.ts"
import { WireAmount, WireCount, WireDay, WireKey, WireText } from "./wire.ts"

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

export const sameSums = (a: LineSums, b: LineSums): boolean =>
  sumNames.every((name) => new Decimal(a[name]).eq(b[name]))

const listedFigures = (listed: ListedReport): Record<ReconciledFigure, Decimal | string> => ({
  sales: listed.retailAmountSum,
  for_pay: listed.forPaySum,
  logistics: listed.deliveryServiceSum,
  storage: listed.paidStorageSum,
  acceptance: listed.paidAcceptanceSum,
  penalties: listed.penaltySum,
  deductions: listed.deductionSum,
  other_charges: sum([
    listed.additionalPaymentSum,
    listed.cashbackAmountSum,
    listed.cashbackCommissionChangeSum,
    listed.paymentSchedule
  ]),
  payout: listed.bankPaymentSum
})

export interface Verdict {
  readonly reconciliation: Reconciliation
  readonly differences: ReadonlyArray<Difference>
}

/** The sums of some of a report's lines, with the four that make up `other_charges` also given apart. */
export interface PartSums {
  readonly sums: LineSums
  readonly otherCharges: ReadonlyArray<string>
}

export const reconcile = (parts: ReadonlyArray<PartSums>, listed: ListedReport): Verdict => {
  const sums = addSums(parts.map((part) => part.sums))
  // Wildberries rounds each of the four on its own.
  const otherCharges = [0, 1, 2, 3].map((index) => toMoney(sum(parts.map((part) => part.otherCharges[index] ?? "0"))))
  const ours = { ...sums, other_charges: sum(otherCharges), payout: payoutOf(sums) }
  const theirs = listedFigures(listed)
  const differences = ReconciledFigure.literals.flatMap((figure) => {
    const lines = toMoney(ours[figure])
    const wildberries = toMoney(theirs[figure])
    const difference = toMoney(new Decimal(lines).minus(wildberries))
    return lines === wildberries ? [] : [{ figure, lines, wildberries, difference }]
  })
  return { reconciliation: differences.length === 0 ? "matched" : "mismatched", differences }
}
