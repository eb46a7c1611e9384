import { Effect, Schema } from "effect"
import { Day } from "../../domain/calendar.ts"
import type { WbAccountId } from "../../domain/ids.ts"
import { decideOnReport, StoredReport } from "../../domain/profit/file-decision.ts"
import { type FileReport, reportsOfFile } from "../../domain/profit/file-reports.ts"
import { InvalidReportFile, type ReportFileOptions } from "../../domain/profit/report-file.ts"
import { FileTooLarge } from "../../domain/upload.ts"
import { weekOf } from "../../domain/wb/weeks.ts"
import { Database } from "../../layers/database/database.ts"
import { allRows } from "../../layers/database/rows.ts"
import { openPortalFile } from "../../layers/file-reader/portal-file.ts"
import { ObjectStore } from "../../layers/object-store/object-store.ts"

/** The reports of an uploaded file. Their lines can be read until the scope closes. */
export const readReports = Effect.fnUntraced(
  function* (key: string, name: string, { report_id, date_from, date_to }: ReportFileOptions) {
    const store = yield* ObjectStore
    const workbooks = yield* openPortalFile(name, (yield* store.open(key)).content)
    const day = date_from ?? date_to
    return yield* Effect.fromResult(reportsOfFile(workbooks, { reportId: report_id, week: day && weekOf(day) }))
  },
  Effect.catchTag("ReadFailure", ({ code, message: detail }) =>
    Effect.fail(code === "FILE_TOO_LARGE" ? new FileTooLarge({ detail }) : new InvalidReportFile({ detail }))
  )
)

/** Decides on all of them against the same state, so that one report of an archive never replaces another. */
export const decideOnReports = Effect.fnUntraced(function* (
  accountId: WbAccountId,
  reports: ReadonlyArray<FileReport>,
  { mode }: ReportFileOptions
) {
  const sql = yield* Database
  const stored = yield* allRows(
    StoredReport,
    sql`
      SELECT id, source, report_id::text, week, fingerprint, workbook_fingerprints
      FROM wb_reports WHERE account_id = ${accountId}`
  )
  const whole = yield* allRows(
    Schema.Struct({ week: Day }),
    sql`SELECT week FROM wb_weeks WHERE account_id = ${accountId} AND status = 'whole'`
  )
  const account = { stored, wholeWeeks: whole.map(({ week }) => week) }
  return yield* Effect.forEach(reports, (report) => Effect.fromResult(decideOnReport(report, mode, account)))
})
