import { expect, test } from "vitest"
import { isIssueSettled } from "../../../src/domain/documents/settled.ts"

const empty = { period_year: null, period_quarter: null, is_cumulative: null, date_from: null, osv_account_code: null }
const withPeriod = { ...empty, date_from: "2026-07-01", date_to: "2026-07-31" }
const withAccount = { ...empty, osv_account_code: "62" }

test.each([
  ["PERIOD_MISSING", [false, true, false]],
  ["PERIOD_NOT_A_QUARTER", [false, true, false]],
  ["ACCOUNT_MISSING", [false, false, true]],
  ["DUPLICATE_ACCOUNT", [false, false, true]],
  ["ROW_DOES_NOT_ADD_UP", [false, false, false]]
])("%s is settled by no header, a period, an account: %j", (code, expected) => {
  expect([empty, withPeriod, withAccount].map((header) => isIssueSettled(code, header))).toEqual(expected)
})
