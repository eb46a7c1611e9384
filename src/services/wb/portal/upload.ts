import { DateTime, Effect, Result, Schema } from "effect"
import { datesOfWeek, moscowDay } from "../../../domain/calendar.ts"
import { ImportId, type WbAccountId } from "../../../domain/ids.ts"
import { IfMatch, requireUnchanged } from "../../../domain/revision.ts"
import type { Upload } from "../../../domain/upload.ts"
import { Import } from "../../../domain/wb/imports/import.ts"
import { MAX_ATTEMPTS } from "../../../domain/wb/imports/retry.ts"
import { checkRequestedDates } from "../../../domain/wb/portal/file-reports.ts"
import type { ReportFileOptions } from "../../../domain/wb/portal/report-file.ts"
import { Database } from "../../../layers/database/database.ts"
import { oneRow } from "../../../layers/database/rows.ts"
import { snapshot, transaction } from "../../../layers/database/transaction.ts"
import { recordChange } from "../../audit/record.ts"
import { once, unlessRepeated } from "../../operations/idempotency/once.ts"
import { repairCopies } from "../../operations/objects/integrity.ts"
import { claimObject } from "../../operations/objects/unclaimed.ts"
import { findAccount } from "../accounts/read.ts"
import { importEvent } from "../imports/change.ts"
import { wakeRunner } from "../imports/enqueue.ts"
import { readImport } from "../imports/read.ts"
import { refuseIfInOtherAccount } from "./other-accounts.ts"
import { foreseeDecisions, readContent, type UploadedContent } from "./plan.ts"
import { replacedBy, withReplaced, wouldReplace } from "./replacing.ts"

/** Some 10,000 lines. */
const CHECKED_AT_ONCE_BYTES = 2 * 1024 * 1024

const check = Effect.fnUntraced(function* (
  accountId: WbAccountId,
  content: UploadedContent,
  options: ReportFileOptions
) {
  const decisions = yield* foreseeDecisions(accountId, content, options)
  if (options.mode === "replace") yield* requireUnchanged(replacedBy(decisions))
  yield* refuseIfInOtherAccount(accountId, content)
  yield* Effect.catchTag(Effect.fromResult(Result.all(decisions)), ["WeekHasReport", "ReportDiffers"], (question) =>
    Effect.flatMap(wouldReplace(accountId, content), (replaces) => Effect.fail(withReplaced(question, replaces)))
  )
})

/** Lets a small file's fault answer its request. The import checks every file in any case. */
const refuseEarly = Effect.fnUntraced(
  function* (accountId: WbAccountId, { key, name }: Upload, options: ReportFileOptions) {
    const content = yield* readContent(key, name, options)
    yield* snapshot(check(accountId, content, options))
  },
  Effect.scoped,
  Effect.catchTag("ObjectMissing", Effect.die),
  Effect.timeoutOption("10 seconds")
)

const queueFile = Effect.fnUntraced(function* (
  accountId: WbAccountId,
  { key, name, size, sha256 }: Upload,
  options: ReportFileOptions
) {
  const sql = yield* Database
  const account = yield* findAccount(accountId, "FOR KEY SHARE")
  const day = options.date_from ?? options.date_to
  const row = {
    account_id: accountId,
    kind: "report",
    source: "file",
    file_name: name,
    max_attempts: MAX_ATTEMPTS.user,
    ...(day !== undefined && datesOfWeek(day))
  }
  const { id } = yield* oneRow(
    Schema.Struct({ id: ImportId }),
    sql`INSERT INTO wb_imports ${sql.insert(row)} RETURNING id`
  )
  const queued = { ...options, if_match: yield* IfMatch }
  yield* sql`
    INSERT INTO wb_import_files (import_id, object_key, sha256, options)
    VALUES (${id}, ${key}, ${sha256}, ${JSON.stringify(queued)}::jsonb)`
  yield* claimObject(key)
  yield* recordChange({
    ...importEvent("WB_REPORT_FILE_UPLOAD", id, account.legal_entity_id),
    after_value: { account_id: accountId, name, size, sha256, ...options }
  })
  yield* wakeRunner
  return yield* readImport(id)
}, transaction)

/** Needs `requireAccountEditor`. */
export const uploadReportFile = Effect.fn("ReportFiles.upload")(function* (
  accountId: WbAccountId,
  upload: Upload,
  options: ReportFileOptions
) {
  yield* Effect.fromResult(checkRequestedDates(options, moscowDay(yield* DateTime.now)))
  // First, since the file may be refused below and still be the one that was lost.
  yield* repairCopies(upload)
  if (upload.size <= CHECKED_AT_ONCE_BYTES) yield* unlessRepeated(refuseEarly(accountId, upload, options))
  return yield* once(queueFile(accountId, upload, options), Import, () => findAccount(accountId))
})
