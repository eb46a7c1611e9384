import { Effect } from "effect"
import { unavailable, type Dependency, type ServiceUnavailable } from "../domain/errors.ts"

/** The cause goes to the log for the operator; the caller learns only which dependency failed. */
export const reportOutage =
  (dependency: Dependency) =>
  (cause: unknown): Effect.Effect<never, ServiceUnavailable> =>
    Effect.andThen(
      Effect.logWarning(`The ${dependency.replace("_", " ")} is not answering: ${String(cause)}`),
      unavailable(dependency)
    )
