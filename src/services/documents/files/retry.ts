import { Effect, Result, Schema } from "effect"
import { requireEditor } from "../../../domain/access/actor.ts"
import { checkRetryable } from "../../../domain/documents/retry.ts"
import { FileId, JobId, type VersionId } from "../../../domain/ids.ts"
import { requireUnchanged } from "../../../domain/revision.ts"
import { Database } from "../../../layers/database/database.ts"
import { allRows } from "../../../layers/database/rows.ts"
import { transaction } from "../../../layers/database/transaction.ts"
import { findVersionToWorkIn, lockWorkingPerimeters } from "../versions.ts"
import { lockForRetry, queueNextAttempts } from "./next-attempt.ts"
import { findFile, readFiles } from "./read.ts"

export const retryFile = Effect.fn("Files.retry")(function* (id: FileId) {
  const { current_job, consolidation_id } = yield* findFile(id)
  yield* requireEditor
  const files = yield* lockForRetry([{ file_id: id, job_id: current_job.id }])
  yield* requireUnchanged(yield* findFile(id))
  const perimeter = yield* lockWorkingPerimeters(consolidation_id)
  for (const file of files) yield* Effect.fromResult(checkRetryable(file, perimeter))
  yield* queueNextAttempts(files)
  return yield* findFile(id)
}, transaction)

export const retryFilesOfVersion = Effect.fn("Files.retryBatch")(function* (id: VersionId) {
  const sql = yield* Database
  const { consolidation_id, legal_entity_ids } = yield* findVersionToWorkIn(id)
  const selected = yield* allRows(
    Schema.Struct({ file_id: FileId, job_id: JobId }),
    sql`
      SELECT id AS file_id, current_job_id AS job_id FROM stored_files
      WHERE consolidation_id = ${consolidation_id} AND status = 'ERROR'
        AND legal_entity_id = ANY(${legal_entity_ids}::uuid[])`
  )
  const files = yield* lockForRetry(selected)
  yield* sql`SELECT FROM versions WHERE id = ${id} FOR SHARE`
  const perimeter = new Set((yield* findVersionToWorkIn(id)).legal_entity_ids)

  const verdicts = files.map((file) => ({ file, verdict: checkRetryable(file, perimeter) }))
  const eligible = verdicts.flatMap(({ file, verdict }) => (Result.isSuccess(verdict) ? [file] : []))
  yield* queueNextAttempts(eligible, { consolidation_id })
  return {
    accepted: yield* readFiles(eligible.map(({ file_id }) => file_id)),
    skipped: verdicts.flatMap(({ file, verdict }) =>
      Result.isFailure(verdict) ? [{ file_id: file.file_id, code: verdict.failure.code }] : []
    )
  }
}, transaction)
