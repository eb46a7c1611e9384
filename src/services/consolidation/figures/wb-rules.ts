import { Effect, Schema } from "effect"
import { requireEditor } from "../../../domain/access/actor.ts"
import { changedFields } from "../../../domain/audit/event.ts"
import {
  defaultWbRules,
  storedRule,
  WbRule,
  type NewWbRules,
  type WbRules
} from "../../../domain/consolidation/wb-comparison/rule.ts"
import type { LegalEntityId } from "../../../domain/ids.ts"
import type { LegalEntity } from "../../../domain/legal-entity.ts"
import { requireUnchanged } from "../../../domain/revision.ts"
import { Database } from "../../../layers/database/database.ts"
import { withRevision } from "../../../layers/database/revisions.ts"
import { optionalRow } from "../../../layers/database/rows.ts"
import { snapshot, transaction } from "../../../layers/database/transaction.ts"
import { recordChange } from "../../audit/record.ts"
import { findLegalEntity } from "../../legal-entities/read.ts"

export const readWbRules = Effect.fnUntraced(function* ({ id, chart }: LegalEntity) {
  const sql = yield* Database
  const own = yield* optionalRow(
    Schema.Struct({ rules: Schema.Array(WbRule) }),
    sql`SELECT rules FROM wb_rules WHERE legal_entity_id = ${id}`
  )
  const rules: WbRules = withRevision({
    legal_entity_id: id,
    rules: own?.rules ?? defaultWbRules[chart],
    is_default: !own
  })
  return rules
})

export const getWbRules = Effect.fn("WbRules.get")(
  (id: LegalEntityId) => Effect.flatMap(findLegalEntity(id), readWbRules),
  snapshot
)

/** With no rules given, the entity goes back to the defaults. */
export const setWbRules = Effect.fn("WbRules.set")(function* (id: LegalEntityId, input?: NewWbRules) {
  const sql = yield* Database
  const entity = yield* findLegalEntity(id, "FOR NO KEY UPDATE")
  yield* requireEditor
  const before = yield* readWbRules(entity)
  yield* requireUnchanged(before)
  yield* sql`DELETE FROM wb_rules WHERE legal_entity_id = ${id}`
  if (input !== undefined) {
    yield* sql`INSERT INTO wb_rules VALUES (${id}, ${JSON.stringify(input.rules.map(storedRule))}::jsonb)`
  }
  const after = yield* readWbRules(entity)
  const changed = changedFields(before, after)
  if (changed !== undefined) {
    const object = { object_type: "legal_entity", object_id: id, legal_entity_ids: [id] } as const
    yield* recordChange({ action: "WB_RULES_UPDATE", section: "CONSOLIDATION", ...object, ...changed })
  }
  return after
}, transaction)
