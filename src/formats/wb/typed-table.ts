// What cost lists and tables of expenses share: people make them by hand, and name their columns as they like.
import { Result } from "effect"
import { type Message, message } from "../../domain/language/message.ts"
import { toMoney, type Money } from "../../domain/money.ts"
import { nameOfRow, type RowPlace } from "../../domain/wb/row-place.ts"
import { type DecimalMark, parseAmount } from "../spreadsheet/amount.ts"
import { badTableCell, heldIn } from "../spreadsheet/cell-fault.ts"
import { type Cell, cellAddress, cellText, foldedText, type Row, type Sheet } from "../spreadsheet/sheet.ts"

const WB = "(?:wb|вб|wildberries|вайлдберриз)"
const MAX_ROWS_ABOVE_HEADER = 100
const TOTAL = /^(?:итого?|всего|total):?$/iu
const DASHES = /^[-\u2010-\u2015\u2212]*$/u

/** For each role, its captions from the surest to the loosest. The first pattern that fits any column decides. */
export type Captions<Role extends string> = ReadonlyArray<readonly [Role, ...Array<RegExp>]>

export type Columns<Role extends string> = ReadonlyMap<Role, number>

export const articleCaptions: Captions<"nmId" | "vendorCode" | "article"> = [
  [
    "nmId",
    new RegExp(
      `^(?:nm ?id|код номенклатуры|(?:арт|артикул|код|номенклатура|article|sku|id) ?${WB}|${WB} ?(?:арт|артикул|article|sku|id))$`,
      "u"
    )
  ],
  [
    "vendorCode",
    /^(?:арт(?:икул)? ?(?:прод(?:авца)?|пост(?:ав(?:щика|щ)?)?)|(?:ваш|наш|мой) артикул|(?:vendor|seller|supplier)(?: ?s)? ?(?:code|article|sku))$/u
  ],
  ["article", /^(?:арт|артикул(?: товара)?|article(?: (?:number|id|code))?)$/u, /^(?:sku|код товара|номенклатура)$/u]
]

export const captionOf = (cell: Cell): string =>
  foldedText(cell)
    .replace(/[^\p{L}\d]+/gu, " ")
    .trim()

export interface Header<Role extends string> {
  readonly columns: Columns<Role>
  /** The refusal, if two columns have one meaning. */
  readonly doubled: Message | undefined
}

/** A column has one role, the first that fits it. */
export const readHeader = <Role extends string>(row: Row, captions: Captions<Role>): Header<Role> => {
  const texts = Array.from(row.cells, captionOf)
  const columns = new Map<Role, number>()
  let doubled: Message | undefined
  for (const [role, ...patterns] of captions) {
    const taken = new Set(columns.values())
    const [first, second] =
      patterns
        .map((pattern) => texts.flatMap((text, column) => (pattern.test(text) && !taken.has(column) ? [column] : [])))
        .find((fitting) => fitting.length > 0) ?? []
    if (first === undefined) continue
    columns.set(role, first)
    if (second !== undefined) {
      doubled = message("TABLE_DOUBLED_COLUMN", {
        first: heldIn(row.cells[first]).value,
        first_cell: cellAddress(row, first),
        second: heldIn(row.cells[second]).value,
        second_cell: cellAddress(row, second)
      })
    }
  }
  return { columns, doubled }
}

export interface Table<Role extends string> extends Header<Role> {
  readonly header: Row | undefined
  readonly rows: ReadonlyArray<Row>
  readonly sheet: Omit<RowPlace, "row">
}

/** The table of each sheet that has a header, less its totals and repeats of the header. */
export const findTables = <Role extends string>(
  sheets: ReadonlyArray<Sheet>,
  captions: Captions<Role>,
  isEnough: (columns: Columns<Role>) => boolean
): Array<Table<Role>> =>
  sheets.flatMap(({ name, rows }) => {
    const index = rows.slice(0, MAX_ROWS_ABOVE_HEADER).findIndex((row) => isEnough(readHeader(row, captions).columns))
    const header = rows[index]
    if (header === undefined) return []
    const found = readHeader(header, captions)
    const repeatsHeader = ({ cells }: Row): boolean =>
      [...found.columns.values()].every((column) => foldedText(cells[column]) === foldedText(header.cells[column]))
    const body = rows.slice(index + 1).filter((row) => !isTotal(row) && !repeatsHeader(row))
    return [{ ...found, header, rows: body, sheet: sheets.length === 1 ? {} : { sheet: name } }]
  })

export const isTotal = (row: Row): boolean => TOTAL.test(cellText(row.cells.find((cell) => cell !== undefined)))

/** Empty, or a dash. */
export const isBlank = (cell: Cell): boolean => DASHES.test(cellText(cell))

/** The cells of one row, by their roles. */
export interface Cells<Role extends string> {
  readonly cell: (role: Role) => Cell
  /** As the sheet shows it, so that a code keeps its leading zeros. A dash is empty. */
  readonly text: (role: Role) => string
}

export const cellsOf = <Role extends string>(row: Row, columns: Columns<Role>): Cells<Role> => {
  const cell = (role: Role): Cell => row.cells[columns.get(role) ?? -1]
  return {
    cell,
    text: (role) => (isBlank(cell(role)) ? "" : (row.shown?.[columns.get(role) ?? -1] ?? cellText(cell(role))))
  }
}

export const badCellOf = <Role extends string>(
  { header, columns, sheet }: Table<Role>,
  row: Row,
  role: Role,
  fault: Message
): Message =>
  badTableCell({ place: nameOfRow({ row: row.number, ...sheet }), header, row, column: columns.get(role) ?? 0 }, fault)

/** In a CSV file, "12,50" without quotes becomes two cells. */
export const isSplitByComma = (row: Row, header: Row | undefined): boolean =>
  header !== undefined &&
  typeof row.cells.at(-1) === "string" &&
  /^\d+$/u.test(row.cells.slice(header.cells.length).map(cellText).join(""))

/** An amount of zero or more, in kopecks. The failure continues a sentence that starts with the cell's name. */
export const parseSpent = (cell: Cell, mark: DecimalMark | undefined): Result.Result<Money, Message> =>
  Result.flatMap(parseAmount(cell, mark), (amount) => {
    const money = toMoney(amount)
    if (money.startsWith("-")) return Result.fail(message("CELL_NEGATIVE_AMOUNT", heldIn(cell)))
    return /^\d{1,12}\./u.test(money)
      ? Result.succeed(money)
      : Result.fail(message("CELL_AMOUNT_TOO_LARGE", heldIn(cell)))
  })
