import { Schema } from "effect"
import { addDays, type DateRange, type Dates, Day, weekOf, weeksOfDays, wholeWeeks } from "../../calendar.ts"
import { FEED_HISTORY_DAYS } from "./calls.ts"

const RECENT_DAYS = 14
const REPAIR_NIGHTS = 3
const REFILLS_A_NIGHT = 4
const LONGEST_REFILL_WAIT_DAYS = 256

export const recentReports = (today: Day): DateRange =>
  wholeWeeks({ from: addDays(today, -RECENT_DAYS), to: addDays(today, -1) })

/** The recent days, or everything since the feed was last brought, as far back as Wildberries keeps it. */
export const feedPeriod = (today: Day, broughtUpTo: Day | null): DateRange => {
  const recent = addDays(today, -RECENT_DAYS)
  const oldest = addDays(today, -FEED_HISTORY_DAYS)
  if (broughtUpTo === null || broughtUpTo >= recent) return { from: recent, to: today }
  return { from: broughtUpTo > oldest ? broughtUpTo : oldest, to: today }
}

/** From the first week imported up to the recent ones, which every night asks for anyway. */
export const olderWeeks = (firstImported: Day, today: Day): DateRange => ({
  from: firstImported,
  to: addDays(recentReports(today).from, -1)
})

/** How often the nights have asked again for a week, and when last. */
export const Repair = Schema.Struct({ week: Day, nights: Schema.Int, asked_on: Day })
export type Repair = typeof Repair.Type

/** A gap is asked for on three nights and then once a week. A week known only from files gets just the three. */
export const weeksToRepair = (
  { gaps, unconfirmed_weeks }: Readonly<Record<"gaps" | "unconfirmed_weeks", ReadonlyArray<Dates>>>,
  repairs: ReadonlyArray<Repair>,
  today: Day
): Array<Day> => {
  const gapWeeks = weeksOfDays(gaps)
  return weeksOfDays([...gaps, ...unconfirmed_weeks]).filter((week) => {
    const repair = repairs.find((other) => other.week === week)
    if (repair === undefined || repair.nights < REPAIR_NIGHTS) return true
    return gapWeeks.includes(week) && addDays(repair.asked_on, 7) <= today
  })
}

/**
 * A night's share of the weeks whose lines lack some fields: those asked for least, and the latest of them. One that
 * came no better is asked for again after 4 days, then 16, and so on.
 */
export const weeksToRefill = (lacking: ReadonlyArray<Day>, refills: ReadonlyArray<Repair>, today: Day): Array<Day> => {
  const nightsOf = (week: Day): number => refills.find((refill) => refill.week === week)?.nights ?? 0
  const isPutOff = ({ nights, asked_on }: Repair): boolean =>
    addDays(asked_on, Math.min(4 ** nights, LONGEST_REFILL_WAIT_DAYS)) > today
  return lacking
    .filter((week) => !refills.some((refill) => refill.week === week && isPutOff(refill)))
    .sort((a, b) => nightsOf(a) - nightsOf(b) || b.localeCompare(a))
    .slice(0, REFILLS_A_NIGHT)
}

/** Joins neighbouring weeks, since every import costs at least one request. */
export const periodsOf = (weeks: ReadonlyArray<Day>): Array<DateRange> => {
  const periods: Array<DateRange> = []
  for (const week of weeks) {
    const joins = periods.at(-1)?.to === addDays(week, -1)
    periods.push({ from: (joins ? periods.pop()?.from : undefined) ?? weekOf(week), to: addDays(week, 6) })
  }
  return periods
}
