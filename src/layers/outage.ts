import { Effect } from "effect"
import { saysDiskIsFull } from "../domain/command-error.ts"
import { unavailable, type Dependency, type ServiceUnavailable } from "../domain/errors.ts"
import { isDiskFull } from "./disk.ts"

/** The cause goes to the log for the operator; the caller learns only which dependency failed. */
export const reportOutage = (dependency: Dependency): ((cause: unknown) => Effect.Effect<never, ServiceUnavailable>) =>
  Effect.fnUntraced(function* (cause: unknown) {
    // A database without room stops, and then only refuses connections.
    const stoppedForRoom = dependency === "database" && (yield* isDiskFull)
    const lacksRoom = dependency === "disk" || saysDiskIsFull(cause) || stoppedForRoom
    const what = lacksRoom ? "The disk is full" : `The ${dependency.replace("_", " ")} is not answering`
    yield* Effect.logWarning(`${what}: ${String(cause)}`)
    return yield* unavailable(lacksRoom ? "disk" : dependency)
  })
