import { Effect, Schema } from "effect"
import { Actor, requireEditor } from "../../../domain/access/actor.ts"
import type { FileDestination } from "../../../domain/documents/file.ts"
import { PIPELINE } from "../../../domain/documents/recognition/contract.ts"
import { FileId, JobId } from "../../../domain/ids.ts"
import type { Upload } from "../../../domain/upload.ts"
import { Database } from "../../../layers/database/database.ts"
import { advisoryLock } from "../../../layers/database/locks.ts"
import { optionalRow } from "../../../layers/database/rows.ts"
import { briefTransaction } from "../../../layers/database/transaction.ts"
import { Settings } from "../../../layers/settings/settings.ts"
import { recordChange } from "../../audit/record.ts"
import { findLegalEntity } from "../../legal-entities/read.ts"
import { claimObject } from "../../operations/objects/unclaimed.ts"
import { fileEvent } from "../event.ts"
import { findConsolidation } from "../versions.ts"
import { queueJobs } from "./queue-jobs.ts"
import { findFile } from "./read.ts"

/** An earlier upload of these bytes that can still be worked on. One that cannot must not stand in a new one's way. */
const usableTwin = Effect.fnUntraced(function* (sha256: string, destination: FileDestination) {
  const sql = yield* Database
  return yield* optionalRow(
    Schema.Struct({ id: FileId }),
    sql`
      SELECT id FROM stored_files file
      WHERE legal_entity_id = ${destination.legal_entity_id} AND sha256 = ${sha256}
        AND consolidation_id IS NOT DISTINCT FROM ${destination.consolidation_id ?? null}::uuid
        AND (status IN ('UPLOADED', 'PROCESSING')
          OR EXISTS (SELECT FROM documents WHERE file_id = file.id AND status IN ('RECOGNIZED', 'CONFIRMED')))
        AND NOT EXISTS (
          SELECT FROM documents
          JOIN version_documents ON document_id = documents.id
          JOIN versions ON versions.id = version_id
          WHERE file_id = file.id AND versions.status = 'VERIFIED')
      ORDER BY seq DESC LIMIT 1`
  )
})

export const registerUpload = Effect.fn("Files.registerUpload")(function* (
  upload: Upload,
  destination: FileDestination
) {
  const sql = yield* Database
  const { legal_entity_id, consolidation_id = null } = destination
  const { key, name, size, sha256 } = upload
  yield* findLegalEntity(legal_entity_id, "FOR KEY SHARE")
  if (consolidation_id !== null) yield* findConsolidation(consolidation_id, "FOR KEY SHARE")
  yield* requireEditor

  // There is no row to lock yet, and a double click must not make two files.
  yield* advisoryLock(`upload ${legal_entity_id} ${sha256}`)
  const twin = yield* usableTwin(sha256, destination)
  if (twin !== undefined) return { file: yield* findFile(twin.id), isNew: false }

  const id = FileId.make(crypto.randomUUID())
  const job = {
    id: JobId.make(crypto.randomUUID()),
    file_id: id,
    attempt: 1,
    max_attempts: (yield* Settings).recognitionMaxAttempts,
    pipeline: PIPELINE
  }
  const facts = { name, size, sha256, legal_entity_id, consolidation_id }
  const row = { ...facts, id, object_key: key, current_job_id: job.id, uploaded_by: (yield* Actor).id }
  yield* claimObject(key)
  yield* sql`INSERT INTO stored_files ${sql.insert(row)}`
  yield* queueJobs([job])
  yield* recordChange({
    ...fileEvent("FILE_UPLOAD", id, legal_entity_id),
    after_value: { ...facts, job_id: job.id }
  })
  return { file: yield* findFile(id), isNew: true }
}, briefTransaction)
