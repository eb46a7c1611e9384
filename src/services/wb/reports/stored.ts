import { Effect } from "effect"
import type { Statement } from "effect/sql"
import { ReportState, StoredListing, StoredReport } from "../../../domain/wb/reports/stored-report.ts"
import { Database } from "../../../layers/database/database.ts"
import { allRows } from "../../../layers/database/rows.ts"
import { figureSql, sumsAsJson } from "../figures-sql.ts"

const inMilliseconds = (column: string): string => `(extract(epoch FROM ${column}) * 1000)::float8 AS ${column}`

const stateColumns = `
  account_id, source, report_id::text, report_type, date_from, date_to, currency, is_daily, is_open,
  storage <> 0 AS has_storage, has_unread_amounts, is_counted, is_ambiguous, reconciliation,
  source = 'file' AND EXISTS (
    SELECT FROM wb_reports other
    WHERE other.report_id = report.report_id AND other.account_id <> report.account_id AND other.source = 'api'
      AND (other.week, other.sales, other.for_pay) = (report.week, report.sales, report.for_pay)
  ) AS is_in_other_account`

export const readReportStates = Effect.fnUntraced(function* (which: Statement.Fragment) {
  const sql = yield* Database
  return yield* allRows(
    ReportState,
    sql`SELECT ${sql.literal(stateColumns)} FROM wb_reports report WHERE ${which} ORDER BY date_from, id`
  )
})

export const readStoredReports = Effect.fnUntraced(function* (which: Statement.Fragment) {
  const sql = yield* Database
  return yield* allRows(
    StoredReport,
    sql`
      SELECT ${sql.literal(stateColumns)}, id, dated_by, is_added, differences, sales,
             ${sql.literal(figureSql("payout"))} AS payout, other_charge_parts::text[], fingerprint, workbook_fingerprints,
             ${sql.literal(inMilliseconds("arrived_at"))}, ${sql.literal(sumsAsJson)} AS sums
      FROM wb_reports report WHERE ${which} ORDER BY date_from, id`
  )
})

export const readListings = Effect.fnUntraced(function* (which: Statement.Fragment) {
  const sql = yield* Database
  return yield* allRows(
    StoredListing,
    sql`
      SELECT account_id, source, report_id::text, report_type, date_from, date_to, currency, totals,
             ${sql.literal(inMilliseconds("listed_at"))}
      FROM wb_listed_reports WHERE ${which} ORDER BY date_from, report_id`
  )
})
