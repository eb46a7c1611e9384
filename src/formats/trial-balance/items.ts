import { Result } from "effect"
import { type Message, message } from "../../domain/language/message.ts"
import {
  type AmountField,
  amountFields,
  isStorable,
  type Kopecks,
  type Movement,
  movementOf,
  noKopecks
} from "../../domain/ledger/amounts.ts"
import { type ReadFailure, unreadableFile } from "../../domain/read-failure.ts"
import { type DecimalMark, decimalMarkOf, parseAmount } from "../spreadsheet/amount.ts"
import { heldIn } from "../spreadsheet/cell-fault.ts"
import { type Cell, cellAddress, type Row } from "../spreadsheet/sheet.ts"
import { roundedKopecks, wholeKopecks } from "./cell-kopecks.ts"
import type { Entry } from "./entries.ts"
import type { Printout } from "./printouts.ts"

/** An entry with its amounts read. */
export interface Item {
  readonly entry: Entry
  readonly kopecks: Kopecks
  readonly movement: Movement
}

export const badCell = ({ sheet, fileHasSheets }: Printout, row: Row, column: number, fault: Message): ReadFailure => {
  const fields = { cell: cellAddress(row, column), fault }
  return unreadableFile(
    fileHasSheets ? message("OSV_BAD_CELL", { sheet, ...fields }) : message("OSV_BAD_CELL_OF_FILE", fields)
  )
}

export const sumTooLarge = ({ sheet, fileHasSheets }: Printout): ReadFailure =>
  unreadableFile(fileHasSheets ? message("OSV_SUM_TOO_LARGE", { sheet }) : message("OSV_SUM_OF_FILE_TOO_LARGE"))

function* amountCells({ header }: Printout, entries: ReadonlyArray<Entry>): Iterable<Cell> {
  const columns = Object.values(header.amounts)
  for (const { money } of entries)
    for (const column of columns) if (typeof money?.cells[column] === "string") yield money.cells[column]
}

const readKopecks = (
  report: Printout,
  row: Row,
  scale: number,
  mark: DecimalMark | undefined
): Result.Result<Kopecks, ReadFailure> => {
  const kopecks: Record<AmountField, bigint> = { ...noKopecks }
  for (const field of amountFields) {
    const column = report.header.amounts[field]
    const cell = row.cells[column]
    if (cell === undefined) continue
    const exact = typeof cell === "number" && scale === 0 ? wholeKopecks(cell) : undefined
    if (exact !== undefined) {
      kopecks[field] = exact
      continue
    }
    const amount = parseAmount(cell, mark)
    if (Result.isFailure(amount)) return Result.fail(badCell(report, row, column, amount.failure))
    kopecks[field] = roundedKopecks(amount.success.slice(0, 40), scale)
    if (!isStorable(kopecks[field])) {
      return Result.fail(badCell(report, row, column, message("CELL_AMOUNT_TOO_LARGE", heldIn(cell))))
    }
  }
  return Result.succeed(kopecks)
}

/** Fails at the first cell that is not an amount: taking it for zero would hide money. */
export const readItems = (
  report: Printout,
  entries: ReadonlyArray<Entry>,
  scale: number
): Result.Result<ReadonlyArray<Item>, ReadFailure> => {
  const mark = decimalMarkOf(amountCells(report, entries))
  const items: Array<Item> = []
  for (const entry of entries) {
    const kopecks =
      entry.money === undefined ? Result.succeed(noKopecks) : readKopecks(report, entry.money, scale, mark)
    if (Result.isFailure(kopecks)) return Result.fail(kopecks.failure)
    items.push({ entry, kopecks: kopecks.success, movement: movementOf(kopecks.success) })
  }
  return Result.succeed(items)
}
