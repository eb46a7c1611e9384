import { DateTime } from "effect"
import { addDays, type DateRange, type Dates, type Day, moscowDay, sundayOf, weekOf, weeksOf } from "../../calendar.ts"
import { DAYS_TO_ISSUE_A_REPORT } from "../reports/coverage.ts"
import { pauseBetween, REPORT_PAGE_LINES } from "./calls.ts"
import { periodsOf } from "./nightly.ts"

// A base token has two calls a day, and an import needs at least two. Older weeks get only what a new one leaves.

export interface BaseTokenLoad {
  readonly now: DateTime.DateTime
  /** `WB_RATE_SCALE`. */
  readonly rateScale: number
  /** The periods of the account's unfinished imports of reports, tonight's own among them. */
  readonly queued: ReadonlyArray<DateRange>
  /** The lines of its largest week. */
  readonly linesPerWeek: number
  /** The gaps of the week that ended last, and the day on which an import last asked for it. */
  readonly lastWeek: { readonly gaps: ReadonlyArray<Dates>; readonly askedOn: Day | null }
}

/** The pages, and the empty one that ends them. */
const callsFor = (periods: ReadonlyArray<DateRange>, linesPerWeek: number): number =>
  periods.reduce(
    (calls, period) => calls + Math.floor((weeksOf(period).length * linesPerWeek) / REPORT_PAGE_LINES) + 2,
    0
  )

const spareCalls = ({ now, rateScale, queued, linesPerWeek, lastWeek }: BaseTokenLoad): number => {
  const today = moscowDay(now)
  const isDueBy = addDays(weekOf(today), DAYS_TO_ISSUE_A_REPORT - 1)
  const awaitsLastWeek = lastWeek.gaps.length > 0 && (lastWeek.askedOn ?? "") < isDueBy
  if (awaitsLastWeek) return 0
  // Sunday's own import must find the queue empty, or it would run into Monday's.
  const msLeft = Date.parse(`${sundayOf(today)}T06:00:00+03:00`) - DateTime.toEpochMillis(now)
  const calls = Math.floor(msLeft / (pauseBetween("detailed", "base") * Math.max(1, rateScale)))
  return calls - callsFor(queued, linesPerWeek)
}

/** As many of these weeks, from the first on, as a base token can bring without delaying a new week. */
export const affordableWeeks = (weeks: ReadonlyArray<Day>, load: BaseTokenLoad): Array<Day> => {
  const spare = spareCalls(load)
  const tooMany = weeks.findIndex(
    (_, index) => callsFor(periodsOf(weeks.slice(0, index + 1).sort()), load.linesPerWeek) > spare
  )
  return tooMany === -1 ? [...weeks] : weeks.slice(0, tooMany)
}
