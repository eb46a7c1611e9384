import { Effect, FiberSet, Layer } from "effect"
import { isDiskFull } from "../../layers/disk.ts"
import { pollSchedule } from "../../layers/schedules.ts"
import { Wakeups } from "../../layers/wakeups.ts"
import { Wildberries } from "../../layers/wb/client.ts"
import { claimImports, nextDueMs } from "../../services/wb/imports/claim.ts"
import { PagePool } from "../../services/wb/imports/page.ts"
import { supervised } from "../supervised.ts"
import { runImport } from "./run-import.ts"

const POLL_MS = 1000
const SHORTEST_PAUSE_MS = 20
const MAX_RUNNING = 32

const runImports = Effect.gen(function* () {
  const wakeups = yield* Wakeups
  const running = yield* FiberSet.make()

  /** Gives the milliseconds until it should look again. */
  const startWhatIsDue = Effect.gen(function* () {
    if (yield* isDiskFull) return POLL_MS
    const dueMs = (yield* nextDueMs) ?? POLL_MS
    const room = MAX_RUNNING - (yield* FiberSet.size(running))
    if (room === 0) return POLL_MS
    if (dueMs > 0) return Math.min(dueMs, POLL_MS)
    // A shutdown between the claim and the fork would leave the leases to run out.
    yield* Effect.uninterruptibleMask((restore) =>
      Effect.flatMap(restore(claimImports(room)), (jobs) =>
        Effect.forEach(jobs, (job) =>
          FiberSet.run(
            running,
            runImport(job).pipe(Effect.ignoreCause({ log: "Error" }), Effect.ensuring(wakeups.wake("imports")))
          )
        )
      )
    )
    return SHORTEST_PAUSE_MS
  })

  // An outage must not end this fiber, which would interrupt the imports that it runs.
  return yield* startWhatIsDue.pipe(
    Effect.catchTag("ServiceUnavailable", () => Effect.succeed(POLL_MS)),
    Effect.repeat(pollSchedule("imports"))
  )
})

export const importRunner = supervised("wb-imports", runImports).pipe(
  Layer.provide([Wildberries.layer, PagePool.layer])
)
