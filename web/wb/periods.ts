import { DateTime } from "effect"
import {
  addDays,
  addMonths,
  type DateRange,
  type Dates,
  type Day,
  daysOf,
  moscowDay,
  sundayOf,
  weekOf,
  wholeWeeks
} from "../../src/domain/calendar.ts"

/** By Wildberries' clock, wherever the browser is. */
export const today = (): Day => moscowDay(DateTime.nowUnsafe())

/** Finished weeks, since only they have reports. */
const lastWeeks = (count: number): DateRange => {
  const monday = weekOf(today())
  return { from: addDays(monday, -7 * count), to: addDays(monday, -1) }
}

const monthUpTo = (day: Day): DateRange => ({ from: `${day.slice(0, 7)}-01`, to: day })

export const usualPeriods = {
  yesterday: (): DateRange => ({ from: addDays(today(), -1), to: addDays(today(), -1) }),
  lastWeek: (): DateRange => lastWeeks(1),
  fourWeeks: (): DateRange => lastWeeks(4),
  thirteenWeeks: (): DateRange => lastWeeks(13),
  thisMonth: (): DateRange => monthUpTo(today()),
  lastMonth: (): DateRange => monthUpTo(addDays(monthUpTo(today()).from, -1)),
  thisYear: (): DateRange => ({ from: `${today().slice(0, 4)}-01-01`, to: today() })
}

const monthNumber = (day: Day): number => Number(day.slice(0, 4)) * 12 + Number(day.slice(5, 7))

/** Months follow months, and a month's first days the same days of the last. Other dates follow as many days. */
export const periodBefore = ({ from, to }: DateRange): DateRange => {
  const length = daysOf({ from, to }).length
  const months = monthNumber(to) - monthNumber(from) + 1
  const isWholeWeeks = from === weekOf(from) && to === sundayOf(to)
  if (from.endsWith("-01") && addDays(to, 1).endsWith("-01"))
    return { from: addMonths(from, -months), to: addDays(from, -1) }
  if (from.endsWith("-01") && months === 1 && length > 1 && !isWholeWeeks)
    return { from: addMonths(from, -1), to: addMonths(to, -1) }
  return { from: addDays(from, -length), to: addDays(from, -1) }
}

/** The weeks that the latest of these reports cover, 13 at most. */
export const latestWeeks = (reports: ReadonlyArray<Dates>): DateRange | undefined => {
  const days = reports.flatMap(({ date_from, date_to }) => [date_from, date_to]).toSorted()
  const last = days.at(-1)
  if (last === undefined) return undefined
  return wholeWeeks({ from: days.find((day) => day > addDays(sundayOf(last), -13 * 7)) ?? last, to: last })
}

const NEAR_DAYS = 35

/** Dates that show an uploaded report: those shown, widened if it lies near them, or else its own weeks. */
export const periodShowing = (shown: DateRange, uploaded: DateRange): DateRange => {
  const { from, to } = wholeWeeks(uploaded)
  const isNear = to >= addDays(shown.from, -NEAR_DAYS) && from <= addDays(shown.to, NEAR_DAYS)
  return isNear ? { from: from < shown.from ? from : shown.from, to: to > shown.to ? to : shown.to } : { from, to }
}
