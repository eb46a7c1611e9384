// The only module that makes or removes bindings. Its callers hold `lockBindings` and the versions' row locks.
import { Effect, Schema } from "effect"
import type { Statement } from "effect/sql"
import { VersionId, type ConsolidationId, type DocumentId, type LegalEntityId } from "../../domain/ids.ts"
import { Database } from "../../layers/database/database.ts"
import { allRows } from "../../layers/database/rows.ts"

/** Whoever confirms, binds or changes a version holds this, after any file and document and before any version. */
export const lockBindings = Database.use((sql) => Effect.asVoid(sql`LOCK TABLE bindings_lock IN EXCLUSIVE MODE`))

interface BoundVersion {
  readonly id: VersionId
  readonly consolidation_id: ConsolidationId
}

const versionIds = Effect.fnUntraced(function* (query: Statement.Statement<unknown>) {
  const rows = yield* allRows(Schema.Struct({ version_id: VersionId }), query)
  return rows.map((row) => row.version_id).toSorted()
})

/**
 * Binds the confirmed documents `d` to the working versions `v` that they fit. A file's own consolidation takes its
 * documents whatever their period, since confirming has already judged that.
 */
const bind = Effect.fnUntraced(function* (condition: Statement.Fragment) {
  const sql = yield* Database
  return yield* versionIds(sql`
    INSERT INTO version_documents (version_id, document_id, legal_entity_id, account_code)
    SELECT v.id, d.id, d.legal_entity_id, d.osv_account_code
    FROM documents d
    JOIN stored_files f ON f.id = d.file_id
    JOIN version_entities e ON e.legal_entity_id = d.legal_entity_id
    JOIN versions v ON v.id = e.version_id
    JOIN consolidations c ON c.id = v.consolidation_id
    WHERE ${condition} AND d.status = 'CONFIRMED' AND v.is_working
      AND coalesce(f.consolidation_id = c.id, (d.date_from, d.date_to) = (c.date_from, c.date_to))
    RETURNING version_id`)
})

const unbind = Effect.fnUntraced(function* (condition: Statement.Fragment) {
  const sql = yield* Database
  return yield* versionIds(sql`
    DELETE FROM version_documents USING versions v
    WHERE v.id = version_id AND v.is_working AND ${condition}
    RETURNING version_id`)
})

// Each of these gives the versions of the bindings that it made or removed.
type Changed = ReturnType<typeof bind>

/** A document that is confirmed anew, after an edit, is wanted again wherever it had been left out. */
export const bindDocument = Effect.fnUntraced(function* (id: DocumentId) {
  const sql = yield* Database
  yield* sql`DELETE FROM left_out_documents WHERE document_id = ${id}`
  return yield* bind(sql`d.id = ${id}`)
})

export const unbindDocument = (id: DocumentId): Changed => Database.use((sql) => unbind(sql`document_id = ${id}`))

export const putBack = Effect.fnUntraced(function* (version: BoundVersion, id: DocumentId) {
  const sql = yield* Database
  yield* sql`DELETE FROM left_out_documents WHERE consolidation_id = ${version.consolidation_id} AND document_id = ${id}`
  return yield* bind(sql`v.id = ${version.id} AND d.id = ${id}`)
})

/** The consolidation remembers it, for the versions that are started later. */
export const leaveOut = Effect.fnUntraced(function* (version: BoundVersion, id: DocumentId) {
  const sql = yield* Database
  yield* sql`INSERT INTO left_out_documents VALUES (${version.consolidation_id}, ${id}) ON CONFLICT DO NOTHING`
  return yield* unbind(sql`v.id = ${version.id} AND document_id = ${id}`)
})

export const bindEntities = (versionId: VersionId, entityIds: ReadonlyArray<LegalEntityId>): Changed =>
  Database.use((sql) =>
    bind(sql`
      v.id = ${versionId} AND d.legal_entity_id = ANY(${entityIds}::uuid[])
      AND NOT EXISTS (SELECT FROM left_out_documents WHERE consolidation_id = c.id AND document_id = d.id)`)
  )

export const unbindEntities = (versionId: VersionId, entityIds: ReadonlyArray<LegalEntityId>): Changed =>
  Database.use((sql) => unbind(sql`v.id = ${versionId} AND legal_entity_id = ANY(${entityIds}::uuid[])`))
