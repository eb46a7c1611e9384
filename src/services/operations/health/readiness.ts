import { Effect } from "effect"
import { outageOf, ServiceUnavailable, unavailable, type Dependency } from "../../../domain/errors.ts"
import { Database } from "../../../layers/database/database.ts"
import { isDiskFull } from "../../../layers/disk.ts"
import { MessageBus } from "../../../layers/message-bus/message-bus.ts"
import { ObjectStore } from "../../../layers/object-store/object-store.ts"

const answers = <E, R>(dependency: Dependency, probe: Effect.Effect<unknown, E, R>) =>
  Effect.map(Effect.isSuccess(Effect.timeout(probe, "3 seconds")), (isUp) => ({ dependency, isUp }))

/** Asks every dependency now, and names those that do not answer. */
export const checkReadiness = Effect.gen(function* () {
  const sql = yield* Database
  const store = yield* ObjectStore
  const bus = yield* MessageBus
  if (yield* isDiskFull) return yield* unavailable("disk")
  const probes = yield* Effect.all(
    [answers("database", sql`SELECT 1`), answers("object_store", store.check), answers("message_bus", bus.check)],
    { concurrency: "unbounded" }
  )
  const down = probes.filter(({ isUp }) => !isUp).map(({ dependency }) => dependency)
  if (down[0] === undefined) return
  return yield* new ServiceUnavailable({
    dependency: down[0],
    detail: `Not answering: ${down.join(", ")}. Svod recovers by itself once they are back.`,
    explanation: outageOf(down[0])
  })
})
