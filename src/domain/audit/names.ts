import { Predicate, Schema, Struct } from "effect"
import { canSee, type Identity } from "../access/actor.ts"
import { LegalEntityId, Uuid } from "../ids.ts"

export const ObjectType = Schema.Literals([
  "user",
  "unknown_user",
  "legal_entity",
  "chart",
  "consolidation",
  "version",
  "adjustment",
  "waiver",
  "stored_file",
  "document",
  "wb_account",
  "wb_import",
  "wb_report"
]).annotate({ identifier: "AuditObjectType" })
export type ObjectType = typeof ObjectType.Type

const part = <S extends Schema.Top>(schema: S) => Schema.optionalKey(Schema.NullOr(schema))

/** The parts of a name, under the API's own field names. The reader puts them into words, in their own language. */
const NameParts = Schema.Struct({
  name: part(Schema.String),
  email: part(Schema.String),
  description: part(Schema.String),
  number: part(Schema.Int),
  kind: part(Schema.String),
  code: part(Schema.String),
  chart: part(Schema.String),
  osv_account_code: part(Schema.String),
  period_year: part(Schema.Int),
  period_quarter: part(Schema.Literals(["Q1", "Q2", "Q3", "Q4"])),
  is_cumulative: part(Schema.Boolean),
  report_id: part(Schema.String),
  week: part(Schema.String),
  date_from: part(Schema.String),
  date_to: part(Schema.String),
  legal_entity_id: part(LegalEntityId),
  legal_entity_ids: part(Schema.Array(LegalEntityId)),
  consolidation_id: part(Uuid),
  version_id: part(Uuid),
  file_id: part(Uuid),
  account_id: part(Uuid)
})

export const ObjectName = Schema.Struct({ type: ObjectType, ...NameParts.fields })
export type ObjectName = typeof ObjectName.Type

export const ObjectNames = Schema.Record(Schema.String, ObjectName)
export type ObjectNames = typeof ObjectNames.Type

export const ShownName = Schema.Struct({
  ...Struct.omit(ObjectName.fields, ["legal_entity_ids"]),
  can_open: Schema.Boolean.annotate({ description: "Whether the object still exists and the caller may read it." })
}).annotate({ identifier: "AuditName" })
export type ShownName = typeof ShownName.Type

/** What names each type of object. An id among them is the object that it belongs to, which is named in turn. */
export const namingFields: Record<ObjectType, ReadonlyArray<keyof typeof NameParts.fields>> = {
  user: ["name", "email"],
  unknown_user: [],
  legal_entity: ["name"],
  chart: ["chart"],
  consolidation: ["name"],
  version: ["number", "consolidation_id", "legal_entity_ids"],
  adjustment: ["description", "version_id"],
  waiver: ["code", "version_id"],
  stored_file: ["name", "legal_entity_id"],
  document: [
    "kind",
    "osv_account_code",
    "period_year",
    "period_quarter",
    "is_cumulative",
    "date_from",
    "date_to",
    "file_id",
    "legal_entity_id"
  ],
  wb_account: ["name", "legal_entity_id"],
  wb_import: ["name", "kind", "date_from", "date_to", "account_id"],
  wb_report: ["report_id", "week", "account_id"]
}

/** The ids that values refer to. Only fields made for ids count: a user's text may look like one. */
export const idsIn = (values: unknown): Array<string> => {
  if (Array.isArray(values)) return values.flatMap(idsIn)
  if (!Predicate.isObject(values)) return []
  return Object.entries(values).flatMap(([field, value]) =>
    /_(?:ids?|by|from)$/u.test(field) ? [value].flat().filter(Schema.is(Uuid)) : idsIn(value)
  )
}

/** The objects that a name belongs to. A version's perimeter only decides who may see it. */
export const ownersOf = (name: ObjectName): Array<string> => idsIn(Struct.omit(name, ["legal_entity_ids"]))

/** An event, as far as it tells what its object was called. */
export interface Mention {
  readonly object_type: ObjectType
  readonly object_id: string
  readonly before_value?: object | null
  readonly after_value?: object | null
}

export const nameFrom = (type: ObjectType, ...values: ReadonlyArray<object | null | undefined>): ObjectName => {
  const fields: ReadonlyArray<string> = namingFields[type]
  const parts = values.flatMap((value) => Object.entries(value ?? {})).filter(([field]) => fields.includes(field))
  return Schema.decodeUnknownSync(ObjectName)({ ...Object.fromEntries(parts), type })
}

/** The last name of an object that is gone, from its events, oldest first. */
export const lastName = (events: ReadonlyArray<Mention>): ObjectName | undefined =>
  events[0] && nameFrom(events[0].object_type, ...events.flatMap((event) => [event.before_value, event.after_value]))

/** Undoes what later events, oldest first, did to a name. */
export const nameBefore = (name: ObjectName, later: ReadonlyArray<Mention>): ObjectName =>
  nameFrom(name.type, name, ...later.map((event) => event.before_value).toReversed())

export const idsOfEvent = ({ object_id, before_value, after_value }: Mention): Array<string> => [
  object_id,
  ...idsIn([before_value, after_value])
]

/** The names of an event's object, of the ids in its values, and of all that these belong to. */
export const namesOfEvent = (event: Mention, nameOf: (id: string) => ObjectName | undefined): ObjectNames => {
  const names: Record<string, ObjectName> = {}
  const ids = new Set(idsOfEvent(event))
  for (const id of ids) {
    const name = nameOf(id) ?? (id === event.object_id ? lastName([event]) : undefined)
    if (name === undefined) continue
    names[id] = name
    for (const owner of ownersOf(name)) ids.add(owner)
  }
  return names
}

const isWithinReach = (reader: Identity, id: string, name: ObjectName): boolean => {
  if (name.type === "legal_entity") return canSee(reader, LegalEntityId.make(id))
  const entityIds = name.legal_entity_id ? [name.legal_entity_id] : name.legal_entity_ids
  return entityIds?.some((entityId) => canSee(reader, entityId)) ?? true
}

/** A name as one reader may know it: of another entity's object, only the type. `present` is its name today, if any. */
export const shownName = (reader: Identity, id: string, name: ObjectName, present?: ObjectName): ShownName => {
  if (reader.role === "admin") return { ...name, can_open: present !== undefined }
  if (!isWithinReach(reader, id, name)) return { type: name.type, can_open: false }
  const can_open = present !== undefined && name.type !== "user" && isWithinReach(reader, id, present)
  return { ...Struct.omit(name, ["email"]), can_open }
}
