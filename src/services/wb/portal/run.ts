import { Effect, Schema, Semaphore } from "effect"
import { type Dates, weekOf } from "../../../domain/calendar.ts"
import type { WbAccountId } from "../../../domain/ids.ts"
import type { Refusal } from "../../../domain/problem.ts"
import { IfMatch, requireUnchanged } from "../../../domain/revision.ts"
import { asImportFailure, type ImportFailure, LeaseLost } from "../../../domain/wb/imports/errors.ts"
import type { FileOutcome } from "../../../domain/wb/imports/import.ts"
import type { Decision } from "../../../domain/wb/portal/file-decision.ts"
import { fingerprintOf, weekOfCharges } from "../../../domain/wb/portal/file-reports.ts"
import { ReportFileOptions } from "../../../domain/wb/portal/report-file.ts"
import { Database } from "../../../layers/database/database.ts"
import { advisoryLock } from "../../../layers/database/locks.ts"
import { allRows, optionalRow } from "../../../layers/database/rows.ts"
import { lockFigures } from "../daily-sums.ts"
import { type ClaimedImport, succeed, updateOwned } from "../imports/lease.ts"
import { pageTransaction, withPageSlot } from "../imports/page.ts"
import { saveListings } from "../reports/listings.ts"
import { recordOutcome } from "../reports/outcome.ts"
import { settleWeeks } from "../reports/settle.ts"
import { fillRepeatedLines } from "./fill.ts"
import { keepFile } from "./kept-files.ts"
import { refuseIfInOtherAccount } from "./other-accounts.ts"
import { decideOnUpload, readContent, type UploadedContent } from "./plan.ts"
import { wouldReplace } from "./replacing.ts"
import { applyDecision } from "./store.ts"

const QueuedFile = Schema.Struct({
  object_key: Schema.String,
  file_name: Schema.String,
  options: Schema.Struct({ ...ReportFileOptions.fields, if_match: Schema.optionalKey(Schema.String) })
})

/** A large file holds a reader's process for minutes, so one is always left for trial balances and cost lists. */
const reading = Semaphore.makeUnsafe(2)

const spanOf = (runs: ReadonlyArray<Dates>): Dates => {
  const days = runs.flatMap(({ date_from, date_to }) => [date_from, date_to]).sort()
  return { date_from: days[0] ?? "", date_to: days.at(-1) ?? "" }
}

const countedReports = Effect.fnUntraced(function* (accountId: WbAccountId) {
  const sql = yield* Database
  const rows = yield* allRows(
    Schema.Struct({ id: Schema.String }),
    sql`SELECT id FROM wb_reports WHERE account_id = ${accountId} AND is_counted`
  )
  return rows.map(({ id }) => id)
})

interface Settled {
  readonly isCounted: boolean
  readonly hasDisplaced: boolean
  readonly hasFilled: boolean
}

const codeOf = (
  { action, outcome }: Decision,
  { isCounted, hasDisplaced, hasFilled }: Settled
): FileOutcome["code"] => {
  if (action === "skip" || action === "describe") return hasFilled ? "filled" : outcome
  if (!isCounted) return "not_counted"
  return action === "store" && hasDisplaced ? "replaced" : outcome
}

const outcomesOf = (decision: Decision, settled: Settled): Array<FileOutcome> => {
  const { report_id, date_from, date_to, dated_by, workbooks } = decision.upload
  const chargedIn = weekOfCharges(workbooks) ?? weekOf(date_from)
  const isInDoubt = decision.action === "store" && dated_by !== "wildberries" && chargedIn !== weekOf(date_from)
  const codes = [codeOf(decision, settled), ...(isInDoubt ? ["week_in_doubt" as const] : [])]
  return codes.map((code) => ({ code, report_id, date_from, date_to }))
}

const applyContent = Effect.fnUntraced(function* (
  job: ClaimedImport,
  file: typeof QueuedFile.Type,
  content: UploadedContent
) {
  const { accountId } = job
  const { reports, listings } = content
  yield* lockFigures(accountId)
  // The same file may be on its way into another account.
  for (const key of reports.map(({ workbooks }) => fingerprintOf(workbooks)).sort())
    yield* advisoryLock(`wb-file ${key}`)
  if (file.options.mode === "replace" && file.options.if_match !== undefined) {
    yield* Effect.provideService(
      requireUnchanged(yield* wouldReplace(accountId, content)),
      IfMatch,
      file.options.if_match
    )
  }
  yield* refuseIfInOtherAccount(accountId, content)

  const outcomes: Array<FileOutcome> = []
  if (listings.length > 0) {
    yield* settleWeeks(accountId, yield* saveListings(accountId, listings))
    outcomes.push({ code: "list_read", report_id: null, ...spanOf(listings) })
  }
  const fromThisFile: Array<string> = []
  const filledIds: Array<string> = []
  for (const report of reports) {
    const decided = yield* decideOnUpload(accountId, report, file.options, { listings: [], fromThisFile })
    const decision = yield* Effect.fromResult(decided)
    const filled = yield* fillRepeatedLines(accountId, report.workbooks, decision)
    filledIds.push(...filled)
    const before = yield* countedReports(accountId)
    const id = yield* applyDecision(accountId, decision)
    const after = yield* countedReports(accountId)
    const hasDisplaced = before.some((other) => !after.includes(other))
    outcomes.push(
      ...outcomesOf(decision, { isCounted: after.includes(id ?? ""), hasDisplaced, hasFilled: filled.length > 0 })
    )
    if (id !== undefined) fromThisFile.push(id)
  }

  yield* keepFile(job, file.object_key, reports, filledIds)
  const { date_from: from, date_to: to } = spanOf(outcomes)
  yield* recordOutcome(job, { from, to }, outcomes)
  const workbooks = reports.flatMap((report) => report.workbooks)
  yield* succeed(job, { pages: workbooks.length, lines: workbooks.reduce((total, { lines }) => total + lines, 0) })
})

const refusal = (problem: Refusal): ImportFailure => asImportFailure(problem, { final: true })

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
    const noteReplaced = Effect.flatMap(wouldReplace(job.accountId, content), (replaces) =>
      updateOwned(job, sql`replaces = ${JSON.stringify(replaces)}::jsonb`)
    )
    yield* withPageSlot(pageTransaction(job, applyContent(job, file, content))).pipe(
      Effect.tapErrorTag(["WeekHasReport", "ReportDiffers", "ChangedMeanwhile"], () => noteReplaced)
    )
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
      "ReportInOtherAccount",
      "ChangedMeanwhile"
    ],
    refusal
  ),
  Effect.catchTag("ObjectMissing", () =>
    refusal({ code: "FILE_MISSING", detail: "The uploaded file is gone from the object store. Upload it again." })
  )
)
