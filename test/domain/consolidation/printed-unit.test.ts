import fc from "fast-check"
import { expect, it } from "vitest"
import { inThousands } from "../../../src/domain/consolidation/printed-unit.ts"
import { fromKopecks, toMoney } from "../../../src/domain/money.ts"

const sideOf = (line: string) => {
  if (line.startsWith("2")) return "income"
  return /^1[126]|^IC_ASSET$/u.test(line) ? "assets" : "liabilities"
}

const rounded = (amounts: Record<string, string>) => {
  const figures = Object.entries(amounts).map(([line, amount]) => ({
    line,
    side: sideOf(line),
    is_total: line.endsWith("00"),
    amount: toMoney(amount)
  }))
  return Object.fromEntries(inThousands(figures).map((amount, index) => [figures[index]!.line, Number(amount)]))
}

it("adds the totals from the rounded lines, and rounds a half away from zero", () => {
  expect(
    rounded({ 2110: "10400", 2120: "-2500", 2100: "7900", 2200: "7900", 2300: "7900", 2400: "7900", "2400_NCI": "790" })
  ).toEqual({ 2110: 10, 2120: -3, 2100: 7, 2200: 7, 2300: 7, 2400: 7, "2400_NCI": 1 })
})

it("balances the sheet on the line that is nearest to a half, and not on cash", () => {
  const totals = { 1200: "3900", 1600: "3900", 1300: "3900", 1700: "3900" }
  const shown = rounded({ 1210: "1100", 1230: "1350", 1250: "1450", 1370: "3900", ...totals })
  expect(shown).toEqual({ 1210: 1, 1230: 2, 1250: 1, 1200: 4, 1600: 4, 1370: 4, 1300: 4, 1700: 4 })
})

it("balances any sheet, with no line a whole thousand out", () => {
  const lines = ["1150", "1210", "1230", "1250", "IC_ASSET", "1310", "NCI", "1410", "1510", "1520"]
  const kopecks = fc.oneof(fc.bigInt(-900_000n, 900_000n), fc.constantFrom(0n, 50_000n, -50_000n, 100_000n))
  const totals = Object.fromEntries([1100, 1200, 1300, 1400, 1500, 1600, 1700].map((line) => [line, "0"]))
  const sheets = fc.array(kopecks, { minLength: lines.length, maxLength: lines.length })
  fc.assert(
    fc.property(sheets, (amounts) => {
      const retained = amounts.reduce((sum, one, index) => sum + (sideOf(lines[index]!) === "assets" ? one : -one), 0n)
      const exact = [
        ...lines.map((line, index) => [line, fromKopecks(amounts[index]!)]),
        ["1370", fromKopecks(retained)]
      ]
      const shown = rounded({ ...totals, ...Object.fromEntries(exact) })
      expect(shown["1600"]).toBe(shown["1700"])
      expect(shown["1300"]).toBe(shown["1310"]! + shown["1370"]! + shown["NCI"]!)
      expect(exact.filter(([line, amount]) => Math.abs(shown[line!]! * 1000 - Number(amount)) >= 1000)).toEqual([])
    }),
    { seed: 1 }
  )
})
