import { Result, Schema } from "effect"
import { addDays, addMonths, Day, sameDates, type DateRange, type Dates } from "../calendar.ts"
import { message, type Message } from "../language/message.ts"

/** Whole months of one year. The days are the period, and a quarter is only a name that some periods have. */
export type Period = Dates

export const FIRST_YEAR = 2000
export const LAST_YEAR = 2100

export const Quarter = Schema.Literals(["Q1", "Q2", "Q3", "Q4"]).annotate({ identifier: "Quarter" })
export type Quarter = typeof Quarter.Type

/** One calendar quarter or, if cumulative, 1 January to that quarter's end. */
export interface QuarterName {
  readonly period_year: number
  readonly period_quarter: Quarter
  readonly is_cumulative: boolean
}

/** All three are null for months that are no quarter. */
export const quarterFields = {
  period_year: Schema.NullOr(Schema.Int),
  period_quarter: Schema.NullOr(Quarter),
  is_cumulative: Schema.NullOr(Schema.Boolean)
}

/** A period as it is stored and shown: its days, and its name as a quarter. With no period all five are null. */
export const PeriodFields = Schema.Struct({
  ...quarterFields,
  date_from: Schema.NullOr(Day),
  date_to: Schema.NullOr(Day)
})
export type PeriodFields = typeof PeriodFields.Type

const NO_QUARTER = { period_year: null, period_quarter: null, is_cumulative: null }
export const NO_PERIOD: PeriodFields = { ...NO_QUARTER, date_from: null, date_to: null }

export const yearOf = (day: Day): number => Number(day.slice(0, 4))

/** From 1. */
export const monthOf = (day: Day): number => Number(day.slice(5, 7))

export const monthsIn = ({ date_from, date_to }: Period): number => monthOf(date_to) - monthOf(date_from) + 1

export const periodOfMonths = (year: number, first: number, last: number): Period => {
  const newYear = `${String(year).padStart(4, "0")}-01-01`
  return { date_from: addMonths(newYear, first - 1), date_to: addDays(addMonths(newYear, last), -1) }
}

export const periodOfQuarter = ({ period_year, period_quarter, is_cumulative }: QuarterName): Period => {
  const last = (Quarter.literals.indexOf(period_quarter) + 1) * 3
  return periodOfMonths(period_year, is_cumulative ? 1 : last - 2, last)
}

export const isKnownYear = (year: number): boolean => year >= FIRST_YEAR && year <= LAST_YEAR

export const isPeriod = (dates: Dates): boolean => {
  const { date_from, date_to } = dates
  if (date_from > date_to || !isKnownYear(yearOf(date_from))) return false
  return sameDates(dates, periodOfMonths(yearOf(date_from), monthOf(date_from), monthOf(date_to)))
}

/** A first quarter counts as cumulative. */
export const quarterOfPeriod = (period: Period): QuarterName | undefined => {
  const period_quarter = Quarter.literals[monthOf(period.date_to) / 3 - 1]
  if (period_quarter === undefined) return undefined
  const quarter = {
    period_year: yearOf(period.date_to),
    period_quarter,
    is_cumulative: monthOf(period.date_from) === 1
  }
  return sameDates(periodOfQuarter(quarter), period) ? quarter : undefined
}

export const datesOfPeriod = ({ date_from, date_to }: Period): DateRange => ({ from: date_from, to: date_to })

export const periodOf = ({ date_from, date_to }: Pick<PeriodFields, "date_from" | "date_to">): Period | undefined =>
  date_from === null || date_to === null ? undefined : { date_from, date_to }

export const fieldsOfPeriod = ({ date_from, date_to }: Period): PeriodFields & Period => ({
  ...(quarterOfPeriod({ date_from, date_to }) ?? NO_QUARTER),
  date_from,
  date_to
})

export interface PrintedDates {
  readonly period_from: Day | null
  readonly period_to: Day | null
}

/** The period that a report prints, if its dates are whole months of one year. */
export const printedPeriod = ({ period_from, period_to }: PrintedDates): PeriodFields => {
  const dates = periodOf({ date_from: period_from, date_to: period_to })
  return dates !== undefined && isPeriod(dates) ? fieldsOfPeriod(dates) : NO_PERIOD
}

/** A recognizer's quarter decides. Where it names none, the printed dates do. */
export const recognizedPeriod = (report: Pick<PeriodFields, keyof QuarterName> & PrintedDates): PeriodFields => {
  const { period_year, period_quarter, is_cumulative } = report
  const quarter = { period_year, period_quarter, is_cumulative }
  if (Object.values(quarter).every((part) => part === null)) return printedPeriod(report)
  // A part of a quarter, or a year out of range, is kept as it came, for the database to refuse.
  return Result.getOrElse(changedPeriod(NO_PERIOD, quarter), () => ({ ...NO_PERIOD, ...quarter }))
}

/** Whether only its dates say what the period is. */
export const isNamedByDates = ({ period_quarter, date_from }: PeriodFields): boolean =>
  period_quarter === null && date_from !== null

