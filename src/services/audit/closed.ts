// Events never change, so what they say of a file or a document that was deleted later is held back as they are read.
import { Effect, Predicate, Record, type Schema } from "effect"
import type { AuditEvent } from "../../domain/audit/event.ts"
import type { Page } from "../../domain/page.ts"
import { Database } from "../../layers/database/database.ts"
import { closedIn, notClosed } from "../access/deleted.ts"

/** A condition that fails for an event about something closed: itself, its place in a version, or a waiver for it. */
export const aboutNothingClosed = Effect.gen(function* () {
  const sql = yield* Database
  const document = "coalesce(after_value ->> 'document_id', before_value ->> 'document_id')::uuid"
  return sql.and([yield* notClosed("object_id"), yield* notClosed(document)])
})

/** Other events stay, less the closed ids among their values and names. */
export const withoutClosedIds = Effect.fnUntraced(function* (page: Page<AuditEvent>) {
  const closed = yield* closedIn(page.items)
  const isOpen = (value: Schema.Json): boolean => !(Predicate.isString(value) && closed.has(value))
  const clean = (values: AuditEvent["after_value"]): AuditEvent["after_value"] =>
    values &&
    Record.map(Record.filter(values, isOpen), (value) => (Array.isArray(value) ? value.filter(isOpen) : value))
  const items = page.items.map((event) => ({
    ...event,
    before_value: clean(event.before_value),
    after_value: clean(event.after_value),
    names: Record.filter(event.names, (_, id) => isOpen(id))
  }))
  return { ...page, items }
})
