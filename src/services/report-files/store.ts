import { Effect, Stream } from "effect"
import type { Day } from "../../domain/calendar.ts"
import type { WbAccountId } from "../../domain/ids.ts"
import { workbookFingerprints } from "../../domain/profit/file-decision.ts"
import { type FileReport, fingerprintOf } from "../../domain/profit/file-reports.ts"
import { placeLine } from "../../domain/profit/report-file.ts"
import { sundayOf } from "../../domain/wb/weeks.ts"
import { Database } from "../../layers/database/database.ts"
import { linesOf } from "../../layers/file-reader/portal-file.ts"
import { lineSums, sumColumns } from "../wb/daily-sums.ts"
import { insertFileLines } from "../wb/lines.ts"

// Both need `lockFigures`, and the week's daily sums rebuilt afterwards.

export const storeFileReport = Effect.fnUntraced(function* (accountId: WbAccountId, report: FileReport) {
  const sql = yield* Database
  const id = crypto.randomUUID()
  const { reportId, week, workbooks } = report
  const period = { from: week, to: sundayOf(week) }
  yield* Stream.runForEach(linesOf(workbooks), (lines) =>
    insertFileLines(
      accountId,
      id,
      lines.map((line) => placeLine(line, reportId, period))
    )
  )
  yield* sql`
    INSERT INTO wb_reports (id, account_id, source, report_id, week, date_from, date_to, fingerprint,
      workbook_fingerprints, ${sql.literal(sumColumns)})
    SELECT ${id}::uuid, ${accountId}::uuid, 'file', ${reportId}::bigint, ${week}::date, ${week}::date, ${period.to}::date,
      ${fingerprintOf(workbooks)}, ${workbookFingerprints(report)}::text[], ${sql.literal(lineSums)}
    FROM wb_lines
    WHERE account_id = ${accountId} AND rr_date BETWEEN ${week} AND ${period.to} AND file_report = ${id}`
})

export const dropFileReport = Effect.fnUntraced(function* (
  accountId: WbAccountId,
  { id, week }: { readonly id: string; readonly week: Day }
) {
  const sql = yield* Database
  yield* sql`DELETE FROM wb_reports WHERE id = ${id}`
  yield* sql`
    DELETE FROM wb_lines
    WHERE account_id = ${accountId} AND rr_date BETWEEN ${week} AND ${sundayOf(week)} AND file_report = ${id}`
})
