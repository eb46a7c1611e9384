import { Effect, Record, Schema, Struct } from "effect"
import { Actor } from "../../domain/access/actor.ts"
import { AuditEvent, type AuditQuery } from "../../domain/audit/event.ts"
import { ObjectNames, shownName } from "../../domain/audit/names.ts"
import { addDays, startOfDay } from "../../domain/calendar.ts"
import { Database } from "../../layers/database/database.ts"
import { pageOfRows } from "../../layers/database/rows.ts"
import { snapshot } from "../../layers/database/transaction.ts"
import { aboutNothingClosed, withoutClosedIds } from "./closed.ts"
import { namesOfPastEvents, presentNames } from "./names.ts"

const StoredEvent = Schema.Struct({ ...AuditEvent.fields, seq: Schema.BigInt, names: Schema.NullOr(ObjectNames) })
type StoredEvent = typeof StoredEvent.Type

const withNames = Effect.fnUntraced(function* (stored: ReadonlyArray<StoredEvent>) {
  const reader = yield* Actor
  const pastNamesOf = yield* namesOfPastEvents(stored.filter((event) => event.names === null))
  const events = stored.map((event) => ({ ...event, names: event.names ?? pastNamesOf(event) }))
  const present = yield* presentNames(events.flatMap((event) => Object.keys(event.names)))
  return events.map((event): AuditEvent => ({
    ...Struct.omit(event, ["seq"]),
    names: Record.map(event.names, (name, id) => shownName(reader, id, name, present.get(id)))
  }))
})

/** A condition on `audit_events`. */
export const visibleEvent = Effect.gen(function* () {
  const sql = yield* Database
  const { role, legal_entity_ids } = yield* Actor
  return role === "admin"
    ? sql`true`
    : sql`legal_entity_ids <> '{}' AND legal_entity_ids <@ ${legal_entity_ids}::uuid[]`
})

export const listAuditEvents = Effect.fn("Audit.list")(function* (query: AuditQuery) {
  const sql = yield* Database
  const { date_from, date_to, time_zone = "UTC" } = query
  const conditions = [
    yield* visibleEvent,
    yield* aboutNothingClosed,
    query.object_id !== undefined && sql`object_id = ${query.object_id}`,
    query.action !== undefined && sql`action::text = ${query.action}`,
    query.actor_id !== undefined && sql`actor_id = ${query.actor_id}`,
    date_from !== undefined && sql`at >= ${startOfDay(date_from, time_zone)}::timestamptz`,
    date_to !== undefined && sql`at < ${startOfDay(addDays(date_to, 1), time_zone)}::timestamptz`,
    query.cursor !== undefined && sql`seq < ${query.cursor}`
  ].filter((condition) => condition !== false)
  const { items, next_cursor } = yield* pageOfRows(
    StoredEvent,
    query,
    (_, limit) => sql`
      SELECT seq, id, at, action::text, section, object_type, object_id, actor_id, actor_name, ip, user_agent,
             before_value, after_value, names
      FROM audit_events WHERE ${sql.and(conditions)} ORDER BY seq DESC LIMIT ${limit}`
  )
  return yield* withoutClosedIds({ items: yield* withNames(items), next_cursor })
}, snapshot)
