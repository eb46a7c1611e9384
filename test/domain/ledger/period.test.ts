import { expect, test } from "vitest"
import { datesOfPeriod, isSamePeriod, periodOfDates, Quarter } from "../../../src/domain/ledger/period.ts"

test("a period and its days lead back to each other, and the flag matters only after Q1", () => {
  for (const period_quarter of Quarter.literals) {
    const single = { period_year: 2024, period_quarter, is_cumulative: false }
    const cumulative = { ...single, is_cumulative: true }
    expect(periodOfDates(datesOfPeriod(cumulative))).toEqual(cumulative)
    expect(periodOfDates(datesOfPeriod(single))).toEqual(period_quarter === "Q1" ? cumulative : single)
    expect(isSamePeriod(single, cumulative)).toBe(period_quarter === "Q1")
  }
})
