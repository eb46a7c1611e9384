import { Effect, Schema } from "effect"
import {
  idsOfEvent,
  lastName,
  nameBefore,
  nameFrom,
  namesOfEvent,
  namingFields,
  ObjectType,
  ownersOf,
  type Mention,
  type ObjectName,
  type ObjectNames
} from "../../domain/audit/names.ts"
import { Uuid } from "../../domain/ids.ts"
import { Database } from "../../layers/database/database.ts"
import { allRows } from "../../layers/database/rows.ts"

/** Where each type of object keeps its naming fields. The two that have no rows are named by their events alone. */
const rowsOfType: Record<Exclude<ObjectType, "chart" | "unknown_user">, string> = {
  user: "SELECT id, name, email FROM users",
  legal_entity: "SELECT id, name FROM legal_entities",
  consolidation: "SELECT id, name FROM consolidations",
  version: `
    SELECT id, number, consolidation_id,
           ARRAY(SELECT legal_entity_id FROM version_entities WHERE version_id = id ORDER BY position) AS legal_entity_ids
    FROM versions`,
  adjustment: "SELECT id, description, version_id FROM adjustments",
  waiver: "SELECT id, code, version_id FROM waivers",
  stored_file: "SELECT id, name, legal_entity_id FROM stored_files",
  document: `
    SELECT id, kind, osv_account_code, period_year, period_quarter, is_cumulative, file_id, legal_entity_id,
           CASE WHEN period_quarter IS NULL THEN date_from END AS date_from,
           CASE WHEN period_quarter IS NULL THEN date_to END AS date_to
    FROM documents`,
  wb_account: "SELECT id, name, legal_entity_id FROM wb_accounts",
  wb_import: "SELECT id, file_name AS name, kind, date_from, date_to, account_id FROM wb_imports",
  wb_report: "SELECT id, report_id::text, week, account_id FROM wb_reports"
}

const ALL_OBJECTS = Object.entries(rowsOfType)
  .map(([type, rows]) => `SELECT id, '${type}' AS type, to_jsonb(object) AS fields FROM (${rows}) object`)
  .join(" UNION ALL ")

export const presentNames = Effect.fnUntraced(function* (ids: ReadonlyArray<string>) {
  const sql = yield* Database
  const rows = yield* allRows(
    Schema.Struct({ id: Uuid, type: ObjectType, fields: Schema.JsonObject }),
    sql`SELECT * FROM (${sql.literal(ALL_OBJECTS)}) objects WHERE id = ANY(${ids}::uuid[])`
  )
  return new Map(rows.map(({ id, type, fields }) => [id, nameFrom(type, fields)]))
})

/** Looks up the events' ids, then what those belong to, and so on. Each level is one call, however many ids it has. */
const followOwners = Effect.fnUntraced(function* <E, R>(
  events: ReadonlyArray<Mention>,
  lookUp: (ids: ReadonlyArray<string>) => Effect.Effect<ReadonlyMap<string, ObjectName>, E, R>
) {
  const names = new Map<string, ObjectName>()
  const asked = new Set<string>()
  let ids = [...new Set(events.flatMap(idsOfEvent))]
  while (ids.length > 0) {
    for (const id of ids) asked.add(id)
    const found = yield* lookUp(ids)
    for (const [id, name] of found) names.set(id, name)
    ids = [...new Set([...found.values()].flatMap(ownersOf))].filter((id) => !asked.has(id))
  }
  return names
})

/** Gives the names for each of the changes that are being made now. */
export const namesOfNewEvents = Effect.fnUntraced(function* (changes: ReadonlyArray<Mention>) {
  const names = yield* followOwners(changes, presentNames)
  return (change: Mention): ObjectNames => namesOfEvent(change, (id) => names.get(id))
})

const PastEvent = Schema.Struct({
  seq: Schema.BigInt,
  object_type: ObjectType,
  object_id: Uuid,
  before_value: Schema.NullOr(Schema.JsonObject),
  after_value: Schema.NullOr(Schema.JsonObject)
})
type PastEvent = typeof PastEvent.Type

const NAMING_FIELDS = [...new Set(Object.values(namingFields).flat())]

const namingEvents = Effect.fnUntraced(function* (ids: ReadonlyArray<string>) {
  const sql = yield* Database
  // A token's event has the user as its object, but the token's name.
  const events = yield* allRows(
    PastEvent,
    sql`
      SELECT seq, object_type, object_id, before_value, after_value FROM audit_events
      WHERE object_id = ANY(${ids}::uuid[]) AND action NOT IN ('TOKEN_CREATE', 'TOKEN_REVOKE')
        AND (before_value ?| ${NAMING_FIELDS}::text[] OR after_value ?| ${NAMING_FIELDS}::text[])
      ORDER BY seq`
  )
  return Map.groupBy(events, (event) => event.object_id)
})

/** The same for events that were stored without names: the log tells of every renaming and deletion since. */
export const namesOfPastEvents = Effect.fnUntraced(function* (events: ReadonlyArray<PastEvent>) {
  const histories = new Map<string, ReadonlyArray<PastEvent>>()
  const lastNames = Effect.fnUntraced(function* (ids: ReadonlyArray<string>) {
    const names = yield* presentNames(ids)
    for (const [id, history] of yield* namingEvents(ids)) {
      histories.set(id, history)
      const name = names.get(id) ?? lastName(history)
      if (name !== undefined) names.set(id, name)
    }
    return names
  })
  const names = yield* followOwners(events, lastNames)
  return (event: PastEvent): ObjectNames =>
    namesOfEvent(event, (id) => {
      const name = names.get(id)
      return name && nameBefore(name, histories.get(id)?.filter(({ seq }) => seq > event.seq) ?? [])
    })
})
