import { Effect } from "effect"
import type { WbAccountId } from "../../../domain/ids.ts"
import { Report, type ReportQuery } from "../../../domain/wb/report.ts"
import { Database } from "../../../layers/database/database.ts"
import { pageOfRows } from "../../../layers/database/rows.ts"
import { snapshot } from "../../../layers/database/transaction.ts"
import { findAccount } from "../accounts/read.ts"

export const listReports = Effect.fn("Reports.list")(function* (accountId: WbAccountId, query: ReportQuery) {
  const sql = yield* Database
  yield* findAccount(accountId)
  return yield* pageOfRows(
    Report,
    query,
    (cursor, limit) => sql`
      SELECT row_number() OVER (ORDER BY date_from DESC, report_type, report_id, id) AS seq,
             id, report_id::text, report_type, date_from, date_to, source, currency, lines::int,
             round(sales, 2) AS sales, round(payout, 2) AS payout, reconciliation, differences,
             id IN (SELECT id FROM wb_counted_reports WHERE account_id = ${accountId}) AS is_counted
      FROM wb_reports
      WHERE account_id = ${accountId}
        AND date_to >= ${query.date_from ?? "-infinity"} AND date_from <= ${query.date_to ?? "infinity"}
      ORDER BY seq OFFSET ${cursor ?? "0"} LIMIT ${limit}`
  )
}, snapshot)
