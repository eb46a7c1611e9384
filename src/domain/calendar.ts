import { DateTime, Option, Schema } from "effect"

const isRealDay = (text: string): boolean =>
  Option.exists(DateTime.make(`${text}T00:00:00Z`), (moment) => DateTime.formatIsoDateUtc(moment) === text)

/** A calendar day. The text sorts as the days do, so `<` compares them. */
export const Day = Schema.String.check(
  Schema.makeFilter((text: string) => /^[12]\d{3}-\d{2}-\d{2}$/u.test(text) && isRealDay(text), {
    expected: "a date as YYYY-MM-DD"
  })
).annotate({ identifier: "Day", format: "date" })
export type Day = typeof Day.Type

/** A moment in RFC 3339 form. */
export const Timestamp = Schema.String.annotate({ identifier: "Timestamp", format: "date-time" })
export type Timestamp = typeof Timestamp.Type

export const addDays = (day: Day, days: number): Day =>
  DateTime.formatIsoDateUtc(DateTime.add(DateTime.makeUnsafe(`${day}T00:00:00Z`), { days }))

export const TimeZone = Schema.String.check(
  Schema.makeFilter((name: string) => Option.isSome(DateTime.zoneMakeNamed(name)), {
    expected: "a time zone such as Europe/Moscow"
  })
)

export const startOfDay = (day: Day, timeZone: string): Timestamp =>
  DateTime.formatIso(DateTime.makeZonedUnsafe(`${day}T00:00:00Z`, { timeZone, adjustForTimeZone: true }))
