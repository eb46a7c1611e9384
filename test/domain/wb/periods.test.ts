import { DateTime, Result } from "effect"
import { expect, it } from "vitest"
import { finishedWeeks, moscowDay } from "../../../src/domain/calendar.ts"
import { periodToImport } from "../../../src/domain/wb/imports/import.ts"
import { feedPeriod, periodsOf } from "../../../src/domain/wb/imports/nightly.ts"

it("the day changes at midnight in Moscow", () => {
  const days = ["2025-08-31T20:59:59Z", "2025-08-31T21:00:00Z"].map((moment) => moscowDay(DateTime.makeUnsafe(moment)))

  expect(days).toEqual(["2025-08-31", "2025-09-01"])
})

it("a week is finished from the next Monday", () => {
  const period = { from: "2025-09-07", to: "2025-09-08" }

  expect(finishedWeeks(period, "2025-09-14")).toEqual(["2025-09-01"])
  expect(finishedWeeks(period, "2025-09-15")).toEqual(["2025-09-01", "2025-09-08"])
})

it("an import leaves out days that cannot have data, and only a report is widened to weeks", () => {
  const always = { from: "2020-01-01", to: "2999-12-31" }

  expect(periodToImport("report", always, "2025-12-31")).toEqual(
    Result.succeed({ from: "2024-01-29", to: "2026-01-04" })
  )
  expect(periodToImport("adverts", always, "2025-12-31")).toEqual(
    Result.succeed({ from: "2024-01-29", to: "2025-12-31" })
  )
})

it("a nightly feed reaches back to where it stopped, but no further than Wildberries keeps it", () => {
  const starts = [null, "2025-09-29", "2025-08-20", "2025-01-01"].map((last) => feedPeriod("2025-09-30", last).from)

  expect(starts).toEqual(["2025-09-16", "2025-09-16", "2025-08-20", "2025-07-02"])
})

it("neighbouring weeks share one import", () => {
  expect(periodsOf(["2025-09-01", "2025-09-08", "2025-09-22"])).toEqual([
    { from: "2025-09-01", to: "2025-09-14" },
    { from: "2025-09-22", to: "2025-09-28" }
  ])
})
