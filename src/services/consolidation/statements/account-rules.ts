import { Effect } from "effect"
import { Actor, canSee, requireEditor } from "../../../domain/access/actor.ts"
import { defaultRules } from "../../../domain/consolidation/statements/default-rules.ts"
import {
  type AccountRules,
  checkRules,
  type NewAccountRules,
  ShownRule,
  storedRules
} from "../../../domain/consolidation/statements/own-rules.ts"
import { Forbidden } from "../../../domain/errors.ts"
import type { LegalEntityId } from "../../../domain/ids.ts"
import { message } from "../../../domain/language/message.ts"
import type { Chart } from "../../../domain/legal-entity.ts"
import { explained } from "../../../domain/problem.ts"
import { requireUnchanged } from "../../../domain/revision.ts"
import { Database } from "../../../layers/database/database.ts"
import { advisoryLock } from "../../../layers/database/locks.ts"
import { withRevision } from "../../../layers/database/revisions.ts"
import { allRows } from "../../../layers/database/rows.ts"
import { snapshot, transaction } from "../../../layers/database/transaction.ts"
import { recordChange } from "../../audit/record.ts"
import { canEditChart, chartIds, entitiesOf } from "../figures/settlement-accounts.ts"

/** The users' rules for the whole chart and for these entities. */
export const readAccountRules = Effect.fnUntraced(function* (chart: Chart, entityIds: ReadonlyArray<LegalEntityId>) {
  const sql = yield* Database
  return yield* allRows(
    ShownRule,
    sql`
      SELECT * FROM account_rules
      WHERE chart = ${chart} AND (legal_entity_id IS NULL OR legal_entity_id = ANY(${entityIds}::uuid[]))
      ORDER BY position`
  )
})

const describe = Effect.fnUntraced(function* (chart: Chart) {
  const actor = yield* Actor
  const visible = (yield* entitiesOf(chart)).filter((id) => canSee(actor, id))
  const rules: AccountRules = {
    ...withRevision({ chart, rules: yield* readAccountRules(chart, visible) }),
    default_rules: defaultRules[chart],
    can_edit: yield* canEditChart(chart)
  }
  return rules
})

export const getAccountRules = Effect.fn("AccountRules.get")((chart: Chart) => describe(chart), snapshot)

export const setAccountRules = Effect.fn("AccountRules.set")(function* (chart: Chart, input: NewAccountRules) {
  const sql = yield* Database
  yield* requireEditor
  yield* advisoryLock("account rules")
  const before = yield* describe(chart)
  if (!before.can_edit) {
    return yield* new Forbidden(explained(message("NEEDS_ALL_OF_CHART")))
  }
  yield* requireUnchanged(before)
  const rules = storedRules(input)
  const entityIds = yield* entitiesOf(chart)
  yield* Effect.fromResult(checkRules(chart, entityIds, rules))
  const rows = JSON.stringify(rules.map((rule, position) => ({ ...rule, chart, position })))
  yield* sql`DELETE FROM account_rules WHERE chart = ${chart}`
  // An entity that is being deleted takes its rules along, so the insert waits for it and skips them.
  yield* sql`
    INSERT INTO account_rules SELECT * FROM jsonb_populate_recordset(NULL::account_rules, ${rows}::jsonb) rule
    WHERE legal_entity_id IS NULL OR EXISTS (SELECT FROM legal_entities WHERE id = rule.legal_entity_id FOR KEY SHARE)`
  const after = yield* describe(chart)
  if (after.revision === before.revision) return after
  yield* recordChange({
    action: "ACCOUNT_RULES_UPDATE",
    section: "CONSOLIDATION",
    object_type: "chart",
    object_id: chartIds[chart],
    legal_entity_ids: entityIds,
    before_value: { chart, account_rules: before.rules },
    after_value: { chart, account_rules: after.rules }
  })
  return after
}, transaction)
