import { type AmountField, amountFields, byAmountField, type Stage } from "../../domain/ledger/amounts.ts"
import { type Cell, foldedText, type Row } from "../spreadsheet/sheet.ts"
import { captionsOtherMeasure, measureOf } from "./measure.ts"

export type AmountColumns = Readonly<Record<AmountField, number>>

const DEBIT = /(?<!\p{L})(?:деб(?:ет\p{L}*)?|д-?т|актив|debit|снд|скд|обд)(?!\p{L})/u
const CREDIT = /(?<!\p{L})(?:кред(?:ит\p{L}*)?|к-?т|пассив|credit|снк|скк|обк)(?!\p{L})/u
const ANY_SIDE = /деб|д-?т|актив|debit|снд/iu

/** «Обороты с начала года» is none of the three. */
const STAGES: ReadonlyArray<readonly [Stage | "other", RegExp]> = [
  ["other", /оборот.*с начала/u],
  ["turnover", /оборот|движени|turnover/u],
  ["opening", /(?<!\p{L})нач|вход|opening/u],
  ["closing", /(?<!\p{L})кон(?:[ец]|\P{L}|$)|исход|closing/u]
]

const stageOf = (caption: string): Stage | "other" | undefined =>
  captionsOtherMeasure(caption) ? "other" : STAGES.find(([, words]) => words.test(caption))?.[0]

interface Side {
  readonly column: number
  readonly side: "debit" | "credit"
  readonly stage: Stage | "other" | undefined
}

/** A merged caption stands in its first column, so it is the nearest one to the left. */
const captionOver = (column: number, row: Row): string =>
  foldedText(row.cells.slice(0, column + 1).findLast((cell) => cell !== undefined))

/** Where each side is split again, as into «Количество» and «Сумма», the column that holds the money. */
const moneyColumn = (column: number, sides: Row, below: Row | undefined): number => {
  const next = sides.cells.findIndex((cell, index) => index > column && cell !== undefined)
  const parts = below?.cells.slice(column, next < 0 ? undefined : next) ?? []
  const money = parts.findLastIndex(
    (cell) => measureOf(cell) === "money" || /^(?:итого|всего)$/u.test(foldedText(cell))
  )
  return column + Math.max(money, 0)
}

const sidesIn = (row: Row, above: ReadonlyArray<Row>): ReadonlyArray<Side> =>
  row.cells.flatMap((cell, column) => {
    const text = foldedText(cell)
    // A merged caption may have been filled into each of its cells.
    if (DEBIT.test(text) === CREDIT.test(text) || cell === row.cells[column - 1]) return []
    const stage = [row, ...above]
      .map((captions) => stageOf(captionOver(column, captions)))
      .find((named) => named !== undefined)
    return [{ column, side: DEBIT.test(text) ? "debit" : "credit", stage }]
  })

const byName = (sides: ReadonlyArray<Side>, field: AmountField): Side | undefined =>
  sides.find(({ stage, side }) => field === `${stage}_${side}`)

/** Balances may be captioned by date alone. Then the last six are in their usual order, unless a caption says not. */
const byOrder = (sides: ReadonlyArray<Side>, field: AmountField): Side | undefined => {
  const found = sides.at(amountFields.indexOf(field) - amountFields.length)
  if (found === undefined || !field.endsWith(found.side)) return undefined
  // A caption that is off its first column gives the debit its neighbour's stage, so only the credit's is evidence.
  return found.side === "debit" || found.stage === undefined || field.startsWith(found.stage) ? found : undefined
}

/** The six columns, if the row at `index` is the one with the debit and credit captions. */
export const findAmountColumns = (rows: ReadonlyArray<Row>, index: number): AmountColumns | undefined => {
  const row = rows[index]
  if (!row?.cells.some((cell) => typeof cell === "string" && ANY_SIDE.test(cell))) return undefined
  // A title has the word «оборот» too, but not a caption for each stage.
  const above = rows
    .slice(Math.max(index - 2, 0), index)
    .filter(({ cells }) => cells.filter((cell) => cell !== undefined).length >= 3)
  const sides = sidesIn(row, above.reverse())
  const find = (sides.length < 8 ? [byName, byOrder] : [byName]).find((way) =>
    amountFields.every((field) => way(sides, field))
  )
  return find && byAmountField((field) => moneyColumn(find(sides, field)?.column ?? 0, row, rows[index + 1]))
}

const isBlankOrDash = (cell: Cell): boolean =>
  cell === undefined || (typeof cell === "string" && /^[\s\p{Pd}]+$/u.test(cell))

export const hasNoAmounts = ({ cells }: Row, columns: AmountColumns): boolean =>
  amountFields.every((field) => isBlankOrDash(cells[columns[field]]))

const FIGURE = /^(?!\s*\d\d\.\d\d\.\d{2,4}(?!\d))[^\p{L}\d]*\d\P{L}*$/u

/** Whether a row has a number among its amounts, as against a signature's words or date. */
export const hasNumbers = ({ cells }: Row, columns: AmountColumns): boolean =>
  amountFields.some((field) => {
    const cell = cells[columns[field]]
    return typeof cell === "number" || (typeof cell === "string" && FIGURE.test(cell))
  })
