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

declare global {
  // Node has it, and TypeScript's library does not yet.
  interface JSON {
    rawJSON(text: string): unknown
  }
}

/** A daily report's number is the seller's followed by the day, which is more than a double holds. */
const dailyNumber = (day: Day, reportType: unknown): unknown =>
  JSON.rawJSON(`40915526${textOf(reportType)}${day.replaceAll("-", "")}`)

/** The line as its day's report has it: under the same `rrdId` as in the weekly one, and another `reportId`. */
export const asDaily = (line: Row): Row => {
  const day = textOf(line["rrDate"])
  return {
    ...line,
    reportId: dailyNumber(day, line["reportType"]),
    dateFrom: day,
    dateTo: day,
    createDate: addDays(day, 1)
  }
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
