import { Effect, Struct } from "effect"
import { Consolidation } from "../../domain/consolidation/consolidation.ts"
import { notFound } from "../../domain/errors.ts"
import type { ConsolidationId } from "../../domain/ids.ts"
import type { PageQuery } from "../../domain/page.ts"
import { Database } from "../../layers/database/database.ts"
import { revisedRow } from "../../layers/database/revisions.ts"
import { optionalRow, pageOfRows } from "../../layers/database/rows.ts"
import { snapshot } from "../../layers/database/transaction.ts"
import { visibleEntity } from "../access/visibility.ts"

export const ConsolidationRow = revisedRow(Consolidation, Struct.omit(["current_version_id"]))

// A name and a period belong to no entity, so everyone sees every consolidation.
const selectConsolidations = Effect.gen(function* () {
  const sql = yield* Database
  return sql`
    SELECT c.*, (SELECT version_id FROM version_entities
                 WHERE version_id = current_version(c.id) AND ${yield* visibleEntity("legal_entity_id")}
                 LIMIT 1) AS current_version_id
    FROM consolidations c`
})

/** A lock lasts until the caller's transaction ends. `FOR KEY SHARE` keeps the consolidation and its period. */
export const findConsolidation = Effect.fnUntraced(function* (
  id: ConsolidationId,
  lock: "" | "FOR KEY SHARE" | "FOR UPDATE" = ""
) {
  const sql = yield* Database
  const consolidation = yield* optionalRow(
    ConsolidationRow,
    sql`${yield* selectConsolidations} WHERE id = ${id} ${sql.literal(lock)}`
  )
  return consolidation ?? (yield* notFound("consolidation", id))
})

export const getConsolidation = Effect.fn("Consolidations.get")(
  (id: ConsolidationId) => findConsolidation(id),
  snapshot
)

export const listConsolidations = Effect.fn("Consolidations.list")(function* (query: PageQuery) {
  const sql = yield* Database
  const select = yield* selectConsolidations
  return yield* pageOfRows(
    ConsolidationRow,
    query,
    (cursor, limit) => sql`${select} WHERE seq > ${cursor ?? "0"} ORDER BY seq LIMIT ${limit}`
  )
}, snapshot)
