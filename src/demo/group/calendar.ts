import { addDays, type DateRange, type Day, weekOf } from "../../domain/calendar.ts"
import { datesOfPeriod, periodOfQuarter, Quarter, type QuarterName } from "../../domain/ledger/period.ts"

export interface DemoQuarter extends DateRange {
  readonly period: QuarterName
}

export interface DemoCalendar {
  /** The latest quarter whose every week has a Wildberries report. */
  readonly quarter: DemoQuarter
  /** The one before it, which is already verified. */
  readonly earlier: DemoQuarter
  /** The days that are imported: half a year or a little more, so that they hold the whole of `quarter`. */
  readonly trading: DateRange
}

const quarterBefore = (day: Day): DemoQuarter => {
  const year = Number(day.slice(0, 4))
  const period = Quarter.literals
    .map((period_quarter): QuarterName => ({ period_year: year, period_quarter, is_cumulative: false }))
    .findLast((candidate) => periodOfQuarter(candidate).date_to < day) ?? {
    period_year: year - 1,
    period_quarter: "Q4",
    is_cumulative: false
  }
  return { period, ...datesOfPeriod(periodOfQuarter(period)) }
}

export const demoCalendar = (today: Day): DemoCalendar => {
  const monday = weekOf(today)
  const quarter = quarterBefore(monday)
  return { quarter, earlier: quarterBefore(quarter.from), trading: { from: addDays(monday, -27 * 7), to: today } }
}
