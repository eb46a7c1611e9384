import { DateTime } from "effect"
import { addDays, type Day } from "../calendar.ts"

export interface Period {
  readonly from: Day
  readonly to: Day
}

/** Wildberries' clock. Moscow has kept one offset all year since 2014. */
export const moscow = DateTime.zoneMakeOffset(3 * 60 * 60 * 1000)

export const moscowDay = (moment: DateTime.DateTime): Day => DateTime.formatIsoDate(DateTime.setZone(moment, moscow))

/** A week goes by its Monday. */
export const weekOf = (day: Day): Day =>
  addDays(day, -((DateTime.getPartUtc(DateTime.makeUnsafe(`${day}T00:00:00Z`), "weekDay") + 6) % 7))

export const sundayOf = (day: Day): Day => addDays(weekOf(day), 6)

export const wholeWeeks = ({ from, to }: Period): Period => ({ from: weekOf(from), to: sundayOf(to) })

const everyNthDay = ({ from, to }: Period, step: number): Array<Day> => {
  const days: Array<Day> = []
  for (let day = from; day <= to; day = addDays(day, step)) days.push(day)
  return days
}

export const daysOf = (period: Period): Array<Day> => everyNthDay(period, 1)

export const weeksOf = (period: Period): Array<Day> => everyNthDay(wholeWeeks(period), 7)

/** The weeks that touch the period and ended before today: only these can have a report. */
export const finishedWeeks = (period: Period, today: Day): Array<Day> => {
  const current = weekOf(today)
  return weeksOf(period).filter((week) => week < current)
}
