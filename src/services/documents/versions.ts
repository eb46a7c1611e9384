// Documents and versions lock each other by design. This is the only file of documents that may import consolidation.
import { Effect, Schema } from "effect"
import { requireEditor } from "../../domain/access/actor.ts"
import { isWorking, versionIsFinal } from "../../domain/consolidation/version.ts"
import { VersionNotEditable } from "../../domain/documents/confirmation.ts"
import { type ConsolidationId, type DocumentId, LegalEntityId, VersionId } from "../../domain/ids.ts"
import { message } from "../../domain/language/message.ts"
import { explained } from "../../domain/problem.ts"
import { Database } from "../../layers/database/database.ts"
import { allRows, optionalRow } from "../../layers/database/rows.ts"
import { findVersion } from "../consolidation/versions/read.ts"

export { findConsolidation } from "../consolidation/read.ts"
export { findVersion }

/** Locks the consolidation's working versions and gives their entities. */
export const lockWorkingPerimeters = Effect.fnUntraced(function* (id: ConsolidationId | null) {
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

/** One entity of the perimeter is enough, and the version's `legal_entity_ids` are those that the caller sees. */
export const findVersionToWorkIn = Effect.fnUntraced(function* (id: VersionId) {
  const version = yield* findVersion(id)
  yield* requireEditor
  return isWorking(version.status) ? version : yield* versionIsFinal(version)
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
  return yield* new VersionNotEditable(explained(message("DOCUMENT_IN_VERIFIED_VERSION", version)))
})
