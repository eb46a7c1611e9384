import type { Day } from "../calendar.ts"
import { Decimal, type Money, toMoney } from "../money.ts"

export interface Formats {
  /** With two decimals. */
  readonly money: (amount: string) => string
  /** A count, or a decimal string with as many places as it needs. */
  readonly number: (value: number | string) => string
  /** "1.2M", for the axis of a chart. */
  readonly compact: (value: number) => string
  /** Takes percentage points: "12.5" is 12.5%. */
  readonly percent: (points: string) => string
  /** One amount as a percentage of another, with one decimal. It takes the amounts so as to round only once. */
  readonly share: (part: string, whole: string) => string
  readonly fileSize: (bytes: number) => string
  readonly day: (day: Day) => string
  readonly days: (from: Day, to: Day) => string
  /** Without the year, for the axis of a chart. */
  readonly dayOfMonth: (day: Day) => string
  readonly month: (day: Day) => string
  /** With a capital, as 1C prints it. January is 1. */
  readonly monthName: (month: number) => string
  /** An instant, in the browser's time zone. */
  readonly time: (timestamp: string) => string
  readonly clock: (timestamp: string) => string
  readonly list: (items: ReadonlyArray<string>) => string
}

const isDecimal = (text: string): text is `${number}` => /^-?\d+(\.\d+)?$/u.test(text)

export const formatsFor = (locale: string): Formats => {
  // Intl formats a decimal string digit for digit; a float would lose kopecks from 14 digits on.
  const numbers = (options: Intl.NumberFormatOptions) => {
    const format = new Intl.NumberFormat(locale, options)
    return (value: number | string) =>
      typeof value === "number" || isDecimal(value) ? format.format(value).replace("-", "−") : value
  }
  const kilobytes = numbers({ style: "unit", unit: "kilobyte", maximumFractionDigits: 0, roundingMode: "ceil" })
  const megabytes = numbers({ style: "unit", unit: "megabyte", maximumFractionDigits: 1 })
  const tenthsOfPercent = numbers({ style: "unit", unit: "percent", minimumFractionDigits: 1 })
  // A day is parsed as midnight in UTC, and must not slip to the evening before.
  const day = new Intl.DateTimeFormat(locale, { dateStyle: "medium", timeZone: "UTC" })
  const dayOfMonth = new Intl.DateTimeFormat(locale, { day: "numeric", month: "short", timeZone: "UTC" })
  const month = new Intl.DateTimeFormat(locale, { month: "short", year: "numeric", timeZone: "UTC" })
  const monthName = new Intl.DateTimeFormat(locale, { month: "long", timeZone: "UTC" })
  const time = new Intl.DateTimeFormat(locale, { dateStyle: "medium", timeStyle: "short" })
  const clock = new Intl.DateTimeFormat(locale, { timeStyle: "short" })
  const list = new Intl.ListFormat(locale)
  return {
    money: numbers({ minimumFractionDigits: 2, maximumFractionDigits: 2 }),
    number: numbers({ maximumFractionDigits: 20 }),
    compact: numbers({ notation: "compact", maximumFractionDigits: 1 }),
    percent: numbers({ style: "unit", unit: "percent", maximumFractionDigits: 2 }),
    share: (part, whole) => tenthsOfPercent(new Decimal(part).times(100).dividedBy(whole).toFixed(1)),
    fileSize: (bytes) => (bytes < 1e6 ? kilobytes(bytes / 1e3) : megabytes(bytes / 1e6)),
    day: (value) => day.format(new Date(value)),
    days: (from, to) => day.formatRange(new Date(from), new Date(to)),
    dayOfMonth: (value) => dayOfMonth.format(new Date(value)),
    month: (value) => month.format(new Date(value)),
    monthName: (value) => monthName.format(Date.UTC(2000, value - 1)).replace(/^./u, (first) => first.toUpperCase()),
    time: (value) => time.format(new Date(value)),
    clock: (value) => clock.format(new Date(value)),
    list: (items) => list.format(items)
  }
}

/** Reads "1 234,50", "1234.5" and "1,234.50". "1,234" could mean two things, and is refused. */
export const parseAmount = (typed: string): Money | undefined => {
  const text = typed.replaceAll(/\s/gu, "").replace("−", "-")
  if (/^-?\d+([.,]\d{1,2})?$/u.test(text)) return toMoney(text.replace(",", "."))
  return /^-?\d{1,3}(,\d{3})+\.\d{1,2}$/u.test(text) ? toMoney(text.replaceAll(",", "")) : undefined
}
