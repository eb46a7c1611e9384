import { DateTime } from "effect"
import { addDays, type DateRange, type Day, moscowDay, weekOf } from "../../src/domain/calendar.ts"

/** By Wildberries' clock, wherever the browser is. */
export const today = (): Day => moscowDay(DateTime.nowUnsafe())

/** Finished weeks, since only they have reports. */
const lastWeeks = (count: number): DateRange => {
  const monday = weekOf(today())
  return { from: addDays(monday, -7 * count), to: addDays(monday, -1) }
}

const monthUpTo = (day: Day): DateRange => ({ from: `${day.slice(0, 7)}-01`, to: day })

export const usualPeriods = {
  lastWeek: (): DateRange => lastWeeks(1),
  fourWeeks: (): DateRange => lastWeeks(4),
  thirteenWeeks: (): DateRange => lastWeeks(13),
  thisMonth: (): DateRange => monthUpTo(today()),
  lastMonth: (): DateRange => monthUpTo(addDays(monthUpTo(today()).from, -1)),
  thisYear: (): DateRange => ({ from: `${today().slice(0, 4)}-01-01`, to: today() })
}
