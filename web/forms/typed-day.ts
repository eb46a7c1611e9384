import { Schema } from "effect"
import { Day } from "../../src/domain/calendar.ts"
import type { Language } from "../../src/domain/language/language.ts"

export const isDay = (text: string): boolean => Schema.is(Day)(text)

const MONTHS = {
  en: "January February March April May June July August September October November December".split(" "),
  ru: "января февраля марта апреля мая июня июля августа сентября октября ноября декабря".split(" ")
}

/** A month in digits is never read before the day. */
const FORMS = [
  /^(?<year>\d{4})[-./](?<month>\d\d)[-./](?<day>\d\d)$/u,
  // The numeric keypad of a Russian keyboard has a comma for its point.
  /^(?<day>\d\d?)[.,/ ] ?(?<month>\d\d?)[.,/ ] ?(?<year>\d{4}|\d\d)$/u,
  // With a short year, 26-12-31 could be read from either end.
  /^(?<day>\d\d?)-(?<month>\d\d?)-(?<year>\d{4})$/u,
  /^(?<day>\d\d)(?<month>\d\d)(?<year>20\d\d)$/u,
  /^[«"]?(?<day>\d\d?)[»"]?[ .-](?<month>\p{L}{3,})(?:\.?[ -]|\.)(?<year>\d{4}|\d\d)$/u,
  /^(?<month>\p{L}{3,})\.? (?<day>\d\d?),? (?<year>\d{4})$/u
]

/** What follows a date that is copied from a document, from 1C or from Excel. */
const TAIL = /(?: ?г\.?| года|\.|[ t]\d\d?:\d\d(?::\d\d)?)$/u

const monthNumber = (month: string): number => {
  if (/^\d/u.test(month)) return Number(month)
  // Excel writes «05.май.26».
  const declined = month.replace(/[йь]$/u, "я")
  return ([...MONTHS.en, ...MONTHS.ru].findIndex((name) => name.toLowerCase().startsWith(declined)) % 12) + 1
}

const twoDigits = (value: number | string): string => String(value).padStart(2, "0")

export type TypedDay = { readonly day: Day } | { readonly fault: "notADay" | "noSuchDay" | "wrongYear" }

export const parseDay = (typed: string): TypedDay => {
  const text = typed.trim().toLowerCase().replaceAll(/\s+/gu, " ").replace(TAIL, "")
  const { year, month, day } = FORMS.map((form) => form.exec(text)).find((match) => match !== null)?.groups ?? {}
  if (year === undefined || month === undefined || day === undefined) return { fault: "notADay" }
  const fullYear = year.padStart(4, "20")
  if (!/^(?:19|2\d)/u.test(fullYear)) return { fault: "wrongYear" }
  const candidate = `${fullYear}-${twoDigits(monthNumber(month))}-${twoDigits(day)}`
  return isDay(candidate) ? { day: candidate } : { fault: "noSuchDay" }
}

/** English names the month, since its readers differ on which number comes first. */
export const showDay = (day: Day, language: Language): string => {
  const [year, month, date] = day.split("-")
  if (language === "ru") return `${date}.${month}.${year}`
  return `${Number(date)} ${MONTHS.en[Number(month) - 1]?.slice(0, 3)} ${year}`
}
