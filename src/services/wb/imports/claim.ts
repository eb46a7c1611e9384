import { Effect, Schema } from "effect"
import { message } from "../../../domain/language/message.ts"
import { inEnglish } from "../../../domain/language/wording.ts"
import { Database } from "../../../layers/database/database.ts"
import { advisoryLock } from "../../../layers/database/locks.ts"
import { allRows, oneRow } from "../../../layers/database/rows.ts"
import { settleSqlErrors, transaction } from "../../../layers/database/transaction.ts"
import { ClaimedImport, LEASE_SECONDS } from "./lease.ts"
import { countOutcome } from "./metrics.ts"
import { endPages } from "./page.ts"

/** An import that has begun keeps its turn; then users come before the night. */
export const queueOrder = `
  status = 'running' DESC, (status = 'waiting' AND cursor IS NOT NULL) DESC, origin = 'user' DESC, seq`

/** An account has one queue for each kind and source of import. This gives each queue's next import and when it is due. */
export const queueHeads = `
  SELECT DISTINCT ON (account_id, kind, source) id, coalesce(lease_expires_at, next_attempt_at, created_at) AS due_at
  FROM wb_imports
  WHERE status IN ('queued', 'running', 'waiting')
  ORDER BY account_id, kind, source, ${queueOrder}`

/** Milliseconds until some import can be claimed, or null if none is unfinished. */
export const nextDueMs = Effect.gen(function* () {
  const sql = yield* Database
  const { ms } = yield* oneRow(
    Schema.Struct({ ms: Schema.NullOr(Schema.Finite) }),
    sql`SELECT (extract(epoch FROM min(due_at) - now()) * 1000)::float8 AS ms FROM (${sql.literal(queueHeads)}) head`
  )
  return ms
}).pipe(settleSqlErrors)

const workerLost = message("IMPORT_WORKER_LOST")

export const claimImports = Effect.fn("Imports.claim")(function* (limit: number) {
  const sql = yield* Database
  // One claimer at a time: two could each pick a different head for the same queue.
  yield* advisoryLock("wb-claim")
  const abandoned = sql`status = 'running' AND lease_expires_at <= now()`
  // First of all, since a frozen page may hold the import's row too.
  yield* endPages(abandoned)
  const exhausted = yield* allRows(
    Schema.Struct({ kind: ClaimedImport.fields.kind }),
    sql`
      UPDATE wb_imports
      SET status = 'failed', lease = NULL, lease_expires_at = NULL, finished_at = now(),
          error_code = ${workerLost.code}, error_message = ${inEnglish(workerLost)},
          error_explanation = ${JSON.stringify(workerLost)}::jsonb
      WHERE ${abandoned} AND attempt >= max_attempts
      RETURNING kind`
  )
  yield* Effect.forEach(exhausted, ({ kind }) => countOutcome(kind, "failed"))
  const jobs = yield* allRows(
    ClaimedImport,
    sql`
      UPDATE wb_imports
      SET status = 'running', lease = gen_random_uuid(), lease_expires_at = now() + make_interval(secs => ${LEASE_SECONDS}),
          attempt = attempt + CASE WHEN waiting_for IN ('rate_limit', 'task', 'worker') THEN 0 ELSE 1 END,
          waiting_for = NULL, next_attempt_at = NULL, started_at = coalesce(started_at, now())
      WHERE id = ANY(ARRAY(
        SELECT id FROM wb_imports
        WHERE id IN (SELECT id FROM (${sql.literal(queueHeads)}) head)
          AND status IN ('queued', 'running', 'waiting')
          AND coalesce(lease_expires_at, next_attempt_at, now()) <= now()
        ORDER BY origin = 'user' DESC, seq
        LIMIT ${limit}
        FOR NO KEY UPDATE SKIP LOCKED))
      RETURNING id, account_id AS "accountId", lease, kind, source, date_from AS "dateFrom", date_to AS "dateTo",
                attempt, max_attempts AS "maxAttempts", cursor, started_at AS "startedAt"`
  )
  yield* sql`SELECT pg_stat_clear_snapshot()`
  yield* endPages(sql`id = ANY(${jobs.map(({ id }) => id)}::uuid[])`)
  return jobs
}, transaction)
