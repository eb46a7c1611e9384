import { Effect } from "effect"
import type { Statement } from "effect/sql"
import { Actor } from "../../domain/access/actor.ts"
import { Database } from "../../layers/database/database.ts"

/** A condition that holds for rows whose entity, in the named column, the caller may see. */
export const visibleEntity = Effect.fnUntraced(function* (
  column: string
): Effect.fn.Return<Statement.Fragment, never, Actor | Database> {
  const sql = yield* Database
  const actor = yield* Actor
  return actor.role === "admin"
    ? sql.literal("true")
    : sql.and([sql`${sql(column)} = ANY(${actor.legal_entity_ids}::uuid[])`])
})