/** An absent field stays, and null clears it. */
export type PeriodChanges = Partial<Omit<PeriodFields, "period_quarter">> & { readonly period_quarter?: string | null }

export interface PeriodFault {
  readonly kind: "year" | "quarter" | "incomplete" | "dates"
  readonly field: keyof PeriodFields
  readonly explanation: Message
  /** In place of the explanation's English, where a program must be told the fields by name. */
  readonly detail?: string | undefined
}

type Outcome = Result.Result<PeriodFields, PeriodFault>

const fault = (
  kind: PeriodFault["kind"],
  field: PeriodFault["field"],
  explanation: Message,
  detail?: string
): Outcome => Result.fail({ kind, field, explanation, detail })

const KNOWN_YEARS = message("YEAR_OUT_OF_RANGE", { first: FIRST_YEAR, last: LAST_YEAR })
const QUARTER_PARTS = ["period_year", "period_quarter", "is_cumulative"] as const

const withQuarter = (quarter: Pick<PeriodFields, keyof QuarterName>): Outcome => {
  const { period_year, period_quarter, is_cumulative } = quarter
  if (period_year !== null && period_quarter !== null && is_cumulative !== null) {
    const name = { period_year, period_quarter, is_cumulative }
    return Result.succeed({ ...name, ...periodOfQuarter(name) })
  }
  if (QUARTER_PARTS.every((part) => quarter[part] === null)) return Result.succeed(NO_PERIOD)
  return fault(
    "incomplete",
    QUARTER_PARTS.find((part) => quarter[part] === null) ?? "period_year",
    message("PERIOD_REQUIRED"),
    "A quarter is a year, a quarter and the cumulative flag. Give all three, or date_from and date_to instead."
  )
}

const withDates = (present: PeriodFields, changes: Partial<PeriodFields>): Outcome => {
  const { date_from, date_to } = { ...present, ...changes }
  if (date_from === null || date_to === null) {
    return fault(
      "incomplete",
      date_from === null ? "date_from" : "date_to",
      message("PERIOD_REQUIRED"),
      "Give both date_from and date_to."
    )
  }
  if (!isKnownYear(yearOf(date_from))) return fault("year", "date_from", KNOWN_YEARS)
  if (!isPeriod({ date_from, date_to })) {
    return fault("dates", date_from.endsWith("-01") ? "date_to" : "date_from", message("PERIOD_NOT_WHOLE_MONTHS"))
  }
  const isUnchanged = date_from === present.date_from && date_to === present.date_to
  const fields = isUnchanged ? present : fieldsOfPeriod({ date_from, date_to })
  // A first quarter has the same days with either flag, so it keeps the one that was given.
  const is_cumulative = (fields.period_quarter === "Q1" ? changes.is_cumulative : null) ?? fields.is_cumulative
  const expected = { ...fields, period_year: yearOf(date_from), is_cumulative }
  const other = QUARTER_PARTS.find((part) => (changes[part] ?? expected[part]) !== expected[part])
  if (other !== undefined) {
    return fault("dates", other, message("QUARTER_DIFFERS_FROM_DATES", { from: date_from, to: date_to }))
  }
  return Result.succeed({ ...fields, is_cumulative })
}

const isQuarter = Schema.is(Quarter)

/** The period that the changes lead to, or the first thing wrong with it. They name a quarter, dates, or both alike. */
export const changedPeriod = (present: PeriodFields, changes: PeriodChanges): Outcome => {
  const { period_year, period_quarter, is_cumulative, date_from, date_to } = { ...present, ...changes }
  if (period_year !== null && !isKnownYear(period_year)) return fault("year", "period_year", KNOWN_YEARS)
  if (period_quarter !== null && !isQuarter(period_quarter)) {
    return fault("quarter", "period_quarter", message("NOT_A_QUARTER"))
  }
  const namesQuarter = QUARTER_PARTS.some((part) => (changes[part] ?? null) !== null)
  const namesDates = (changes.date_from ?? changes.date_to ?? null) !== null
  const clearsDates = changes.date_from === null || changes.date_to === null
  if (namesDates || (clearsDates && date_from !== date_to)) {
    return withDates(present, { ...changes, period_quarter: changes.period_quarter ? period_quarter : null })
  }
  const clearsQuarter = QUARTER_PARTS.every((part) => changes[part] === null)
  if (clearsQuarter || (clearsDates && !namesQuarter)) return Result.succeed(NO_PERIOD)
  if (!namesQuarter && isNamedByDates(present)) return Result.succeed(present)
  return withQuarter({ period_year, period_quarter, is_cumulative })
}

/** Drops all else that the value has. */
export const periodFieldsOf = <Value extends PeriodFields>(value: Value): Pick<Value, keyof PeriodFields> => {
  const { period_year, period_quarter, is_cumulative, date_from, date_to } = value
  return { period_year, period_quarter, is_cumulative, date_from, date_to }
}

/** For the audit log, where a quarter's dates would only repeat its name. */
export const withoutQuarterDates = <Value extends PeriodFields>(value: Value): Value =>
  isNamedByDates(value) ? value : { ...value, date_from: null, date_to: null }
