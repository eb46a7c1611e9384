import fc from "fast-check"
import { expect, test } from "vitest"
import { Decimal } from "../../../src/domain/money.ts"
import { toKopecks, wholeKopecks } from "../../../src/formats/trial-balance/figures.ts"

test("a number's kopecks are those of its digits, or are left to them", () => {
  const amounts = fc.bigInt({ min: -(10n ** 18n), max: 10n ** 18n })
  fc.assert(
    fc.property(amounts, fc.nat(18), fc.nat(4), (digits, dropped, places) => {
      const number = Number(`${digits / 10n ** BigInt(dropped)}e-${places}`)
      expect([undefined, toKopecks(new Decimal(number).toFixed(), 0)]).toContain(wholeKopecks(number))
    }),
    { seed: 20_260_103, numRuns: 2000 }
  )
  expect([1.15, -0.07, 1.005, 1e13, Number.NaN].map(wholeKopecks)).toEqual([115n, -7n, undefined, undefined, undefined])
})
