import { addDays, type Day } from "../calendar.ts"
import { FEED_HISTORY_DAYS } from "./calls.ts"
import { finishedWeeks, type Period, weekOf, wholeWeeks } from "./weeks.ts"

const RECENT_DAYS = 14
export const REPAIR_NIGHTS = 3

export const recentReports = (today: Day): Period =>
  wholeWeeks({ from: addDays(today, -RECENT_DAYS), to: addDays(today, -1) })

/** The recent days, or everything since the feed was last brought, as far back as Wildberries keeps it. */
export const feedPeriod = (today: Day, broughtUpTo: Day | null): Period => {
  const recent = addDays(today, -RECENT_DAYS)
  const oldest = addDays(today, -FEED_HISTORY_DAYS)
  if (broughtUpTo === null || broughtUpTo >= recent) return { from: recent, to: today }
  return { from: broughtUpTo > oldest ? broughtUpTo : oldest, to: today }
}

/** The weeks from the first one imported up to the recent ones, less those that are whole or have had their nights. */
export const weeksToRepair = (firstImported: Day, today: Day, leftAlone: ReadonlySet<Day>): Array<Day> =>
  finishedWeeks({ from: firstImported, to: addDays(recentReports(today).from, -1) }, today).filter(
    (week) => !leftAlone.has(week)
  )

/** Joins neighbouring weeks, since every import costs at least one request. */
export const periodsOf = (weeks: ReadonlyArray<Day>): Array<Period> => {
  const periods: Array<Period> = []
  for (const week of weeks) {
    const joins = periods.at(-1)?.to === addDays(week, -1)
    periods.push({ from: (joins ? periods.pop()?.from : undefined) ?? weekOf(week), to: addDays(week, 6) })
  }
  return periods
}
