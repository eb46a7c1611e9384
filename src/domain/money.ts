import { Decimal as DecimalJs } from "decimal.js"
import { Schema } from "effect"

/** The library's default of 20 digits would round a large sum of amounts with 16 decimals. */
export const Decimal = DecimalJs.clone({
  precision: 80,
  rounding: DecimalJs.ROUND_HALF_UP,
  toExpNeg: -80,
  toExpPos: 80
})
export type Decimal = DecimalJs

export const Money = Schema.String.check(
  Schema.isPattern(/^-?\d+\.\d{2}$/u, { expected: 'an amount as a string with two decimals, such as "1234.50"' })
).annotate({ identifier: "Money", examples: ["1234.50"] })
export type Money = typeof Money.Type

/** Rounds to kopecks, halves away from zero as PostgreSQL does. Rounding first keeps "-0.00" out. */
export const toMoney = (amount: Decimal | string): Money => new Decimal(amount).toDecimalPlaces(2).toFixed(2)

export const sum = (amounts: Iterable<Decimal | string>): Decimal => {
  let total = new Decimal(0)
  for (const amount of amounts) total = total.plus(amount)
  return total
}
