// Deleting erases nothing: it closes a file or a document to everyone but administrators. Every read asks here.
import { Effect, Schema } from "effect"
import type { Statement } from "effect/sql"
import { Actor } from "../../domain/access/actor.ts"
import { Database } from "../../layers/database/database.ts"
import { allRows } from "../../layers/database/rows.ts"

/** A condition that fails where `id`, an SQL expression, is a file or a document that is closed to the caller. */
export const notClosed = Effect.fnUntraced(function* (
  id: string
): Effect.fn.Return<Statement.Fragment, never, Actor | Database> {
  const sql = yield* Database
  const actor = yield* Actor
  return sql.literal(
    actor.role === "admin" ? "true" : `NOT EXISTS (SELECT FROM deleted_objects closed WHERE closed.id = ${id})`
  )
})

const UUID = /[\da-f]{8}(?:-[\da-f]{4}){3}-[\da-f]{12}/gu

/** The closed files and documents that a record names. It was written before they were deleted, and cannot change. */
export const closedIn = Effect.fnUntraced(function* (record: object) {
  const sql = yield* Database
  const named = [...new Set(JSON.stringify(record).match(UUID))]
  const closed = yield* allRows(
    Schema.Struct({ id: Schema.String }),
    sql`SELECT id FROM unnest(${named}::uuid[]) AS named (id) WHERE NOT ${yield* notClosed("named.id")}`
  )
  const ids: ReadonlySet<string> = new Set(closed.map(({ id }) => id))
  return ids
})
