// The portal, Excel and LibreOffice write rows and shared texts in a few plain forms. Those are read here, several
// times as fast as by an XML parser. From the first thing that is not plain, the rest is left to the parser.
import { isUtf8 } from "node:buffer"
import type { Cell, Row } from "./sheet.ts"
import { cellOf, cellOfText, checkColumn, enterRow, sharedCell, type SheetPosition } from "./xlsx-cells.ts"

/** A piece of XML. `text` has one letter for each byte, so an offset means the same in both. */
interface Piece {
  readonly bytes: Buffer
  readonly text: string
}

/** How a part's list of items is written where it is plain. */
export interface PlainList<Item> {
  /** The name of the element that holds the items. */
  readonly holder: string
  readonly itemEnd: string
  /** Sticky. What it matches is well-formed, so `read` has nothing to check. */
  readonly item: RegExp
  readonly read: (piece: Piece, start: number, end: number) => Array<Item>
}

const NAMED = { amp: "&", lt: "<", gt: ">", quot: '"', apos: "'" }
const NUMBERED = { "#34": '"', "#39": "'", "#10": "\n", "#xA": "\n", "#13": "\r", "#xD": "\r", "#9": "\t", "#x9": "\t" }
const ENTITIES: Record<string, string> = { ...NAMED, ...NUMBERED }
const ENTITY = new RegExp(`&(${Object.keys(ENTITIES).join("|")});`, "gu")

const SPACE = String.raw`[ \t\r\n]*`
const LETTERS = String.raw`[^<>&\0-\x08\x0b-\x1f]*`
const TEXT = String.raw`${LETTERS}(?:(?:${ENTITY.source}|(?<!\]\])>)${LETTERS})*`
const KEEPS_SPACES = '(?: xml:space="preserve")?'
const TEXT_ELEMENT = `(?:<t${KEEPS_SPACES}>${TEXT}</t>|<t/>)`
const CELL_TAG = String.raw`<c${KEEPS_SPACES} r="[A-Z]+\d+"(?: s="\d+")?(?: t="[a-zA-Z]+"(?: s="\d+")?)?${KEEPS_SPACES}`
const CELL = `${CELL_TAG}(?: ?/>|>(?:<v>${TEXT}</v>|<is>${TEXT_ELEMENT}</is>)?</c>)`
const ROW = String.raw`<row r="\d+"(?: [\w:]+="[\w:. ]*")*(?:/>|>(?:${CELL})*</row>)`

const textOf = ({ bytes }: Piece, start: number, end: number): string => {
  const text = bytes.toString("utf8", start, end)
  return text.includes("&") ? text.replace(ENTITY, (entity, name: string) => ENTITIES[name] ?? entity) : text
}

const codeOf = (letter: string): number => letter.charCodeAt(0)
const [OPEN, CLOSE, SLASH, QUOTE] = [codeOf("<"), codeOf(">"), codeOf("/"), codeOf('"')]
const [ZERO, A, R, T, V] = [codeOf("0"), codeOf("A"), codeOf("r"), codeOf("t"), codeOf("v")]

/** For a few bytes, a loop is quicker than a call of `indexOf`. */
const next = (bytes: Buffer, code: number, from: number): number => {
  let at = from
  while (bytes[at] !== code) at++
  return at
}

const MAX_EXACT_DIGITS = 15

/** Most values are whole numbers or the numbers of shared texts, and need no string. Any other gives -1. */
const wholeNumber = (bytes: Buffer, start: number, end: number): number => {
  if (end === start || end - start > MAX_EXACT_DIGITS) return -1
  let number = 0
  for (let at = start; at < end; at++) {
    const digit = (bytes[at] ?? 0) - ZERO
    if (digit < 0 || digit > 9) return -1
    number = number * 10 + digit
  }
  return number
}

