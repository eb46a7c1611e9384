import { Effect } from "effect"
import { Forbidden } from "../../../domain/errors.ts"
import type { ConsolidationId } from "../../../domain/ids.ts"
import { message } from "../../../domain/language/message.ts"
import { explained } from "../../../domain/problem.ts"
import { Database } from "../../../layers/database/database.ts"
import { visibleEntity } from "../../access/visibility.ts"

/**
 * Keeps someone who has only a part of the group from displacing the group's version. The latest version alone would
 * not do, as it may be the very one that is verified: the current one and the working ones after it count too.
 * The caller holds `lockBindings`.
 */
export const requireAccessToLatest = Effect.fnUntraced(function* (id: ConsolidationId) {
  const sql = yield* Database
  const hidden = yield* sql`
    WITH numbers AS (
      SELECT max(number) AS latest, coalesce(max(number) FILTER (WHERE status = 'VERIFIED'), 0) AS current
      FROM versions WHERE consolidation_id = ${id})
    SELECT FROM numbers, versions v JOIN version_entities ON version_id = v.id
    WHERE v.consolidation_id = ${id} AND (v.number = latest OR (v.number >= current AND v.status <> 'CANCELLED'))
      AND NOT ${yield* visibleEntity("legal_entity_id")}
    LIMIT 1`
  if (hidden.length === 0) return undefined
  return yield* new Forbidden(explained(message("NEEDS_ALL_OF_LATEST")))
})
