import { Effect, Schema } from "effect"
import { Actor, canSee, requireEditor } from "../../../domain/access/actor.ts"
import { changedFields } from "../../../domain/audit/event.ts"
import {
  checkLists,
  defaultSettlementLists,
  type SettlementAccounts,
  SettlementLists,
  storedLists
} from "../../../domain/consolidation/settlement-accounts.ts"
import { Forbidden } from "../../../domain/errors.ts"
import { LegalEntityId } from "../../../domain/ids.ts"
import { message } from "../../../domain/language/message.ts"
import type { Chart } from "../../../domain/legal-entity.ts"
import { explained } from "../../../domain/problem.ts"
import { requireUnchanged } from "../../../domain/revision.ts"
import { Database } from "../../../layers/database/database.ts"
import { advisoryLock } from "../../../layers/database/locks.ts"
import { withRevision } from "../../../layers/database/revisions.ts"
import { allRows, optionalRow } from "../../../layers/database/rows.ts"
import { snapshot, transaction } from "../../../layers/database/transaction.ts"
import { recordChange } from "../../audit/record.ts"

/** An audit event needs an object's id, and a chart has none of its own. */
export const chartIds: Record<Chart, string> = {
  RU: "00000000-0000-4000-8000-000000000643",
  BY: "00000000-0000-4000-8000-000000000112",
  KZ: "00000000-0000-4000-8000-000000000398"
}

export const readSettlementLists = Effect.fnUntraced(function* (chart: Chart) {
  const sql = yield* Database
  const own = yield* optionalRow(SettlementLists, sql`SELECT * FROM settlement_accounts WHERE chart = ${chart}`)
  return { ...(own ?? defaultSettlementLists[chart]), is_default: own === undefined }
})

export const entitiesOf = Effect.fnUntraced(function* (chart: Chart) {
  const sql = yield* Database
  const query = sql`SELECT id FROM legal_entities WHERE chart = ${chart} ORDER BY seq`
  return (yield* allRows(Schema.Struct({ id: LegalEntityId }), query)).map(({ id }) => id)
})

export const canEditChart = Effect.fnUntraced(function* (chart: Chart) {
  const actor = yield* Actor
  const entityIds = yield* entitiesOf(chart)
  const seesAll = entityIds.length > 0 && entityIds.every((id) => canSee(actor, id))
  return actor.role === "admin" || (actor.role === "accountant" && seesAll)
})

const describe = Effect.fnUntraced(function* (chart: Chart) {
  const can_edit = yield* canEditChart(chart)
  const accounts: SettlementAccounts = { ...withRevision({ chart, ...(yield* readSettlementLists(chart)) }), can_edit }
  return accounts
})

export const getSettlementAccounts = Effect.fn("SettlementAccounts.get")((chart: Chart) => describe(chart), snapshot)

/** With no lists given, the chart goes back to the defaults. */
export const setSettlementAccounts = Effect.fn("SettlementAccounts.set")(function* (
  chart: Chart,
  input?: SettlementLists
) {
  const sql = yield* Database
  yield* requireEditor
  yield* advisoryLock("settlement accounts")
  const before = yield* describe(chart)
  if (!before.can_edit) {
    return yield* new Forbidden(explained(message("NEEDS_ALL_OF_CHART")))
  }
  yield* requireUnchanged(before)
  yield* sql`DELETE FROM settlement_accounts WHERE chart = ${chart}`
  if (input !== undefined) {
    const { trade, loans, excluded } = storedLists(input)
    yield* Effect.fromResult(checkLists({ trade, loans, excluded }))
    yield* sql`INSERT INTO settlement_accounts VALUES (${chart}, ${trade}::text[], ${loans}::text[], ${excluded}::text[])`
  }
  const after = yield* describe(chart)
  const changed = changedFields(before, after)
  if (changed === undefined) return after
  yield* recordChange({
    action: "SETTLEMENT_ACCOUNTS_UPDATE",
    section: "CONSOLIDATION",
    object_type: "chart",
    object_id: chartIds[chart],
    legal_entity_ids: yield* entitiesOf(chart),
    before_value: { chart, ...changed.before_value },
    after_value: { chart, ...changed.after_value }
  })
  return after
}, transaction)
