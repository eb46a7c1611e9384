import { NO_SHEET } from "../../domain/ledger/sheet-name.ts"

/** A blank cell is `undefined`. Text keeps its leading spaces, which may be an indent. An error is its text (`#REF!`). */
export type Cell = string | number | Date | undefined

export interface Row {
  /** Counted from 1, as a spreadsheet shows it. */
  readonly number: number
  /** The outline level; 0 where the file has none. */
  readonly level: number
  readonly cells: ReadonlyArray<Cell>
  /** By column, how a number is shown where its format fixes the digits: 1.1 under `00.00` is `01.10`. */
  readonly shown?: ReadonlyArray<string | undefined> | undefined
}

/** Holds only the rows that have something in them. */
export interface Sheet {
  readonly name: string
  readonly rows: ReadonlyArray<Row>
  /** The file has no sheets, and the name is made up. */
  readonly isWholeFile?: boolean
}

export const wholeFile = (rows: ReadonlyArray<Row>): Sheet => ({ name: NO_SHEET, rows, isWholeFile: true })

const INVISIBLE = /[\u00ad\u200b-\u200f\u2060\ufeff]/gu
/** Most text is ASCII and Russian words with single spaces between, and needs no cleaning. */
const UNCLEAN = /[^ -~А-яЁё«»№]|^ | (?: |$)/u

export const textCell = (text: string): Cell => (/[^\s\p{Cc}\p{Cf}]/u.test(text) ? text : undefined)

/** A cell on one line, with single spaces and no control characters. A date is `YYYY-MM-DD`. */
export const cellText = (cell: Cell): string => {
  if (cell === undefined) return ""
  if (typeof cell === "number") return String(cell)
  if (cell instanceof Date) return cell.toISOString().slice(0, 10)
  if (!UNCLEAN.test(cell)) return cell
  return cell
    .replace(INVISIBLE, "")
    .replace(/[\s\p{Cc}]+/gu, " ")
    .trim()
    .toWellFormed()
    .normalize()
}

/** The form in which captions are compared: lower case, with `е` for `ё`. */
export const foldedText = (cell: Cell): string => cellText(cell).toLowerCase().replaceAll("ё", "е")

export const rowText = (row: Row): string =>
  row.cells
    .filter((cell) => cell !== undefined)
    .map(cellText)
    .join(" ")

export const columnLetters = (column: number): string =>
  (column < 26 ? "" : columnLetters(Math.floor(column / 26) - 1)) + String.fromCodePoint(65 + (column % 26))

/** `C12` for column 2 of row 12. */
export const cellAddress = (row: Row, column: number): string => `${columnLetters(column)}${row.number}`
