import { Decimal as DecimalJs } from "decimal.js"
import { Brand, Schema } from "effect"
import { message } from "./language/message.ts"

/** The library's default of 20 digits would round a large sum of amounts with 16 decimals. */
export const Decimal = DecimalJs.clone({
  precision: 80,
  rounding: DecimalJs.ROUND_HALF_UP,
  toExpNeg: -80,
  toExpPos: 80
})
export type Decimal = DecimalJs

/** An amount rounded to kopecks. The brand keeps out other text, such as "100" or an exact sum with more decimals. */
export const Money = Schema.String.check(
  Schema.isPattern(/^-?\d+\.\d{2}$/u, {
    expected: 'an amount as a string with two decimals, such as "1234.50"',
    explanation: message("NOT_AN_AMOUNT")
  })
)
  .annotate({ identifier: "Money", examples: ["1234.50"] })
  .pipe(Schema.brand("Money"))
export type Money = typeof Money.Type

/** Skips the schema's check, which would be paid for every cell of a ledger. The callers write two decimals. */
const asMoney = Brand.nominal<Money>()

export const zeroMoney: Money = asMoney("0.00")

/** Rounds to kopecks, halves away from zero as PostgreSQL does. Rounding first keeps "-0.00" out. */
export const toMoney = (amount: Decimal | string): Money => asMoney(new Decimal(amount).toDecimalPlaces(2).toFixed(2))

export const sum = (amounts: Iterable<Decimal | string>): Decimal => {
  let total = new Decimal(0)
  for (const amount of amounts) total = total.plus(amount)
  return total
}

/** A quotient is cut at the 80th digit, so a sum of quotients can fall just short of a true half of a kopeck. */
export const withoutCutDigits = (amount: Decimal): Decimal =>
  amount.decimalPlaces() > 40 ? amount.toDecimalPlaces(40) : amount

/**
 * Rounds parts so that they add up to their rounded whole. Where rounding each alone would not, the parts that are
 * nearest to the next kopeck take it, so each stays within a kopeck of its exact amount.
 */
export const roundParts = (parts: ReadonlyArray<Decimal>, whole: Decimal = sum(parts)): Array<Decimal> => {
  const round = (amount: Decimal): Decimal => withoutCutDigits(amount).toDecimalPlaces(2)
  const rounded = parts.map((exact) => ({ exact, amount: round(exact) }))
  const oddKopecks = round(whole)
    .minus(sum(rounded.map(({ amount }) => amount)))
    .times(100)
    .toNumber()
  const kopeck = new Decimal("0.01").times(Math.sign(oddKopecks))
  const nearestFirst = (oddKopecks === 0 ? [] : rounded)
    .map((part) => ({ part, distance: part.amount.plus(kopeck).minus(part.exact).abs() }))
    .toSorted((a, b) => a.distance.comparedTo(b.distance))
  for (const { part } of nearestFirst.slice(0, Math.abs(oddKopecks))) part.amount = part.amount.plus(kopeck)
  return rounded.map(({ amount }) => amount)
}

export const magnitude = (kopecks: bigint): bigint => (kopecks < 0n ? -kopecks : kopecks)

// Most cells of a ledger are zero, so both directions answer that first.
export const toKopecks = (money: Money): bigint => (money === zeroMoney ? 0n : BigInt(money.replace(".", "")))

export const fromKopecks = (kopecks: bigint): Money => {
  if (kopecks === 0n) return zeroMoney
  const digits = String(magnitude(kopecks)).padStart(3, "0")
  return asMoney(`${kopecks < 0n ? "-" : ""}${digits.slice(0, -2)}.${digits.slice(-2)}`)
}

export const total = (kopecks: ReadonlyArray<bigint>): bigint => kopecks.reduce((a, b) => a + b, 0n)

const roundDown = (dividend: bigint, divisor: bigint): bigint =>
  dividend / divisor - (dividend % divisor < 0n ? 1n : 0n)

/** Splits `amount` in proportion to the weights. Odd kopecks go to the largest fractions, then to the earliest. */
export const shareOut = (amount: bigint, weights: ReadonlyArray<bigint>): ReadonlyArray<bigint> => {
  const whole = total(weights)
  if (amount === whole) return weights
  if (amount === 0n) return weights.map(() => 0n)
  if (whole < 0n) {
    const negated = weights.map((weight) => -weight)
    return shareOut(amount, negated)
  }
  const shares = weights.map((weight) => {
    const share = roundDown(amount * weight, whole)
    return { share, fraction: amount * weight - share * whole }
  })
  const oddKopecks = Number(amount - total(shares.map(({ share }) => share)))
  const byFraction = shares.toSorted((a, b) => Number(b.fraction - a.fraction))
  for (const part of byFraction.slice(0, oddKopecks)) part.share += 1n
  return shares.map(({ share }) => share)
}

/** `kopecks` × `part` / `whole`, rounded to a kopeck with halves away from zero. */
export const timesRatio = (kopecks: bigint, part: bigint | Decimal, whole: bigint | Decimal = 1n): bigint => {
  if (typeof part !== "bigint" || typeof whole !== "bigint") {
    return BigInt(new Decimal(String(kopecks)).times(String(part)).dividedBy(String(whole)).toFixed(0))
  }
  const rounded = (2n * magnitude(kopecks * part) + magnitude(whole)) / (2n * magnitude(whole))
  return kopecks * part * whole < 0n ? -rounded : rounded
}
