import { Result } from "effect"
import { expect, test } from "vitest"
import { dayOrderOf, parseDay } from "../../../src/formats/spreadsheet/day.ts"

test.each([
  "2025-03-24",
  "2025-03-24 23:59:00",
  "2025-03-23T21:00:00Z",
  "2025/3/24",
  "20250324",
  "24.03.2025",
  "24.03.25",
  "24.03.2025 г.",
  "24.03.2025 0:00",
  "24/03/2025",
  "3/24/25",
  "3/24/2025 1:05 PM",
  "24-Mar-25",
  "24 марта 2025 года",
  "Mar 24, 2025",
  "45740",
  45_740.75,
  new Date("2025-03-24T00:00:00Z")
])("%j is 24 March 2025", (cell) => {
  expect(parseDay(cell)).toEqual(Result.succeed("2025-03-24"))
})

test.each(["31.02.2025", "вчера", "24 мартобря", "2025", 12, "#REF!", "24.03", "24.03.1025"])(
  "%j is not a date",
  (cell) => {
    expect(parseDay(cell)).toEqual(
      Result.fail(expect.objectContaining({ code: cell ? "CELL_NOT_DATE" : "CELL_NO_DATE" }))
    )
  }
)

test("03/04/2025 is ambiguous until another date of its column settles the order", () => {
  expect(parseDay("03/04/2025")).toEqual(
    Result.fail({
      code: "CELL_AMBIGUOUS_DATE",
      fields: { value: "03/04/2025", first: "2025-04-03", second: "2025-03-04" }
    })
  )
  expect(parseDay("03/04/2025", dayOrderOf(["03/04/2025", "03/25/2025"]))).toEqual(Result.succeed("2025-03-04"))
  expect(parseDay("03.04.2025")).toEqual(Result.succeed("2025-04-03"))
})
