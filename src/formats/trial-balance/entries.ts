import { type Cell, cellText, foldedText, type Row } from "../spreadsheet/sheet.ts"
import { type AccountLabel, readAccountLabel } from "./account-label.ts"
import type { Header } from "./header.ts"
import { isMeasureLabel, measureOf } from "./measure.ts"
import { reportNameIn } from "./report-name.ts"
import { hasFigures, type Report } from "./reports.ts"

export type Role = "line" | "total" | "subtotal" | "heading"

/** One printed item. With a «Показатели» column it spans several rows. */
export interface Entry {
  readonly row: Row
  /** The row whose amounts count. An item may have only quantities. */
  money: Row | undefined
  readonly role: Role
  readonly label: string
  /** Set if the label reads as an account. */
  account: AccountLabel | undefined
  readonly indent: number
}

/** Expanded balances repeat a row, and turnovers by month or day slice one: neither adds to its parent. */
const REPEATS_A_ROW =
  /^(?:(?:итого|всего|сальдо)\P{L}+(?:сальдо )?)?\(?развернут(?:ое|о|ый)(?: сальдо)?\P{L}*$|^обороты за \S*(?:\d|[а-я]+ \d)/u
const ROLES: ReadonlyArray<readonly [Role, RegExp]> = [
  [
    "total",
    /^(?:(?:итого?|всего|и т о г о)(?: \(?свернутое\)?| по (?:балансовым счетам|балансу|ведомости|отчету|организации|банку))?|баланс|общий итог|total) ?:?$/u
  ],
  ["subtotal", /^(?:итого|всего)[ :]|^по (?:классу|разделу|группе)/u],
  ["heading", /^(?:класс|раздел) +[\divx]|^(?:за|вне)?балансовые счета:?$/u]
]
const MAY_BE_SPECIAL = /^\(?(?:ит|и т|вс|са|ра|об|ба|по |кл|за|вн|ко|ва|су|в в|to)/iu

const indentOf = (cell: Cell): number => (typeof cell === "string" ? cell.length - cell.trimStart().length : 0)

/** «Итого» is sometimes printed in a column of its own, left of the amounts. */
const labelColumn = (row: Row, header: Header): number => {
  if (row.cells[header.label] !== undefined) return header.label
  if (header.name !== undefined && row.cells[header.name] !== undefined) return header.name
  const total = row.cells.findIndex((cell) => typeof cell === "string" && /^\s*(?:итого|всего)/iu.test(cell))
  return total < 0 ? header.label : total
}

const readEntry = (row: Row, header: Header): Entry | "skipped" => {
  const column = labelColumn(row, header)
  const label = row.shown?.[column] ?? cellText(row.cells[column])
  const folded = MAY_BE_SPECIAL.test(label) ? foldedText(label) : undefined
  if (folded !== undefined && (REPEATS_A_ROW.test(folded) || isMeasureLabel(folded))) return "skipped"
  const role = (folded === undefined ? undefined : ROLES.find(([, words]) => words.test(folded))?.[0]) ?? "line"
  return {
    row,
    money: row,
    role: role === "heading" && hasFigures(row, header) ? "line" : role,
    label,
    account: role === "line" && column === header.label ? readAccountLabel(label) : undefined,
    indent: indentOf(row.cells[column])
  }
}

/** The body's rows as items, up to the title of some other report. */
export const readEntries = ({ header, body }: Report): ReadonlyArray<Entry> => {
  const entries: Array<Entry> = []
  const columns = Object.values(header.amounts)
  const measures = new Map<Cell, boolean>([[undefined, true]])
  let current: Entry | "skipped" | undefined
  for (const row of body) {
    const isBlank = columns.every((column) => row.cells[column] === undefined)
    if (isBlank && entries.at(-1)?.role !== "line" && reportNameIn(row)) break
    const measure = header.measure === undefined ? undefined : row.cells[header.measure]
    const counts = measures.get(measure) ?? measureOf(measure) === "money"
    measures.set(measure, counts)

    const entry = readEntry(row, header)
    const isUnnamed = entry !== "skipped" && entry.label === ""
    const continues =
      measure !== undefined &&
      current !== undefined &&
      (current === "skipped"
        ? isUnnamed
        : entry !== "skipped" &&
          (isUnnamed || entry.label === current.label) &&
          (!counts || current.money === undefined))
    if (continues) {
      if (counts && current !== "skipped" && current !== undefined) current.money = row
    } else if (!isUnnamed || !isBlank || measure !== undefined) {
      current = entry
      if (entry === "skipped") continue
      if (!counts) entry.money = undefined
      entries.push(entry)
    }
  }
  return entries
}
