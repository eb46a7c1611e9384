import { Effect } from "effect"
import { Loss } from "../../domain/documents/confirmation.ts"
import type { DocumentId } from "../../domain/ids.ts"
import { Database } from "../../layers/database/database.ts"
import { allRows } from "../../layers/database/rows.ts"

/**
 * Every consolidation that would lose one of the holders to the successor. A file with no consolidation serves all of
 * its period, so one that has no version yet loses it too. The versions have the holder's entity, so the caller sees them.
 */
export const lossesOf = Effect.fnUntraced(function* (holderIds: ReadonlyArray<DocumentId>, successorId: DocumentId) {
  const sql = yield* Database
  return yield* allRows(
    Loss,
    sql`
      WITH served AS NOT MATERIALIZED (
        SELECT d.id AS document_id, d.legal_entity_id, f.name AS file_name, f.consolidation_id IS NULL AS is_shared,
               c.id AS consolidation_id, c.name AS consolidation_name, c.seq
        FROM documents d JOIN stored_files f ON f.id = d.file_id
        JOIN consolidations c ON coalesce(
          f.consolidation_id = c.id,
          (d.date_from, d.date_to) = (c.date_from, c.date_to)))
      SELECT holder.*,
        (SELECT coalesce(json_agg(json_build_object('id', v.id, 'number', v.number) ORDER BY v.number), '[]')
         FROM version_documents b JOIN versions v ON v.id = b.version_id
         WHERE b.document_id = holder.document_id AND v.consolidation_id = holder.consolidation_id AND v.is_working
        ) AS versions,
        EXISTS (SELECT FROM served WHERE document_id = ${successorId} AND consolidation_id = holder.consolidation_id)
          AS gets_replacement
      FROM served holder
      WHERE document_id = ANY(${holderIds}::uuid[]) AND (
        NOT is_shared OR coalesce(
          (SELECT bool_or(e.legal_entity_id = holder.legal_entity_id)
           FROM versions v JOIN version_entities e ON e.version_id = v.id
           WHERE v.consolidation_id = holder.consolidation_id),
          true))
      ORDER BY seq, document_id`
  )
})
