import { type AmountField, amountFields, type Stage } from "../../domain/ledger/amounts.ts"
import { foldedText, type Row } from "../spreadsheet/sheet.ts"

export type AmountColumns = Readonly<Record<AmountField, number>>

const DEBIT = /(?<!\p{L})(?:деб(?:ет\p{L}*)?|д-?т|актив|debit|снд|скд|обд)(?!\p{L})/u
const CREDIT = /(?<!\p{L})(?:кред(?:ит\p{L}*)?|к-?т|пассив|credit|снк|скк|обк)(?!\p{L})/u
const ANY_SIDE = /деб|д-?т|актив|debit|снд/iu

/** «Обороты с начала года» is none of the three. */
const STAGES: ReadonlyArray<readonly [Stage | "other", RegExp]> = [
  ["other", /оборот.*с начала/u],
  ["turnover", /оборот|движени|turnover/u],
  ["opening", /нач|входящ|opening/u],
  ["closing", /кон[ец.]|исходящ|closing/u]
]

interface Pair {
  readonly debit: number
  readonly credit: number
}

/** Each debit caption with the credit caption that follows it. */
const pairsIn = (row: Row): ReadonlyArray<Pair> => {
  const pairs: Array<Pair> = []
  let debit: number | undefined
  row.cells.forEach((cell, column) => {
    const text = foldedText(cell)
    if (DEBIT.test(text) === CREDIT.test(text)) return
    if (DEBIT.test(text)) debit = debit !== undefined && text === foldedText(row.cells[debit]) ? debit : column
    else if (debit !== undefined) {
      pairs.push({ debit, credit: column })
      debit = undefined
    }
  })
  return pairs
}

/** A merged caption stands in its first column, so it is the nearest one to the left. */
const captionOver = (column: number, row: Row | undefined): string =>
  foldedText(row?.cells.slice(0, column + 1).findLast((cell) => cell !== undefined))

/** Where each side is split again, as into «Количество» and «Сумма», the column that holds the money. */
const moneyColumn = (column: number, sides: Row, below: Row | undefined): number => {
  const next = sides.cells.findIndex((cell, index) => index > column && cell !== undefined)
  const parts = below?.cells.slice(column, next < 0 ? undefined : next) ?? []
  return (
    column +
    Math.max(
      parts.findLastIndex((cell) => /^(?:сумма(?:,? руб\.?)?|итого|всего|бу)$/u.test(foldedText(cell))),
      0
    )
  )
}

/** The six columns, if the row at `index` is the one with the debit and credit captions. */
export const findAmountColumns = (rows: ReadonlyArray<Row>, index: number): AmountColumns | undefined => {
  const row = rows[index]
  if (row === undefined || row.cells.length < 6) return undefined
  if (!row.cells.some((cell) => typeof cell === "string" && ANY_SIDE.test(cell))) return undefined
  const pairs = pairsIn(row)
  if (pairs.length < 3) return undefined

  const stageOf = ({ debit }: Pair): Stage | "other" | undefined =>
    [row, rows[index - 1], rows[index - 2]]
      .map((captions) => STAGES.find(([, words]) => words.test(captionOver(debit, captions)))?.[0])
      .find((stage) => stage !== undefined)
  const named = (["opening", "turnover", "closing"] as const).map((stage) =>
    pairs.find((pair) => stageOf(pair) === stage)
  )
  // Balances may be captioned by date alone, so three pairs with no clear names are taken in their order.
  const [opening, turnover, closing] = named.includes(undefined) && pairs.length === 3 ? pairs : named
  if (opening === undefined || turnover === undefined || closing === undefined) return undefined

  const money = (column: number): number => moneyColumn(column, row, rows[index + 1])
  return {
    opening_debit: money(opening.debit),
    opening_credit: money(opening.credit),
    turnover_debit: money(turnover.debit),
    turnover_credit: money(turnover.credit),
    closing_debit: money(closing.debit),
    closing_credit: money(closing.credit)
  }
}

export const hasNoAmounts = ({ cells }: Row, columns: AmountColumns): boolean =>
  amountFields.every((field) => cells[columns[field]] === undefined)

const FIGURE = /^(?!\s*\d\d\.\d\d\.\d{2,4}(?!\d))[^\p{L}\d]*\d\P{L}*$/u

/** Whether a row has a number among its amounts, as against a signature's words or date. */
export const hasFigures = ({ cells }: Row, columns: AmountColumns): boolean =>
  amountFields.some((field) => {
    const cell = cells[columns[field]]
    return typeof cell === "number" || (typeof cell === "string" && FIGURE.test(cell))
  })
