import { Effect, Stream } from "effect"
import { Xml } from "effect/encoding"
import { damagedFile, type ReadFailure } from "../../domain/read-failure.ts"
import { type PlainList, plainRows, PlainScanner, plainStrings } from "./plain-xlsx.ts"
import type { Cell, Row } from "./sheet.ts"
import { cellOf, cellOfText, checkColumn, enterRow, type SheetPosition } from "./xlsx-cells.ts"
import type { ZipEntry } from "./zip-archive.ts"

const WORKSHEET = /^xl\/worksheets\/[^/]+\.xml$/iu

export const isXlsx = (entries: ReadonlyArray<ZipEntry>): boolean => entries.some(({ path }) => WORKSHEET.test(path))

type Bytes = Stream.Stream<Uint8Array, ReadFailure>

/** Makes what takes the parser's events. That may throw. */
type MakeReader<Item> = (emit: (item: Item) => void) => (event: Xml.Event) => void

const parseXml = <Item>(xml: Bytes, makeReader: MakeReader<Item>): Stream.Stream<Item, ReadFailure> => {
  const items: Array<Item> = []
  const read = makeReader((item) => items.push(item))
  return xml.pipe(
    Stream.pipeThroughChannel(Xml.decode()),
    Stream.mapError((error) => (Xml.isXmlError(error) ? damagedFile(error) : error)),
    Stream.chunks,
    Stream.mapEffect((events) => Effect.try({ try: () => events.forEach(read), catch: damagedFile })),
    Stream.flatMap(() => Stream.fromArray(items.splice(0)))
  )
}

/** A part's items: the plain ones at its start, then whatever the parser finds in the rest, which it also checks. */
const readPart = <Item>(
  part: ZipEntry,
  plain: PlainList<Item>,
  makeReader: MakeReader<Item>
): Stream.Stream<Item, ReadFailure> =>
  Stream.unwrap(
    Effect.map(Stream.toPull(part.stream), (pull) => {
      const unread: Bytes = Stream.fromPull(Effect.succeed(pull))
      const scanner = new PlainScanner(plain)
      const plainItems = Stream.chunks(unread).pipe(
        Stream.mapEffect((chunks) => Effect.try({ try: () => scanner.scan(chunks), catch: damagedFile })),
        Stream.takeUntil(() => scanner.hasStopped),
        Stream.flatMap((items) => Stream.fromArray(items))
      )
      const rest = Stream.suspend(() =>
        Stream.concat(Stream.succeed(scanner.rest), scanner.hasStopped ? unread : Stream.empty)
      )
      return Stream.concat(plainItems, parseXml(rest, makeReader))
    })
  )

/** Some writers put a prefix on every element. */
const localName = (name: string): string => name.slice(name.indexOf(":") + 1)

const stringReader = (emit: (text: Cell) => void) => {
  let text = ""
  let isInText = false
  return (event: Xml.Event): void => {
    if (event._tag === "Text" && isInText) text += event.text
    if (event._tag !== "StartElement" && event._tag !== "EndElement") return
    const name = localName(event.name)
    isInText = event._tag === "StartElement" && name === "t"
    if (event._tag === "EndElement" && name === "si") {
      emit(cellOfText(text))
      text = ""
    }
  }
}

const columnOf = (address: string): number => {
  let column = 0
  for (let at = 0; address.charCodeAt(at) >= 65; at++) column = column * 26 + address.charCodeAt(at) - 64
  return column - 1
}

const rowReader = (strings: ReadonlyArray<Cell>, position: SheetPosition) => (emit: (row: Row) => void) => {
  let cells: Array<Cell> = []
  let column = -1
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
        checkColumn(column)
        type = event.attributes["t"] ?? "n"
        value = ""
        hasFormula = false
      } else if (name === "row") {
        enterRow(position, address)
        column = -1
        cells = []
      }
    } else if (event._tag === "EndElement") {
      const name = localName(event.name)
      isInValue = false
      const cell = name === "c" ? cellOf(type, value, hasFormula, strings) : undefined
      if (cell !== undefined) cells[column] = cell
      else if (name === "row" && cells.length > 0) emit({ number: position.number, level: 0, cells })
    }
  }
}

const rowsOf = (sheet: ZipEntry, strings: ReadonlyArray<Cell>): Stream.Stream<Row, ReadFailure> =>
  Stream.suspend(() => {
    const position = { number: 0, rows: 0 }
    return readPart(sheet, plainRows(strings, position), rowReader(strings, position))
  })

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
  const strings = stringsPart ? yield* Stream.runCollect(readPart(stringsPart, plainStrings, stringReader)) : []
  const settings = workbookPart ? (yield* workbookPart.read(64 * 1024)).toString() : ""
  const dayOffset = /date1904=["'](?:1|true)/u.test(settings) ? 1462 : 0
  return entries
    .filter(({ path }) => WORKSHEET.test(path))
    .map((sheet) => ({ rows: rowsOf(sheet, strings), dayOffset }))
})
