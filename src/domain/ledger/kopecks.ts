import { fromKopecks, toKopecks } from "../money.ts"
import { amountFields, byAmountField, type AmountField, type Amounts, type Stage } from "./amounts.ts"

/** The six amounts in whole kopecks, in which sharing an amount out is exact and adding is quick. */
export type Kopecks = Readonly<Record<AmountField, bigint>>

export const kopecksOf = (amounts: Amounts): Kopecks => byAmountField((field) => toKopecks(amounts[field]))

export const amountsOf = (kopecks: Kopecks): Amounts => byAmountField((field) => fromKopecks(kopecks[field]))

export const noKopecks: Kopecks = byAmountField(() => 0n)

// Spelled out because nearly all of a consolidation's arithmetic goes through it.
export const plus = (a: Kopecks, b: Kopecks): Kopecks => ({
  opening_debit: a.opening_debit + b.opening_debit,
  opening_credit: a.opening_credit + b.opening_credit,
  turnover_debit: a.turnover_debit + b.turnover_debit,
  turnover_credit: a.turnover_credit + b.turnover_credit,
  closing_debit: a.closing_debit + b.closing_debit,
  closing_credit: a.closing_credit + b.closing_credit
})

export const minus = (a: Kopecks, b: Kopecks): Kopecks => byAmountField((field) => a[field] - b[field])

export const total = (amounts: ReadonlyArray<bigint>): bigint => amounts.reduce((sum, amount) => sum + amount, 0n)

export const totalOf = (rows: ReadonlyArray<Amounts>): Kopecks => rows.map(kopecksOf).reduce(plus, noKopecks)

export const isNothing = (kopecks: Kopecks): boolean => amountFields.every((field) => kopecks[field] === 0n)

export const netOf = (kopecks: Kopecks, stage: Stage): bigint => kopecks[`${stage}_debit`] - kopecks[`${stage}_credit`]

const roundDown = (dividend: bigint, divisor: bigint): bigint =>
  dividend / divisor - (dividend % divisor < 0n ? 1n : 0n)

/** Splits `amount` in proportion to the weights. Odd kopecks go to the largest fractions, then to the earliest. */
export const shareOut = (amount: bigint, weights: ReadonlyArray<bigint>): ReadonlyArray<bigint> => {
  const whole = total(weights)
  if (amount === whole) return weights
  if (amount === 0n) return weights.map(() => 0n)
  if (whole < 0n)
    return shareOut(
      amount,
      weights.map((weight) => -weight)
    )
  const shares = weights.map((weight) => {
    const share = roundDown(amount * weight, whole)
    return { share, fraction: amount * weight - share * whole }
  })
  const odd = Number(amount - total(shares.map(({ share }) => share)))
  for (const lucky of shares.toSorted((a, b) => Number(b.fraction - a.fraction)).slice(0, odd)) lucky.share += 1n
  return shares.map(({ share }) => share)
}
