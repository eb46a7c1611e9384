import { Data, Effect, Option, Schedule, Schema } from "effect"
import type { DateRange } from "../../../domain/calendar.ts"
import { WbRateLimited, WbRefused, WbThrottled } from "../../../domain/wb/imports/errors.ts"
import { isTimeout, REFUSAL_LIMIT_HOURS, repeatSchedule } from "../../../domain/wb/imports/retry.ts"
import { Database } from "../../../layers/database/database.ts"
import { oneRow } from "../../../layers/database/rows.ts"
import { Wildberries } from "../../../layers/wb/client.ts"
import type { Body } from "../../../layers/wb/json.ts"
import type { WbRequest } from "../../../layers/wb/requests.ts"
import { type Credentials, noteAccepted, noteRejected } from "../accounts/credentials.ts"
import { blockBucket, restartPause, takeToken } from "./buckets.ts"
import { type ClaimedImport, readOwned, updateOwned } from "./lease.ts"
import { countWait } from "./metrics.ts"
import { withPageSlot } from "./page.ts"

/** A job that calls Wildberries. */
export interface Run extends ClaimedImport, Credentials {
  readonly period: DateRange
}

/** The next request is too far off to keep the lease for. */
export class MustWait extends Data.TaggedError("MustWait")<{ readonly waitMs: number }> {}

const SHORT_WAIT_MS = 1500

const noteRefusal = Effect.fnUntraced(function* (run: Run, { call }: WbRequest, { retryMs }: WbThrottled) {
  const sql = yield* Database
  yield* blockBucket(run.grant, call, retryMs)
  yield* updateOwned(run, sql`refused_since = coalesce(refused_since, now())`)
  const { too_long } = yield* oneRow(
    Schema.Struct({ too_long: Schema.Boolean }),
    sql`SELECT refused_since <= now() - make_interval(hours => ${REFUSAL_LIMIT_HOURS}) AS too_long
        FROM wb_imports WHERE id = ${run.id}`
  )
  if (too_long) return yield* new WbRateLimited({ call })
})

const noteFailure = Effect.fnUntraced(function* (run: Run, error: unknown) {
  const sql = yield* Database
  if (isTimeout(error)) yield* updateOwned(run, sql`timeouts = timeouts + 1`)
  if (error instanceof WbRefused && error.status === 401) yield* noteRejected(run)
})

/**
 * Makes a request when the seller's bucket allows, and repeats it after a passing fault. Repeats and timeouts are
 * counted with the import, because the wait between two requests usually gives up the lease.
 */
export const paced = Effect.fnUntraced(function* <A, E, R>(
  run: Run,
  request: WbRequest,
  read: (body: Body) => Effect.Effect<A, E, R>,
  patienceMs: number = SHORT_WAIT_MS
) {
  const sql = yield* Database
  const { exchange } = yield* Wildberries

  // The slot comes first: a token taken while queueing for one would be spent late, too close to the next.
  const ifAllowed = Effect.gen(function* () {
    const { timeouts } = yield* readOwned(run)
    const waitMs = yield* takeToken(run.grant, request.call)
    if (waitMs > 0) return { waitMs, answer: Option.none<A>() }
    const arrived = yield* Effect.cached(restartPause(run.grant, request.call))
    const accept = (body: Body) => arrived.pipe(Effect.andThen(noteAccepted(run)), Effect.andThen(read(body)))
    const answer = yield* exchange(run.token, { ...request, timeouts }, accept).pipe(
      Effect.tapError((error) => Effect.andThen(arrived, noteFailure(run, error)))
    )
    return { waitMs, answer: Option.some(answer) }
  }).pipe(
    withPageSlot,
    Effect.catchIf(
      (error) => error instanceof WbThrottled,
      (refusal) => Effect.as(noteRefusal(run, request, refusal), { waitMs: 0, answer: Option.none<A>() })
    )
  )

  const whenAllowed = Effect.gen(function* () {
    for (;;) {
      const { answer, waitMs } = yield* ifAllowed
      if (Option.isSome(answer)) return answer.value
      if (waitMs > 0) yield* countWait(request.call, waitMs)
      if (waitMs > patienceMs) return yield* new MustWait({ waitMs })
      yield* Effect.sleep(waitMs)
    }
  })

  const { repeats } = yield* readOwned(run)
  return yield* Effect.retry(
    whenAllowed,
    Schedule.tap(repeatSchedule(repeats), () => updateOwned(run, sql`repeats = repeats + 1`))
  )
})
