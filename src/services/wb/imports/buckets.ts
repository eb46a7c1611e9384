import { Effect, Schema } from "effect"
import type { Grant } from "../../../domain/wb/account.ts"
import { type Call, pauseBetween } from "../../../domain/wb/imports/calls.ts"
import { Database } from "../../../layers/database/database.ts"
import { oneRow } from "../../../layers/database/rows.ts"
import { Settings } from "../../../layers/settings/settings.ts"

// A request can reach Wildberries quicker than the one before it did.
const MARGIN_MS = 100

/** Takes the seller's token for a call and gives 0, or gives the milliseconds until there is one. */
export const takeToken = Effect.fnUntraced(function* ({ sellerId, type }: Grant, call: Call) {
  const sql = yield* Database
  const { wbRateScale } = yield* Settings
  const pauseMs = wbRateScale === 0 ? 0 : pauseBetween(call, type) * wbRateScale + MARGIN_MS
  const freeAt = sql`greatest(bucket.taken_at + make_interval(secs => ${pauseMs / 1000}), bucket.blocked_until)`
  const taken = yield* sql`
    INSERT INTO wb_buckets AS bucket (seller_id, call, taken_at) VALUES (${sellerId}, ${call}, clock_timestamp())
    ON CONFLICT (seller_id, call) DO UPDATE SET taken_at = clock_timestamp() WHERE ${freeAt} <= clock_timestamp()
    RETURNING call`
  if (taken.length > 0) return 0
  const { ms } = yield* oneRow(
    Schema.Struct({ ms: Schema.Finite }),
    sql`
      SELECT (extract(epoch FROM ${freeAt} - clock_timestamp()) * 1000)::float8 AS ms
      FROM wb_buckets bucket WHERE seller_id = ${sellerId} AND call = ${call}`
  )
  return Math.max(1, Math.ceil(ms))
})

/** A request can be held up after its token is taken. Only its answer or failure shows that it is no longer on its way. */
export const restartPause = Effect.fnUntraced(function* ({ sellerId }: Grant, call: Call) {
  const sql = yield* Database
  if ((yield* Settings).wbRateScale === 0) return
  yield* sql`UPDATE wb_buckets SET taken_at = clock_timestamp() WHERE seller_id = ${sellerId} AND call = ${call}`
})

/** After a 429, Wildberries' own figure replaces our pause. Without one, the pause stands, but a second at least. */
export const blockBucket = Effect.fnUntraced(function* ({ sellerId }: Grant, call: Call, retryMs: number | undefined) {
  const sql = yield* Database
  yield* sql`
    UPDATE wb_buckets
    SET blocked_until = clock_timestamp() + make_interval(secs => ${(retryMs ?? 1000) / 1000}),
        taken_at = CASE WHEN ${retryMs === undefined} THEN taken_at ELSE '-infinity' END
    WHERE seller_id = ${sellerId} AND call = ${call}`
})
