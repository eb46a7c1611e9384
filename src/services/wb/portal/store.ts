import { Effect, Stream } from "effect"
import { weekOf, weeksOfDays } from "../../../domain/calendar.ts"
import type { WbAccountId } from "../../../domain/ids.ts"
import type { Decision, IncomingReport } from "../../../domain/wb/portal/file-decision.ts"
import { fingerprintOf, workbookFingerprints } from "../../../domain/wb/portal/file-reports.ts"
import { placeLine } from "../../../domain/wb/portal/report-file.ts"
import { columnsOfWorkbook, type FileColumns, joinColumns } from "../../../domain/wb/portal/unknown-columns.ts"
import type { StoredReport } from "../../../domain/wb/reports/stored-report.ts"
import { Database } from "../../../layers/database/database.ts"
import { oneRow } from "../../../layers/database/rows.ts"
import { linesOf } from "../../../layers/file-reader/portal-file.ts"
import { ArticleNames } from "../articles.ts"
import { fileBatchOf, insertFileLines } from "../lines.ts"
import { dropFile, moveFile } from "../reports/file-lines.ts"
import { settleWeeks } from "../reports/settle.ts"
import { widenWeeks } from "../reports/weeks.ts"
import { applyColumnChoices, FileWithColumns } from "./columns.ts"

const addLines = Effect.fnUntraced(function* (
  accountId: WbAccountId,
  id: string,
  upload: IncomingReport,
  earlier: ReadonlyArray<FileColumns>
) {
  const names = new ArticleNames()
  yield* linesOf(upload.workbooks).pipe(
    Stream.map((rows) => {
      const lines = rows.map((row) => placeLine(row, upload.report_id, upload))
      for (const line of lines) names.note(line)
      return fileBatchOf(lines)
    }),
    // The next batch is made ready while PostgreSQL writes this one.
    Stream.buffer({ capacity: 1 }),
    Stream.runForEach((batch) => insertFileLines(accountId, id, batch))
  )
  yield* names.save(accountId)
  const columns = joinColumns([...earlier, ...upload.workbooks.map(columnsOfWorkbook)])
  yield* applyColumnChoices({ ...upload, id, account_id: accountId }, columns)
})

const storeReport = Effect.fnUntraced(function* (accountId: WbAccountId, upload: IncomingReport, isAdded: boolean) {
  const sql = yield* Database
  const id = crypto.randomUUID()
  const { report_id, report_type, date_from, date_to, dated_by, currency, is_daily, workbooks } = upload
  yield* sql`
    INSERT INTO wb_reports (id, account_id, source, report_id, report_type, week, date_from, date_to, dated_by, currency,
                            is_daily, is_added, fingerprint, workbook_fingerprints)
    VALUES (${id}, ${accountId}, 'file', ${report_id}, ${report_type}, ${weekOf(date_from)}, ${date_from}, ${date_to},
            ${dated_by}, ${currency}, ${is_daily}, ${isAdded}, ${fingerprintOf(workbooks)},
            ${workbookFingerprints(workbooks)}::text[])`
  yield* widenWeeks(accountId, [{ dateFrom: date_from, rrDate: date_to }])
  yield* addLines(accountId, id, upload, [])
  return id
})

const extendReport = Effect.fnUntraced(function* (stored: StoredReport, part: IncomingReport) {
  const sql = yield* Database
  const fingerprint = part.workbooks.reduce((total, one) => total + one.fingerprint, BigInt(`0x${stored.fingerprint}`))
  yield* moveFile(stored, part)
  const earlier = yield* oneRow(
    FileWithColumns,
    sql`
      UPDATE wb_reports
      SET report_type = ${part.report_type}, fingerprint = ${fingerprint.toString(16)},
          workbook_fingerprints = workbook_fingerprints || ${workbookFingerprints(part.workbooks)}::text[]
      WHERE id = ${stored.id} RETURNING *`
  )
  yield* addLines(stored.account_id, stored.id, part, [earlier])
})

/** Carries out a decision and settles its weeks. Gives the id of the report that has the lines. Needs `lockFigures`. */
export const applyDecision = Effect.fnUntraced(function* (accountId: WbAccountId, decision: Decision) {
  const sql = yield* Database
  const { upload } = decision
  switch (decision.action) {
    case "skip":
      return undefined
    case "describe": {
      const { stored, report_id, report_type, isAdded } = decision
      yield* sql`
        UPDATE wb_reports SET report_id = ${report_id}, report_type = ${report_type}, is_added = is_added OR ${isAdded}
        WHERE id = ${stored.id}`
      yield* settleWeeks(accountId, weeksOfDays([stored]))
      return stored.id
    }
    case "extend":
      yield* extendReport(decision.stored, upload)
      yield* settleWeeks(accountId, [], weeksOfDays([decision.stored, upload]))
      return decision.stored.id
    default: {
      for (const file of decision.replaces) yield* dropFile(file)
      const id = yield* storeReport(accountId, upload, decision.isAdded)
      yield* settleWeeks(accountId, [], weeksOfDays([...decision.replaces, upload]))
      return id
    }
  }
})
