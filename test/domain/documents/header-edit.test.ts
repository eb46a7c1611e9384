import { Result, Struct } from "effect"
import fc from "fast-check"
import { expect, test } from "vitest"
import { headerOf, originalHeader, resultingHeader, withHeader } from "../../../src/domain/documents/header-edit.ts"
import { changedPeriod, NO_PERIOD } from "../../../src/domain/ledger/period.ts"

const runs = { seed: 20_260_331, numRuns: 500 }

// Few values, so that a series often comes back to where it began.
const period = fc
  .oneof(
    fc.constantFrom({}, { date_from: "2025-07-01", date_to: "2025-07-31" }),
    fc.record({
      period_year: fc.constantFrom(2025, 2026),
      period_quarter: fc.constantFrom("Q1", "Q2"),
      is_cumulative: fc.boolean()
    })
  )
  .map((stated) => Result.getOrThrow(changedPeriod(NO_PERIOD, stated)))
const header = fc
  .tuple(period, fc.constantFrom(null, "62", "76.АВ"))
  .map(([fields, osv_account_code]) => ({ ...fields, osv_account_code }))
const changes = fc.record(
  {
    period_year: fc.constantFrom(null, 1999, 2025, 2026),
    period_quarter: fc.constantFrom(null, "Q1", "Q2", "Q5"),
    is_cumulative: fc.constantFrom(null, true, false),
    osv_account_code: fc.constantFrom(null, "62", " 76-ab ", "not a code")
  },
  { requiredKeys: [] }
)
const series = fc.array(fc.oneof(changes, header), { maxLength: 12, size: "max" })

const edit = (document, change) => {
  const result = resultingHeader(document, change)
  return Result.isFailure(result) ? document : { ...document, ...withHeader(document, result.success) }
}

const recognizedWith = (first) => ({
  kind: "ACCOUNT",
  period_from: null,
  period_to: null,
  ...first,
  is_modified: false,
  original_values: null
})

test("any series of edits keeps the original values, and is_modified says whether the header differs from them", () => {
  fc.assert(
    fc.property(header, series, (first, edits) => {
      let document = recognizedWith(first)
      let hasEverDiffered = false
      for (const change of edits) {
        document = edit(document, change)
        const differs = JSON.stringify(headerOf(document)) !== JSON.stringify(headerOf(first))
        hasEverDiffered ||= differs
        expect(document.is_modified).toBe(differs)
        expect(document.original_values !== null).toBe(hasEverDiffered)
        expect(originalHeader(document)).toEqual(first)
      }
    }),
    runs
  )
})

test("editing back after any series clears is_modified", () => {
  fc.assert(
    fc.property(header, series, (first, edits) => {
      expect([...edits, first].reduce(edit, recognizedWith(first))).toMatchObject({ ...first, is_modified: false })
    }),
    runs
  )
})

test("an accepted edit leaves a whole period, keeps absent fields, and changes nothing when repeated", () => {
  fc.assert(
    fc.property(header, changes, (first, change) => {
      const document = edit(recognizedWith(first), change)
      const parts = Struct.pick(document, ["period_year", "period_quarter", "is_cumulative"])
      expect([0, 3]).toContain(Object.values(parts).filter((part) => part === null).length)
      for (const field of [...Object.keys(parts), "osv_account_code"])
        if (!(field in change)) expect(document[field]).toBe(first[field])
      expect(edit(document, change)).toEqual(document)
    }),
    runs
  )
})

test.each([
  ...["нет", "да", "Н.Д", "none", "счёт", "сч.62", "Q1"].map((typed) => [typed, "INVALID_ACCOUNT_CODE"]),
  ...["62", "001", "1210", "76.АВ", "МЦ.04", "ГТД", "Н01.02", "Я81", "Я81.02", "ЗБ.01"].map((typed) => [typed, typed]),
  ["тмц", "ТМЦ"]
])("%s as the account of a document that was read as ТМЦ gives %s", (osv_account_code, expected) => {
  const read = { period_year: null, period_quarter: null, is_cumulative: null, osv_account_code: "ТМЦ" }
  const document = {
    ...NO_PERIOD,
    period_from: null,
    period_to: null,
    osv_account_code: "10",
    kind: "ACCOUNT",
    original_values: read
  }
  const result = resultingHeader(document, { osv_account_code })
  expect(Result.isSuccess(result) ? result.success.osv_account_code : result.failure.code).toBe(expected)
})
