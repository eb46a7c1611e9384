import { Effect, Struct } from "effect"
import type { Statement } from "effect/sql"
import { Version } from "../../../domain/consolidation/version.ts"
import { Forbidden, notFound } from "../../../domain/errors.ts"
import type { ConsolidationId, VersionId } from "../../../domain/ids.ts"
import { message } from "../../../domain/language/message.ts"
import type { PageQuery } from "../../../domain/page.ts"
import { explained } from "../../../domain/problem.ts"
import { Database } from "../../../layers/database/database.ts"
import { contentsDigest, revisedRow } from "../../../layers/database/revisions.ts"
import { optionalRow, pageOfRows } from "../../../layers/database/rows.ts"
import { snapshot } from "../../../layers/database/transaction.ts"
import { notClosed } from "../../access/deleted.ts"
import { visibleEntity } from "../../access/visibility.ts"
import { findConsolidation } from "../read.ts"

// The edit lock has a refusal of its own. It comes and goes with changes to other things, as the default previous version does.
const VersionRow = revisedRow(Version, (version) => ({
  ...Struct.omit(version, [
    "is_current",
    "dropped_entities",
    "contents",
    "locked_by",
    "locked_by_name",
    "locked_until"
  ]),
  previous_version_id: version.is_previous_default ? null : version.previous_version_id
}))

const CONTENTS_DIGEST = contentsDigest(
  "SELECT id, description, applies_to, reverses, lines FROM adjustments WHERE version_id = v.id",
  "SELECT * FROM entry_decisions WHERE version_id = v.id",
  "SELECT * FROM filed_profits WHERE version_id = v.id",
  "SELECT * FROM exchange_rates WHERE version_id = v.id",
  "SELECT id FROM waivers WHERE version_id = v.id"
)

/** The versions that have one of the caller's entities, each cut down to those entities. An expired lock is none. */
const selectVersions = Effect.gen(function* () {
  const sql = yield* Database
  const visible = yield* visibleEntity("legal_entity_id")
  const visibleOf = (list: Statement.Fragment): Statement.Fragment => sql`(
    SELECT coalesce(jsonb_agg(entity), '[]')
    FROM jsonb_array_elements(${list}) entity, CAST(entity ->> 'id' AS uuid) legal_entity_id WHERE ${visible})`
  const droppedByWorking = sql`(
    SELECT jsonb_agg(jsonb_build_object('id', id, 'name', name) ORDER BY seq) FROM legal_entities
    WHERE v.is_working AND id IN (
      SELECT legal_entity_id FROM version_entities JOIN versions earlier ON earlier.id = version_id
      WHERE earlier.consolidation_id = v.consolidation_id AND earlier.number < v.number AND earlier.status <> 'CANCELLED'
        AND earlier.number >= coalesce((SELECT number FROM versions WHERE id = current_version(v.consolidation_id)), 0)
      EXCEPT
      SELECT legal_entity_id FROM version_entities WHERE version_id = v.id))`
  return sql`
    SELECT v.id, v.consolidation_id, v.number, v.number::bigint AS seq, v.status, v.created_at, v.verified_at,
           v.id IS NOT DISTINCT FROM current_version(v.consolidation_id) AS is_current,
           v.is_previous_default,
           (SELECT version_id FROM version_entities
            WHERE version_id = (SELECT previous_version(v.id)) AND ${visible} LIMIT 1) AS previous_version_id,
           perimeter.*, edit_lock.*, held.*,
           ${visibleOf(sql`coalesce(frozen.dropped_entities, ${droppedByWorking})`)} AS dropped_entities,
           CASE WHEN frozen.version_id IS NOT NULL THEN jsonb_build_object(
             'consolidation', frozen.consolidation_name, 'legal_entities', ${visibleOf(sql`frozen.entities`)})
           END AS verified_names,
           ARRAY(SELECT document_id FROM version_documents WHERE version_id = v.id AND ${visible}
                   AND ${yield* notClosed("document_id")}
                 ORDER BY legal_entity_id, account_code NULLS FIRST) AS document_ids
    FROM versions v
    LEFT JOIN frozen_figures frozen ON frozen.version_id = v.id
    JOIN LATERAL (
      SELECT array_agg(legal_entity_id ORDER BY position) FILTER (WHERE ${visible}) AS legal_entity_ids,
             bool_and(${visible}) AS sees_whole_perimeter
      FROM version_entities WHERE version_id = v.id
    ) perimeter ON perimeter.legal_entity_ids IS NOT NULL
    LEFT JOIN LATERAL (
      SELECT ${sql.literal(CONTENTS_DIGEST)}, jsonb_build_object(
        'adjustments', (SELECT count(*) FROM adjustments WHERE version_id = v.id),
        'waivers', (SELECT count(*) FROM waivers WHERE version_id = v.id)) AS contents
      WHERE perimeter.sees_whole_perimeter
    ) held ON true
    LEFT JOIN LATERAL (
      SELECT v.locked_by, v.locked_by_name, v.locked_until WHERE v.locked_until > statement_timestamp()
    ) edit_lock ON true`
})

export const findVersion = Effect.fnUntraced(function* (id: VersionId) {
  const sql = yield* Database
  const version = yield* optionalRow(VersionRow, sql`${yield* selectVersions} WHERE v.id = ${id}`)
  return version ?? (yield* notFound("version", id))
})

/** The version, for a caller who sees every entity of its perimeter. */
export const findWholeVersion = Effect.fnUntraced(function* (id: VersionId) {
  const version = yield* findVersion(id)
  if (version.sees_whole_perimeter) return version
  return yield* new Forbidden(explained(message("NEEDS_ALL_OF_VERSION")))
})

export const getVersion = Effect.fn("Versions.get")((id: VersionId) => findVersion(id), snapshot)

export const listVersions = Effect.fn("Versions.list")(function* (id: ConsolidationId, query: PageQuery) {
  const sql = yield* Database
  yield* findConsolidation(id)
  const select = yield* selectVersions
  return yield* pageOfRows(
    VersionRow,
    query,
    (cursor, limit) => sql`
      ${select} WHERE v.consolidation_id = ${id} AND v.number > ${cursor ?? "0"}::bigint ORDER BY v.number LIMIT ${limit}`
  )
}, snapshot)
