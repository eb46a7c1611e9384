import { Effect, Schema } from "effect"
import type { SqlError } from "effect/sql"
import { requireEditor } from "../../../domain/access/actor.ts"
import { changedFields } from "../../../domain/audit/event.ts"
import {
  ChannelAnswer,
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
  const answer = yield* optionalRow(
    ChannelAnswer,
    sql`SELECT is_only_channel FROM wb_channels WHERE legal_entity_id = ${id}`
  )
  const rules: WbRules = withRevision({
    legal_entity_id: id,
    rules: own?.rules ?? defaultWbRules[chart],
    is_default: !own,
    is_only_channel: answer?.is_only_channel ?? null
  })
  return rules
})

export const getWbRules = Effect.fn("WbRules.get")(
  (id: LegalEntityId) => Effect.flatMap(findLegalEntity(id), readWbRules),
  snapshot
)

const changeWbRules = Effect.fnUntraced(function* (
  id: LegalEntityId,
  write: Effect.Effect<unknown, SqlError.SqlError>
) {
  const entity = yield* findLegalEntity(id, "FOR NO KEY UPDATE")
  yield* requireEditor
  const before = yield* readWbRules(entity)
  yield* requireUnchanged(before)
  yield* write
  const after = yield* readWbRules(entity)
  const changed = changedFields(before, after)
  if (changed !== undefined) {
    const object = { object_type: "legal_entity", object_id: id, legal_entity_ids: [id] } as const
    yield* recordChange({ action: "WB_RULES_UPDATE", section: "CONSOLIDATION", ...object, ...changed })
  }
  return after
})

/** With no rules given, the entity goes back to the defaults. Its answer about channels stays. */
export const setWbRules = Effect.fn("WbRules.set")(function* (id: LegalEntityId, input?: NewWbRules) {
  const sql = yield* Database
  return yield* changeWbRules(
    id,
    input === undefined
      ? sql`DELETE FROM wb_rules WHERE legal_entity_id = ${id}`
      : sql`
          INSERT INTO wb_rules VALUES (${id}, ${JSON.stringify(input.rules.map(storedRule))}::jsonb)
          ON CONFLICT (legal_entity_id) DO UPDATE SET rules = excluded.rules`
  )
}, transaction)

export const answerOnChannels = Effect.fn("WbRules.answer")(function* (id: LegalEntityId, answer: ChannelAnswer) {
  const sql = yield* Database
  return yield* changeWbRules(
    id,
    answer.is_only_channel === null
      ? sql`DELETE FROM wb_channels WHERE legal_entity_id = ${id}`
      : sql`
          INSERT INTO wb_channels VALUES (${id}, ${answer.is_only_channel})
          ON CONFLICT (legal_entity_id) DO UPDATE SET is_only_channel = excluded.is_only_channel`
  )
}, transaction)
