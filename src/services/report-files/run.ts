import { Array as Arr, Effect, Schema, Semaphore } from "effect"
import type { FileReport } from "../../domain/profit/file-reports.ts"
import { ReportFileOptions } from "../../domain/profit/report-file.ts"
import { ImportFailure } from "../../domain/wb/errors.ts"
import { Database } from "../../layers/database/database.ts"
import { optionalRow } from "../../layers/database/rows.ts"
import { releaseObject } from "../objects/unclaimed.ts"
import { lockFigures, rebuildWeek } from "../wb/daily-sums.ts"
import { type Job, LeaseLost, succeed, updateOwned } from "../wb/job.ts"
import { pageTransaction, withPageSlot } from "../wb/page.ts"
import { decideOnReports, readReports } from "./plan.ts"
import { dropFileReport, storeFileReport } from "./store.ts"

const QueuedFile = Schema.Struct({ object_key: Schema.String, file_name: Schema.String, options: ReportFileOptions })

/** A large file holds a reader's process for minutes, so one is always left for trial balances and cost lists. */
const reading = Semaphore.makeUnsafe(2)

const applyReports = Effect.fnUntraced(function* (
  job: Job,
  file: typeof QueuedFile.Type,
  reports: ReadonlyArray<FileReport>
) {
  const sql = yield* Database
  const { accountId } = job
  yield* lockFigures(accountId)
  const decisions = yield* decideOnReports(accountId, reports, file.options)
  const stores = decisions.filter((decision) => decision.action === "store")
  const replaced = Arr.dedupe(stores.flatMap(({ replaces }) => replaces))
  // A report that one part of an archive repeats may be replaced by another part. Then the repeat must stand in for it.
  const added = decisions
    .filter((decision) => decision.action === "store" || (decision.repeats && replaced.includes(decision.repeats)))
    .map(({ report }) => report)

  for (const report of replaced) yield* dropFileReport(accountId, report)
  for (const report of added) yield* storeFileReport(accountId, report)
  for (const decision of decisions) {
    if (decision.action === "skip" && decision.tellsId) {
      yield* sql`UPDATE wb_reports SET report_id = ${decision.report.reportId} WHERE id = ${decision.repeats?.id ?? null}`
    }
  }
  for (const week of new Set([...replaced, ...added].map((report) => report.week))) yield* rebuildWeek(accountId, week)

  yield* sql`DELETE FROM wb_import_files WHERE import_id = ${job.id}`
  yield* releaseObject(file.object_key)
  const weeks = reports.map(({ week }) => week).sort()
  const workbooks = reports.flatMap((report) => report.workbooks)
  const note = decisions.map((decision) => decision.note).join("\n")
  yield* updateOwned(job, sql`note = ${note}, date_from = ${weeks[0]}, date_to = ${weeks.at(-1)}::date + 6`)
  yield* succeed(job, { pages: workbooks.length, lines: workbooks.reduce((total, { lines }) => total + lines, 0) })
})

const refusal = ({ code, detail }: { readonly code: string; readonly detail: string }): ImportFailure =>
  new ImportFailure({ code, message: detail, final: true })

/** Reads the file with no connection held, then stores all of it or nothing. */
export const importReportFile = Effect.fn("ReportFiles.import")(
  function* (job: Job) {
    const sql = yield* Database
    const file = yield* optionalRow(
      QueuedFile,
      sql`SELECT object_key, file_name, options FROM wb_import_files JOIN wb_imports ON id = import_id WHERE id = ${job.id}`
    )
    if (file === undefined) return yield* new LeaseLost()
    const reports = yield* reading.withPermit(readReports(file.object_key, file.file_name, file.options))
    yield* withPageSlot(pageTransaction(job, applyReports(job, file, reports)))
  },
  Effect.scoped,
  Effect.catchTag(["NotAWbReport", "InvalidReportFile", "FileTooLarge", "WeekUnknown", "WeekHasReport"], refusal),
  Effect.catchTag("ObjectMissing", () =>
    refusal({ code: "FILE_MISSING", detail: "The uploaded file is gone from the object store. Upload it again." })
  )
)
