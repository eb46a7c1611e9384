import { expect, test } from "vitest"
import { sum, toMoney } from "../../src/domain/money.ts"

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
