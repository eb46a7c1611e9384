import { Result } from "effect"
import { expect, test } from "vitest"
import { carriedInto, copiedInto } from "../../../src/domain/consolidation/carry-forward.ts"

const days = (from: string, to: string) => ({ from: `2025-${from}`, to: `2025-${to}` })
const [Q2, Q3, Q4] = [days("04-01", "06-30"), days("07-01", "09-30"), days("10-01", "12-31")]
const [HALF, NINE, YEAR] = [days("01-01", "06-30"), days("01-01", "09-30"), days("01-01", "12-31")]

const accrual = (rest: object = {}) => ({
  origin_id: "accrual",
  applies_to: "turnover",
  reverses: false,
  lines: [
    { line: "2220", debit: "9.00", credit: "0.00" },
    { line: "1520", debit: "0.00", credit: "9.00" }
  ],
  ...rest
})

const told = (adjustments) =>
  adjustments.map(({ applies_to, reverses, lines }) => {
    const on = (side: string) => lines.find((line) => line[side] !== "0.00").line
    return `${applies_to} ${on("debit")}/${on("credit")}${reverses ? " reverses" : ""}`
  })

test.each([
  ["the same quarter", Q3, Q3, false, ["turnover 2220/1520"]],
  ["the same quarter, to be reversed", Q3, Q3, true, ["turnover 2220/1520 reverses"]],
  ["the next quarter", Q3, Q4, false, ["opening 1370/1520"]],
  ["the next quarter, reversed", Q3, Q4, true, ["opening 1370/1520", "turnover 1520/2220"]],
  ["the quarter after next", Q2, Q4, false, ["opening 1370/1520"]],
  ["the quarter after next, long reversed", Q2, Q4, true, []],
  ["a longer year to date", HALF, NINE, false, ["turnover 2220/1520"]],
  ["a longer year to date, reversed within it", HALF, NINE, true, ["turnover 2220/1520", "turnover 1520/2220"]],
  ["the year that ends with it", Q4, YEAR, true, ["turnover 2220/1520 reverses"]]
])("a copy into %s", (_, dates, period, reverses, expected) => {
  const copies = copiedInto(period, { dates, adjustments: [accrual({ reverses })] }, [])
  expect(told(Result.getOrThrow(copies))).toEqual(expected)
})

test.each([
  ["a part of its period", YEAR, Q4],
  ["an earlier period", Q4, Q3]
])("a copy into %s is refused", (_, dates, period) => {
  expect(Result.isFailure(copiedInto(period, { dates, adjustments: [accrual()] }, []))).toBe(true)
})

test("the year takes the turnovers of the quarters that the last one continues", () => {
  const copies = copiedInto(YEAR, { dates: Q4, adjustments: [] }, [{ dates: Q3, adjustments: [accrual()] }])
  expect(told(Result.getOrThrow(copies))).toEqual(["turnover 2220/1520"])
})

test("a copy stands for its origin, in this version and further down the chain", () => {
  const copy = accrual({ applies_to: "opening" })
  const second = { dates: Q2, adjustments: [accrual()] }
  expect(carriedInto(Q3, [copy], [second])).toEqual([])
  expect(told(carriedInto(Q4, [], [{ dates: Q3, adjustments: [copy] }, second]))).toEqual(["opening 1370/1520"])
})
