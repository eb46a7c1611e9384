import { expect, test } from "vitest"
import { formatsFor, parseAmount } from "../../../src/domain/language/formats.ts"

const plainSpaces = (text: string) => text.replaceAll(/\s/gu, " ")

test("an amount keeps every digit, also beyond what a float holds", () => {
  expect(formatsFor("en").money("9999999999999999.99")).toBe("9,999,999,999,999,999.99")
  expect(plainSpaces(formatsFor("ru").money("-1234567890123456.01"))).toBe("−1 234 567 890 123 456,01")
})

test("days are written in the local way", () => {
  expect(formatsFor("en-GB").day("2026-01-01")).toBe("1 Jan 2026")
  expect(plainSpaces(formatsFor("ru").day("2026-03-31"))).toBe("31 мар. 2026 г.")
})

test.each([
  ["1 234,5", "1234.50"],
  ["1\u00a0234,50", "1234.50"],
  ["1,234.50", "1234.50"],
  ["−7", "-7.00"],
  ["9999999999999999.99", "9999999999999999.99"],
  ["1,234", undefined],
  ["1.005", undefined],
  ["1e3", undefined],
  ["", undefined]
])("the typed amount %j is %s", (typed, amount) => {
  expect(parseAmount(typed)).toBe(amount)
})
