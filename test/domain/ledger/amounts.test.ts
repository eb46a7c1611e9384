import { expect, test } from "vitest"
import { isWithinAccount, normalizeAccountCode } from "../../../src/domain/ledger/account-code.ts"
import { amountsAgree, zeroAmounts } from "../../../src/domain/ledger/amounts.ts"
import { datesOfPeriod, isSamePeriod, periodOfDates, Quarter } from "../../../src/domain/ledger/period.ts"

test.each([
  [" 60,01 ", "60.01"],
  ["68-04-2", "68.04.2"],
  ["76.ab", "76.АВ"],
  ["мц.04", "МЦ.04"],
  ["001", "001"],
  ["10.10", "10.10"],
  ["", undefined],
  ["60.", undefined],
  ["60 01", undefined],
  ["12345", undefined],
  ["1.2.3.4.5", undefined]
])("the account code %j is %s", (text, code) => {
  expect(normalizeAccountCode(text)).toBe(code)
})

test("an account holds itself and its dotted subaccounts", () => {
  expect(["10.1", "10.1.2", "10.10", "10"].filter((code) => isWithinAccount(code, "10.1"))).toEqual(["10.1", "10.1.2"])
})

test("a period and its days lead back to each other, and the flag matters only after Q1", () => {
  for (const period_quarter of Quarter.literals) {
    const single = { period_year: 2024, period_quarter, is_cumulative: false }
    const cumulative = { ...single, is_cumulative: true }
    expect(periodOfDates(datesOfPeriod(cumulative))).toEqual(cumulative)
    expect(periodOfDates(datesOfPeriod(single))).toEqual(period_quarter === "Q1" ? cumulative : single)
    expect(isSamePeriod(single, cumulative)).toBe(period_quarter === "Q1")
  }
})

test("balances agree when netted, and turnovers only column by column", () => {
  expect(amountsAgree(zeroAmounts, { ...zeroAmounts, opening_debit: "5.00", opening_credit: "5.00" })).toBe(true)
  expect(amountsAgree(zeroAmounts, { ...zeroAmounts, turnover_debit: "5.00", turnover_credit: "5.00" })).toBe(false)
})
