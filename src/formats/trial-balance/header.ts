import { type Cell, cellText, foldedText, type Row, rowText } from "../spreadsheet/sheet.ts"
import { type AmountColumns, findAmountColumns } from "./amount-columns.ts"
import { measureOf } from "./measure.ts"

export interface Header {
  /** The header's rows are those from `start` up to `end`, as positions among the sheet's rows. */
  readonly start: number
  readonly end: number
  readonly text: string
  readonly amounts: AmountColumns
  /** Holds the account's code, or the name of a detail. */
  readonly label: number
  readonly name: number | undefined
  readonly measure: number | undefined
  /** Set where these have columns of their own, and are not levels of the tree. */
  readonly counterparty: number | undefined
  readonly contract: number | undefined
  /** The captions of the label column from the top down, folded: `счет`, `контрагенты`, `договоры`. */
  readonly dimensions: ReadonlyArray<string>
}

export const ACCOUNT =
  /^(?:(?:№|номер|код) ?)?(?:(?:суб|балансовый )?счета?|б\/сч|account)(?!\p{L}|[ -]+(?:факт|на |учета|банк))/u
export const COUNTERPARTY = /^(?:контрагент|партнер|покупател|поставщик|учредител)\p{L}*(?![.\p{L}])/u
export const CONTRACT = /^договор\p{L}*(?![.\p{L}])/u
export const PERIOD = /^(?:период|месяц|квартал|по (?:дням|месяцам|кварталам))$/u
const NAME = /^(?:наименование|название)/u
const DIMENSION =
  /^(?:(?:суб)?счет(?:, наименование.*)?|контрагенты?|учредители|партнеры|договоры|договоры? контрагент\p{L}+|документы .*|номенклатура|склады|партии|валюта|период|месяц|.*подразделени[ея]|статьи .*)$/u
const STAGE_CAPTION = /сальдо|оборот|остат|balance/u
const MAX_ROWS_BELOW_SIDES = 7

/** From the column of the accounts on: one to its left may number the rows. */
const startsWithDigit = (row: Row | undefined, from: number): boolean =>
  /^\d|^\p{Lu}{1,4}\.[\d\p{Lu}]|^\p{Lu}\d\d/u.test(
    cellText(row?.cells.find((cell, at) => at >= from && cell !== undefined))
  )

/** Printed forms number their columns. */
const isNumbering = (row: Row): boolean => {
  const cells = row.cells.filter((cell) => cell !== undefined)
  return cells.length >= 7 && cells.every((cell, index) => Number(cellText(cell)) === index + 1)
}

/** Under the debit and credit captions, a column may name its part or its unit. */
const isSubCaption = (cell: Cell): boolean =>
  measureOf(cell) !== "other" && /^[([]?(?:сумма|итого|всего|бу|(?:в )?(?:тыс|млн|руб|тенге))/u.test(foldedText(cell))

const endOfHeader = (
  rows: ReadonlyArray<Row>,
  start: number,
  sides: number,
  columns: ReadonlyArray<number>
): number => {
  const below = rows.slice(sides + 1, sides + 2 + MAX_ROWS_BELOW_SIDES)
  const first = Math.max(
    ...rows.slice(start, sides + 1).map(({ cells }) => cells.findIndex((cell) => ACCOUNT.test(foldedText(cell))))
  )
  const countWhile = (test: (row: Row) => boolean): number => [...below.map(test), false].indexOf(false)
  const isOverAmounts = (row: Row): boolean =>
    isNumbering(row) || columns.some((column) => isSubCaption(row.cells[column]))
  const isLabelAlone = (row: Row): boolean =>
    !startsWithDigit(row, first) &&
    row.cells.every((cell, column) => cell === undefined || (!columns.includes(column) && measureOf(cell) !== "money"))
  const says = (row: Row, words: RegExp): boolean => row.cells.some((cell) => words.test(foldedText(cell)))

  // Above an account's row, lone labels are all levels of detail. Otherwise one may be a counterparty with no amounts.
  const isAboveAccount = startsWithDigit(below[countWhile((row) => isOverAmounts(row) || isLabelAlone(row))], first)
  const isDimension = (row: Row): boolean =>
    isLabelAlone(row) && (isAboveAccount ? !says(row, /^(?:класс|раздел) /u) : says(row, DIMENSION))
  return sides + 1 + countWhile((row) => isOverAmounts(row) || isDimension(row))
}

/** The header whose debit and credit captions are in the row at `index`, if that is such a row. */
export const findHeader = (rows: ReadonlyArray<Row>, index: number): Header | undefined => {
  const amounts = findAmountColumns(rows, index)
  if (amounts === undefined) return undefined
  const columns = Object.values(amounts)
  const firstAmount = Math.min(...columns)
  const namesStages = (row: Row | undefined): boolean =>
    (row?.cells.filter((cell) => STAGE_CAPTION.test(foldedText(cell))).length ?? 0) >= 2
  const start = [index - 1, index - 2].find((at) => namesStages(rows[at])) ?? index
  const end = endOfHeader(rows, start, index, columns)

  const captionRows = rows.slice(start, end).filter((row) => !isNumbering(row))
  const captions = Array.from({ length: Math.max(...captionRows.map((row) => row.cells.length)) }, (_, column) =>
    columns.includes(column)
      ? []
      : captionRows.flatMap(({ cells: { [column]: cell } }) =>
          typeof cell === "string" ? cell.split(/\n| \/ /u).map(foldedText) : []
        )
  )
  const columnOf = (caption: RegExp, except?: number): number | undefined => {
    const column = captions.findIndex((texts, at) => at !== except && texts.some((text) => caption.test(text)))
    return column < 0 ? undefined : column
  }
  const firstUsed = rows[end]?.cells.findIndex((cell, column) => cell !== undefined && column < firstAmount) ?? 0
  const label =
    [ACCOUNT, /^(?:субконто|код$)/u, COUNTERPARTY, DIMENSION, NAME]
      .map((caption) => columnOf(caption))
      .find((column) => column !== undefined) ?? Math.max(firstUsed, 0)
  const sample = rows.slice(end, end + 10)
  const unnamedMeasure = captions.findIndex(
    (texts, column) =>
      texts.length === 0 &&
      column !== label &&
      sample.filter((row) => measureOf(row.cells[column]) !== undefined).length * 2 > sample.length
  )
  return {
    start,
    end,
    text: captionRows.map(rowText).join(" "),
    amounts,
    label,
    name: columnOf(NAME, label),
    measure: columnOf(/^показа/u, label) ?? (unnamedMeasure < 0 ? undefined : unnamedMeasure),
    counterparty: columnOf(COUNTERPARTY, label),
    contract: columnOf(CONTRACT, label),
    dimensions: [...new Set(captions[label])].filter((text) => !/^(?:код|субконто|)$/u.test(text) && !NAME.test(text))
  }
}
