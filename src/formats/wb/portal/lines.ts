import { Record, Result } from "effect"
import { type Message, message } from "../../../domain/language/message.ts"
import { moneyFields } from "../../../domain/wb/line.ts"
import { blankPortalLine, type PortalLine } from "../../../domain/wb/portal/report-file.ts"
import { type DecimalMark, decimalMarkOf, parseAmount } from "../../spreadsheet/amount.ts"
import { heldIn } from "../../spreadsheet/cell-fault.ts"
import { type DayOrder, dayOrderOf, parseDay } from "../../spreadsheet/day.ts"
import { type Cell, cellText, foldedText, type Row, rowText } from "../../spreadsheet/sheet.ts"
import { badPortalCell, type Field, fieldOf, fileFields, headers, type Layout } from "./columns.ts"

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

const MAX_REMEMBERED = 1000

/** For columns that repeat a few values on every line. */
const remembering = <Value extends object>(read: (cell: Cell) => Value): ((cell: Cell) => Value) => {
  const known = new Map<Cell, Value>()
  return (cell) => {
    const value = known.get(cell) ?? read(cell)
    if (known.size < MAX_REMEMBERED) known.set(cell, value)
    return value
  }
}

const wholeNumber = (
  cell: Cell,
  pattern: RegExp,
  fault: "CELL_NOT_ARTICLE" | "CELL_NOT_WHOLE_NUMBER"
): Result.Result<string, Message> => {
  const asWritten = String(cell ?? 0)
  if (pattern.test(asWritten)) return Result.succeed(asWritten)
  const number = Result.getOrElse(parseAmount(cell, /^-?\d+,0+$/u.test(cellText(cell)) ? "," : "."), () => "")
  const digits = number.replace(/\.0+$/u, "")
  return pattern.test(digits) ? Result.succeed(digits) : Result.fail(message(fault, heldIn(cell)))
}

/**
 * Turns batches of a sheet's rows into lines, leaving out notes, totals and repeated headers. It learns from the rows
 * how the sheet writes amounts and dates. A failure names the cell.
 */
export const lineReader = (
  { columns, unknown }: Layout,
  dayOffset: number
): ((rows: ReadonlyArray<Row>) => Result.Result<Array<PortalLine>, Message>) => {
  let mark: DecimalMark | undefined
  let order: DayOrder | undefined

  const cellAt = (row: Row, field: Field): Cell => row.cells[columns.get(field) ?? -1]

  const dayOf = (cell: Cell): Result.Result<string, Message> =>
    cell === undefined ? Result.succeed("") : parseDay(typeof cell === "number" ? cell + dayOffset : cell, order)

  const unknownAmountsOf = (row: Row): Pick<PortalLine, "unknownAmounts"> => {
    const amounts: Array<[string, string]> = []
    for (const [header, column] of unknown) {
      const cell = row.cells[column]
      // Most of these cells are blank, zero or words.
      if (!cell || (typeof cell === "string" && !/[1-9]/u.test(cell))) continue
      const amount = Result.getOrElse(parseAmount(cell, mark ?? ","), () => "0")
      if (/[1-9]/u.test(amount) && amount.length <= MAX_AMOUNT_DIGITS) amounts.push([header, amount])
    }
    return amounts.length === 0 ? {} : { unknownAmounts: Object.fromEntries(amounts) }
  }

  const amountOf = (cell: Cell): Result.Result<string, Message> => {
    const amount = parseAmount(cell, mark)
    const isTooLong = Result.isSuccess(amount) && amount.success.length > MAX_AMOUNT_DIGITS
    return isTooLong ? Result.fail(message("CELL_AMOUNT_TOO_LARGE", heldIn(cell))) : amount
  }

  const cellReaders: Record<Kind, (cell: Cell) => Result.Result<string | number, Message>> = {
    day: remembering(dayOf),
    id: (cell) => wholeNumber(cell, /^(?:0|[1-9]\d{0,14})$/u, "CELL_NOT_ARTICLE"),
    count: (cell) => Result.map(wholeNumber(cell, /^-?\d{1,9}$/u, "CELL_NOT_WHOLE_NUMBER"), Number),
    text: (cell) => Result.succeed(cellText(cell)),
    term: remembering((cell) => Result.succeed(operationName(cell))),
    money: amountOf,
    price: amountOf
  }

  const fields = Record.toEntries(fileFields)
    .map(([field, definition]) => ({
      field,
      column: columns.get(field),
      isDetail: "isDetail" in definition,
      read: cellReaders[definition.kind]
    }))
    .filter(({ column, isDetail }) => column !== undefined || !isDetail)

  /** A detail that the file lacks, or that cannot be read, stays null. */
  const readLine = (row: Row): Result.Result<PortalLine, Message> => {
    const line = blankPortalLine()
    for (const { field, column, isDetail, read } of fields) {
      const value = read(column === undefined ? undefined : row.cells[column])
      if (Result.isSuccess(value)) line[field] = value.success
      else if (!isDetail) return Result.fail(badPortalCell(row, column ?? 0, headers[field][0], value.failure))
    }
    // oxlint-disable-next-line typescript/no-unsafe-type-assertion -- With no fault, each cell has the type of its kind.
    return Result.succeed(Object.assign(line as PortalLine, unknownAmountsOf(row)))
  }

  const amountsOf = (row: Row): Array<Cell> => moneyFields.map((field) => cellAt(row, field))

  function* textAmountsOf(rows: ReadonlyArray<Row>): Generator<Cell> {
    for (const field of moneyFields) {
      const column = columns.get(field) ?? -1
      for (const { cells } of rows) if (typeof cells[column] === "string") yield cells[column]
    }
  }

  const readRow = (row: Row): Array<Result.Result<PortalLine, Message>> => {
    const operation = cellAt(row, "sellerOperName")
    if (cellAt(row, "saleDay") === undefined) {
      const isNote = amountsOf(row).every((cell) => cell === undefined) || !/\d/u.test(rowText(row))
      const labels = operation === undefined ? row.cells : [operation]
      if (isNote || labels.some((cell) => TOTAL.test(cellText(cell)))) return []
      if (operation === undefined) {
        return [Result.fail(message("PORTAL_ROW_WITHOUT_OPERATION", { row: row.number }))]
      }
    }
    const line = readLine(row)
    const isCaptions = Result.isFailure(line) && (fieldOf(operation) === "sellerOperName" || !/\d/u.test(rowText(row)))
    return isCaptions ? [] : [line]
  }

  return (rows) => {
    mark ??= decimalMarkOf(textAmountsOf(rows))
    order ??= dayOrderOf(rows.map((row) => cellAt(row, "saleDay")))
    return Result.all(rows.flatMap(readRow))
  }
}
