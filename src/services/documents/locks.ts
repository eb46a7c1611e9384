import { Effect, Schema } from "effect"
import { requireEditor } from "../../domain/access/actor.ts"
import { VersionNotEditable } from "../../domain/consolidation/version.ts"
import type { DocumentId } from "../../domain/ids.ts"
import { Database } from "../../layers/database/database.ts"
import { optionalRow } from "../../layers/database/rows.ts"
import { lockBindings } from "./bindings.ts"
import { findDocument } from "./read.ts"

/** Takes every lock that a change to the document needs, and gives it as it is then. `others` are of its entity. */
export const lockDocument = Effect.fnUntraced(function* (id: DocumentId, others: ReadonlyArray<DocumentId> = []) {
  const sql = yield* Database
  const { legal_entity_id } = yield* findDocument(id)
  yield* requireEditor
  const ids = [id, ...others]
  yield* sql`
    SELECT FROM stored_files WHERE id IN (SELECT file_id FROM documents WHERE id = ANY(${ids}::uuid[]))
    ORDER BY id FOR NO KEY UPDATE`
  // Not FOR UPDATE: a new version, which holds the bindings' lock, must be able to refer to the document.
  yield* sql`SELECT FROM documents WHERE id = ANY(${ids}::uuid[]) ORDER BY id FOR NO KEY UPDATE`
  yield* lockBindings
  yield* sql`
    SELECT FROM versions
    WHERE is_working AND id IN (SELECT version_id FROM version_entities WHERE legal_entity_id = ${legal_entity_id})
    ORDER BY id FOR SHARE`
  return yield* findDocument(id)
})

/** Refuses a locked document that a verified version depends on. */
export const requireNotFrozen = Effect.fnUntraced(function* (id: DocumentId) {
  const sql = yield* Database
  const version = yield* optionalRow(
    Schema.Struct({ number: Schema.Int, name: Schema.String }),
    sql`
      SELECT v.number, c.name
      FROM version_documents JOIN versions v ON v.id = version_id JOIN consolidations c ON c.id = v.consolidation_id
      WHERE document_id = ${id} AND v.status = 'VERIFIED' ORDER BY v.verified_at LIMIT 1`
  )
  if (version === undefined) return undefined
  return yield* new VersionNotEditable({
    detail: `The document is part of verified version ${version.number} of "${version.name}". Upload the file again, and confirm the corrected document in place of this one for a new version.`
  })
})
