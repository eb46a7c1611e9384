import * as XLSX from "@e965/xlsx"
import type { Decimal } from "../../domain/money.ts"
import type { PrintedCell, PrintedRow } from "./print.ts"

export const containers = ["xlsx", "xls", "ods", "html", "txt", "csv", "csv-english"] as const
export type Container = (typeof containers)[number]

export const encodings = ["utf-8", "utf-16", "windows-1251"] as const
export type Encoding = (typeof encodings)[number]

type Sheets = ReadonlyArray<ReadonlyArray<PrintedRow>>

/** As 1C formats its amounts. */
const AMOUNT_FORMAT = "#,##0.00"

const workbook = (sheets: Sheets, bookType: XLSX.BookType): Uint8Array => {
  const book = XLSX.utils.book_new()
  sheets.forEach((rows, index) => {
    const values = rows.map(({ cells }) =>
      cells.map((cell) =>
        typeof cell === "object" ? { t: "n", v: cell.toNumber(), z: AMOUNT_FORMAT } : cell || undefined
      )
    )
    const sheet = XLSX.utils.aoa_to_sheet(values, { dense: true })
    sheet["!rows"] = rows.map(({ level }) => ({ level }))
    XLSX.utils.book_append_sheet(book, sheet, `Лист_${index + 1}`)
  })
  const bytes: unknown = XLSX.write(book, { type: "buffer", bookType, bookSST: true, compression: true })
  if (bytes instanceof Uint8Array) return bytes
  throw new TypeError("The spreadsheet library wrote no bytes.")
}

const amountText = (amount: Decimal, thousands: string, mark: string): string => {
  const [whole = "", fraction = ""] = amount.toFixed(Math.max(amount.decimalPlaces(), 2)).split(".")
  return `${whole.replace(/\B(?=(?:\d{3})+$)/gu, thousands)}${mark}${fraction}`
}

const russianText = (cell: PrintedCell): string =>
  typeof cell === "object" ? amountText(cell, "\u00a0", ",") : (cell ?? "")
const englishText = (cell: PrintedCell): string =>
  typeof cell === "object" ? amountText(cell, ",", ".") : (cell ?? "")

const escapeHtml = (text: string): string =>
  text.replaceAll("&", "&amp;").replaceAll("<", "&lt;").replaceAll("\u00a0", "&nbsp;")

const html = (sheets: Sheets): string => {
  const styles = Array.from({ length: 8 }, (_, level) => `tr td.L${level}{ padding-left: ${2 + 3 * level}px; }`)
  const tableRow = ({ cells, level }: PrintedRow): string =>
    `<TR>${cells.map((cell, column) => `<TD${column === 0 ? ` CLASS="L${level}"` : ""}>${escapeHtml(russianText(cell))}</TD>`).join("")}</TR>`
  const tables = sheets.map((rows) => `<TABLE>\n${rows.map(tableRow).join("\n")}\n</TABLE>`)
  return `<HTML><HEAD><STYLE>${styles.join("\n")}</STYLE></HEAD><BODY>\n${tables.join("\n")}\n</BODY></HTML>`
}

/** As a spreadsheet saves it: every line is as wide as the widest, and the levels are gone. */
const csv = (rows: ReadonlyArray<PrintedRow>, delimiter: string, textOf: (cell: PrintedCell) => string): string => {
  const length = rows.reduce((most, { cells }) => Math.max(most, cells.length), 0)
  const quoted = (text: string): string =>
    text.includes(delimiter) || /["\n]/u.test(text) ? `"${text.replaceAll('"', '""')}"` : text
  return rows
    .map(({ cells }) => `${Array.from({ length }, (_, at) => quoted(textOf(cells[at]))).join(delimiter)}\r\n`)
    .join("")
}

/** As 1C saves it: tabs, no quoting, and levels as leading spaces. */
const txt = (rows: ReadonlyArray<PrintedRow>): string =>
  rows.map(({ cells, level }) => `${"  ".repeat(level)}${cells.map(russianText).join("\t")}\r\n`).join("")

const WINDOWS_1251 = new TextDecoder("windows-1251").decode(Uint8Array.from({ length: 256 }, (_, byte) => byte))

export const encodeText = (text: string, encoding: Encoding): Uint8Array => {
  if (encoding === "windows-1251")
    return Uint8Array.from(text, (letter) => WINDOWS_1251.indexOf(WINDOWS_1251.includes(letter) ? letter : "?"))
  return Buffer.from(`\ufeff${text}`, encoding === "utf-16" ? "utf16le" : "utf8")
}

/** Only xlsx keeps outline levels. Text has no sheets, so there they are stacked. */
export const saveAs = (sheets: Sheets, container: Container, encoding: Encoding = "utf-8"): Uint8Array => {
  switch (container) {
    case "xlsx":
    case "xls":
    case "ods":
      return workbook(sheets, container)
    case "html":
      return encodeText(html(sheets), encoding)
    case "txt":
      return encodeText(txt(sheets.flat()), encoding)
    case "csv":
      return encodeText(csv(sheets.flat(), ";", russianText), encoding)
    case "csv-english":
      return encodeText(csv(sheets.flat(), ",", englishText), encoding)
  }
}
