// The currency of a version's statements, in which its adjustments and the amounts of its entries are typed.
import { Effect, Schema } from "effect"
import type { Version } from "../../../domain/consolidation/version.ts"
import { invalidField } from "../../../domain/errors.ts"
import type { ConsolidationId, VersionId } from "../../../domain/ids.ts"
import { Database } from "../../../layers/database/database.ts"
import { allRows, oneRow } from "../../../layers/database/rows.ts"

export const readCurrency = Effect.fnUntraced(function* (id: VersionId) {
  const sql = yield* Database
  const row = yield* oneRow(
    Schema.Struct({ currency: Schema.String }),
    sql`SELECT version_currency(${id}::uuid) AS currency`
  )
  return row.currency
})

/** A version hands on amounts in its own currency. */
export const requireSameCurrency = Effect.fnUntraced(function* (field: string, source: Version, version: Version) {
  const [theirs, ours] = [yield* readCurrency(source.id), yield* readCurrency(version.id)]
  if (theirs === ours) return undefined
  return yield* invalidField(
    field,
    `its amounts are in ${theirs} and this version is in ${ours}; choose one in ${ours}`
  )
})

/** Refuses a change after which amounts that were typed in one currency would be read in another. */
export const keepingTypedAmounts = Effect.fnUntraced(function* <A, E, R>(
  id: ConsolidationId,
  field: string,
  change: Effect.Effect<A, E, R>
) {
  const sql = yield* Database
  const withAmounts = allRows(
    Schema.Struct({ number: Schema.Int, currency: Schema.String }),
    sql`
      SELECT number, version_currency(id) AS currency FROM versions v
      WHERE consolidation_id = ${id} AND is_working AND (
        EXISTS (SELECT FROM adjustments WHERE version_id = v.id)
        OR EXISTS (SELECT FROM entry_decisions WHERE version_id = v.id AND jsonb_exists_any(
          typed, ARRAY['amount', 'opening_stock_profit', 'closing_stock_profit', 'net_assets_at_entry'])))`
  )
  const before = yield* withAmounts
  const result = yield* change
  const after = new Map((yield* withAmounts).map(({ number, currency }) => [number, currency]))
  const moved = before.find(({ number, currency }) => (after.get(number) ?? currency) !== currency)
  if (moved === undefined) return result
  return yield* invalidField(
    field,
    `version ${moved.number} has adjustments or entries typed in ${moved.currency}, and would be in ${after.get(moved.number)}; clear them, or start a new version`
  )
})
