import { Effect } from "effect"
import { Decision } from "../../../domain/consolidation/statements/group-entry.ts"
import type { Version } from "../../../domain/consolidation/version.ts"
import { Database } from "../../../layers/database/database.ts"
import { allRows } from "../../../layers/database/rows.ts"

/** A decision about an entity that has left the perimeter is kept for its return, and does not count meanwhile. */
export const readDecisions = Effect.fnUntraced(function* ({ id, legal_entity_ids }: Version) {
  const sql = yield* Database
  return yield* allRows(
    Decision,
    sql`
      SELECT * FROM entry_decisions
      WHERE version_id = ${id} AND ARRAY[legal_entity_id, counterparty_id] <@ ${legal_entity_ids}::uuid[]
      ORDER BY kind, legal_entity_id, counterparty_id`
  )
})

export const storeDecisions = Effect.fnUntraced(function* ({ id }: Version, decisions: ReadonlyArray<Decision>) {
  const sql = yield* Database
  yield* sql`
    INSERT INTO entry_decisions (version_id, kind, legal_entity_id, counterparty_id, status, basis, typed)
    SELECT ${id}::uuid, * FROM jsonb_to_recordset(${JSON.stringify(decisions)}::jsonb)
      AS decision (kind text, legal_entity_id uuid, counterparty_id uuid, status text, basis text, typed jsonb)
    ON CONFLICT (version_id, kind, legal_entity_id, counterparty_id)
    DO UPDATE SET status = excluded.status, basis = excluded.basis, typed = excluded.typed`
})

/** Starts a new version with what was decided and typed for its entities in the consolidation's latest one. */
export const inheritDecisions = Effect.fnUntraced(function* (version: Version) {
  const sql = yield* Database
  const { id, consolidation_id, number, legal_entity_ids } = version
  const latest = sql`(SELECT id FROM versions WHERE consolidation_id = ${consolidation_id} AND number = ${number - 1})`
  yield* sql`
    INSERT INTO entry_decisions (version_id, kind, legal_entity_id, counterparty_id, status, basis, typed)
    SELECT ${id}::uuid, kind, legal_entity_id, counterparty_id, status, basis, typed FROM entry_decisions
    WHERE version_id = ${latest} AND ARRAY[legal_entity_id, counterparty_id] <@ ${legal_entity_ids}::uuid[]
      AND version_currency(${latest}) = version_currency(${id}::uuid)`
  yield* sql`
    INSERT INTO exchange_rates (version_id, currency, quoted_in, units, opening, average, closing, file_name)
    SELECT ${id}::uuid, currency, quoted_in, units, opening, average, closing, file_name FROM exchange_rates
    WHERE version_id = ${latest}`
  yield* sql`
    INSERT INTO filed_profits (version_id, legal_entity_id, net_profit)
    SELECT ${id}::uuid, legal_entity_id, net_profit FROM filed_profits
    WHERE version_id = ${latest} AND legal_entity_id = ANY(${legal_entity_ids}::uuid[])`
})
