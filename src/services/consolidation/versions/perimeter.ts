import { Effect } from "effect"
import { notFound } from "../../../domain/errors.ts"
import type { LegalEntityId, VersionId } from "../../../domain/ids.ts"
import { Database } from "../../../layers/database/database.ts"
import { allRows } from "../../../layers/database/rows.ts"
import { visibleEntity } from "../../access/visibility.ts"
import { bindEntities, unbindEntities } from "../../documents/bindings.ts"
import { LegalEntityRow } from "../../legal-entities/read.ts"

/** The entities, which cannot be deleted until the transaction ends. */
export const findEntities = Effect.fnUntraced(function* (ids: ReadonlyArray<LegalEntityId>) {
  const sql = yield* Database
  const entities = yield* allRows(
    LegalEntityRow,
    sql`
      SELECT * FROM legal_entities WHERE id = ANY(${ids}::uuid[]) AND ${yield* visibleEntity("id")}
      ORDER BY seq FOR KEY SHARE`
  )
  const missing = ids.find((entityId) => !entities.some((entity) => entity.id === entityId))
  return missing === undefined ? entities : yield* notFound("legal entity", missing)
})

/** Gives a locked working version these entities. Their documents come and go with them. */
export const setPerimeter = Effect.fnUntraced(function* (
  id: VersionId,
  before: ReadonlyArray<LegalEntityId>,
  after: ReadonlyArray<LegalEntityId>
) {
  const sql = yield* Database
  yield* findEntities(after)

  const removed = before.filter((entityId) => !after.includes(entityId))
  const added = after.filter((entityId) => !before.includes(entityId))
  yield* unbindEntities(id, removed)
  yield* sql`DELETE FROM version_entities WHERE version_id = ${id} AND legal_entity_id = ANY(${removed}::uuid[])`
  yield* sql`
    INSERT INTO version_entities (version_id, legal_entity_id, position)
    SELECT ${id}::uuid, * FROM unnest(${after}::uuid[]) WITH ORDINALITY
    ON CONFLICT (version_id, legal_entity_id) DO UPDATE SET position = excluded.position`
  return yield* bindEntities(id, added)
})
