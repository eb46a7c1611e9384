import { Iterable as Iter } from "effect"
import { addDays, datesOfWeek, type Day, sameDates, weekWithinMonth } from "../../domain/calendar.ts"
import { type Row, type Seller, textOf } from "./seller.ts"

/** Puts a line into its own month's report, if its week spans a month's end. Each half has its own number. */
export const splitAtMonthEnd = (line: Row): Row => {
  const day = textOf(line["rrDate"])
  const [half, week] = [weekWithinMonth(day), datesOfWeek(day)]
  if (sameDates(half, week)) return line
  const reportId = Number(line["reportId"]) + (half.date_from === week.date_from ? 0 : 10)
  return { ...line, reportId, dateFrom: half.date_from, dateTo: half.date_to }
}

/** The seller as Wildberries shows it while only some of the reports have been issued. */
export const withIssued = (seller: Seller, isIssued: (lineOrReport: Row) => boolean): Seller => ({
  ...seller,
  lines: (period, after) => Iter.filter(seller.lines(period, after), isIssued),
  reports: (period) => seller.reports(period).filter(isIssued)
})

/** Buy-outs are there on the day after their last one, and main reports that many days later. */
export const isIssuedBy =
  (today: Day, lateDays: number) =>
  (row: Row): boolean =>
    addDays(textOf(row["dateTo"]), row["reportType"] === 2 ? 0 : lateDays) < today
