import * as XLSX from "@e965/xlsx"
import * as codePages from "@e965/xlsx/dist/cpexcel.full.mjs"
import { Effect } from "effect"
import { damagedFile, type ReadFailure } from "../../domain/read-failure.ts"
import { withinCpuTime } from "./cpu-time.ts"
import { type Cell, type Row, type Sheet, textCell } from "./sheet.ts"
import { officeDocument, passwordProtected } from "./unsupported.ts"

/** An unpacked archive, in the shape of SheetJS's `CFB` containers. */
interface Container {
  readonly FullPaths: ReadonlyArray<string>
  readonly FileIndex: ReadonlyArray<{ readonly name: string; readonly type: 2; readonly content: Buffer }>
}

declare module "@e965/xlsx" {
  /** Exported by the library, and missing from its types. */
  export function parse_zip(container: Container, options: XLSX.ParsingOptions): XLSX.WorkBook
}

XLSX.set_cptable(codePages)

/** A new object for each call, because the library changes it. */
const options = (): XLSX.ParsingOptions => ({
  dense: true,
  // Outline levels come only with the styles.
  cellStyles: true,
  cellNF: true,
  cellDates: true,
  cellText: false,
  cellHTML: false,
  cellFormula: false
})

const ERRORS = new Map([
  [0x07, "#DIV/0!"],
  [0x0f, "#VALUE!"],
  [0x17, "#REF!"],
  [0x1d, "#NAME?"],
  [0x24, "#NUM!"],
  [0x2a, "#N/A"]
])

const cellOf = ({ t: type, v: value }: XLSX.CellObject): Cell => {
  // 1C writes a blank cell as an error with no value; Excel saves that again as #NULL!, whose code is 0.
  if (type === "e") return typeof value === "number" && value !== 0 ? (ERRORS.get(value) ?? "#ERROR") : undefined
  if (typeof value === "string") return textCell(value)
  if (typeof value === "boolean") return value ? "TRUE" : "FALSE"
  if (value instanceof Date) return Number.isNaN(value.getTime()) ? "#DATE" : value
  return typeof value === "number" ? value : undefined
}

const shownDigits = (value: number, format: XLSX.NumberFormat | undefined): string | undefined => {
  if (typeof format !== "string" || !/^0{1,4}(?:\.0{1,4})?$/u.test(format)) return undefined
  const text = value.toFixed(format.split(".")[1]?.length ?? 0).padStart(format.length, "0")
  return Number(text) === value ? text : undefined
}

const sheetOf = (name: string, sheet: XLSX.WorkSheet | undefined): Sheet => {
  const rows: Array<Row> = []
  // The data is walked and the stated range ignored: 1C states one cell, and others a million empty rows.
  sheet?.["!data"]?.forEach((source, index) => {
    const cells: Array<Cell> = []
    let shown: Array<string> | undefined
    source.forEach((object, column) => {
      const cell = cellOf(object)
      if (cell === undefined) return
      cells[column] = cell
      const digits = typeof cell === "number" ? shownDigits(cell, object.z) : undefined
      if (digits !== undefined) (shown ??= [])[column] = digits
    })
    if (cells.length > 0) rows.push({ number: index + 1, level: sheet["!rows"]?.[index]?.level || 0, cells, shown })
  })
  return { name, rows }
}

const failureOf = (cause: unknown): ReadFailure =>
  /password|encrypt/iu.test(String(cause)) ? passwordProtected() : damagedFile(cause)

const open = (parse: () => XLSX.WorkBook): Effect.Effect<ReadonlyArray<Sheet>, ReadFailure> =>
  Effect.try({
    try: () => {
      const { SheetNames, Sheets } = parse()
      // The library leaves out a sheet that it fails to parse, and says nothing.
      const lost = SheetNames.find((name) => Sheets[name] === undefined)
      if (lost !== undefined) throw new Error(`sheet «${lost}» cannot be read`)
      return SheetNames.map((name) => sheetOf(name, Sheets[name]))
    },
    catch: failureOf
  })

export const openParts = (parts: ReadonlyMap<string, Buffer>): Effect.Effect<ReadonlyArray<Sheet>, ReadFailure> =>
  open(() =>
    XLSX.parse_zip(
      {
        FullPaths: [...parts.keys()].map((path) => `Root Entry/${path}`),
        FileIndex: [...parts].map(([name, content]) => ({ name, type: 2, content }))
      },
      options()
    )
  )

/** An xls is not compressed, so its size tells the work: this is over ten times what a sound file needs. */
const cpuLimitMs = (bytes: Buffer): number => 1000 + Math.ceil(bytes.length / 250)

/** The library loops for ever on some damaged files. */
const readXls = (bytes: Buffer): XLSX.WorkBook => {
  // 1C 7.7 names no code page in its files; a file that names one keeps it.
  const read = (): XLSX.WorkBook => XLSX.read(bytes, { ...options(), type: "buffer", codepage: 1251 })
  const book = withinCpuTime(cpuLimitMs(bytes), read)
  if (book === undefined) throw new Error("reading it never ends")
  return book
}

export const openXls = (bytes: Buffer): Effect.Effect<ReadonlyArray<Sheet>, ReadFailure> =>
  Effect.mapError(
    open(() => readXls(bytes)),
    (failure) => (bytes.includes("WordDocument", 0, "utf16le") ? officeDocument() : failure)
  )

/** Excel's "XML Spreadsheet 2003" and flat ods. */
export const openXml = (text: string): Effect.Effect<ReadonlyArray<Sheet>, ReadFailure> =>
  open(() => XLSX.read(text, { ...options(), type: "string" }))
