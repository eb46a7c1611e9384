import { Result } from "effect"
import type { PortalLine } from "../../../domain/wb/portal/report-file.ts"
import { type DecimalMark, decimalMarkOf, parseAmount } from "../../spreadsheet/amount.ts"
import { type DayOrder, dayOrderOf, parseDay } from "../../spreadsheet/day.ts"
import { type Cell, cellAddress, cellText, foldedText, type Row, rowText } from "../../spreadsheet/sheet.ts"
import { amountFields, type Field, fieldOf, headers, type Layout } from "./columns.ts"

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

  const readLine = (row: Row): Result.Result<PortalLine, string> => {
    let fault: string | undefined
    const checked = (field: Field, value: Result.Result<string, string>): string =>
      Result.getOrElse(value, (cause) => {
        fault ??= `Cell ${cellAddress(row, columns.get(field) ?? 0)} («${headers[field][0]}») ${cause}.`
        return "0"
      })
    const text = (field: Field): string => cellText(cellAt(row, field))
    const amount = (field: Field): string => {
      const value = checked(field, parseAmount(cellAt(row, field), mark))
      return value.length > MAX_AMOUNT_DIGITS ? checked(field, Result.fail("has too many digits")) : value
    }
    const line: PortalLine = {
      saleDay: checked("saleDay", dayOf(cellAt(row, "saleDay"))),
      nmId: checked("nmId", wholeNumber(cellAt(row, "nmId"), /^(?:0|[1-9]\d{0,14})$/u, "an article's code")),
      vendorCode: text("vendorCode"),
      title: text("title"),
      brandName: text("brandName"),
      subjectName: text("subjectName"),
      sku: text("sku"),
      srid: text("srid"),
      docTypeName: operationName(cellAt(row, "docTypeName")),
      sellerOperName: operationName(cellAt(row, "sellerOperName")),
      bonusTypeName: text("bonusTypeName"),
      quantity: Number(checked("quantity", wholeNumber(cellAt(row, "quantity"), /^-?\d{1,9}$/u, "a whole number"))),
      retailAmount: amount("retailAmount"),
      forPay: amount("forPay"),
      deliveryService: amount("deliveryService"),
      paidStorage: amount("paidStorage"),
      paidAcceptance: amount("paidAcceptance"),
      penalty: amount("penalty"),
      deduction: amount("deduction"),
      additionalPayment: amount("additionalPayment"),
      cashbackAmount: amount("cashbackAmount"),
      cashbackDiscount: amount("cashbackDiscount"),
      cashbackCommissionChange: amount("cashbackCommissionChange"),
      paymentSchedule: amount("paymentSchedule"),
      ...unknownAmountsOf(row)
    }
    return fault === undefined ? Result.succeed(line) : Result.fail(fault)
  }

  const amountsOf = (row: Row): Array<Cell> => amountFields.map((field) => cellAt(row, field))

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
