import { Schema } from "effect"
import type { DateRange } from "../calendar.ts"

export const Quarter = Schema.Literals(["Q1", "Q2", "Q3", "Q4"]).annotate({ identifier: "Quarter" })
export type Quarter = typeof Quarter.Type

/** One calendar quarter or, if cumulative, 1 January to that quarter's end. */
export interface Period {
  readonly period_year: number
  readonly period_quarter: Quarter
  readonly is_cumulative: boolean
}

export const FIRST_YEAR = 2000
export const LAST_YEAR = 2100

const FIRST_DAY = { Q1: "01-01", Q2: "04-01", Q3: "07-01", Q4: "10-01" }
const LAST_DAY = { Q1: "03-31", Q2: "06-30", Q3: "09-30", Q4: "12-31" }

export const datesOfPeriod = ({ period_year, period_quarter, is_cumulative }: Period): DateRange => ({
  from: `${period_year}-${FIRST_DAY[is_cumulative ? "Q1" : period_quarter]}`,
  to: `${period_year}-${LAST_DAY[period_quarter]}`
})

/** The period that covers exactly these days, if there is one. A first quarter counts as cumulative. */
export const periodOfDates = ({ from, to }: DateRange): Period | undefined => {
  const period_year = Number(to.slice(0, 4))
  const period_quarter = Quarter.literals.find((quarter) => to.endsWith(LAST_DAY[quarter]))
  if (period_quarter === undefined || period_year < FIRST_YEAR || period_year > LAST_YEAR) return undefined
  const period = { period_year, period_quarter, is_cumulative: from.endsWith(FIRST_DAY.Q1) }
  return datesOfPeriod(period).from === from ? period : undefined
}

/** Periods are the same when they cover the same days, so for Q1 the cumulative flag makes no difference. */
export const isSamePeriod = (a: Period, b: Period): boolean =>
  a.period_year === b.period_year &&
  a.period_quarter === b.period_quarter &&
  (a.is_cumulative === b.is_cumulative || a.period_quarter === "Q1")
