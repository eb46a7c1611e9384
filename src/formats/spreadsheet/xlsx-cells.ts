// What a cell of an xlsx means, for both readers of its XML.
import { type Cell, textCell } from "./sheet.ts"

const MAX_SHEET_ROWS = 1_048_576
const MAX_SHEET_COLUMNS = 16_384

/** How far a sheet has been read. */
export interface SheetPosition {
  /** Of the last row. */
  number: number
  /** Empty ones too. */
  rows: number
}

export const enterRow = (position: SheetPosition, address: string | undefined): void => {
  if (++position.rows > MAX_SHEET_ROWS) throw new Error("it has more rows than a sheet can hold")
  position.number = Number(address) || position.number + 1
}

export const checkColumn = (column: number): void => {
  if (column >= MAX_SHEET_COLUMNS) throw new Error("it has more columns than a sheet can hold")
}

const unescape = (text: string): string =>
  text.includes("_x") || text.includes("_X")
    ? text.replace(/_x([\da-f]{4})_/giu, (_, code: string) => String.fromCharCode(Number.parseInt(code, 16)))
    : text

export const cellOfText = (text: string): Cell => textCell(unescape(text))

export const sharedCell = (strings: ReadonlyArray<Cell>, index: number): Cell => {
  if (!(index in strings)) throw new Error(`it lacks the shared text ${index}`)
  return strings[index]
}

export const cellOf = (type: string, value: string, hasFormula: boolean, strings: ReadonlyArray<Cell>): Cell => {
  // A formula that was never calculated must not pass for a blank.
  if (value === "") return hasFormula && type !== "str" ? "#FORMULA" : undefined
  if (type === "n") return Number.isFinite(Number(value)) ? Number(value) : value
  if (type === "b") return value === "0" ? "FALSE" : "TRUE"
  return type === "s" ? sharedCell(strings, Number(value)) : cellOfText(value)
}
