import { Array as Arr } from "effect"
import type { DateRange, Day } from "../../domain/calendar.ts"
import { Decimal, sum } from "../../domain/money.ts"

/** A row as it goes on the wire. Write a number that a double cannot hold with `JSON.rawJSON`. */
export type Row = Readonly<Record<string, unknown>>

export interface Campaign {
  readonly advertId: number
  readonly status: number
  readonly days: ReadonlyArray<{
    readonly day: Day
    readonly nmId: number
    readonly views: number
    readonly clicks: number
    readonly orders: number
    readonly sum: number
  }>
}

export interface Reports {
  /** The period's report lines after the cursor, in order of `rrdId`. */
  readonly lines: (period: DateRange, afterRrdId: bigint) => Iterable<Row>
  readonly reports: (period: DateRange) => ReadonlyArray<Row>
}

/** What Wildberries knows of one seller. */
export interface Seller extends Reports {
  /** What the same two calls give with `period: "daily"`. Without it they give nothing. */
  readonly daily?: Reports
  /** Both feeds are in order of `lastChangeDate`. */
  readonly orders: () => ReadonlyArray<Row>
  readonly sales: () => ReadonlyArray<Row>
  readonly campaigns: () => ReadonlyArray<Campaign>
  readonly charges: () => ReadonlyArray<Row>
  readonly storage: (period: DateRange) => Iterable<Row>
  readonly acceptance: (period: DateRange) => Iterable<Row>
}

export const textOf = (value: unknown): string => (typeof value === "string" ? value : JSON.stringify(value ?? 0))

const charges = {
  deliveryServiceSum: "deliveryService",
  paidStorageSum: "paidStorage",
  paidAcceptanceSum: "paidAcceptance",
  deductionSum: "deduction",
  penaltySum: "penalty",
  additionalPaymentSum: "additionalPayment",
  cashbackAmountSum: "cashbackAmount",
  cashbackCommissionChangeSum: "cashbackCommissionChange",
  paymentSchedule: "paymentSchedule"
}

const signedFields = new Set(["retailAmount", "forPay", "cashbackAmount", "cashbackCommissionChange"])
const summedFields = ["retailAmount", "forPay", "cashbackDiscount", ...Object.values(charges)]

/** The entry of `list` for one report's lines, added up here with no help from Svod's own arithmetic. */
export const reportTotals = (lines: Iterable<Row>): Row => {
  const totals = new Map<string, Decimal>()
  const total = (field: string): Decimal => totals.get(field) ?? new Decimal(0)
  let last: Row = {}
  for (last of lines) {
    for (const field of summedFields) {
      if (last[field] === "0") continue
      const amount = new Decimal(textOf(last[field]))
      const returned = signedFields.has(field) && last["docTypeName"] === "Возврат"
      totals.set(field, total(field).plus(returned ? amount.negated() : amount))
    }
  }
  const shown = (amount: Decimal): string => amount.toDecimalPlaces(2).toString()
  const { createDate, currency, dateFrom, dateTo, reportId, reportType } = last
  return {
    reportId,
    sellerFinanceName: "ООО «Пример»",
    dateFrom,
    dateTo,
    createDate,
    currency,
    reportType,
    retailAmountSum: shown(total("retailAmount")),
    forPaySum: shown(total("forPay")),
    avgSalePercent: 0,
    cashbackDiscountSum: shown(total("cashbackDiscount")),
    ...Object.fromEntries(Object.entries(charges).map(([name, field]) => [name, shown(total(field))])),
    bankPaymentSum: shown(total("forPay").minus(sum(Object.values(charges).map(total))))
  }
}

export const listFor = (lines: ReadonlyArray<Row>): Array<Row> =>
  Object.values(Arr.groupBy(lines, (line) => textOf(line["reportId"]))).map(reportTotals)

export interface GivenRows {
  readonly lines?: ReadonlyArray<Row>
  /** By default, the true totals of `lines`. */
  readonly reports?: ReadonlyArray<Row>
  readonly dailyLines?: ReadonlyArray<Row>
  /** By default, the true totals of `dailyLines`. */
  readonly dailyReports?: ReadonlyArray<Row>
  readonly orders?: ReadonlyArray<Row>
  readonly sales?: ReadonlyArray<Row>
  readonly campaigns?: ReadonlyArray<Campaign>
  readonly charges?: ReadonlyArray<Row>
  readonly storage?: ReadonlyArray<Row>
  readonly acceptance?: ReadonlyArray<Row>
}

const datedWithin = ({ from, to }: DateRange, field: string, rows: ReadonlyArray<Row> = []): Array<Row> =>
  rows.filter((row) => textOf(row[field]) >= from && textOf(row[field]).slice(0, 10) <= to)

const givenReports = (lines: ReadonlyArray<Row>, reports: ReadonlyArray<Row> = listFor(lines)): Reports => ({
  lines: ({ from, to }, after) =>
    lines.filter(
      (line) => textOf(line["rrDate"]) >= from && textOf(line["rrDate"]) <= to && BigInt(textOf(line["rrdId"])) > after
    ),
  reports: ({ from, to }) =>
    reports.filter((report) => textOf(report["dateTo"]) >= from && textOf(report["dateFrom"]) <= to)
})

export const givenSeller = ({ lines = [], reports, dailyLines = [], dailyReports, ...feeds }: GivenRows): Seller => ({
  ...givenReports(lines, reports),
  daily: givenReports(dailyLines, dailyReports),
  orders: () => feeds.orders ?? [],
  sales: () => feeds.sales ?? [],
  campaigns: () => feeds.campaigns ?? [],
  charges: () => feeds.charges ?? [],
  storage: (period) => datedWithin(period, "date", feeds.storage),
  acceptance: (period) => datedWithin(period, "shkCreateDate", feeds.acceptance)
})
