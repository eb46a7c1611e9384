import { Schema } from "effect"
import { message } from "../language/message.ts"
import { fromKopecks, Money, toKopecks } from "../money.ts"

/** What a `numeric(18,2)` column holds. */
export const LedgerMoney = Money.check(
  Schema.isPattern(/^-?\d{1,16}\./u, {
    expected: "an amount with at most 16 digits before the point",
    explanation: message("AMOUNT_TOO_LARGE", { digits: 16 })
  })
)

const STORABLE_LIMIT = 10n ** 18n

/** The limit of `LedgerMoney`, for an amount in kopecks. */
export const isStorable = (kopecks: bigint): boolean => kopecks < STORABLE_LIMIT && kopecks > -STORABLE_LIMIT

const sixOf = <S extends Schema.Top>(amount: S) =>
  Schema.Struct({
    opening_debit: amount,
    opening_credit: amount,
    turnover_debit: amount,
    turnover_credit: amount,
    closing_debit: amount,
    closing_credit: amount
  })

/** The six amounts of a trial balance row, as they are stored and shown. */
export const Amounts = sixOf(Money).annotate({ identifier: "Amounts" })
export type Amounts = typeof Amounts.Type

/** The same, small enough to be stored. */
export const StorableAmounts = sixOf(LedgerMoney)

/** In the order in which a trial balance prints them. */
export const amountFields = [
  "opening_debit",
  "opening_credit",
  "turnover_debit",
  "turnover_credit",
  "closing_debit",
  "closing_credit"
] as const
export type AmountField = (typeof amountFields)[number]

export const byAmountField = <A>(value: (field: AmountField) => A): Record<AmountField, A> => ({
  opening_debit: value("opening_debit"),
  opening_credit: value("opening_credit"),
  turnover_debit: value("turnover_debit"),
  turnover_credit: value("turnover_credit"),
  closing_debit: value("closing_debit"),
  closing_credit: value("closing_credit")
})

export type Stage = "opening" | "turnover" | "closing"

/** The six amounts in whole kopecks, in which all arithmetic on ledgers is done: it is exact, and quicker than `Decimal`. */
export type Kopecks = Readonly<Record<AmountField, bigint>>

export const kopecksOf = (amounts: Amounts): Kopecks => ({
  opening_debit: toKopecks(amounts.opening_debit),
  opening_credit: toKopecks(amounts.opening_credit),
  turnover_debit: toKopecks(amounts.turnover_debit),
  turnover_credit: toKopecks(amounts.turnover_credit),
  closing_debit: toKopecks(amounts.closing_debit),
  closing_credit: toKopecks(amounts.closing_credit)
})

export const amountsOf = (kopecks: Kopecks): Amounts => byAmountField((field) => fromKopecks(kopecks[field]))

export const noKopecks: Kopecks = byAmountField(() => 0n)

export const zeroAmounts: Amounts = amountsOf(noKopecks)

export const isNothing = (kopecks: Kopecks): boolean => amountFields.every((field) => kopecks[field] === 0n)

export const isZeroAmounts = (amounts: Amounts): boolean => isNothing(kopecksOf(amounts))

// Spelled out, like `kopecksOf` and `netOf`, because nearly all of a consolidation's arithmetic goes through them.
export const plus = (a: Kopecks, b: Kopecks): Kopecks => ({
  opening_debit: a.opening_debit + b.opening_debit,
  opening_credit: a.opening_credit + b.opening_credit,
  turnover_debit: a.turnover_debit + b.turnover_debit,
  turnover_credit: a.turnover_credit + b.turnover_credit,
  closing_debit: a.closing_debit + b.closing_debit,
  closing_credit: a.closing_credit + b.closing_credit
})

export const minus = (a: Kopecks, b: Kopecks): Kopecks => byAmountField((field) => a[field] - b[field])

export const sumKopecks = (rows: ReadonlyArray<Kopecks>): Kopecks => rows.reduce(plus, noKopecks)

export const totalOf = (rows: ReadonlyArray<Amounts>): Kopecks => sumKopecks(rows.map(kopecksOf))

export const sumAmounts = (rows: ReadonlyArray<Amounts>): Amounts => amountsOf(totalOf(rows))

/** Debit minus credit. */
export const netOf = (kopecks: Kopecks, stage: Stage): bigint => {
  if (stage === "opening") return kopecks.opening_debit - kopecks.opening_credit
  if (stage === "closing") return kopecks.closing_debit - kopecks.closing_credit
  return kopecks.turnover_debit - kopecks.turnover_credit
}

/** What must agree between a parent and its children: 1C nets balances, so they count as debit minus credit. */
export interface Movement {
  readonly opening: bigint
  readonly debit: bigint
  readonly credit: bigint
  readonly closing: bigint
}

export const movementParts = ["opening", "debit", "credit", "closing"] as const

export const movementOf = (kopecks: Kopecks): Movement => ({
  opening: kopecks.opening_debit - kopecks.opening_credit,
  debit: kopecks.turnover_debit,
  credit: kopecks.turnover_credit,
  closing: kopecks.closing_debit - kopecks.closing_credit
})

export const noMovement: Movement = movementOf(noKopecks)

export const plusMovement = (a: Movement, b: Movement): Movement => ({
  opening: a.opening + b.opening,
  debit: a.debit + b.debit,
  credit: a.credit + b.credit,
  closing: a.closing + b.closing
})

export const minusMovement = (a: Movement, b: Movement): Movement => ({
  opening: a.opening - b.opening,
  debit: a.debit - b.debit,
  credit: a.credit - b.credit,
  closing: a.closing - b.closing
})

export const agree = (a: Movement, b: Movement): boolean =>
  a.debit === b.debit && a.credit === b.credit && a.opening === b.opening && a.closing === b.closing

export const isBlank = (movement: Movement): boolean => agree(movement, noMovement)

export const sumMovements = (rows: ReadonlyArray<{ readonly movement: Movement }>): Movement =>
  rows.reduce((sum, row) => plusMovement(sum, row.movement), noMovement)

export const amountsAgree = (a: Amounts, b: Amounts): boolean =>
  agree(movementOf(kopecksOf(a)), movementOf(kopecksOf(b)))
