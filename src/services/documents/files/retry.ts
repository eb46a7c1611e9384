import { Effect, Schema } from "effect"
import { requireEditor } from "../../../domain/access/actor.ts"
import { isWorking, versionIsFinal } from "../../../domain/consolidation/version.ts"
import { retryRefusal } from "../../../domain/documents/retry.ts"
import { FileId, JobId, LegalEntityId, VersionId, type ConsolidationId } from "../../../domain/ids.ts"
import { requireUnchanged } from "../../../domain/revision.ts"
import { Database } from "../../../layers/database/database.ts"
import { allRows } from "../../../layers/database/rows.ts"
import { transaction } from "../../../layers/database/transaction.ts"
import { findVersion } from "../../consolidation/versions/read.ts"
import { lockForRetry, queueNextAttempts } from "./next-attempt.ts"
import { findFile, readFiles } from "./read.ts"

/** Locks the consolidation's working versions and gives their entities. */
const lockWorkingPerimeters = Effect.fnUntraced(function* (id: ConsolidationId | null) {
  const sql = yield* Database
  const versions = yield* allRows(
    Schema.Struct({ id: VersionId }),
    sql`SELECT id FROM versions WHERE consolidation_id = ${id} AND is_working ORDER BY id FOR SHARE`
  )
  // A new statement: the one that waited for the lock would still see the old perimeter.
  const entities = yield* allRows(
    Schema.Struct({ id: LegalEntityId }),
    sql`
      SELECT legal_entity_id AS id FROM version_entities
      WHERE version_id = ANY(${versions.map((version) => version.id)}::uuid[])`
  )
  return new Set(entities.map((entity) => entity.id))
})

export const retryFile = Effect.fn("Files.retry")(function* (id: FileId) {
  const { current_job, consolidation_id } = yield* findFile(id)
  yield* requireEditor
  const files = yield* lockForRetry([{ file_id: id, job_id: current_job.id }])
  yield* requireUnchanged(yield* findFile(id))
  const perimeter = yield* lockWorkingPerimeters(consolidation_id)
  for (const file of files) yield* retryRefusal(file, perimeter) ?? Effect.void
  yield* queueNextAttempts(files)
  return yield* findFile(id)
}, transaction)

/** One entity of the perimeter is enough, and the version's `legal_entity_ids` are those that the caller sees. */
const findVersionToRetryIn = Effect.fnUntraced(function* (id: VersionId) {
  const version = yield* findVersion(id)
  yield* requireEditor
  return isWorking(version.status) ? version : yield* versionIsFinal(version)
})

export const retryFilesOfVersion = Effect.fn("Files.retryBatch")(function* (id: VersionId) {
  const sql = yield* Database
  const { consolidation_id, legal_entity_ids } = yield* findVersionToRetryIn(id)
  const selected = yield* allRows(
    Schema.Struct({ file_id: FileId, job_id: JobId }),
    sql`
      SELECT id AS file_id, current_job_id AS job_id FROM stored_files
      WHERE consolidation_id = ${consolidation_id} AND status = 'ERROR'
        AND legal_entity_id = ANY(${legal_entity_ids}::uuid[])`
  )
  const files = yield* lockForRetry(selected)
  yield* sql`SELECT FROM versions WHERE id = ${id} FOR SHARE`
  const perimeter = new Set((yield* findVersionToRetryIn(id)).legal_entity_ids)

  const verdicts = files.map((file) => ({ file, refusal: retryRefusal(file, perimeter) }))
  const eligible = verdicts.flatMap(({ file, refusal }) => (refusal ? [] : [file]))
  yield* queueNextAttempts(eligible, { consolidation_id })
  return {
    accepted: yield* readFiles(eligible.map(({ file_id }) => file_id)),
    skipped: verdicts.flatMap(({ file, refusal }) => (refusal ? [{ file_id: file.file_id, code: refusal.code }] : []))
  }
}, transaction)
