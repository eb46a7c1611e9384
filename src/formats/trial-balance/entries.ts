import { type Cell, cellText, foldedText, type Row } from "../spreadsheet/sheet.ts"
import { type AccountLabel, readAccountLabel } from "./account-label.ts"
import { hasNumbers, hasNoAmounts } from "./amount-columns.ts"
import type { Header } from "./header.ts"
import { isCurrencyShare, measureOf } from "./measure.ts"
import type { Printout } from "./printouts.ts"
import { reportNameIn } from "./report-name.ts"
import { type Role, roleOf } from "./role.ts"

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

const indentOf = (cell: Cell): number => (typeof cell === "string" ? cell.length - cell.trimStart().length : 0)

/** A detail's name, or «Итого», may stand in another column than the codes do. */
const labelColumn = ({ cells }: Row, header: Header): number => {
  if (cells[header.label] !== undefined) return header.label
  const total = cells.findIndex(
    (cell, column) => column < header.amounts.opening_debit && /^(?:итого|всего):?$/u.test(foldedText(cell))
  )
  return (
    [header.name, header.contract, header.counterparty, total].find((column) => cells[column ?? -1] !== undefined) ??
    header.label
  )
}

const readEntry = (row: Row, header: Header, isMoney: boolean): Entry => {
  const column = labelColumn(row, header)
  const label = row.shown?.[column] ?? cellText(row.cells[column])
  const role = roleOf(label)
  return {
    row,
    money: isMoney ? row : undefined,
    role: role === "heading" && hasNumbers(row, header.amounts) ? "line" : role,
    label,
    account: role === "line" && column === header.label ? readAccountLabel(label) : undefined,
    indent: indentOf(row.cells[column])
  }
}

/** An item's further rows have no label or, once merged cells are filled in, the same one. Only one is money. */
const continues = (item: Entry, next: Entry): boolean =>
  (next.label === "" || next.label === item.label) && (next.money === undefined || item.money === undefined)

/** The body's rows as items, up to the title of some other report. */
export const readEntries = ({ header, body }: Printout): ReadonlyArray<Entry> => {
  const entries: Array<Entry> = []
  for (const row of body) {
    const last = entries.at(-1)
    const isBlank = hasNoAmounts(row, header.amounts)
    if (isBlank && last?.role !== "line" && reportNameIn(row)) break
    const measure = header.measure === undefined ? undefined : row.cells[header.measure]
    const entry = readEntry(row, header, measure === undefined || measureOf(measure) === "money")
    if (measure !== undefined && last !== undefined && continues(last, entry)) last.money ??= entry.money
    else if (entry.label !== "" || !isBlank || measure !== undefined) entries.push(entry)
  }
  const listsCurrencies = header.dimensions.includes("валюта")
  return entries.filter(
    ({ role, label }, at) =>
      role !== "repeat" && (listsCurrencies || !isCurrencyShare(label, entries[at + 1]?.label ?? ""))
  )
}
