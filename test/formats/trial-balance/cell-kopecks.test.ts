import fc from "fast-check"
import { expect, test } from "vitest"
import { Decimal } from "../../../src/domain/money.ts"
import { roundedKopecks, wholeKopecks } from "../../../src/formats/trial-balance/cell-kopecks.ts"

test("a number's kopecks are those of its digits, or are left to them", () => {
  const amounts = fc.bigInt({ min: -(10n ** 18n), max: 10n ** 18n })
  fc.assert(
    fc.property(amounts, fc.nat(18), fc.nat(4), (digits, dropped, places) => {
      const number = Number(`${digits / 10n ** BigInt(dropped)}e-${places}`)
      expect([undefined, roundedKopecks(new Decimal(number).toFixed(), 0)]).toContain(wholeKopecks(number))
    }),
    { seed: 20_260_103, numRuns: 2000 }
  )
  expect([1.15, -0.07, 1.005, 1e13, Number.NaN].map(wholeKopecks)).toEqual([115n, -7n, undefined, undefined, undefined])
})

test.each([
  ["100", 0, 10_000n],
  ["1.5", 0, 150n],
  ["1.004", 0, 100n],
  ["1.005", 0, 101n],
  ["-1.005", 0, -101n],
  ["-0.005", 0, -1n],
  ["1.5", 3, 150_000n],
  ["0.000005", 3, 1n]
])("%s times 10^%i is %i kopecks", (decimal, scale, kopecks) => {
  expect(roundedKopecks(decimal, scale)).toBe(kopecks)
})
