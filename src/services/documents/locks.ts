import { Effect } from "effect"
import { requireEditor } from "../../domain/access/actor.ts"
import type { DocumentId, LegalEntityId } from "../../domain/ids.ts"
import { Database } from "../../layers/database/database.ts"
import { lockBindings } from "./bindings.ts"
import { findDocument } from "./read.ts"

/** Files, documents, the bindings, then the working versions of the documents' entities. */
export const lockDocuments = Effect.fnUntraced(function* (
  ids: ReadonlyArray<DocumentId>,
  entityIds: ReadonlyArray<LegalEntityId>
) {
  const sql = yield* Database
  yield* sql`
    SELECT FROM stored_files WHERE id IN (SELECT file_id FROM documents WHERE id = ANY(${ids}::uuid[]))
    ORDER BY id FOR NO KEY UPDATE`
  // Not FOR UPDATE: a new version, which holds the bindings' lock, must be able to refer to the document.
  yield* sql`SELECT FROM documents WHERE id = ANY(${ids}::uuid[]) ORDER BY id FOR NO KEY UPDATE`
  yield* lockBindings
  yield* sql`
    SELECT FROM versions
    WHERE is_working AND id IN (SELECT version_id FROM version_entities WHERE legal_entity_id = ANY(${entityIds}::uuid[]))
    ORDER BY id FOR SHARE`
})

/** Takes every lock that a change to the document needs, and gives it as it is then. `others` are of its entity. */
export const lockDocument = Effect.fnUntraced(function* (id: DocumentId, others: ReadonlyArray<DocumentId> = []) {
  const { legal_entity_id } = yield* findDocument(id)
  yield* requireEditor
  yield* lockDocuments([id, ...others], [legal_entity_id])
  return yield* findDocument(id)
})
