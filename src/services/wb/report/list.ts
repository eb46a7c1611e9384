import { Effect, Struct } from "effect"
import type { Statement } from "effect/sql"
import { notFound } from "../../../domain/errors.ts"
import type { WbAccountId } from "../../../domain/ids.ts"
import { Report, type ReportQuery } from "../../../domain/wb/report.ts"
import { Database } from "../../../layers/database/database.ts"
import { revisedRow } from "../../../layers/database/revisions.ts"
import { optionalRow, pageOfRows } from "../../../layers/database/rows.ts"
import { snapshot } from "../../../layers/database/transaction.ts"
import { findAccount } from "../accounts/read.ts"

// Comparing with Wildberries' totals goes on in the background, and changes no line.
const ReportRow = revisedRow(Report, Struct.omit(["reconciliation", "differences"]))

const reportsOf = (sql: Database["Service"], accountId: WbAccountId): Statement.Fragment => sql`
  SELECT row_number() OVER (ORDER BY date_from DESC, report_type, report_id, id) AS seq,
         id, report_id::text, report_type, date_from, date_to, source, currency, lines::int,
         round(sales, 2) AS sales, round(payout, 2) AS payout, reconciliation, differences,
         id IN (SELECT id FROM wb_counted_reports WHERE account_id = ${accountId}) AS is_counted
  FROM wb_reports WHERE account_id = ${accountId}`

/** A report of an account that the caller is known to see. */
export const findReport = Effect.fnUntraced(function* (accountId: WbAccountId, id: string) {
  const sql = yield* Database
  const report = yield* optionalRow(ReportRow, sql`${reportsOf(sql, accountId)} AND id = ${id}`)
  return report ?? (yield* notFound("report", id))
})

export const listReports = Effect.fn("Reports.list")(function* (accountId: WbAccountId, query: ReportQuery) {
  const sql = yield* Database
  yield* findAccount(accountId)
  return yield* pageOfRows(
    ReportRow,
    query,
    (cursor, limit) => sql`
      ${reportsOf(sql, accountId)}
        AND date_to >= ${query.date_from ?? "-infinity"} AND date_from <= ${query.date_to ?? "infinity"}
      ORDER BY seq OFFSET ${cursor ?? "0"} LIMIT ${limit}`
  )
}, snapshot)
