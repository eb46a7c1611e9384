import { Record, Result } from "effect"
import { type Message, message } from "../../../domain/language/message.ts"
import { type Headers, type MoneyField, moneyFields, portalFields } from "../../../domain/wb/line.ts"
import { rowsWith } from "../../../domain/wb/table.ts"
import { type Cell, cellAddress, cellText, type Row } from "../../spreadsheet/sheet.ts"
import { headerKey, holdsNoCharge } from "./other-headers.ts"

/** A file has no accounting day, so the day of the sale is read besides the line's own fields. */
export const fileFields = {
  saleDay: { kind: "day", headers: ["Дата продажи"], inEveryLayout: true },
  ...portalFields
} as const

export type Field = keyof typeof fileFields

export const headers = Record.map(fileFields, (field): Headers => field.headers)

export const requiredFields: ReadonlyArray<Field> = Record.keys(rowsWith(fileFields, "inEveryLayout"))

const fieldsByKey = new Map(
  Record.toEntries(headers).flatMap(([field, names]) => names.map((name) => [headerKey(name), field] as const))
)

export const fieldOf = (cell: Cell): Field | undefined => fieldsByKey.get(headerKey(cell))

export type Columns = ReadonlyMap<Field, number>

export interface Layout {
  readonly columns: Columns
  readonly lacking: ReadonlyArray<MoneyField>
  /** By header, the columns that may be the lacking ones under new names. */
  readonly unknown: ReadonlyMap<string, number>
}

const MAX_HEADER_LENGTH = 200

const unknownColumns = (row: Row): Map<string, number> => {
  const unknown = new Map<string, number>()
  row.cells.forEach((cell, column) => {
    if (cell === undefined || fieldOf(cell) !== undefined || holdsNoCharge(cell)) return
    const header = cellText(cell).slice(0, MAX_HEADER_LENGTH).toWellFormed()
    unknown.set(unknown.has(header) ? `${header} (${cellAddress(row, column)})` : header, column)
  })
  return unknown
}

export const lacksColumns = (missing: ReadonlyArray<Field>): Message =>
  message("PORTAL_LACKS_COLUMNS", { columns: missing.map((field) => `«${headers[field][0]}»`) })

export const badPortalCell = (row: Row, column: number, header: string, fault: Message): Message =>
  message("PORTAL_BAD_CELL", { row: row.number, column: header, cell: cellAddress(row, column), fault })

const MIN_REQUIRED_HEADERS = 5

/** Undefined for a row that is no header. */
export const readHeader = (row: Row): Result.Result<Layout, Message> | undefined => {
  const columns = new Map<Field, number>()
  let doubled: Message | undefined
  row.cells.forEach((cell, column) => {
    const field = fieldOf(cell)
    if (field === undefined) return
    const first = columns.get(field)
    if (first === undefined) columns.set(field, column)
    else if (requiredFields.includes(field) || fileFields[field].kind === "money") {
      doubled = message("PORTAL_DOUBLED_COLUMN", {
        column: headers[field][0],
        first_cell: cellAddress(row, first),
        second_cell: cellAddress(row, column)
      })
    }
  })
  const missing = requiredFields.filter((field) => !columns.has(field))
  if (requiredFields.length - missing.length < MIN_REQUIRED_HEADERS) return undefined
  const lacking = moneyFields.filter((field) => !columns.has(field))
  const unknown = lacking.length > 0 ? unknownColumns(row) : new Map<string, number>()
  const mayBeRenamed = (field: Field): boolean => unknown.size > 0 && lacking.some((other) => other === field)
  if (!missing.every(mayBeRenamed)) return Result.fail(lacksColumns(missing))
  return doubled === undefined ? Result.succeed({ columns, lacking, unknown }) : Result.fail(doubled)
}
