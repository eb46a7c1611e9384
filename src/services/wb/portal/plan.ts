import { Effect, Schema } from "effect"
import { weekOf } from "../../../domain/calendar.ts"
import type { WbAccountId } from "../../../domain/ids.ts"
import { explainedFailure } from "../../../domain/read-failure.ts"
import { FileTooLarge } from "../../../domain/upload.ts"
import { decideOnReport } from "../../../domain/wb/portal/file-decision.ts"
import { type FileReport, reportsOfFile } from "../../../domain/wb/portal/file-reports.ts"
import {
  InvalidReportFile,
  listingsIn,
  type ReportFileOptions,
  workbooksIn
} from "../../../domain/wb/portal/report-file.ts"
import type { Listing } from "../../../domain/wb/reports/reconciliation.ts"
import { Database } from "../../../layers/database/database.ts"
import { allRows } from "../../../layers/database/rows.ts"
import { openPortalFile } from "../../../layers/file-reader/portal-file.ts"
import { ObjectStore } from "../../../layers/object-store/object-store.ts"
import { readListings, readStoredReports } from "../reports/stored.ts"

export interface UploadedContent {
  readonly reports: ReadonlyArray<FileReport>
  readonly listings: ReadonlyArray<Listing>
}

/** What an uploaded file holds. Its reports' lines can be read until the scope closes. */
export const readContent = Effect.fnUntraced(
  function* (key: string, name: string, options: ReportFileOptions) {
    const store = yield* ObjectStore
    const found = yield* openPortalFile(name, (yield* store.open(key)).content)
    const reports = yield* Effect.fromResult(reportsOfFile(workbooksIn(found), options))
    const content: UploadedContent = { reports, listings: listingsIn(found) }
    return content
  },
  Effect.catchTag("ReadFailure", (failure) => {
    const cause = explainedFailure(failure)
    return Effect.fail(failure.code === "FILE_TOO_LARGE" ? new FileTooLarge(cause) : new InvalidReportFile(cause))
  })
)

const filesSharingSales = Effect.fnUntraced(function* (accountId: WbAccountId, { dates, workbooks }: FileReport) {
  if (dates === undefined) return []
  const sql = yield* Database
  const week = weekOf(dates.date_from)
  const files = yield* allRows(
    Schema.Struct({ id: Schema.String }),
    sql`
      SELECT DISTINCT file_report AS id FROM wb_lines
      WHERE account_id = ${accountId} AND rr_date BETWEEN ${week} AND ${week}::date + 6 AND file_report IS NOT NULL
        AND seller_oper_name = 'Продажа' AND srid = ANY(${workbooks.flatMap(({ firstSales }) => firstSales)}::text[])`
  )
  return files.map(({ id }) => id)
})

/** Decides on one of a file's reports against the account as it is now. */
export const decideOnUpload = Effect.fnUntraced(function* (
  accountId: WbAccountId,
  report: FileReport,
  { mode }: ReportFileOptions,
  {
    listings,
    fromThisFile
  }: { readonly listings: ReadonlyArray<Listing>; readonly fromThisFile: ReadonlyArray<string> }
) {
  const sql = yield* Database
  const ofAccount = sql`account_id = ${accountId}`
  const account = {
    reports: yield* readStoredReports(ofAccount),
    listings: [...(yield* readListings(ofAccount)), ...listings],
    sharingSales: yield* filesSharingSales(accountId, report),
    fromThisFile
  }
  return decideOnReport(report, mode, account)
})

/** Decides on each of a file's reports as if it came alone, and writes nothing. */
export const foreseeDecisions = Effect.fnUntraced(function* (
  accountId: WbAccountId,
  { reports, listings }: UploadedContent,
  options: ReportFileOptions
) {
  return yield* Effect.forEach(reports, (report) =>
    decideOnUpload(accountId, report, options, { listings, fromThisFile: [] })
  )
})
