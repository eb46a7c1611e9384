import { DateTime } from "effect"
import { expect, test } from "vitest"
import { weeksOf } from "../../../src/domain/calendar.ts"
import { recentReports, weeksToRefill } from "../../../src/domain/wb/imports/nightly.ts"
import { affordableWeeks } from "../../../src/domain/wb/imports/spare-calls.ts"

const summer = weeksOf({ from: "2025-06-02", to: "2025-07-13" })
const asked = (week: string, nights: number, asked_on: string) => ({ week, nights, asked_on })

test("a night takes four weeks, the latest first, and those never asked for before the others", () => {
  expect(weeksToRefill(summer, [], "2025-09-16")).toEqual(["2025-07-07", "2025-06-30", "2025-06-23", "2025-06-16"])
  expect(weeksToRefill(summer.slice(3), [asked("2025-07-07", 1, "2025-09-01")], "2025-09-16")).toEqual([
    "2025-06-30",
    "2025-06-23",
    "2025-07-07"
  ])
})

test.each([
  [1, "2025-01-04", false],
  [1, "2025-01-05", true],
  [2, "2025-01-16", false],
  [2, "2025-01-17", true],
  [900, "2025-09-13", false],
  [900, "2025-09-14", true]
])("a week asked for on %i nights, last on 1 January, is due on %s: %s", (nights, today, isDue) => {
  expect(weeksToRefill(["2024-06-03"], [asked("2024-06-03", nights, "2025-01-01")], today)).toHaveLength(Number(isDue))
})

const awaited = (askedOn: string) => ({
  lastWeek: { gaps: [{ date_from: "2025-09-08", date_to: "2025-09-14" }], askedOn }
})

// 15 September 2025 is a Monday. Tonight's recent import takes two calls, and a day gives two.
test.each([
  ["on Monday, with the new week in", "2025-09-15", {}, 4],
  ["on Friday", "2025-09-19", {}, 4],
  ["on Saturday", "2025-09-20", {}, 0],
  ["on Sunday", "2025-09-21", {}, 0],
  ["while the new week is awaited", "2025-09-17", awaited("2025-09-16"), 0],
  ["once Wildberries has had nothing for it on Thursday", "2025-09-19", awaited("2025-09-18"), 4],
  ["on Friday, with pages to read", "2025-09-19", { linesPerWeek: 30_000 }, 3],
  ["on Friday, with longer pauses", "2025-09-19", { rateScale: 2 }, 0],
  ["for a seller whose recent weeks take all calls", "2025-09-16", { linesPerWeek: 300_000 }, 0]
])("a base token can spare calls %s (%s, %j) for %i weeks", (_, today, facts, count) => {
  const load = {
    now: DateTime.makeUnsafe(`${today}T05:00:01+03:00`),
    rateScale: 1,
    queued: [recentReports(today)],
    linesPerWeek: 1000,
    lastWeek: { gaps: [], askedOn: null },
    ...facts
  }
  expect(affordableWeeks(summer.slice(2).toReversed(), load)).toHaveLength(count)
})
