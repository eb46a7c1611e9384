import { Record, Result } from "effect"
import { moneyFields } from "../../../domain/wb/line.ts"
import type { PortalLine } from "../../../domain/wb/portal/report-file.ts"
import { type DecimalMark, decimalMarkOf, parseAmount } from "../../spreadsheet/amount.ts"
import { type DayOrder, dayOrderOf, parseDay } from "../../spreadsheet/day.ts"
import { type Cell, cellAddress, cellText, foldedText, type Row, rowText } from "../../spreadsheet/sheet.ts"
import { type Field, fieldOf, fileFields, headers, type Layout } from "./columns.ts"

type Kind = (typeof fileFields)[Field]["kind"]

/** An operation's own name may start with «Сумма». */
const TOTAL = /^(?:итого?|всего|total)(?!\p{L})|(?:^|\s)(?:итого?|total|сумма|sum):?$/iu
const MAX_AMOUNT_DIGITS = 60

/** The figures go by these two words exactly. */
const KEY_WORDS = new Map([
  ["продажа", "Продажа"],
  ["возврат", "Возврат"]
])
const operationName = (cell: Cell): string => KEY_WORDS.get(foldedText(cell)) ?? cellText(cell)

const wholeNumber = (cell: Cell, pattern: RegExp, what: string): Result.Result<string, string> => {
  const number = Result.getOrElse(parseAmount(cell, /^-?\d+,0+$/u.test(cellText(cell)) ? "," : "."), () => "")
  const digits = number.replace(/\.0+$/u, "")
  return pattern.test(digits)
    ? Result.succeed(digits)
    : Result.fail(`holds «${cellText(cell).slice(0, 60)}», which is not ${what}`)
}

/**
 * Turns batches of a sheet's rows into lines, leaving out notes, totals and repeated headers. It learns from the rows
 * how the sheet writes amounts and dates. A failure is a sentence that names the cell.
 */
export const lineReader = (
  { columns, unknown }: Layout,
  dayOffset: number
): ((rows: ReadonlyArray<Row>) => Result.Result<Array<PortalLine>, string>) => {
  let mark: DecimalMark | undefined
  let order: DayOrder | undefined
  const days = new Map<Cell, Result.Result<string, string>>([[undefined, Result.succeed("")]])

  const cellAt = (row: Row, field: Field): Cell => row.cells[columns.get(field) ?? -1]

  const dayOf = (cell: Cell): Result.Result<string, string> => {
    const known = days.get(cell)
    if (known !== undefined) return known
    const day = parseDay(typeof cell === "number" ? cell + dayOffset : cell, order)
    if (days.size < 1000) days.set(cell, day)
    return day
  }

  const unknownAmountsOf = (row: Row): Pick<PortalLine, "unknownAmounts"> => {
    const amounts = [...unknown].flatMap(([header, column]) => {
      const amount = Result.getOrElse(parseAmount(row.cells[column], mark ?? ","), () => "0")
      return /[1-9]/u.test(amount) && amount.length <= MAX_AMOUNT_DIGITS ? [[header, amount] as const] : []
    })
    return amounts.length === 0 ? {} : { unknownAmounts: Object.fromEntries(amounts) }
  }

  const amountOf = (cell: Cell): Result.Result<string, string> => {
    const amount = parseAmount(cell, mark)
    const isTooLong = Result.isSuccess(amount) && amount.success.length > MAX_AMOUNT_DIGITS
    return isTooLong ? Result.fail("has too many digits") : amount
  }

  const cellReaders: Record<Kind, (cell: Cell) => Result.Result<string | number, string>> = {
    day: dayOf,
    id: (cell) => wholeNumber(cell, /^(?:0|[1-9]\d{0,14})$/u, "an article's code"),
    count: (cell) => Result.map(wholeNumber(cell, /^-?\d{1,9}$/u, "a whole number"), Number),
    text: (cell) => Result.succeed(cellText(cell)),
    term: (cell) => Result.succeed(operationName(cell)),
    money: amountOf,
    price: amountOf
  }

  const readLine = (row: Row): Result.Result<PortalLine, string> => {
    let fault: string | undefined
    const cells = Record.map(fileFields, (definition, field) => {
      const isDetail = "isDetail" in definition
      if (isDetail && !columns.has(field)) return null
      const value = cellReaders[definition.kind](cellAt(row, field))
      if (Result.isSuccess(value)) return value.success
      if (isDetail) return null
      fault ??= `Cell ${cellAddress(row, columns.get(field) ?? 0)} («${headers[field][0]}») ${value.failure}.`
      return undefined
    })
    if (fault !== undefined) return Result.fail(fault)
    // oxlint-disable-next-line typescript/no-unsafe-type-assertion -- With no fault, each cell has the type of its kind.
    return Result.succeed(Object.assign(cells as PortalLine, unknownAmountsOf(row)))
  }

  const amountsOf = (row: Row): Array<Cell> => moneyFields.map((field) => cellAt(row, field))

  const readRow = (row: Row): Array<Result.Result<PortalLine, string>> => {
    const operation = cellAt(row, "sellerOperName")
    if (cellAt(row, "saleDay") === undefined) {
      const isNote = amountsOf(row).every((cell) => cell === undefined) || !/\d/u.test(rowText(row))
      const labels = operation === undefined ? row.cells : [operation]
      if (isNote || labels.some((cell) => TOTAL.test(cellText(cell)))) return []
      if (operation === undefined) {
        return [Result.fail(`Row ${row.number} has amounts but no operation or date. If it is a total, remove it.`)]
      }
    }
    const line = readLine(row)
    const isCaptions = Result.isFailure(line) && (fieldOf(operation) === "sellerOperName" || !/\d/u.test(rowText(row)))
    return isCaptions ? [] : [line]
  }

  return (rows) => {
    mark ??= decimalMarkOf(rows.flatMap(amountsOf))
    order ??= dayOrderOf(rows.map((row) => cellAt(row, "saleDay")))
    return Result.all(rows.flatMap(readRow))
  }
}
