import { DateTime } from "effect"
import { addDays, type Day } from "../../src/domain/calendar.ts"
import { moscowDay, type Period, weekOf } from "../../src/domain/wb/weeks.ts"

/** By Wildberries' clock, wherever the browser is. */
export const today = (): Day => moscowDay(DateTime.nowUnsafe())

/** Finished weeks, since only they have reports. */
const lastWeeks = (count: number): Period => {
  const monday = weekOf(today())
  return { from: addDays(monday, -7 * count), to: addDays(monday, -1) }
}

const monthUpTo = (day: Day): Period => ({ from: `${day.slice(0, 7)}-01`, to: day })

export const usualPeriods = {
  lastWeek: (): Period => lastWeeks(1),
  fourWeeks: (): Period => lastWeeks(4),
  thirteenWeeks: (): Period => lastWeeks(13),
  thisMonth: (): Period => monthUpTo(today()),
  lastMonth: (): Period => monthUpTo(addDays(monthUpTo(today()).from, -1)),
  thisYear: (): Period => ({ from: `${today().slice(0, 4)}-01-01`, to: today() })
}
