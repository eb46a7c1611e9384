import { Effect, Schema } from "effect"
import type { Statement } from "effect/sql"
import { Day, Timestamp } from "../../../domain/calendar.ts"
import { ImportId, Uuid, WbAccountId } from "../../../domain/ids.ts"
import { storableJson } from "../../../domain/text.ts"
import { type ImportError, LeaseLost } from "../../../domain/wb/imports/errors.ts"
import { ImportKind, ImportSource } from "../../../domain/wb/imports/import.ts"
import { Database } from "../../../layers/database/database.ts"

/** An import as the worker that holds its lease sees it. */
export const ClaimedImport = Schema.Struct({
  id: ImportId,
  accountId: WbAccountId,
  lease: Uuid,
  kind: ImportKind,
  source: ImportSource,
  dateFrom: Schema.NullOr(Day),
  dateTo: Schema.NullOr(Day),
  attempt: Schema.Int,
  maxAttempts: Schema.Int,
  cursor: Schema.Unknown,
  startedAt: Timestamp
})
export type ClaimedImport = typeof ClaimedImport.Type

export type Leased = Pick<ClaimedImport, "id" | "lease">

export const LEASE_SECONDS = 30

/** Every write to a running import goes through here, so that a worker without the lease commits nothing. */
export const updateOwned = Effect.fnUntraced(function* ({ id, lease }: Leased, changes: Statement.Fragment) {
  const sql = yield* Database
  const [row] = yield* sql`UPDATE wb_imports SET ${changes} WHERE id = ${id} AND lease = ${lease} RETURNING *`
  return row ?? (yield* new LeaseLost())
})

export const readOwned = Effect.fnUntraced(function* ({ id, lease }: Leased) {
  const sql = yield* Database
  const [row] = yield* sql`SELECT repeats, timeouts FROM wb_imports WHERE id = ${id} AND lease = ${lease}`
  if (row === undefined) return yield* new LeaseLost()
  return Schema.decodeUnknownSync(Schema.Struct({ repeats: Schema.Int, timeouts: Schema.Int }))(row)
})

export const renewLease = Effect.fnUntraced(function* (job: Leased) {
  const sql = yield* Database
  yield* updateOwned(job, sql`lease_expires_at = clock_timestamp() + make_interval(secs => ${LEASE_SECONDS})`)
})

export interface Progress {
  readonly pages?: number
  readonly lines?: number
}

/** The last statement of a page's transaction. Any earlier, its row lock would hold up the lease's renewal. */
export const saveCursor = Effect.fnUntraced(function* <Cursor extends object>(
  job: Leased,
  cursor: Cursor,
  { lines = 0, pages = 0 }: Progress = {}
) {
  const sql = yield* Database
  yield* updateOwned(
    job,
    sql`cursor = ${JSON.stringify(cursor)}::jsonb, pages = pages + ${pages}, lines = lines + ${lines},
        repeats = 0, timeouts = 0, refused_since = NULL`
  )
  return cursor
})

/** Ends the job, as the last statement of its last transaction. */
export const succeed = Effect.fnUntraced(function* (job: Leased, { lines = 0, pages = 0 }: Progress = {}) {
  const sql = yield* Database
  yield* sql`DELETE FROM wb_seen_lines WHERE import_id = ${job.id}`
  yield* updateOwned(
    job,
    sql`status = 'succeeded', pages = pages + ${pages}, lines = lines + ${lines}, finished_at = clock_timestamp(),
        lease = NULL, lease_expires_at = NULL, error_code = NULL, error_message = NULL, error_explanation = NULL`
  )
})

/** Gives the lease back. The next claim goes on with the same attempt. */
export const park = Effect.fnUntraced(function* (
  job: Leased,
  reason: "rate_limit" | "task" | "worker",
  waitMs: number
) {
  const sql = yield* Database
  yield* updateOwned(
    job,
    sql`status = 'waiting', waiting_for = ${reason}, lease = NULL, lease_expires_at = NULL,
        next_attempt_at = clock_timestamp() + make_interval(secs => ${waitMs / 1000})`
  )
})

/** With a wait, another attempt follows it. Without one, the import has failed. */
export const failAttempt = Effect.fnUntraced(function* (job: Leased, error: ImportError, waitMs?: number) {
  const sql = yield* Database
  const next =
    waitMs === undefined
      ? sql`status = 'failed', finished_at = clock_timestamp()`
      : sql`status = 'waiting', waiting_for = 'retry',
            next_attempt_at = clock_timestamp() + make_interval(secs => ${waitMs / 1000})`
  yield* updateOwned(
    job,
    sql`${next}, lease = NULL, lease_expires_at = NULL, repeats = 0,
        error_code = ${error.code}, error_message = ${error.message.replaceAll("\0", "")},
        error_explanation = ${storableJson(error.explanation)}::jsonb`
  )
})
