import { addDays, type DateRange, type Day, weekOf } from "../../domain/calendar.ts"
import { datesOfPeriod, type Period, Quarter } from "../../domain/ledger/period.ts"

export interface DemoCalendar {
  /** The latest quarter whose every week has a Wildberries report. */
  readonly period: Period
  readonly quarter: DateRange
  /** Half a year or a little more, so that it holds the whole quarter. */
  readonly trading: DateRange
}

export const demoCalendar = (today: Day): DemoCalendar => {
  const monday = weekOf(today)
  const year = Number(monday.slice(0, 4))
  const period = Quarter.literals
    .map((period_quarter): Period => ({ period_year: year, period_quarter, is_cumulative: false }))
    .findLast((candidate) => datesOfPeriod(candidate).to < monday) ?? {
    period_year: year - 1,
    period_quarter: "Q4",
    is_cumulative: false
  }
  return { period, quarter: datesOfPeriod(period), trading: { from: addDays(monday, -27 * 7), to: today } }
}
