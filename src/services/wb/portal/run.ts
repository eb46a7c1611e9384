import { Effect, Schema, Semaphore } from "effect"
import { type Dates, weekOf } from "../../../domain/calendar.ts"
import { ImportFailure, LeaseLost } from "../../../domain/wb/imports/errors.ts"
import type { FileOutcome } from "../../../domain/wb/imports/import.ts"
import type { Decision } from "../../../domain/wb/portal/file-decision.ts"
import { fingerprintOf, weekOfCharges } from "../../../domain/wb/portal/file-reports.ts"
import { ReportFileOptions } from "../../../domain/wb/portal/report-file.ts"
import { Database } from "../../../layers/database/database.ts"
import { advisoryLock } from "../../../layers/database/locks.ts"
import { optionalRow } from "../../../layers/database/rows.ts"
import { releaseObject } from "../../operations/objects/unclaimed.ts"
import { lockFigures } from "../daily-sums.ts"
import { type ClaimedImport, succeed } from "../imports/lease.ts"
import { pageTransaction, withPageSlot } from "../imports/page.ts"
import { saveListings } from "../reports/listings.ts"
import { recordOutcome } from "../reports/outcome.ts"
import { settleWeeks } from "../reports/settle.ts"
import { refuseIfInOtherAccount } from "./other-accounts.ts"
import { decideOnUpload, readContent, type UploadedContent } from "./plan.ts"
import { applyDecision } from "./store.ts"

const QueuedFile = Schema.Struct({ object_key: Schema.String, file_name: Schema.String, options: ReportFileOptions })

/** A large file holds a reader's process for minutes, so one is always left for trial balances and cost lists. */
const reading = Semaphore.makeUnsafe(2)

const spanOf = (runs: ReadonlyArray<Dates>): Dates => {
  const days = runs.flatMap(({ date_from, date_to }) => [date_from, date_to]).sort()
  return { date_from: days[0] ?? "", date_to: days.at(-1) ?? "" }
}

const outcomesOf = ({ action, outcome, upload }: Decision, isCounted: boolean): Array<FileOutcome> => {
  const { report_id, date_from, date_to, dated_by, workbooks } = upload
  const isStored = action === "store" || action === "extend"
  const chargedIn = weekOfCharges(workbooks) ?? weekOf(date_from)
  const isInDoubt = action === "store" && dated_by !== "wildberries" && chargedIn !== weekOf(date_from)
  const codes = [
    isStored && !isCounted ? "not_counted" : outcome,
    ...(isInDoubt ? ["week_in_doubt" as const] : [])
  ] as const
  return codes.map((code) => ({ code, report_id, date_from, date_to }))
}

const applyContent = Effect.fnUntraced(function* (
  job: ClaimedImport,
  file: typeof QueuedFile.Type,
  content: UploadedContent
) {
  const sql = yield* Database
  const { accountId } = job
  const { reports, listings } = content
  yield* lockFigures(accountId)
  // The same file may be on its way into another account.
  for (const key of reports.map(({ workbooks }) => fingerprintOf(workbooks)).sort())
    yield* advisoryLock(`wb-file ${key}`)
  yield* refuseIfInOtherAccount(accountId, content)

  const outcomes: Array<FileOutcome> = []
  if (listings.length > 0) {
    yield* settleWeeks(accountId, yield* saveListings(accountId, listings))
    outcomes.push({ code: "list_read", report_id: null, ...spanOf(listings) })
  }
  const fromThisFile: Array<string> = []
  for (const report of reports) {
    const decision = yield* decideOnUpload(accountId, report, file.options, { listings: [], fromThisFile })
    const id = yield* applyDecision(accountId, decision)
    const counted = yield* sql`SELECT FROM wb_reports WHERE id = ${id ?? null} AND is_counted`
    outcomes.push(...outcomesOf(decision, counted.length > 0))
    if (id !== undefined) fromThisFile.push(id)
  }

  yield* sql`DELETE FROM wb_import_files WHERE import_id = ${job.id}`
  yield* releaseObject(file.object_key)
  const { date_from: from, date_to: to } = spanOf(outcomes)
  yield* recordOutcome(job, { from, to }, outcomes)
  const workbooks = reports.flatMap((report) => report.workbooks)
  yield* succeed(job, { pages: workbooks.length, lines: workbooks.reduce((total, { lines }) => total + lines, 0) })
})

const refusal = ({ code, detail }: { readonly code: string; readonly detail: string }): ImportFailure =>
  new ImportFailure({ code, message: detail, final: true })

/** Reads the file with no connection held, then stores all of it or nothing. */
export const importReportFile = Effect.fn("ReportFiles.import")(
  function* (job: ClaimedImport) {
    const sql = yield* Database
    const file = yield* optionalRow(
      QueuedFile,
      sql`SELECT object_key, file_name, options FROM wb_import_files JOIN wb_imports ON id = import_id WHERE id = ${job.id}`
    )
    if (file === undefined) return yield* new LeaseLost()
    const content = yield* reading.withPermit(readContent(file.object_key, file.file_name, file.options))
    yield* withPageSlot(pageTransaction(job, applyContent(job, file, content)))
  },
  Effect.scoped,
  Effect.catchTag(
    [
      "NotAWbReport",
      "InvalidReportFile",
      "FileTooLarge",
      "WeekUnknown",
      "WeekHasReport",
      "SeveralWeeks",
      "ReportDiffers",
      "ReportInOtherAccount"
    ],
    refusal
  ),
  Effect.catchTag("ObjectMissing", () =>
    refusal({ code: "FILE_MISSING", detail: "The uploaded file is gone from the object store. Upload it again." })
  )
)
