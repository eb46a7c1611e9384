import { Effect, Schema, Struct } from "effect"
import type { Statement } from "effect/sql"
import { notFound } from "../../../domain/errors.ts"
import type { WbAccountId } from "../../../domain/ids.ts"
import { Listing, reconcileNothing } from "../../../domain/wb/reports/reconciliation.ts"
import { Report, type ReportQuery } from "../../../domain/wb/reports/report.ts"
import { Database } from "../../../layers/database/database.ts"
import { revisedRow } from "../../../layers/database/revisions.ts"
import { optionalRow, pageOfRows } from "../../../layers/database/rows.ts"
import { snapshot } from "../../../layers/database/transaction.ts"
import { findAccount } from "../accounts/read.ts"
import { figureSql } from "../figures-sql.ts"

// Comparing with Wildberries' totals and filling in fields go on in the background, and change no money.
const ReportRow = revisedRow(
  Schema.Struct({ ...Report.fields, awaited_totals: Schema.NullOr(Listing.fields.totals) }),
  Struct.omit(["reconciliation", "differences", "lacks_fields", "files"])
)

const describe = ({ awaited_totals: totals, ...report }: typeof ReportRow.Type): Report => ({
  ...report,
  ...(totals && reconcileNothing({ totals }))
})

/** The reports that have been added up, and those that Wildberries lists and that have not come. */
const reportsOf = (sql: Database["Service"], accountId: WbAccountId): Statement.Fragment => sql`
  SELECT row_number() OVER (ORDER BY date_from DESC, report_type, report_id::bigint, id) AS seq, * FROM (
    SELECT id, report_id::text, report_type, date_from, date_to, source, currency, lines::int,
           round(sales, 2) AS sales, round(${sql.literal(figureSql("payout"))}, 2) AS payout,
           reconciliation, differences, is_counted, is_daily,
           has_unread_amounts AND reconciliation <> 'matched' AS has_unread_amounts, lacking_columns, unknown_columns,
           lines_without_price + lines_without_acquiring + lines_without_deliveries > 0 AS lacks_fields,
           (SELECT coalesce(jsonb_agg(jsonb_build_object('id', file.id, 'name', name) ORDER BY uploaded_at, file.id), '[]')
            FROM wb_report_files file WHERE file.report = wb_reports.id) AS files,
           NULL AS awaited_totals
    FROM wb_reports WHERE account_id = ${accountId} AND (lines > 0 OR (is_daily AND reconciliation = 'mismatched'))
    UNION ALL
    SELECT id, report_id::text, report_type, date_from, date_to, source, currency, 0 AS lines,
           0.00 AS sales, 0.00 AS payout, 'unavailable' AS reconciliation, '[]' AS differences, false AS is_counted,
           false AS is_daily, false AS has_unread_amounts, '{}' AS lacking_columns, '[]' AS unknown_columns,
           false AS lacks_fields, '[]' AS files, totals
    FROM wb_listed_reports listing
    WHERE account_id = ${accountId} AND NOT EXISTS (
      SELECT FROM wb_reports WHERE account_id = listing.account_id AND report_id = listing.report_id AND lines > 0)
  ) report`

/** A report of an account that the caller is known to see. */
export const findReport = Effect.fnUntraced(function* (accountId: WbAccountId, id: string) {
  const sql = yield* Database
  const report = yield* optionalRow(ReportRow, sql`${reportsOf(sql, accountId)} WHERE id = ${id}`)
  return report === undefined ? yield* notFound("report", id) : describe(report)
})

export const listReports = Effect.fn("Reports.list")(function* (accountId: WbAccountId, query: ReportQuery) {
  const sql = yield* Database
  yield* findAccount(accountId)
  const page = yield* pageOfRows(
    ReportRow,
    query,
    (cursor, limit) => sql`
      ${reportsOf(sql, accountId)}
      WHERE date_to >= ${query.date_from ?? "-infinity"} AND date_from <= ${query.date_to ?? "infinity"}
      ORDER BY seq OFFSET ${cursor ?? "0"} LIMIT ${limit}`
  )
  return { ...page, items: page.items.map(describe) }
}, snapshot)
