import { expect, test } from "vitest"
import { normalizeAccountCode } from "../../../src/domain/ledger/account-code.ts"
import { isBelow, isWithin, lineage } from "../../../src/domain/ledger/chart.ts"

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
  expect(["10.1", "10.1.2", "10.10", "10"].filter((code) => isWithin("RU", code, "10.1"))).toEqual(["10.1", "10.1.2"])
})

test.each([
  ["RU", "60.01", "60", true],
  ["RU", "60.01.1", "60", true],
  ["RU", "60", "60", false],
  ["RU", "60", "60.01", false],
  ["RU", "601", "60", false],
  ["RU", "1274", "1270", false],
  ["KZ", "1274", "1270", true],
  ["KZ", "1274.1", "1200", true],
  ["KZ", "1280", "1270", false],
  ["KZ", "1200", "1000", false]
])("in the %s chart, whether %s is below %s: %s", (chart, code, account, expected) => {
  expect(isBelow(chart, code, account)).toBe(expected)
})

test.each([
  ["RU", "68.04.2", ["68.04.2", "68.04", "68"]],
  ["KZ", "1274", ["1274", "1270", "1200"]],
  ["KZ", "1204", ["1204", "1200"]]
])("in the %s chart, %s and the accounts above it are %j", (chart, code, codes) => {
  expect(lineage(chart, code)).toEqual(codes)
})
