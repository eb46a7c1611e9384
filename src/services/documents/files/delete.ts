import { Effect, Schema } from "effect"
import { requireEditor } from "../../../domain/access/actor.ts"
import { isFinal } from "../../../domain/documents/job.ts"
import { fileDeleted } from "../../../domain/documents/recognition/outcome.ts"
import type { FileId } from "../../../domain/ids.ts"
import { requireUnchangedWithContents } from "../../../domain/revision.ts"
import { Database } from "../../../layers/database/database.ts"
import { transaction } from "../../../layers/database/transaction.ts"
import { deleteFileIfEmpty, markDocumentDeleted } from "../delete.ts"
import { lockDocument } from "../locks.ts"
import { findDocument } from "../read.ts"
import { finishJob } from "../recognition/finish-job.ts"
import { requireNotFrozen } from "../versions.ts"
import { findFile, readDeletedFile } from "./read.ts"

class RetriedMeanwhile extends Schema.TaggedError<RetriedMeanwhile>()("RetriedMeanwhile", {}) {}

const lockJobAndFile = Effect.fnUntraced(function* (id: FileId) {
  const sql = yield* Database
  const { current_job } = yield* findFile(id)
  yield* requireEditor
  // Job before file: the reply consumer, the sweeper and a retry lock in this order.
  yield* sql`SELECT FROM recognition_jobs WHERE id = ${current_job.id} FOR UPDATE`
  yield* sql`SELECT FROM stored_files WHERE id = ${id} FOR UPDATE`
  const file = yield* findFile(id)
  return file.current_job.id === current_job.id ? file : yield* new RetriedMeanwhile()
})

/**
 * A newer job must not be locked while the file is held, so rolling back to the savepoint gives up both locks and the
 * work starts again. A file has only so many attempts, which bounds that.
 */
const lockFile = Effect.fnUntraced(function* (id: FileId) {
  const sql = yield* Database
  return yield* sql
    .withTransaction(lockJobAndFile(id))
    .pipe(Effect.retry({ while: (error) => error._tag === "RetriedMeanwhile" }))
})

/** Deletes the file with all its documents, replaced ones too. An open job fails, so its reply will change nothing. */
export const deleteFile = Effect.fn("Files.delete")(function* (id: FileId) {
  const file = yield* lockFile(id)
  yield* requireUnchangedWithContents(file)
  if (file.status === "DELETED") return file

  const [first, ...others] = file.document_ids
  if (first !== undefined) yield* lockDocument(first, others)
  const documents = yield* Effect.forEach(file.document_ids, (each) => findDocument(each))
  const live = documents.filter(({ status }) => status !== "DELETED")
  for (const document of live) yield* requireNotFrozen(document.id)

  for (const document of live) yield* markDocumentDeleted(document)
  yield* deleteFileIfEmpty(id)
  if (!isFinal(file.current_job.status))
    yield* finishJob(file.current_job.id, { status: "failed", failure: fileDeleted })
  return yield* readDeletedFile(id)
}, transaction)
