import { Schema } from "effect"
import { addDays, type DateRange, Day } from "../../domain/calendar.ts"
import { MONTH, MONTHS, simplifyPeriodWords } from "./period-words.ts"

/** One end of a period. Its year, and the month of a lone day, may be printed only at the other end. */
interface Span {
  readonly year: string | undefined
  readonly months: readonly [first: number, last: number] | undefined
  readonly day?: number
}

const YEAR = String.raw`(?: (\d{4}|\d\d)(?![.\d]))?`
const BEFORE_END = "(?= ?-| по )"
const MONTH_NAMES = MONTHS.map((names) => new RegExp(`^(?:${names})$`, "u"))

const monthOf = (name: string): number => MONTH_NAMES.findIndex((names) => names.test(name)) + 1
const inMonth = (month: number, year: string | undefined): Span => ({ year, months: [month, month] })
const onDay = (day: string, month: number, year: string | undefined): Span => ({
  ...inMonth(month, year),
  day: Number(day)
})
const nth = (n: string, months: number, year: string | undefined): Span => ({
  year,
  months: [(Number(n) - 1) * months + 1, Number(n) * months]
})

type ToSpan = (a: string, b?: string, c?: string) => Span

const spelled = (pattern: string, toSpan: ToSpan): readonly [RegExp, ToSpan] => [new RegExp(`^${pattern}`, "u"), toSpan]

const SPANS = [
  spelled(String.raw`(\d\d?)([./-])(\d\d?\2(?:\d{4}|\d\d))(?!\d|\.\d)`, (day, mark = "", rest = "") => {
    const [month, year] = rest.split(mark)
    return onDay(day, Number(month), year)
  }),
  spelled(String.raw`(\d\d?)[./](\d{4})(?!\d)`, (month, year) => inMonth(Number(month), year)),
  spelled(String.raw`(\d\d?)\.(\d\d)\.?${BEFORE_END}`, (day, month) => onDay(day, Number(month), undefined)),
  spelled(String.raw`(\d\d?) ${MONTH}${YEAR}`, (day, month = "", year) => onDay(day, monthOf(month), year)),
  spelled(`${MONTH}${YEAR}`, (month, year) => inMonth(monthOf(month), year)),
  spelled(String.raw`([1-4])(?: кв\p{L}*${YEAR}|(?=(?: ?- ?| по )[1-4] кв))`, (n, year) => nth(n, 3, year)),
  spelled(String.raw`([12])(?: полуг\p{L}*${YEAR}|(?=(?: ?- ?| по )2 полуг))`, (n, year) => nth(n, 6, year)),
  spelled(String.raw`(\d\d?) мес\p{L}*${YEAR}`, (n, year) => ({ year, months: [1, Number(n)] })),
  spelled(String.raw`(\d{4})(?!\.?\d)`, (year) => ({ year, months: [1, 12] })),
  spelled(String.raw`(\d\d?)${BEFORE_END}`, (day) => ({ year: undefined, months: undefined, day: Number(day) }))
]

const readSpan = (text: string): { readonly span: Span; readonly rest: string } | undefined => {
  for (const [pattern, toSpan] of SPANS) {
    const match = pattern.exec(text)
    if (match) return { span: toSpan(match[1] ?? "", match[2], match[3]), rest: text.slice(match[0].length).trim() }
  }
  return undefined
}

const isDay = Schema.is(Day)

const dayOf = (year: string, month: number, day: number): string => {
  const fullYear = year.length === 4 ? year : `${year < "90" ? "20" : "19"}${year}`
  return `${fullYear}-${String(month).padStart(2, "0")}-${String(day).padStart(2, "0")}`
}

const lastDayOfMonth = (first: Day): Day => addDays(`${addDays(first, 31).slice(0, 8)}01`, -1)

const rangeOf = (start: Span, end: Span): DateRange | undefined => {
  const startMonths = start.months ?? (end.day === undefined ? undefined : end.months)
  const endYear = end.year ?? start.year
  if (endYear === undefined || startMonths === undefined || end.months === undefined) return undefined
  const from = dayOf(start.year ?? endYear, startMonths[0], start.day ?? 1)
  const last = dayOf(endYear, end.months[1], end.day ?? 1)
  if (!isDay(from) || !isDay(last)) return undefined
  const to = end.day === undefined ? lastDayOfMonth(last) : last
  return from <= to ? { from, to } : undefined
}

const SINCE_JANUARY = /^[,( ]*(?:с )?(?:нарастающ|начала года)/u
/** «За 2 квартала» counts quarters, and does not say which. */
const COUNT_OF_QUARTERS = /^[2-4] квартала/u

const readRange = (text: string, needsEnd: boolean): DateRange | undefined => {
  const start = readSpan(text)
  if (start === undefined) return undefined
  const [joint] = /^(?:- ?|по )/u.exec(start.rest) ?? []
  const end = joint === undefined ? undefined : readSpan(start.rest.slice(joint.length))
  if (end !== undefined) return rangeOf(start.span, end.span)

  // What follows may be an end or a second period that cannot be read, and then the start alone is not the period.
  // A Kazakh locale prints the year first, as «2025 ж.», and its part after it.
  const [, second = ""] = /^(?:и |, ?)(.*)/u.exec(start.rest) ?? []
  const goesOn = /^(?:-|до |ж(?:ыл\p{L}*)? \S|(?:по|и|,) ?\d)/u.test(start.rest) || readSpan(second) !== undefined
  if (needsEnd || goesOn || COUNT_OF_QUARTERS.test(text)) return undefined
  return rangeOf(SINCE_JANUARY.test(start.rest) ? inMonth(1, start.span.year) : start.span, start.span)
}

/** With slashes the month may come first, as under an English locale. A range that reads both ways is not known. */
const readEitherOrder = (text: string, needsEnd: boolean): DateRange | undefined => {
  const dayFirst = readRange(text, needsEnd)
  const monthFirst = readRange(text.replace(/(?<!\d)(\d\d?)\/(\d\d?)(?=\/\d)/gu, "$2/$1"), needsEnd)
  if (dayFirst === undefined || monthFirst === undefined) return dayFirst ?? monthFirst
  return dayFirst.from === monthFirst.from && dayFirst.to === monthFirst.to ? dayFirst : undefined
}

const OPENING = /(?<!\p{L})(?:за период:?|за|период(?: отчета)? ?:?|(?=с ))(?: ?(с)(?!\p{L}))? ?/gu

/** The days that a title's line names after «за», «период» or «с», in folded text. */
export const readPeriod = (line: string): DateRange | undefined => {
  const text = simplifyPeriodWords(line)
  for (const opening of text.matchAll(OPENING)) {
    const range = readEitherOrder(text.slice(opening.index + opening[0].length), opening[1] !== undefined)
    if (range) return range
  }
  return undefined
}

/** A period with no word before it. A lone date is not one: it may be the day of printing. */
export const readBarePeriod = (line: string): DateRange | undefined => {
  const range = readEitherOrder(simplifyPeriodWords(line), false)
  return range?.from === range?.to ? undefined : range
}

/** The entries between two years, which lie in neither. A period that is only said to include them keeps its days. */
export const isBetweenYears = (line: string): boolean =>
  /(?<!(?:включая|учетом|учета|без|кроме|исключая) )меж-?(?:отчетн|расчетн)/u.test(line)
