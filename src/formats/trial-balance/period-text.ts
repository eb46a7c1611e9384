import { Schema } from "effect"
import { addDays, Day } from "../../domain/calendar.ts"
import type { DateRange } from "../../domain/ledger/period.ts"

const MONTHS = ["янв", "фев", "мар", "апр", "ма[йя]", "июн", "июл", "авг", "сен", "окт", "ноя", "дек"]
const NUMBERS: ReadonlyArray<readonly [RegExp, string]> = [
  [/(?<!\p{L})(?:iv|четверт(?:ый|ого))(?=кв|\P{L}|$)/gu, "4"],
  [/(?<!\p{L})(?:[iі]{3}|трет(?:ий|ьего)|три)(?=кв|\P{L}|$)/gu, "3"],
  [/(?<!\p{L})(?:[iі]{2}|втор(?:ой|ое|ого))(?=кв|\P{L}|$)/gu, "2"],
  [/(?<!\p{L})(?:[iі]|перв(?:ый|ое|ого))(?=кв|\P{L}|$)/gu, "1"],
  [/шесть(?= мес)/gu, "6"],
  [/девять(?= мес)/gu, "9"],
  [/двенадцать(?= мес)/gu, "12"]
]

/** Brings the spellings down to one: `за I-й кв. 2026 года` becomes `за 1 кв 2026`. */
const simplify = (text: string): string =>
  NUMBERS.reduce((result, [words, digit]) => result.replace(words, digit), text)
    .replace(/[\u2010-\u2015\u2212]|\.{2,}|…/gu, "-")
    .replace(/[«»"]| \d{1,2}:\d\d(?::\d\d)?/gu, "")
    .replace(/(\d{4})-(\d\d)-(\d\d)(?!\d)/gu, "$3.$2.$1")
    .replace(/(\d)-?(?:ы?й|о[йе]|ий|е|го)(?!\p{L})/gu, "$1")
    .replace(/(\d) ?(?:год[аы]?|гг?)(?!\p{L})\.?/gu, "$1 ")
    .replace(/(\d)(\p{L})/gu, "$1 $2")
    .replace(/(\p{L})(?:\.|(?=\d))/gu, "$1 ")
    .replace(/ +/gu, " ")

/** Whole months of a year that may be printed only at the range's other end. */
interface Span {
  readonly year: string | undefined
  readonly firstMonth: number
  readonly lastMonth: number
  readonly day?: number
}

const YEAR = String.raw`(?: (\d{4}|\d\d)(?![.\d]))?`
const MONTH = `((?:${MONTHS.join("|")})\\p{L}*)`

const monthOf = (name: string): number => MONTHS.findIndex((start) => new RegExp(`^${start}`, "u").test(name)) + 1
const inMonth = (month: number, year: string | undefined): Span => ({ year, firstMonth: month, lastMonth: month })
const nth = (n: string, months: number, year: string | undefined): Span => ({
  year,
  firstMonth: (Number(n) - 1) * months + 1,
  lastMonth: Number(n) * months
})

const SPANS: ReadonlyArray<readonly [string, (a: string, b?: string, c?: string) => Span]> = [
  [String.raw`(\d\d?)[./-](\d\d?)[./-](\d{4}|\d\d)(?!\d)`, (d, m, y) => ({ ...inMonth(Number(m), y), day: Number(d) })],
  [String.raw`(\d\d)\.(\d{4})(?!\d)`, (month, year) => inMonth(Number(month), year)],
  [
    String.raw`(\d\d)\.(\d\d)(?= ?-| по )`,
    (day, month) => ({ ...inMonth(Number(month), undefined), day: Number(day) })
  ],
  [String.raw`(\d\d?) ${MONTH}${YEAR}`, (d, m = "", y) => ({ ...inMonth(monthOf(m), y), day: Number(d) })],
  [`${MONTH}${YEAR}`, (month, year) => inMonth(monthOf(month), year)],
  [String.raw`([1-4])(?: кв\p{L}*${YEAR}|(?= ?- ?[1-4] кв))`, (n, year) => nth(n, 3, year)],
  [String.raw`([12]) полуг\p{L}*${YEAR}`, (n, year) => nth(n, 6, year)],
  [String.raw`(\d\d?) мес\p{L}*${YEAR}`, (n, year) => ({ year, firstMonth: 1, lastMonth: Number(n) })],
  [String.raw`(\d{4})(?!\.?\d)`, (year) => ({ year, firstMonth: 1, lastMonth: 12 })]
]

const readSpan = (text: string): { readonly span: Span; readonly rest: string } | undefined => {
  for (const [pattern, toSpan] of SPANS) {
    const match = new RegExp(`^${pattern}`, "u").exec(text)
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
  if (end.year === undefined) return undefined
  const from = dayOf(start.year ?? end.year, start.firstMonth, start.day ?? 1)
  const last = dayOf(end.year, end.lastMonth, end.day ?? 1)
  if (!isDay(from) || !isDay(last)) return undefined
  const to = end.day === undefined ? lastDayOfMonth(last) : last
  return from <= to ? { from, to } : undefined
}

const readRange = (text: string, needsEnd: boolean): DateRange | undefined => {
  const start = readSpan(text)
  if (start === undefined) return undefined
  const [joint] = /^(?:- ?|по )/u.exec(start.rest) ?? []
  const end = joint === undefined ? undefined : readSpan(start.rest.slice(joint.length))
  if (end !== undefined) return rangeOf(start.span, end.span)
  // What follows may be an end or a second period that cannot be read, and then the start alone is not the period.
  return needsEnd || /^(?:-|до |(?:по|и|,) ?\d)/u.test(start.rest) ? undefined : rangeOf(start.span, start.span)
}

const OPENING = /(?<!\p{L})(?:за период:?|за|период(?: отчета)? ?:?|(?=[сc] ))(?: ?([сc]))? ?/gu

/** The days that a title's line names after «за», «период» or «с», in folded text. */
export const readPeriod = (line: string): DateRange | undefined => {
  const text = simplify(line)
  for (const opening of text.matchAll(OPENING)) {
    const range = readRange(text.slice(opening.index + opening[0].length), opening[1] !== undefined)
    if (range) return range
  }
  return undefined
}

/** A period with no word before it. A lone date is not one: it may be the day of printing. */
export const readBarePeriod = (line: string): DateRange | undefined => {
  const range = readRange(simplify(line), false)
  return range?.from === range?.to ? undefined : range
}
