import type { Statement } from "effect/sql"
import type { WbAccountId } from "../../../domain/ids.ts"
import type { Database } from "../../../layers/database/database.ts"

/** The condition on wb_lines for those of an account's lines that count. */
export const countedLines = (sql: Database["Service"], accountId: WbAccountId): Statement.Fragment => {
  const uncounted = sql`wb_reports WHERE account_id = ${accountId} AND NOT is_counted`
  return sql`
    NOT is_set_aside
    AND CASE WHEN file_report IS NULL
      THEN report_id <> ALL(ARRAY(SELECT report_id FROM ${uncounted} AND source = 'api'))
      ELSE file_report <> ALL(ARRAY(SELECT id FROM ${uncounted})) END`
}
