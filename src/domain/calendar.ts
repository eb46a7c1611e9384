import { DateTime, Option, Schema } from "effect"
import { message } from "./language/message.ts"

const DAY_MS = 24 * 60 * 60 * 1000

// A year's summary makes thousands of these steps, and `DateTime` takes several times as long over each.
const timeOf = (day: string): number => Date.parse(`${day}T00:00:00Z`)

const isRealDay = (text: string): boolean => new Date(timeOf(text)).getUTCDate() === Number(text.slice(8))

/** A calendar day. The text sorts as the days do, so `<` compares them. */
export const Day = Schema.String.check(
  Schema.makeFilter((text: string) => /^[12]\d{3}-\d{2}-\d{2}$/u.test(text) && isRealDay(text), {
    expected: "a date as YYYY-MM-DD",
    explanation: message("NOT_A_DAY")
  })
).annotate({ identifier: "Day", format: "date" })
export type Day = typeof Day.Type

/** A moment in RFC 3339 form. */
export const Timestamp = Schema.String.annotate({ identifier: "Timestamp", format: "date-time" })
export type Timestamp = typeof Timestamp.Type

export const addDays = (day: Day, days: number): Day => new Date(timeOf(day) + days * DAY_MS).toISOString().slice(0, 10)

export const addMonths = (day: Day, months: number): Day =>
  DateTime.formatIsoDateUtc(DateTime.add(DateTime.makeUnsafe(`${day}T00:00:00Z`), { months }))

export const TimeZone = Schema.String.check(
  Schema.makeFilter((name: string) => Option.isSome(DateTime.zoneMakeNamed(name)), {
    expected: "a time zone such as Europe/Moscow"
  })
)

export const startOfDay = (day: Day, timeZone: string): Timestamp =>
  DateTime.formatIso(DateTime.makeZonedUnsafe(`${day}T00:00:00Z`, { timeZone, adjustForTimeZone: true }))

/** Both ends are included. */
export interface DateRange {
  readonly from: Day
  readonly to: Day
}

/** Moscow has kept one offset all year since 2014. */
export const moscow = DateTime.zoneMakeOffset(3 * 60 * 60 * 1000)

export const moscowDay = (moment: DateTime.DateTime): Day => DateTime.formatIsoDate(DateTime.setZone(moment, moscow))

/** A week goes by its Monday. */
export const weekOf = (day: Day): Day => addDays(day, -((new Date(timeOf(day)).getUTCDay() + 6) % 7))

export const sundayOf = (day: Day): Day => addDays(weekOf(day), 6)

export const wholeWeeks = ({ from, to }: DateRange): DateRange => ({ from: weekOf(from), to: sundayOf(to) })

const everyNthDay = ({ from, to }: DateRange, step: number): Array<Day> => {
  const days: Array<Day> = []
  for (let day = from; day <= to; day = addDays(day, step)) days.push(day)
  return days
}

export const daysOf = (period: DateRange): Array<Day> => everyNthDay(period, 1)

export const weeksOf = (period: DateRange): Array<Day> => everyNthDay(wholeWeeks(period), 7)

/** The weeks that touch the period and ended before today: only these can have a weekly report. */
export const finishedWeeks = (period: DateRange, today: Day): Array<Day> => {
  const current = weekOf(today)
  return weeksOf(period).filter((week) => week < current)
}

/** Days as the API and the database name them. */
export interface Dates {
  readonly date_from: Day
  readonly date_to: Day
}

export const datesOfWeek = (day: Day): Dates => ({ date_from: weekOf(day), date_to: sundayOf(day) })

export const overlap = (a: Dates, b: Dates): boolean => a.date_from <= b.date_to && b.date_from <= a.date_to

export const sameDates = (a: Dates, b: Dates): boolean => a.date_from === b.date_from && a.date_to === b.date_to

/** The runs of days that none of `covering` has. */
export const uncovered = (dates: Dates, covering: ReadonlyArray<Dates>): Array<Dates> =>
  covering.reduce<Array<Dates>>(
    (runs, cover) =>
      runs.flatMap((run) => {
        if (!overlap(run, cover)) return [run]
        const before = run.date_from < cover.date_from ? [{ ...run, date_to: addDays(cover.date_from, -1) }] : []
        const after = cover.date_to < run.date_to ? [{ ...run, date_from: addDays(cover.date_to, 1) }] : []
        return [...before, ...after]
      }),
    [{ date_from: dates.date_from, date_to: dates.date_to }]
  )

export const isCovered = (dates: Dates, covering: ReadonlyArray<Dates>): boolean =>
  uncovered(dates, covering).length === 0

/** The days of a day's week that lie in its month. Wildberries sometimes makes a report of each such part. */
export const weekWithinMonth = (day: Day): Dates => {
  const days = daysOf(wholeWeeks({ from: day, to: day })).filter((other) => other.startsWith(day.slice(0, 7)))
  return { date_from: days[0] ?? day, date_to: days.at(-1) ?? day }
}

/** The weeks in which these runs of days begin, each once and in order. */
export const weeksOfDays = (runs: ReadonlyArray<Dates>): Array<Day> =>
  [...new Set(runs.map(({ date_from }) => weekOf(date_from)))].sort()
