// The currency of a version's statements, in which its adjustments and the amounts of its entries are typed.
import { Effect, Schema } from "effect"
import type { Version } from "../../../domain/consolidation/version.ts"
import { invalidField } from "../../../domain/errors.ts"
import type { ConsolidationId, VersionId } from "../../../domain/ids.ts"
import { message } from "../../../domain/language/message.ts"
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
  return yield* invalidField(field, message("VERSION_IN_OTHER_CURRENCY", { theirs, ours }))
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
  const currencyAfter = ({ number, currency }: (typeof before)[number]): string => after.get(number) ?? currency
  const moved = before.find((version) => currencyAfter(version) !== version.currency)
  if (moved === undefined) return result
  return yield* invalidField(
    field,
    message("TYPED_AMOUNTS_WOULD_CHANGE_CURRENCY", {
      version: moved.number,
      typed: moved.currency,
      next: currencyAfter(moved)
    })
  )
})
