import { Effect, Schema } from "effect"
import type { Document } from "../../domain/documents/document.ts"
import { DocumentId } from "../../domain/ids.ts"
import { Database } from "../../layers/database/database.ts"
import { allRows } from "../../layers/database/rows.ts"
import { recordChange } from "../audit/record.ts"
import { unbindDocument } from "./bindings.ts"
import { documentEvent } from "./event.ts"
import { findDocument } from "./read.ts"

/**
 * The other confirmed documents in this one's place. A file with no consolidation competes in all of them, so it can
 * have several. A document that was let into a consolidation of another period occupies both periods, or a version
 * would get two for one account.
 */
export const holdersOfPlace = Effect.fnUntraced(function* (id: DocumentId) {
  const sql = yield* Database
  const holders = yield* allRows(
    Schema.Struct({ id: DocumentId }),
    sql`
      WITH claims AS NOT MATERIALIZED (
        SELECT d.id, d.status, d.legal_entity_id, d.kind, d.osv_account_code, f.consolidation_id,
               ARRAY[period_key(d.period_year, d.period_quarter, d.is_cumulative),
                     period_key(c.period_year, c.period_quarter, c.is_cumulative)] AS periods
        FROM documents d JOIN stored_files f ON f.id = d.file_id LEFT JOIN consolidations c ON c.id = f.consolidation_id)
      SELECT holder.id FROM claims own JOIN claims holder USING (legal_entity_id, kind)
      WHERE own.id = ${id} AND holder.id <> own.id AND holder.status = 'CONFIRMED'
        AND holder.osv_account_code IS NOT DISTINCT FROM own.osv_account_code
        AND coalesce(holder.consolidation_id = own.consolidation_id, holder.periods && own.periods)
      ORDER BY holder.id`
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
    action: "FILE_REPLACE",
    section: "PRIMARY_DOCUMENTS",
    object_type: "stored_file",
    object_id: file_id,
    legal_entity_ids: [legal_entity_id],
    before_value: { status: "RECOGNIZED" },
    after_value: { status: "REPLACED", replaced_by_file_id: successor.file_id }
  })
})

/** Takes a locked holder out of its place. Verified and cancelled versions keep it. */
export const replaceHolder = Effect.fnUntraced(function* (id: DocumentId, successor: Document) {
  const sql = yield* Database
  const holder = yield* findDocument(id)
  yield* sql`UPDATE documents SET status = 'REPLACED' WHERE id = ${id}`
  yield* recordChange({
    ...documentEvent("DOCUMENT_REPLACE", holder),
    before_value: { status: holder.status },
    after_value: { status: "REPLACED", replaced_by: successor.id, unbound_version_ids: yield* unbindDocument(id) }
  })
  yield* replaceFileIfSpent(holder, successor)
})
