import { Schema } from "effect"
import fc from "fast-check"
import { expect, test } from "vitest"
import {
  Decimal,
  fromKopecks,
  magnitude,
  Money,
  roundParts,
  shareOut,
  sum,
  toKopecks,
  toMoney,
  total
} from "../../src/domain/money.ts"

test.each([
  ["1.005", "1.01"],
  ["-1.005", "-1.01"],
  ["-0.004", "0.00"],
  ["7", "7.00"]
])("%s rounds to %s", (amount, rounded) => {
  expect(toMoney(amount)).toBe(rounded)
})

test("a sum keeps every one of 16 decimals beside trillions", () => {
  expect(sum(["9000000000000.0000000000000001", "0.0000000000000002"]).toString()).toBe(
    "9000000000000.0000000000000003"
  )
})

test.each([
  ["100.00", true],
  ["-0.05", true],
  ["100", false],
  ["100.0", false],
  ["100.005", false],
  ["1,00", false]
])("whether %s is money: %s", (text, expected) => {
  expect(Schema.is(Money)(text)).toBe(expected)
})

const kopecks = fc.bigInt(-(10n ** 18n), 10n ** 18n)

test.each([
  [0n, "0.00"],
  [-5n, "-0.05"],
  [999_999_999_999_999_999n, "9999999999999999.99"]
])("writes and reads %i kopecks as %s", (amount, money) => {
  expect([fromKopecks(amount), toKopecks(money)]).toEqual([money, amount])
})

test("shares an amount out whole, each share within a kopeck of its proportion", () =>
  fc.assert(
    fc.property(kopecks, fc.array(kopecks, { minLength: 1 }), (amount, weights) => {
      const whole = total(weights)
      fc.pre(whole !== 0n)
      const shares = shareOut(amount, weights)
      expect(total(shares)).toBe(amount)
      shares.forEach((share, n) =>
        expect(magnitude(share * whole - amount * weights[n]!)).toBeLessThan(magnitude(whole))
      )
    }),
    { seed: 6 }
  ))

test.each([
  [100n, [1n, 1n, 1n], [34n, 33n, 33n]],
  [10n, [1n, 2n], [3n, 7n]],
  [10n, [-1n, -2n], [3n, 7n]],
  [-10n, [1n, 2n], [-3n, -7n]],
  [0n, [5n, -5n, 1n], [0n, 0n, 0n]]
])("%i kopecks shared by %s are %s", (amount, weights, shares) => {
  expect(shareOut(amount, weights)).toEqual(shares)
})

test.each([
  [
    ["1.004", "2.003", "0"],
    ["1.01", "2.00", "0.00"]
  ],
  [
    ["1.005", "2.006", "3.007"],
    ["1.00", "2.01", "3.01"]
  ],
  [
    ["-1.004", "-2.003"],
    ["-1.01", "-2.00"]
  ],
  [
    ["1.004", "2.006"],
    ["1.00", "2.01"]
  ],
  [[], []]
])("parts %j round to %j, which add up to their rounded whole", (parts, rounded) => {
  expect(roundParts(parts.map((part) => new Decimal(part))).map(toMoney)).toEqual(rounded)
})
