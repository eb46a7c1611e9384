import { Effect } from "effect"
import { checkNotRetired } from "../../domain/documents/confirmation.ts"
import type { Document } from "../../domain/documents/document.ts"
import type { DocumentId, FileId } from "../../domain/ids.ts"
import { requireUnchanged } from "../../domain/revision.ts"
import { Database } from "../../layers/database/database.ts"
import { transaction } from "../../layers/database/transaction.ts"
import { recordChange } from "../audit/record.ts"
import { unbindDocument } from "./bindings.ts"
import { documentEvent, fileEvent } from "./event.ts"
import { findFile } from "./files/read.ts"
import { lockDocument } from "./locks.ts"
import { readDeletedDocument } from "./read.ts"
import { requireNotFrozen } from "./versions.ts"

/** The caller has locked the document, and no verified version holds it. */
export const markDocumentDeleted = Effect.fnUntraced(function* (document: Document) {
  const sql = yield* Database
  yield* sql`UPDATE documents SET status = 'DELETED' WHERE id = ${document.id}`
  yield* recordChange({
    ...documentEvent("DOCUMENT_DELETE", document),
    before_value: { status: document.status },
    after_value: { status: "DELETED", unbound_version_ids: yield* unbindDocument(document.id) }
  })
})

/** Deletes a locked file unless it still has a document. */
export const deleteFileIfEmpty = Effect.fnUntraced(function* (id: FileId) {
  const sql = yield* Database
  const { name, status, legal_entity_id } = yield* findFile(id)
  const deleted = yield* sql`
    UPDATE stored_files SET status = 'DELETED'
    WHERE id = ${id} AND NOT EXISTS (SELECT FROM documents WHERE file_id = ${id} AND status <> 'DELETED')
    RETURNING id`
  if (deleted.length === 0) return
  yield* recordChange({
    ...fileEvent("FILE_DELETE", id, legal_entity_id),
    before_value: { name, status },
    after_value: { status: "DELETED" }
  })
})

export const deleteDocument = Effect.fn("Documents.delete")(function* (id: DocumentId) {
  const document = yield* lockDocument(id)
  yield* requireUnchanged(document)
  if (document.status === "DELETED") return document
  yield* requireNotFrozen(id)
  yield* Effect.fromResult(checkNotRetired(document))
  yield* markDocumentDeleted(document)
  yield* deleteFileIfEmpty(document.file_id)
  return yield* readDeletedDocument(id)
}, transaction)
