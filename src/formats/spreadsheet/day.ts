import { Result, Schema } from "effect"
import { Day } from "../../domain/calendar.ts"
import { type Message, message } from "../../domain/language/message.ts"
import { dayOfMoment, WireMoment } from "../../domain/wb/wire.ts"
import { heldIn } from "./cell-fault.ts"
import { type Cell, cellText, foldedText } from "./sheet.ts"

export type DayOrder = "day_first" | "month_first"

const MONTHS = "янв|jan фев|feb мар|mar апр|apr ма[йя]|may июн|jun июл|jul авг|aug сен|sep окт|oct ноя|nov дек|dec"
  .split(" ")
  .map((starts) => new RegExp(`^(?:${starts})`, "u"))

const TIME_OR_YEAR_WORD = /(?:(?:t|,? )\d{1,2}:\d\d.*| ?г(?:\.|ода)?)$/u
const YEAR_FIRST = /^(\d{4})(?:[-./](\d{1,2})[-./](\d{1,2})|(\d\d)(\d\d))$/u
const YEAR_LAST = /^(\d{1,2})([-./])(\d{1,2})\2(\d{4}|\d\d)$/u
const WITH_MONTH_NAME = /^(?:(\d{1,2})[ -](\p{L}+)\.?|(\p{L}+)\.? (\d{1,2})),?[ -](\d{4}|\d\d)$/u
/** Spreadsheets count days from here. These bounds are the years 2000 and 2100. */
const SERIAL = { epoch: Date.UTC(1899, 11, 30), min: 36_526, max: 73_051 }

/** An earlier year is a slip of the finger, and would put its row in no period that anyone opens. */
const isDay = (text: string): boolean => Schema.is(Day)(text) && text >= "1900"
const isMoment = Schema.is(WireMoment)

const dateText = (cell: Cell): string => foldedText(cell).replace(/^'/u, "").replace(TIME_OR_YEAR_WORD, "")

const dayOf = (year = "", month = "", day = ""): string =>
  `${year.padStart(4, "20")}-${month.padStart(2, "0")}-${day.padStart(2, "0")}`

/** The order of a column's dates such as 03/04/2026, if those that can be read only one way agree on it. */
export const dayOrderOf = (cells: Iterable<Cell>): DayOrder | undefined => {
  const orders = new Set<DayOrder>()
  for (const cell of new Set(cells)) {
    const [, first, , second] = YEAR_LAST.exec(dateText(cell)) ?? []
    if (Number(first) > 12) orders.add("day_first")
    if (Number(second) > 12) orders.add("month_first")
  }
  return orders.size === 1 ? [...orders][0] : undefined
}

const readings = (text: string, order: DayOrder | undefined): Array<string> => {
  const serial = Number(text.replace(",", "."))
  if (serial >= SERIAL.min && serial < SERIAL.max) return [cellText(new Date(SERIAL.epoch + serial * 86_400_000))]
  const iso = YEAR_FIRST.exec(text)
  if (iso) return [dayOf(iso[1], iso[2] ?? iso[4], iso[3] ?? iso[5])]
  const named = WITH_MONTH_NAME.exec(text)
  if (named) {
    const month = MONTHS.findIndex((name) => name.test(named[2] ?? named[3] ?? "")) + 1
    return [dayOf(named[5], String(month), named[1] ?? named[4])]
  }
  const [, first, mark, second, year] = YEAR_LAST.exec(text) ?? []
  const both = { day_first: dayOf(year, second, first), month_first: dayOf(year, first, second) }
  // With dots the day comes first everywhere.
  const known = mark === "." ? "day_first" : order
  return known === undefined ? [both.day_first, both.month_first] : [both[known]]
}

/** The failure continues a sentence that starts with the cell's name. */
export const parseDay = (cell: Cell, order?: DayOrder): Result.Result<Day, Message> => {
  if (isMoment(cell)) return Result.succeed(dayOfMoment(cell))
  const [day, other] = new Set(readings(dateText(cell), order).filter(isDay))
  if (day === undefined) {
    return Result.fail(cellText(cell) === "" ? message("CELL_NO_DATE") : message("CELL_NOT_DATE", heldIn(cell)))
  }
  return other === undefined
    ? Result.succeed(day)
    : Result.fail(message("CELL_AMBIGUOUS_DATE", { ...heldIn(cell), first: day, second: other }))
}
