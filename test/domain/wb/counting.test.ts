import { expect, test } from "vitest"
import { weeksToRepair } from "../../../src/domain/wb/imports/nightly.ts"
import { countReports } from "../../../src/domain/wb/reports/counting.ts"

const WEEK = { date_from: "2025-06-30", date_to: "2025-07-06" }
const JUNE = { date_to: "2025-06-30" }
const JULY = { date_from: "2025-07-01" }

const report = (source: string, report_id: string | null, report_type: number | null, fields = {}) => ({
  ...WEEK,
  source,
  report_id,
  report_type,
  currency: null,
  has_storage: report_type === 1,
  reconciliation: "unavailable",
  is_daily: false,
  is_added: false,
  is_open: false,
  has_unread_amounts: false,
  ...fields
})
const api = (id: string, type = 1, fields = {}) => report("api", id, type, fields)
const file = (id: string | null, type: number | null = 1, fields = {}) => report("file", id, type, fields)
const daily = (type: number | null) => file("9", type, { is_daily: true, ...JUNE })
const listed = (report_id: string) => ({ ...WEEK, report_id, report_type: 1, source: "api", listed_at: 99 })
const OFF = { reconciliation: "mismatched" }

// Reports stand in the order of their arrival.
test.each([
  ["main and buy-outs", [api("1"), api("2", 2)], [], "counted counted"],
  ["buy-outs after a file of unknown type", [file(null, null), api("2", 2)], [], "counted counted"],
  ["the API's copy of a file", [file("1"), api("1")], [], "replaced counted"],
  ["the API's mismatched copy of a file", [file("1"), api("1", 1, OFF)], [], "counted set_aside"],
  ["the API's unfinished copy of a file", [file("1"), api("1", 1, { is_open: true })], [], "counted set_aside"],
  ["a file of unknown type under the API's main report", [file(null, null), api("1")], [], "set_aside counted"],
  ["a numbered file with no storage beside a main report", [file("2", null), api("1")], [], "counted counted"],
  ["a reissue", [api("1"), api("3")], [], "replaced counted"],
  ["a mismatched reissue", [api("1"), api("3", 1, OFF)], [listed("3")], "set_aside counted"],
  ["an old file after its listed reissue", [api("3"), file("1")], [listed("3")], "counted replaced"],
  ["two that are both listed", [api("1"), api("3")], [listed("1"), listed("3")], "counted counted"],
  [
    "two in different currencies",
    [api("1", 1, { currency: "RUB" }), api("3", 1, { currency: "KZT" })],
    [],
    "counted counted"
  ],
  ["one that the user added", [file("1"), file("3", 1, { is_added: true })], [], "counted counted"],
  ["two halves", [api("1", 1, JUNE), api("3", 1, JULY)], [], "counted counted"],
  ["one half after the whole", [file("1"), api("3", 1, JUNE)], [], "counted ambiguous"],
  ["both halves after the whole", [file("1"), api("3", 1, JUNE), api("5", 1, JULY)], [], "replaced counted counted"],
  ["a daily report after the weekly one", [file("1"), daily(null)], [], "counted replaced"],
  ["a daily main report and weekly buy-outs", [daily(1), api("2", 2)], [], "counted counted"],
  ["a daily report of unknown type and weekly buy-outs", [daily(null), api("2", 2)], [], "set_aside counted"]
])("%s", (_, reports, listings, fates) => {
  const stored = reports.map((one, index) => ({
    ...one,
    id: `r${index}`,
    arrived_at: index,
    sales: `${index}`,
    payout: "0"
  }))
  const fateOf = countReports(stored, listings)
  expect(stored.map(({ id }) => fateOf.get(id)).join(" ")).toBe(fates)
})

test.each([
  ["gaps", 2, "2025-08-09", true],
  ["gaps", 3, "2025-08-04", false],
  ["gaps", 3, "2025-08-03", true],
  ["unconfirmed_weeks", 2, "2025-08-09", true],
  ["unconfirmed_weeks", 3, "2025-07-20", false]
])(
  "a week among the %s, asked for on %i nights and last on %s, is asked for on 10 August: %s",
  (list, nights, asked_on, isAsked) => {
    const coverage = { gaps: [], unconfirmed_weeks: [], [list]: [{ ...WEEK, ...JULY }] }
    const weeks = weeksToRepair(coverage, [{ week: WEEK.date_from, nights, asked_on }], "2025-08-10")
    expect(weeks).toEqual(isAsked ? [WEEK.date_from] : [])
  }
)
