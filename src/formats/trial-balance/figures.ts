import { type AmountField, type Amounts, byAmountField } from "../../domain/ledger/amounts.ts"
import { fromKopecks } from "../../domain/money.ts"

/** A row's six amounts in kopecks. Whole numbers, because a `Decimal` per cell would cost more than opening the file. */
export type Figures = Readonly<Record<AmountField, bigint>>

/** What must agree between a parent and its children: 1C nets balances, so they count as debit minus credit. */
export interface Movement {
  readonly opening: bigint
  readonly debit: bigint
  readonly credit: bigint
  readonly closing: bigint
}

export const MOVEMENT_PARTS = ["opening", "debit", "credit", "closing"] as const

export const NO_FIGURES: Figures = byAmountField(() => 0n)
export const NO_MOVEMENT: Movement = { opening: 0n, debit: 0n, credit: 0n, closing: 0n }

/** Decimal text times 10^`scale`, in kopecks. Halves round away from zero. */
export const toKopecks = (decimal: string, scale: number): bigint => {
  const point = decimal.indexOf(".")
  const places = 2 + scale
  const fraction = (point < 0 ? "" : decimal.slice(point + 1)).padEnd(places + 1, "0")
  const truncated = BigInt((point < 0 ? decimal : decimal.slice(0, point)) + fraction.slice(0, places))
  if (fraction.charAt(places) < "5") return truncated
  return decimal.startsWith("-") ? truncated - 1n : truncated + 1n
}

/**
 * A number that is exactly what its kopecks would be stored as, which saves printing its digits. Nothing is rounded
 * here: any other number gives `undefined`. Up to 15 digits, no two decimals share a double.
 */
export const wholeKopecks = (number: number): bigint | undefined => {
  const kopecks = Math.round(number * 100)
  return Math.abs(kopecks) < 1e15 && kopecks / 100 === number ? BigInt(kopecks) : undefined
}

const STORABLE_LIMIT = 10n ** 18n

/** Whether `numeric(18,2)` holds it. */
export const isStorable = (kopecks: bigint): boolean => kopecks < STORABLE_LIMIT && kopecks > -STORABLE_LIMIT

export const toAmounts = (figures: Figures): Amounts => byAmountField((field) => fromKopecks(figures[field]))

export const sumFigures = (rows: ReadonlyArray<Figures>): Figures =>
  byAmountField((field) => rows.reduce((sum, row) => sum + row[field], 0n))

export const movementOf = (figures: Figures): Movement => ({
  opening: figures.opening_debit - figures.opening_credit,
  debit: figures.turnover_debit,
  credit: figures.turnover_credit,
  closing: figures.closing_debit - figures.closing_credit
})

export const plus = (a: Movement, b: Movement): Movement => ({
  opening: a.opening + b.opening,
  debit: a.debit + b.debit,
  credit: a.credit + b.credit,
  closing: a.closing + b.closing
})

export const minus = (a: Movement, b: Movement): Movement => ({
  opening: a.opening - b.opening,
  debit: a.debit - b.debit,
  credit: a.credit - b.credit,
  closing: a.closing - b.closing
})

export const agree = (a: Movement, b: Movement): boolean =>
  a.debit === b.debit && a.credit === b.credit && a.opening === b.opening && a.closing === b.closing

export const sumMovements = (rows: ReadonlyArray<{ readonly movement: Movement }>): Movement =>
  rows.reduce((sum, row) => plus(sum, row.movement), NO_MOVEMENT)
