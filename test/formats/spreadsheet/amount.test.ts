import { Result } from "effect"
import { expect, test } from "vitest"
import { decimalMarkOf, parseAmount } from "../../../src/formats/spreadsheet/amount.ts"

test.each([
  [undefined, "0"],
  [" - ", "0"],
  ["—", "0"],
  [1e-7, "0.0000001"],
  ["1 234,56", "1234.56"],
  ["1\u202f234\u00a0567.5", "1234567.5"],
  ["1,234.56", "1234.56"],
  ["1.234,56", "1234.56"],
  ["1'234.56", "1234.56"],
  ["1,234,567", "1234567"],
  ["0,125", "0.125"],
  ["1234,567", "1234.567"],
  ["(1 234,56)", "-1234.56"],
  ["−5,00", "-5.00"],
  ["5,00-", "-5.00"],
  ["-1 200,00 ₽", "-1200.00"],
  ["15 руб.", "15"],
  ["4,65661E-10", "0.000000000465661"]
])("%j is %s", (cell, amount) => {
  expect(parseAmount(cell)).toEqual(Result.succeed(amount))
})

test.each(["нет", "12 34", "1,23,45", "01.02.2025", "5%", "руб.", "--5", "1,26E+15", "#####", Number.NaN, new Date(0)])(
  "%j is not an amount",
  (cell) => {
    expect(parseAmount(cell)).toEqual(Result.fail(expect.objectContaining({ code: "CELL_NOT_AMOUNT" })))
  }
)

test("1,234 is settled by the other amounts, or not at all", () => {
  expect(parseAmount("1,234", decimalMarkOf(["1,234", "5.50"]))).toEqual(Result.succeed("1234"))
  expect(parseAmount("1,234", decimalMarkOf(["1,234", "5,50"]))).toEqual(Result.succeed("1.234"))
  for (const others of [
    [7.5, "1 000"],
    ["5.50", "5,50"]
  ]) {
    expect(parseAmount("1,234", decimalMarkOf(others))).toEqual(
      Result.fail({ code: "CELL_AMBIGUOUS_AMOUNT", fields: { value: "1,234", first: "1234", second: "1.234" } })
    )
  }
})
