import { Result } from "effect"
import { expect, test } from "vitest"
import {
  changedPeriod,
  NO_PERIOD,
  periodOfQuarter,
  Quarter,
  quarterOfPeriod,
  recognizedPeriod
} from "../../../src/domain/ledger/period.ts"

test("a quarter and its days lead back to each other, and the flag matters only after Q1", () => {
  for (const period_quarter of Quarter.literals) {
    const single = { period_year: 2024, period_quarter, is_cumulative: false }
    const cumulative = { ...single, is_cumulative: true }
    expect(quarterOfPeriod(periodOfQuarter(cumulative))).toEqual(cumulative)
    expect(quarterOfPeriod(periodOfQuarter(single))).toEqual(period_quarter === "Q1" ? cumulative : single)
  }
})

const dates = (date_from, date_to) => ({ date_from, date_to })
const quarter = (period_quarter, is_cumulative) => ({ period_year: 2024, period_quarter, is_cumulative })
const JULY = { ...NO_PERIOD, ...dates("2024-07-01", "2024-07-31") }
const Q1 = { ...quarter("Q1", false), ...dates("2024-01-01", "2024-03-31") }
const Q3 = { ...quarter("Q3", false), ...dates("2024-07-01", "2024-09-30") }
const YEAR = { ...quarter("Q4", true), ...dates("2024-01-01", "2024-12-31") }

test.each([
  ["a month", Q3, dates("2024-07-01", "2024-07-31"), JULY],
  ["a leap February", Q3, dates("2024-02-01", "2024-02-29"), { ...NO_PERIOD, ...dates("2024-02-01", "2024-02-29") }],
  ["months that are a quarter", JULY, { date_to: "2024-09-30" }, Q3],
  ["months that are the year", NO_PERIOD, dates("2024-01-01", "2024-12-31"), YEAR],
  ["the same days keep their flag", Q1, dates("2024-01-01", "2024-03-31"), Q1],
  ["a quarter in place of months", JULY, quarter("Q3", false), Q3],
  ["both alike", JULY, Q1, Q1],
  ["months with the empty quarter", Q3, JULY, JULY],
  ["nothing", JULY, {}, JULY],
  ["no dates", Q3, dates(null, null), NO_PERIOD],
  ["both unlike", JULY, { ...Q3, date_to: "2024-08-31" }, "dates period_quarter"],
  ["a short February", Q3, dates("2024-02-01", "2024-02-28"), "dates date_to"],
  ["the middle of a month", Q3, { date_from: "2024-07-02" }, "dates date_from"],
  ["two years", Q3, dates("2024-12-01", "2025-01-31"), "dates date_to"],
  ["backwards", Q3, dates("2024-08-01", "2024-07-31"), "dates date_to"],
  ["last century", Q3, dates("1999-07-01", "1999-07-31"), "year date_from"],
  ["one date", NO_PERIOD, { date_from: "2024-07-01" }, "incomplete date_to"],
  ["one date cleared", JULY, { date_to: null }, "incomplete date_to"],
  ["a year alone", JULY, { period_year: 2025 }, "incomplete period_quarter"]
])("changing a period: %s", (_, present, changes, expected) => {
  const result = changedPeriod(present, changes)
  expect(Result.isSuccess(result) ? result.success : `${result.failure.kind} ${result.failure.field}`).toEqual(expected)
})

test.each([
  ["2024-07-01", "2024-07-31", JULY],
  ["2024-07-01", "2024-09-30", Q3],
  ["2024-07-01", "2024-07-30", NO_PERIOD],
  ["2024-07-01", null, NO_PERIOD]
])("a recognizer that gives only the days %s to %s", (period_from, period_to, expected) => {
  expect(recognizedPeriod({ ...NO_PERIOD, period_from, period_to })).toEqual(expected)
})