/** The cells of the row whose start tag ends just before `start`. */
const readCells = (piece: Piece, start: number, end: number, strings: ReadonlyArray<Cell>): Array<Cell> => {
  const { bytes, text } = piece
  const cells: Array<Cell> = []
  for (let at = start; at < end - "</row>".length;) {
    let column = -1
    at += bytes[at + "<c ".length] === R ? '<c r="'.length : '<c xml:space="preserve" r="'.length
    for (; (bytes[at] ?? 0) >= A; at++) column = (column + 1) * 26 + (bytes[at] ?? 0) - A
    checkColumn(column)

    let type = "n"
    for (; bytes[at] !== CLOSE; at++) {
      if (bytes[at] !== T) continue
      const typeStart = at + 't="'.length
      at = next(bytes, QUOTE, typeStart)
      type = text.slice(typeStart, at)
    }
    if (bytes[at++ - 1] === SLASH) continue

    if (bytes[at + 1] !== SLASH) {
      const isInline = bytes[at + 1] !== V
      const valueStart = next(bytes, CLOSE, isInline ? at + "<is>".length : at) + 1
      const valueEnd = next(bytes, OPEN, valueStart)
      const number = type === "n" || type === "s" ? wholeNumber(bytes, valueStart, valueEnd) : -1
      let cell: Cell = number
      if (number < 0) cell = cellOf(type, textOf(piece, valueStart, valueEnd), false, strings)
      else if (type === "s") cell = sharedCell(strings, number)
      if (cell !== undefined) cells[column] = cell
      at = isInline ? text.indexOf("</c>", valueEnd) : valueEnd + "</v>".length
    }
    at += "</c>".length
  }
  return cells
}

export const plainRows = (strings: ReadonlyArray<Cell>, position: SheetPosition): PlainList<Row> => ({
  holder: "sheetData",
  itemEnd: "</row>",
  item: new RegExp(SPACE + ROW, "yu"),
  read: (piece, start, end) => {
    const address = next(piece.bytes, QUOTE, start) + 1
    enterRow(position, piece.text.slice(address, next(piece.bytes, QUOTE, address)))
    const cells = readCells(piece, next(piece.bytes, CLOSE, address) + 1, end, strings)
    return cells.length === 0 ? [] : [{ number: position.number, level: 0, cells }]
  }
})

export const plainStrings: PlainList<Cell> = {
  holder: "sst",
  itemEnd: "</si>",
  item: new RegExp(`${SPACE}<si>${TEXT_ELEMENT}</si>`, "yu"),
  read: (piece, start) => {
    const textStart = next(piece.bytes, CLOSE, next(piece.bytes, CLOSE, start) + 1) + 1
    return [cellOfText(textOf(piece, textStart, next(piece.bytes, OPEN, textStart)))]
  }
}

/** A part whose head or item is longer than this is not plain. */
const MAX_PENDING_BYTES = 1024 * 1024
/** A comment could hide the holder, and items outside it count too. */
const UNUSUAL_HEAD = /<!|<\?(?!xml )|encoding=(?!["']utf-8)|<(?:\w+:)?(?:row|si)\b/iu

/** Takes a part's plain items out of its XML, piece by piece, and keeps what is left. */
export class PlainScanner<Item> {
  readonly #list: PlainList<Item>
  #head: Buffer | undefined
  #pending: Buffer = Buffer.alloc(0)
  /** It has met what only the parser can read, if only the end of the list. */
  hasStopped = false

  constructor(list: PlainList<Item>) {
    this.#list = list
  }

  /** What it was given, less the items that it has read. */
  get rest(): Buffer {
    return this.#head === undefined ? this.#pending : Buffer.concat([this.#head, this.#pending])
  }

  /** May throw. */
  scan(chunks: ReadonlyArray<Uint8Array>): Array<Item> {
    this.#pending = Buffer.concat([this.#pending, ...chunks])
    this.#head ??= this.#takeHead()
    const items = this.#head === undefined ? [] : this.#takeItems()
    this.hasStopped ||= this.#pending.length > MAX_PENDING_BYTES
    return items
  }

  #takeHead(): Buffer | undefined {
    const text = this.#pending.toString("latin1")
    const holder = new RegExp(`<${this.#list.holder}(?: [\\w:]+="[^<>"]*")*>`, "u").exec(text)
    if (holder === null) return undefined
    this.hasStopped = UNUSUAL_HEAD.test(text.slice(0, holder.index))
    if (this.hasStopped) return undefined
    const head = this.#pending.subarray(0, holder.index + holder[0].length)
    this.#pending = this.#pending.subarray(head.length)
    return head
  }

  #takeItems(): Array<Item> {
    const { item, itemEnd, read } = this.#list
    const lastEnd = this.#pending.lastIndexOf(itemEnd)
    if (lastEnd < 0) return []
    const bytes = this.#pending.subarray(0, lastEnd + itemEnd.length)
    const piece = { bytes, text: isUtf8(bytes) ? bytes.toString("latin1") : "" }
    const items: Array<Item> = []
    let at = 0
    for (item.lastIndex = 0; item.test(piece.text); at = item.lastIndex) items.push(...read(piece, at, item.lastIndex))
    this.#pending = this.#pending.subarray(at)
    this.hasStopped = at < bytes.length
    return items
  }
}
