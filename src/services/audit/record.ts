import { Effect } from "effect"
import { Actor } from "../../domain/access/actor.ts"
import type { Change } from "../../domain/audit/event.ts"
import { Database } from "../../layers/database/database.ts"
import { namesOfNewEvents } from "./names.ts"

// A revision follows from the other values, and tells a reader nothing.
const withoutRevisions = (key: string, value: unknown): unknown => (key === "revision" ? undefined : value)

/**
 * Writes events for the caller's changes, in the caller's transaction and in as many statements for a thousand as for
 * one. Each gets the names that its ids have now; an object that has just been deleted is named by `before_value`.
 */
export const recordChanges = Effect.fnUntraced(function* (changes: ReadonlyArray<Change>) {
  if (changes.length === 0) return
  const sql = yield* Database
  const actor = yield* Actor
  const namesOf = yield* namesOfNewEvents(changes)
  const events = changes.map((change) => ({ ...change, names: namesOf(change) }))
  yield* sql`
    INSERT INTO audit_events (id, action, section, object_type, object_id, legal_entity_ids, before_value, after_value,
                              names, actor_id, actor_name, ip, user_agent)
    SELECT coalesce(id, gen_random_uuid()), action::audit_action, section, object_type, object_id, legal_entity_ids,
           before_value, after_value, names,
           ${actor.id}::uuid, ${actor.name}::text, ${actor.ip}::text, ${actor.user_agent}::text
    FROM jsonb_to_recordset(${JSON.stringify(events, withoutRevisions)}::jsonb) AS change (
      id uuid, action text, section text, object_type text, object_id uuid, legal_entity_ids uuid[],
      before_value jsonb, after_value jsonb, names jsonb)`
})

export const recordChange = (change: Change): ReturnType<typeof recordChanges> => recordChanges([change])
