import { Schema } from "effect"
import { expect, test } from "vitest"
import {
  amountFields,
  amountsAgree,
  amountsOf,
  isStorable,
  isZeroAmounts,
  kopecksOf,
  LedgerMoney,
  minus,
  netOf,
  sumAmounts,
  zeroAmounts
} from "../../../src/domain/ledger/amounts.ts"
import { toKopecks } from "../../../src/domain/money.ts"

const row = (text) => Object.fromEntries(text.split(" ").map((amount, at) => [amountFields[at], amount]))

const first = row("1.10 0.20 3.00 4.00 0.00 0.10")
const second = row("0.95 0.00 -3.00 0.01 7.00 9.06")

test("rows are added and subtracted column by column", () => {
  expect(sumAmounts([])).toEqual(row("0.00 0.00 0.00 0.00 0.00 0.00"))
  expect(sumAmounts([first, second])).toEqual(row("2.05 0.20 0.00 4.01 7.00 9.16"))
  expect(amountsOf(minus(kopecksOf(first), kopecksOf(second)))).toEqual(row("0.15 0.20 6.00 3.99 -7.00 -8.96"))
})

test.each([
  ["opening", 90n],
  ["turnover", -100n],
  ["closing", -10n]
])("the net %s is debit minus credit", (stage, kopecks) => {
  expect(netOf(kopecksOf(first), stage)).toBe(kopecks)
})

test.each([
  ["0.00 0.00 0.00 0.00 0.00 -0.00", true],
  ["0.00 0.00 0.00 0.00 0.00 0.01", false],
  ["5.00 5.00 0.00 0.00 0.00 0.00", false]
])("whether %s is all zeros: %s", (text, expected) => {
  expect(isZeroAmounts(row(text))).toBe(expected)
})

test.each([
  ["9999999999999999.99", true],
  ["-9999999999999999.99", true],
  ["10000000000000000.00", false],
  ["-10000000000000000.00", false]
])("whether %s can be stored, as text and as kopecks: %s", (money, expected) => {
  expect([Schema.is(LedgerMoney)(money), isStorable(toKopecks(money))]).toEqual([expected, expected])
})

test("balances agree when netted, and turnovers only column by column", () => {
  expect(amountsAgree(zeroAmounts, { ...zeroAmounts, opening_debit: "5.00", opening_credit: "5.00" })).toBe(true)
  expect(amountsAgree(zeroAmounts, { ...zeroAmounts, turnover_debit: "5.00", turnover_credit: "5.00" })).toBe(false)
})
