import { Effect } from "effect"
import { Actor } from "../../domain/access/actor.ts"
import { AuditEvent, type AuditQuery } from "../../domain/audit.ts"
import { Database } from "../../layers/database/database.ts"
import { pageOfRows } from "../../layers/database/rows.ts"
import { snapshot } from "../../layers/database/transaction.ts"
import { aboutNothingClosed, withoutClosedIds } from "./closed.ts"

export const listAuditEvents = Effect.fn("Audit.list")(function* (query: AuditQuery) {
  const sql = yield* Database
  const actor = yield* Actor
  const conditions = [
    actor.role !== "admin" && sql`legal_entity_ids <> '{}' AND legal_entity_ids <@ ${actor.legal_entity_ids}::uuid[]`,
    yield* aboutNothingClosed,
    query.object_id !== undefined && sql`object_id = ${query.object_id}`,
    query.action !== undefined && sql`action::text = ${query.action}`,
    query.actor_id !== undefined && sql`actor_id = ${query.actor_id}`,
    query.date_from !== undefined && sql`at >= ${query.date_from}::date`,
    query.date_to !== undefined && sql`at < ${query.date_to}::date + 1`,
    query.cursor !== undefined && sql`seq < ${query.cursor}`
  ].filter((condition) => condition !== false)
  return yield* pageOfRows(
    AuditEvent,
    query,
    (_, limit) => sql`
      SELECT seq, id, at, action::text, section, object_type, object_id, actor_id, actor_name, ip, user_agent,
             before_value, after_value
      FROM audit_events WHERE ${sql.and(conditions)} ORDER BY seq DESC LIMIT ${limit}`
  ).pipe(Effect.flatMap(withoutClosedIds))
}, snapshot)
