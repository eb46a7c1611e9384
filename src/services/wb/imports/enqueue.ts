import { Effect, Schema } from "effect"
import type { DateRange } from "../../../domain/calendar.ts"
import { ImportId, type WbAccountId } from "../../../domain/ids.ts"
import type { ImportKind, ImportOrigin } from "../../../domain/wb/imports/import.ts"
import { MAX_ATTEMPTS } from "../../../domain/wb/imports/retry.ts"
import { Database } from "../../../layers/database/database.ts"
import { advisoryLock } from "../../../layers/database/locks.ts"
import { oneRow, optionalRow } from "../../../layers/database/rows.ts"
import { Wakeups } from "../../../layers/wakeups.ts"

const Id = Schema.Struct({ id: ImportId })

export const wakeRunner = Effect.gen(function* () {
  const sql = yield* Database
  const wakeups = yield* Wakeups
  yield* sql.afterCommit(wakeups.wake("imports"))
})

/** Taken before several of an account's imports are queued or changed together. */
export const lockQueues = Effect.fnUntraced(function* (accountId: WbAccountId) {
  yield* advisoryLock(`wb-enqueue ${accountId}`)
})

/** Queues an import from the API, unless an equal one is unfinished. */
export const enqueue = Effect.fnUntraced(function* (
  accountId: WbAccountId,
  kind: ImportKind,
  { from, to }: DateRange,
  origin: ImportOrigin
) {
  const sql = yield* Database
  yield* lockQueues(accountId)
  const equal = yield* optionalRow(
    Id,
    sql`
      SELECT id FROM wb_imports
      WHERE account_id = ${accountId} AND kind = ${kind} AND source = 'api' AND date_from = ${from} AND date_to = ${to}
        AND status IN ('queued', 'running', 'waiting')
      ORDER BY seq LIMIT 1`
  )
  const priority = { origin, max_attempts: MAX_ATTEMPTS[origin] }
  if (equal !== undefined) {
    // A nightly import that a user asks for takes a user's turn and attempts.
    if (origin === "user") yield* sql`UPDATE wb_imports SET ${sql.update(priority)} WHERE id = ${equal.id}`
    return { id: equal.id, isNew: false }
  }
  const row = { account_id: accountId, kind, date_from: from, date_to: to, ...priority }
  const { id } = yield* oneRow(Id, sql`INSERT INTO wb_imports ${sql.insert(row)} RETURNING id`)
  yield* wakeRunner
  return { id, isNew: true }
})
