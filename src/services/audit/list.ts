import { Effect, Record, Schema, Struct } from "effect"
import { Actor } from "../../domain/access/actor.ts"
import { AuditEvent, type AuditQuery } from "../../domain/audit/event.ts"
import { ObjectNames, shownName } from "../../domain/audit/names.ts"
import { addDays, startOfDay } from "../../domain/calendar.ts"
import { DEFAULT_PAGE_SIZE } from "../../domain/page.ts"
import { Database } from "../../layers/database/database.ts"
import { allRows, pageOfRows } from "../../layers/database/rows.ts"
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

const PAGE_BYTES = 2_000_000

// Judged without unpacking the values. Release 0.1 put whole cost lists into events, which pack about eightfold.
const bytesOf = (column: string): string =>
  `coalesce(pg_column_size(${column}), 0) * CASE WHEN pg_column_compression(${column}) IS NULL THEN 1 ELSE 8 END`
const EVENT_BYTES = `${bytesOf("before_value")} + ${bytesOf("after_value")}`
const Sized = Schema.Struct({ bytes: Schema.Int })

/** At least one, or undefined if all do. */
const eventsThatFit = (sizes: ReadonlyArray<typeof Sized.Type>): number | undefined => {
  let total = 0
  const tooMany = sizes.findIndex(({ bytes }) => (total += bytes) > PAGE_BYTES)
  return tooMany === -1 ? undefined : Math.max(tooMany, 1)
}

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
  const { limit = DEFAULT_PAGE_SIZE } = query
  const matching = sql`audit_events WHERE ${sql.and(conditions)} ORDER BY seq DESC`
  const sizes = yield* allRows(Sized, sql`SELECT ${sql.literal(EVENT_BYTES)} AS bytes FROM ${matching} LIMIT ${limit}`)
  const { items, next_cursor } = yield* pageOfRows(
    StoredEvent,
    { limit: eventsThatFit(sizes) ?? limit },
    (_, rows) => sql`
      SELECT seq, id, at, action::text, section, object_type, object_id, actor_id, actor_name, ip, user_agent,
             before_value, after_value, names
      FROM ${matching} LIMIT ${rows}`
  )
  return yield* withoutClosedIds({ items: yield* withNames(items), next_cursor })
}, snapshot)
