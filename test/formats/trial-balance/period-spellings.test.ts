import fc from "fast-check"
import { expect, test } from "vitest"
import { csv, header, readAll } from "./reading.ts"

const fromOne = (names: string) => ["", ...names.split(" ")]

const plain = fromOne("январь февраль март апрель май июнь июль август сентябрь октябрь ноябрь декабрь")
const genitive = fromOne("января февраля марта апреля мая июня июля августа сентября октября ноября декабря")
const short = fromOne("янв. февр. мар. апр. май июн. июл. авг. сент. окт. нояб. дек.")
const shortest = fromOne("янв фев мар апр май июн июл авг сен окт ноя дек")
const english = fromOne("January February March April May June July August September October November December")
const englishShort = fromOne("Jan Feb Mar Apr May Jun Jul Aug Sep Oct Nov Dec")
const roman = fromOne("I II III IV")
const suffix = fromOne("st nd rd th")

const two = (number: number) => String(number).padStart(2, "0")
const lastDay = (year: number, month: number) => new Date(Date.UTC(year, month, 0)).getUTCDate()
const upTo = (count: number) => Array.from({ length: count }, (_, at) => at + 1)

/** `y` is the year as a Russian title prints it. */
interface Style {
  year: number
  y: string
  dash: string
}

const byDays = (a: number, b: number, { year, y, dash }: Style) => {
  const last = lastDay(year, b)
  return [
    `за 01.${two(a)}.${year}${dash}${last}.${two(b)}.${year}`,
    `за 1.${two(a)}.${two(year % 100)}${dash}${last}.${two(b)}.${two(year % 100)}`,
    `за период с 01.${two(a)} по ${last}.${two(b)}.${year}`,
    `с 1 ${genitive[a]} по ${last} ${genitive[b]} ${y}`,
    `за период с «01» ${genitive[a]} ${y} по «${last}» ${genitive[b]} ${y}`,
    `за ${a}/1/${year}${dash}${b}/${last}/${year}`,
    `за 01/${two(a)}/${year}${dash}${last}/${two(b)}/${year}`,
    `за ${english[a]} 1, ${year}${dash}${english[b]} ${last}, ${year}`,
    `from 1 ${english[a]} to ${last} ${english[b]} ${year}`
  ]
}

const month = (m: number, { year, y, dash }: Style) => [
  ...[plain, short, shortest].map((names) => `за ${names[m]} ${y}`),
  ...[english, englishShort].map((names) => `за ${names[m]} ${year}`),
  `\nПериод: ${plain[m]} ${y}`,
  `\n${plain[m]} ${y}`,
  `за ${plain[m]} месяц ${y}`,
  `за ${plain[m]} ${two(year % 100)} г.`,
  `за ${two(m)}.${year}`,
  `за период с 1 по ${lastDay(year, m)} ${genitive[m]} ${y}`,
  `за 1${dash}${lastDay(year, m)} ${genitive[m]} ${y}`,
  `за 01${dash}${lastDay(year, m)}.${two(m)}.${year}`,
  `for ${english[m]} 1${dash}${lastDay(year, m)}, ${year}`
]

const months = (a: number, b: number, { year, y, dash }: Style) => [
  ...[plain, short].flatMap((names) => [
    `за ${names[a]} ${y}${dash}${names[b]} ${y}`,
    `за ${names[a]}${dash}${names[b]} ${y}`
  ]),
  `с ${genitive[a]} по ${plain[b]} ${y}`,
  `за период с ${genitive[a]} ${y} по ${plain[b]} ${y}`,
  `за ${english[a]} ${year}${dash}${english[b]} ${year}`,
  `for ${englishShort[a]}${dash}${englishShort[b]} ${year}`,
  ...(a === 1 ? [`за ${b} месяцев ${y}`, `за ${b} мес. ${y}`, `за ${b} months of ${year}`] : [])
]

const quarter = (q: number, { year, y }: Style) => [
  ...[q, `${q}-й`, roman[q], ["первый", "второй", "третий", "четвёртый"][q - 1]].map((n) => `за ${n} квартал ${y}`),
  `за ${q} кв. ${y}`,
  `за ${roman[q]}кв.${y}`,
  `за ${q}-${suffix[q]} quarter of ${year}`,
  `за ${q}${suffix[q]} quarter ${year}`,
  `for the ${["first", "second", "third", "fourth"][q - 1]} quarter of ${year}`,
  `за Q${q} ${year}`,
  `за ${year} Q${q}`
]

const half = (h: number, { year, y }: Style) => [
  ...[h, `${h}-е`, roman[h], ["первое", "второе"][h - 1]].map((n) => `за ${n} полугодие ${y}`),
  `за ${h} п/г ${y}`,
  `за ${h} полуг. ${y}`,
  `за ${h}-${suffix[h]} half year of ${year}`,
  `за ${h}${suffix[h]} half-year ${year}`,
  `for the ${["first", "second"][h - 1]} half of ${year}`,
  `за H${h} ${year}`
]

const spellingsOf = (a: number, b: number, style: Style) => [
  ...byDays(a, b, style),
  ...(a === b ? month(a, style) : months(a, b, style)),
  ...(b % 3 === 0 && b - a === 2 ? quarter(b / 3, style) : []),
  ...(b % 6 === 0 && b - a === 5 ? half(b / 6, style) : []),
  ...(a % 3 === 1 && b % 3 === 0 && b - a > 2
    ? [`за ${(a + 2) / 3}${style.dash}${b / 3} кв. ${style.y}`, `с ${(a + 2) / 3} по ${b / 3} квартал ${style.y}`]
    : [])
]

const CASES = [
  (text: string) => text,
  (text: string) => text.toUpperCase(),
  (text: string) => text.replace(/(?<= )\p{L}(?=\p{L}{2})/gu, (letter) => letter.toUpperCase())
]

const styles = fc.record({
  year: fc.integer({ min: 2000, max: 2040 }),
  afterYear: fc.constantFrom("", " г.", "г.", " г", " года"),
  dash: fc.constantFrom(" - ", "-", " – ", "—"),
  space: fc.constantFrom(" ", "\u00a0", "  "),
  inCase: fc.constantFrom(...CASES)
})

test.each(upTo(12))("every period that starts with month %i is read back from each of its spellings", async (a) => {
  const ends = upTo(12).filter((b) => b >= a)
  const titles = fc.sample(styles, { seed: 20_260_103 + a, numRuns: ends.length * 2 }).flatMap((style, at) => {
    const { year, afterYear, dash, space, inCase } = style
    const b = ends[at % ends.length]!
    return spellingsOf(a, b, { year, y: `${year}${afterYear}`, dash }).map((words) => ({
      words: inCase(words).replaceAll(" ", space),
      from: `${year}-${two(a)}-01`,
      to: `${year}-${two(b)}-${lastDay(year, b)}`
    }))
  })
  const reports = titles.map(({ words }) => `Оборотно-сальдовая ведомость ${words}\n${header()}\nИтого | #0`)
  const documents = await readAll(csv(reports.join("\n")))
  expect(
    documents.map(({ period_from, period_to }, at) => ({ words: titles[at]?.words, from: period_from, to: period_to }))
  ).toEqual(titles)
})
