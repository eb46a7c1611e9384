import fc from "fast-check"
import { expect, it } from "vitest"
import { shareOut, total } from "../../../src/domain/ledger/kopecks.ts"
import { fromKopecks, magnitude, toKopecks } from "../../../src/domain/money.ts"

const kopecks = fc.bigInt(-(10n ** 18n), 10n ** 18n)

it.each([
  [0n, "0.00"],
  [-5n, "-0.05"],
  [999_999_999_999_999_999n, "9999999999999999.99"]
])("writes and reads %i kopecks as %s", (amount, money) => {
  expect([fromKopecks(amount), toKopecks(money)]).toEqual([money, amount])
})

it("shares an amount out whole, each share within a kopeck of its proportion", () =>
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
