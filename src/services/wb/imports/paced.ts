import { Effect, Schedule, Schema } from "effect"
import type { DateRange } from "../../../domain/calendar.ts"
import type { Call } from "../../../domain/wb/imports/calls.ts"
import { MustWait, type RequestError, WbRateLimited, type WbThrottled } from "../../../domain/wb/imports/errors.ts"
import { isTimeout, REFUSAL_LIMIT_HOURS, repeatSchedule, waitSchedule } from "../../../domain/wb/imports/retry.ts"
import { Database } from "../../../layers/database/database.ts"
import { oneRow } from "../../../layers/database/rows.ts"
import { settleSqlErrors } from "../../../layers/database/transaction.ts"
import type { WbRequest } from "../../../layers/wb/client.ts"
import { type Credentials, noteAccepted, noteRejected } from "../accounts/credentials.ts"
import { blockBucket, restartPause, takeToken } from "./buckets.ts"
import { type ClaimedImport, readOwned, updateOwned } from "./lease.ts"
import { countWait } from "./metrics.ts"
import { withPageSlot } from "./page.ts"

/** A job that calls Wildberries. */
export interface Run extends ClaimedImport, Credentials {
  readonly period: DateRange
}

/** A longer wait gives up the lease, and the import is claimed again when it is over. */
const SHORT_WAIT_MS = 1500

/** After a 429 the request goes back to the bucket, which now knows how long to wait. */
const waitAfterThrottling = Effect.fnUntraced(function* (run: Run, call: Call, { retryMs }: WbThrottled) {
  const sql = yield* Database
  yield* blockBucket(run.grant, call, retryMs)
  yield* updateOwned(run, sql`refused_since = coalesce(refused_since, now())`)
  const { too_long } = yield* oneRow(
    Schema.Struct({ too_long: Schema.Boolean }),
    sql`SELECT refused_since <= now() - make_interval(hours => ${REFUSAL_LIMIT_HOURS}) AS too_long
        FROM wb_imports WHERE id = ${run.id}`
  )
  if (too_long) return yield* new WbRateLimited({ call })
  return yield* new MustWait({ waitMs: 0 })
})

const noteFailure = Effect.fnUntraced(function* (run: Run, error: RequestError | WbThrottled) {
  const sql = yield* Database
  if (error._tag === "WbThrottled") return
  if (isTimeout(error)) yield* updateOwned(run, sql`timeouts = timeouts + 1`)
  if (error._tag === "WbRefused" && error.status === 401) yield* noteRejected(run)
})

/**
 * Makes a request when the seller's bucket allows, and repeats it after a passing fault. Repeats and timeouts are
 * counted with the import, because the wait between two requests usually gives up the lease.
 */
export const paced = Effect.fnUntraced(function* <Answer, A, E extends RequestError, R>(
  run: Run,
  { call, send }: WbRequest<Answer>,
  read: (answer: Answer) => Effect.Effect<A, E, R>,
  longestWaitMs: number = SHORT_WAIT_MS
) {
  const sql = yield* Database

  const sendIfAllowed = Effect.gen(function* () {
    const { timeouts } = yield* readOwned(run)
    const waitMs = yield* takeToken(run.grant, call)
    if (waitMs > 0) {
      yield* countWait(call, waitMs)
      return yield* new MustWait({ waitMs })
    }
    const arrived = yield* Effect.cached(settleSqlErrors(restartPause(run.grant, call)))
    const accepted = Effect.andThen(arrived, settleSqlErrors(noteAccepted(run)))
    return yield* send({ token: run.token, timeouts }, (answer) => Effect.andThen(accepted, read(answer))).pipe(
      Effect.tapError((error) => Effect.andThen(arrived, noteFailure(run, error)))
    )
  })

  const { repeats } = yield* readOwned(run)
  const countRepeat = () => updateOwned(run, sql`repeats = repeats + 1`)
  // The slot comes first: a token taken while queueing for one would be spent late, too close to the next.
  return yield* withPageSlot(sendIfAllowed).pipe(
    Effect.catchIf(
      (error): error is WbThrottled => error._tag === "WbThrottled",
      (throttled) => waitAfterThrottling(run, call, throttled)
    ),
    settleSqlErrors,
    Effect.retry(waitSchedule(longestWaitMs)),
    Effect.retry(Schedule.tap(repeatSchedule(repeats), countRepeat))
  )
})
