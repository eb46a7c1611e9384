import { Option, Predicate, Schema, SchemaGetter } from "effect"
import { Day } from "../calendar.ts"

// The value types of Wildberries' answers. A number too long for a double reaches them already quoted.

/** Takes text or a number, and gives text that has been tidied and checked. */
const asText = (
  from: Schema.Codec<string | number>,
  tidy: (value: string | number) => string,
  accepts: (text: string) => boolean,
  expected: string
): Schema.Codec<string, string | number> =>
  from.pipe(
    Schema.decodeTo(Schema.String.check(Schema.makeFilter(accepts, { expected })), {
      decode: SchemaGetter.transform(tidy),
      encode: SchemaGetter.passthroughSubtype()
    })
  )

const TextOrNumber = Schema.Union([Schema.String, Schema.Finite])

const decimal = /^-?\d{1,20}(?:\.\d{1,40})?(?:[eE][+-]?\d{1,2})?$/u

/** An exact decimal, kept as text. */
export const WireAmount = asText(TextOrNumber, String, (text) => text === "0" || decimal.test(text), "a decimal amount")

const INT64_MAX = "9223372036854775807"
const digits = /^(?:0|[1-9]\d{0,18})$/u

export const isWbId = (text: string): boolean => digits.test(text) && (text.length < 19 || text <= INT64_MAX)

/** An id that rows are told apart by, so it cannot be absent. */
export const WireKey = asText(TextOrNumber, String, (text) => text !== "0" && isWbId(text), "a 64-bit id above 0")

/** An id that can be absent, which arrives as 0, "0" or "". */
export const WireId = asText(TextOrNumber, (id) => String(id) || "0", isWbId, "a 64-bit id")

const Count = Schema.Int.check(Schema.isBetween({ minimum: -(2 ** 31), maximum: 2 ** 31 - 1 }))

export const WireCount = Schema.Union([
  Count,
  Schema.String.check(Schema.isPattern(/^-?\d+$/u)).pipe(
    Schema.decodeTo(Count, { decode: SchemaGetter.transform(Number), encode: SchemaGetter.transform(String) })
  )
])

// PostgreSQL cannot store NUL.
const hasNoNul = (text: string): boolean => !text.includes("\0")
const withoutNul = (value: string | number): string => String(value).replaceAll("\0", "")

/** Wildberries' own name for a kind of operation or payment. A figure depends on it, so it cannot be absent. */
export const WireTerm = asText(Schema.String, withoutNul, hasNoNul, "text")

/** A field that no money depends on. It takes any value or none, and `read` makes the best of it. */
const descriptive = <T>(type: Schema.Codec<T>, read: (value: unknown) => T) =>
  Schema.optionalKey(Schema.Unknown).pipe(
    Schema.decodeTo(type, {
      decode: SchemaGetter.transformOptional((value) => Option.some(read(Option.getOrUndefined(value)))),
      encode: SchemaGetter.passthroughSubtype()
    })
  )

const orElse = <T>(schema: Schema.Decoder<T>, blank: T): ((value: unknown) => T) => {
  const decode = Schema.decodeUnknownOption(schema)
  return (value) => Option.getOrElse(decode(value), () => blank)
}

/** A number becomes its digits, and anything else that is not text is blank. */
export const WireText = descriptive(Schema.String.check(Schema.makeFilter(hasNoNul)), (value) =>
  Predicate.isString(value) || Predicate.isNumber(value) ? withoutNul(value) : ""
)

export const WireIdOrZero = descriptive(Schema.toType(WireId), orElse(WireId, "0"))

export const WireCountOrZero = descriptive(Count, orElse(WireCount, 0))

/** Null where it is absent or unreadable, so that it never passes for zero. */
const orNull = <T>(schema: Schema.Codec<T, unknown>) =>
  descriptive<T | null>(Schema.NullOr(Schema.toType(schema)), orElse<T | null>(schema, null))

export const WireAmountOrNull = orNull(WireAmount)
export const WireCountOrNull = orNull(WireCount)
export const WireIdOrNull = orNull(WireId)
export const WireTextOrNull = orNull(asText(TextOrNumber, withoutNul, hasNoNul, "text"))

const yes = new Set<unknown>([true, "true", 1, "1"])

export const WireFlag = descriptive(Schema.Boolean, (value) => yes.has(value))

const isDay = Schema.is(Day)

// A page repeats a few days 300,000 times, and the calendar check costs more than all the rest of a line.
const realDays = new Set<string>()

const isRealDay = (text: string): boolean => realDays.has(text) || (isDay(text) && realDays.add(text).has(text))

export const WireDay = Schema.String.check(Schema.makeFilter(isRealDay, { expected: "a date as YYYY-MM-DD" }))

const MOSCOW_OFFSET_MS = 3 * 60 * 60 * 1000
const moment = /^\d{4}-\d\d-\d\d(?:T\d\d:\d\d:\d\d(?:\.\d+)?(Z|[+-]\d\d:\d\d)?)?$/u

const isMoment = (text: string): boolean =>
  moment.test(text) && isRealDay(text.slice(0, 10)) && !Number.isNaN(Date.parse(text))

export const WireMoment = Schema.String.check(Schema.makeFilter(isMoment, { expected: "a date and time" }))

export const WireMomentOrNull = descriptive(Schema.NullOr(WireMoment), orElse<string | null>(WireMoment, null))

/** Milliseconds since 1970. A time without an offset is Moscow time. */
export const timeOfMoment = (text: string): number =>
  Date.parse(moment.exec(text)?.[1] ? text : `${text}${text.includes("T") ? "" : "T00:00:00"}+03:00`)

export const dayOfMoment = (text: string): Day =>
  new Date(timeOfMoment(text) + MOSCOW_OFFSET_MS).toISOString().slice(0, 10)

/** The Moscow day of a text that may be no moment. Most are in UTC and before 21:00, and need no calculation. */
export const dayIfMoment = (text: string): Day | undefined => {
  const day = text.slice(0, 10)
  const isSameDayInMoscow = text.length === 20 && text.endsWith("Z") && text.slice(11, 13) < "21"
  if (text.length === 10 || isSameDayInMoscow) return isRealDay(day) ? day : undefined
  return isMoment(text) ? dayOfMoment(text) : undefined
}

/** Gives keys to rows that have none, by numbering the equal ones. The same rows, sent again, get the same keys. */
export const numberEqual = (): ((likeness: string) => string) => {
  const seen = new Map<string, number>()
  return (likeness) => {
    const number = (seen.get(likeness) ?? 0) + 1
    seen.set(likeness, number)
    return `${likeness} #${number}`
  }
}
