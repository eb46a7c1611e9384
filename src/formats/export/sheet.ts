import type { Blob } from "node:buffer"
import type { Stream } from "node:stream"
import type { CellObject, Row as Cells, Sheet as LibrarySheet } from "write-excel-file/node"

export type FileContent = Stream | Buffer | Blob
export type Sheet = LibrarySheet<FileContent>

export interface Column<Row> {
  readonly header: string
  /** A heading above this column, shared with neighbours that name the same one. */
  readonly group?: string
  /** A `percent` value is in per cent: "12.50" shows as 12.50%. */
  readonly kind: "text" | "money" | "count" | "percent"
  /** Null leaves the cell empty. */
  readonly value: (row: Row) => string | number | null
  /** Its cells are amber. A note should say why. */
  readonly isInDoubt?: boolean
  readonly indent?: (row: Row) => number
}

export type Emphasis = keyof typeof EMPHASES

export interface Table<Row> {
  /** The tab's name: at most 31 characters, and never a user's text. */
  readonly name: string
  readonly title: string
  /** Lines under the title. */
  readonly notes: ReadonlyArray<string>
  readonly columns: ReadonlyArray<Column<Row>>
  readonly rows: ReadonlyArray<Row>
  readonly emphasis?: (row: Row) => Emphasis | undefined
  readonly frozenColumns?: number
}

const FORMATS = { text: "@", money: "#,##0.00;-#,##0.00;–", count: "#,##0", percent: "0.00\\%" }
const WIDEST_COLUMN = 74
/** Excel calls a file with a longer cell damaged. */
const LONGEST_TEXT = 32_767

/** Wrapped text gets its height spelled out, since LibreOffice does not fit these rows on opening. */
const LINE_HEIGHT = 14
const LINE_LENGTH = WIDEST_COLUMN - 10
const TALLEST_ROW = 409

const ruled = { borderStyle: "thin", borderColor: "#C9CFD6" } as const
const IN_DOUBT = { backgroundColor: "#FFF1C7" } as const
const EMPHASES = {
  aside: { fontStyle: "italic", textColor: "#55606E" },
  subtotal: { fontWeight: "bold", backgroundColor: "#F3F5F8" },
  total: { fontWeight: "bold", backgroundColor: "#DDE4EE" }
} as const

// The library looks strings up in a plain object, so "constructor" would damage the file. It drops the NUL on writing.
export const textCell = (text: string): CellObject => ({
  type: String,
  value: text in Object.prototype ? `${text}\0` : text.slice(0, LONGEST_TEXT),
  format: "@"
})

const headerCell = (value: string): CellObject => ({
  ...textCell(value),
  ...ruled,
  fontWeight: "bold",
  textColor: "#FFFFFF",
  backgroundColor: "#27405F",
  align: "center",
  alignVertical: "center",
  wrap: true,
  height: 2 * LINE_HEIGHT
})

const headerRows = <Row>(columns: ReadonlyArray<Column<Row>>): Array<Cells> => {
  if (columns.every(({ group }) => group === undefined)) return [columns.map(({ header }) => headerCell(header))]
  const upper = columns.map(({ header, group }, index) => {
    if (group === undefined) return { ...headerCell(header), rowSpan: 2 }
    if (columns[index - 1]?.group === group) return null
    const next = columns.findIndex((other, position) => position > index && other.group !== group)
    return { ...headerCell(group), columnSpan: (next === -1 ? columns.length : next) - index }
  })
  return [upper, columns.map(({ header, group }) => (group === undefined ? null : headerCell(header)))]
}

const valueCell = <Row>({ kind, value, indent }: Column<Row>, row: Row): CellObject => {
  const content = value(row)
  if (content === null) return {}
  if (kind !== "text") return { type: Number, value: Number(content), format: FORMATS[kind], align: "right", indent: 1 }
  const text = String(content)
  const level = indent?.(row) ?? 0
  const lines = text.split("\n").reduce((sum, line) => sum + Math.ceil((line.length + 2 * level) / LINE_LENGTH), 0)
  const wrapped = lines > 1 && { wrap: true, height: Math.min(TALLEST_ROW, lines * LINE_HEIGHT) }
  return { ...textCell(text), align: "left", indent: level + 1, ...wrapped }
}

const widthOf = <Row>({ header, kind, value, indent }: Column<Row>, rows: ReadonlyArray<Row>): number => {
  let longest = Math.max(8, ...header.split(" ").map((word) => word.length), Math.ceil(header.length / 2) + 2)
  for (const row of rows) {
    const { length } = String(value(row) ?? "")
    longest = Math.max(longest, kind === "text" ? length + 2 * (indent?.(row) ?? 0) : length + Math.floor(length / 3))
  }
  return Math.min(WIDEST_COLUMN, Math.ceil(longest * 1.1)) + 4
}

/** Lays out a titled table with frozen headers and fitted columns. Text is always stored as text. */
export const tableSheet = <Row>(table: Table<Row>): Sheet => {
  const { columns, rows } = table
  const heading: Array<Cells> = [
    [{ ...textCell(table.title), fontWeight: "bold", fontSize: 14, height: 22 }],
    ...table.notes.map((note) => [{ ...textCell(note), textColor: "#55606E" }]),
    [],
    ...headerRows(columns)
  ]
  const body = rows.map((row) => {
    const emphasis = table.emphasis?.(row)
    const style = { ...ruled, alignVertical: "top" as const, ...(emphasis === undefined ? {} : EMPHASES[emphasis]) }
    return columns.map((column) => Object.assign(valueCell(column, row), style, column.isInDoubt && IN_DOUBT))
  })
  return {
    sheet: table.name,
    data: [...heading, ...body],
    columns: columns.map((column) => ({ width: widthOf(column, rows) })),
    stickyRowsCount: heading.length,
    stickyColumnsCount: table.frozenColumns ?? 0,
    orientation: "landscape",
    showGridLines: false
  }
}
