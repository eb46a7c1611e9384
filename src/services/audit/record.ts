import { Effect } from "effect"
import { Actor } from "../../domain/access/actor.ts"
import type { Change } from "../../domain/audit.ts"
import { Database } from "../../layers/database/database.ts"

// A revision follows from the other values, and tells a reader nothing.
const withoutRevisions = (key: string, value: unknown): unknown => (key === "revision" ? undefined : value)

/** Writes events for the caller's changes, in the caller's transaction and in one statement however many there are. */
export const recordChanges = Effect.fnUntraced(function* (changes: ReadonlyArray<Change>) {
  if (changes.length === 0) return
  const sql = yield* Database
  const actor = yield* Actor
  yield* sql`
    INSERT INTO audit_events (action, section, object_type, object_id, legal_entity_ids, before_value, after_value,
                              actor_id, actor_name, ip, user_agent)
    SELECT action::audit_action, section, object_type, object_id, legal_entity_ids, before_value, after_value,
           ${actor.id}::uuid, ${actor.name}::text, ${actor.ip}::text, ${actor.user_agent}::text
    FROM jsonb_to_recordset(${JSON.stringify(changes, withoutRevisions)}::jsonb) AS change (
      action text, section text, object_type text, object_id uuid, legal_entity_ids uuid[],
      before_value jsonb, after_value jsonb)`
})

export const recordChange = (change: Change): ReturnType<typeof recordChanges> => recordChanges([change])
