import { Effect, Stream } from "effect"
import { Xml } from "effect/encoding"
import { damagedFile, type ReadFailure } from "../../domain/read-failure.ts"
import { type Cell, type Row, textCell } from "./sheet.ts"
import type { ZipEntry } from "./zip-archive.ts"

const WORKSHEET = /^xl\/worksheets\/[^/]+\.xml$/iu
const MAX_SHEET_ROWS = 1_048_576
const MAX_SHEET_COLUMNS = 16_384

export const isXlsx = (entries: ReadonlyArray<ZipEntry>): boolean => entries.some(({ path }) => WORKSHEET.test(path))

/** Feeds a part's XML to a reader, which is made anew for each run and may throw. */
const parsePart = <Item>(
  part: ZipEntry,
  makeReader: (emit: (item: Item) => void) => (event: Xml.Event) => void
): Stream.Stream<Item, ReadFailure> =>
  Stream.suspend(() => {
    const items: Array<Item> = []
    const read = makeReader((item) => items.push(item))
    return part.stream.pipe(
      Stream.pipeThroughChannel(Xml.decode()),
      Stream.mapError((error) => (Xml.isXmlError(error) ? damagedFile(error) : error)),
      Stream.chunks,
      Stream.mapEffect((events) => Effect.try({ try: () => events.forEach(read), catch: damagedFile })),
      Stream.flatMap(() => Stream.fromArray(items.splice(0)))
    )
  })

/** Some writers put a prefix on every element. */
const localName = (name: string): string => name.slice(name.indexOf(":") + 1)

const unescape = (text: string): string =>
  text.replace(/_x([\da-f]{4})_/giu, (_, code: string) => String.fromCharCode(Number.parseInt(code, 16)))

const stringReader = (emit: (text: string) => void) => {
  let text = ""
  let isInText = false
  return (event: Xml.Event): void => {
    if (event._tag === "Text" && isInText) text += event.text
    if (event._tag !== "StartElement" && event._tag !== "EndElement") return
    const name = localName(event.name)
    isInText = event._tag === "StartElement" && name === "t"
    if (event._tag === "EndElement" && name === "si") {
      emit(text)
      text = ""
    }
  }
}

const columnOf = (address: string): number => {
  let column = 0
  for (let at = 0; address.charCodeAt(at) >= 65; at++) column = column * 26 + address.charCodeAt(at) - 64
  return column - 1
}

const cellOf = (type: string, value: string, hasFormula: boolean, strings: ReadonlyArray<string>): Cell => {
  // A formula that was never calculated must not pass for a blank.
  if (value === "") return hasFormula && type !== "str" ? "#FORMULA" : undefined
  if (type === "n") return Number.isFinite(Number(value)) ? Number(value) : value
  if (type === "b") return value === "0" ? "FALSE" : "TRUE"
  const text = type === "s" ? strings[Number(value)] : value
  if (text === undefined) throw new Error(`it lacks the shared text ${value}`)
  return textCell(unescape(text))
}

const rowReader = (strings: ReadonlyArray<string>) => (emit: (row: Row) => void) => {
  let cells: Array<Cell> = []
  let [number, rows, column] = [0, 0, -1]
  let [type, value, hasFormula, isInValue] = ["n", "", false, false]
  return (event: Xml.Event): void => {
    if (event._tag === "Text") {
      if (isInValue) value += event.text
    } else if (event._tag === "StartElement") {
      const name = localName(event.name)
      const address = event.attributes["r"]
      isInValue = name === "v" || name === "t"
      if (name === "f") hasFormula = true
      else if (name === "c") {
        column = address === undefined ? column + 1 : columnOf(address)
        if (column >= MAX_SHEET_COLUMNS) throw new Error("it has more columns than a sheet can hold")
        type = event.attributes["t"] ?? "n"
        value = ""
        hasFormula = false
      } else if (name === "row") {
        if (++rows > MAX_SHEET_ROWS) throw new Error("it has more rows than a sheet can hold")
        number = Number(address) || number + 1
        column = -1
        cells = []
      }
    } else if (event._tag === "EndElement") {
      const name = localName(event.name)
      isInValue = false
      const cell = name === "c" ? cellOf(type, value, hasFormula, strings) : undefined
      if (cell !== undefined) cells[column] = cell
      else if (name === "row" && cells.length > 0) emit({ number, level: 0, cells })
    }
  }
}

export interface StreamedSheet {
  /** Styles are not read, so a date comes as its number of days. */
  readonly rows: Stream.Stream<Row, ReadFailure>
  /** What to add to such a number: old Excel for Mac counts from 1904. */
  readonly dayOffset: number
}

/** The sheets of an xlsx of any size. Only its table of shared texts is held in memory. */
export const streamSheets = Effect.fnUntraced(function* (
  entries: ReadonlyArray<ZipEntry>
): Effect.fn.Return<ReadonlyArray<StreamedSheet>, ReadFailure> {
  const part = (name: string) => entries.find(({ path }) => path.toLowerCase() === name)
  const [stringsPart, workbookPart] = [part("xl/sharedstrings.xml"), part("xl/workbook.xml")]
  const strings = stringsPart ? yield* Stream.runCollect(parsePart(stringsPart, stringReader)) : []
  const settings = workbookPart ? (yield* workbookPart.read(64 * 1024)).toString() : ""
  const dayOffset = /date1904=["'](?:1|true)/u.test(settings) ? 1462 : 0
  return entries
    .filter(({ path }) => WORKSHEET.test(path))
    .map((sheet) => ({ rows: parsePart(sheet, rowReader(strings)), dayOffset }))
})
