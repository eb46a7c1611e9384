import { Effect, Schema } from "effect"
import type { Document } from "../../domain/documents/document.ts"
import { DocumentId } from "../../domain/ids.ts"
import { Database } from "../../layers/database/database.ts"
import { allRows } from "../../layers/database/rows.ts"
import { recordChange } from "../audit/record.ts"
import { unbindDocument } from "./bindings.ts"
import { documentEvent, fileEvent } from "./event.ts"
import { HOLDERS } from "./holders.ts"
import { findDocument } from "./read.ts"

/** The other confirmed documents in this one's place. */
export const holdersOfPlace = Effect.fnUntraced(function* (id: DocumentId) {
  const sql = yield* Database
  const holders = yield* allRows(
    Schema.Struct({ id: DocumentId }),
    sql`SELECT holder_id AS id FROM ${sql.literal(HOLDERS)} WHERE own_id = ${id} ORDER BY holder_id`
  )
  return holders.map((holder) => holder.id)
})

const replaceFileIfSpent = Effect.fnUntraced(function* ({ file_id, legal_entity_id }: Document, successor: Document) {
  const sql = yield* Database
  const replaced = yield* sql`
    UPDATE stored_files SET status = 'REPLACED'
    WHERE id = ${file_id} AND NOT EXISTS (SELECT FROM documents WHERE file_id = ${file_id} AND status <> 'REPLACED')
    RETURNING id`
  if (replaced.length === 0) return
  yield* recordChange({
    ...fileEvent("FILE_REPLACE", file_id, legal_entity_id),
    before_value: { status: "RECOGNIZED" },
    after_value: { status: "REPLACED", replaced_by_file_id: successor.file_id }
  })
})

/** Takes a locked holder out of its place. Verified and cancelled versions keep it. */
export const replaceHolder = Effect.fnUntraced(function* (id: DocumentId, successor: Document) {
  const sql = yield* Database
  const holder = yield* findDocument(id)
  yield* sql`UPDATE documents SET status = 'REPLACED', replaced_by = ${successor.id} WHERE id = ${id}`
  yield* recordChange({
    ...documentEvent("DOCUMENT_REPLACE", holder),
    before_value: { status: holder.status },
    after_value: { status: "REPLACED", replaced_by: successor.id, unbound_version_ids: yield* unbindDocument(id) }
  })
  yield* replaceFileIfSpent(holder, successor)
})
