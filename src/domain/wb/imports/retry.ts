import { Effect, Schedule } from "effect"
import type { ImportError, RequestError } from "./errors.ts"

export const MAX_ATTEMPTS = { user: 5, nightly: 3 } as const
const REPEATS_PER_REQUEST = 2
export const REFUSAL_LIMIT_HOURS = 25

/** The one rule for the client's repeats and for the attempts of every import. */
export const isFinal = (error: ImportError): boolean => {
  switch (error._tag) {
    case "WbNetworkError":
    case "WbServerError":
      return false
    // A report page would outlast its budget again, and each try costs a minute of the seller's limit.
    case "WbResponseTimeout":
      return error.ownTimeout
    case "WbBadResponse":
    case "WbRefused":
    case "WbRateLimited":
      return true
    case "ImportFailure":
      return error.final
  }
}

const isWorthRepeating = (error: RequestError): boolean => {
  switch (error._tag) {
    case "WbNetworkError":
    case "WbServerError":
    case "WbResponseTimeout":
    case "WbBadResponse":
    case "WbRefused":
    case "WbRateLimited":
      return !isFinal(error)
    // The same request would not mend these.
    case "ImportFailure":
    case "ProjectionFailed":
    case "MustWait":
    case "LeaseLost":
    case "ServiceUnavailable":
      return false
  }
}

/** Has no delay of its own: the rate bucket spaces the repeats. */
export const repeatSchedule = (alreadyRepeated: number): Schedule.Schedule<number, RequestError> =>
  Schedule.recurs(REPEATS_PER_REQUEST - alreadyRepeated).pipe(
    Schedule.setInputType<RequestError>(),
    Schedule.while(({ input }) => isWorthRepeating(input))
  )

/** Sits out each wait for the rate limit that is no longer than `longestMs`. */
export const waitSchedule = (longestMs: number): Schedule.Schedule<unknown, RequestError> =>
  Schedule.identity<RequestError>().pipe(
    Schedule.while(({ input }) => input._tag === "MustWait" && input.waitMs <= longestMs),
    Schedule.addDelay(({ input }) => Effect.succeed(input._tag === "MustWait" ? input.waitMs : 0))
  )

export const isTimeout = (error: RequestError): boolean =>
  error._tag === "WbResponseTimeout" || (error._tag === "WbNetworkError" && error.timedOut === true)

/** The shared budget triples with each timeout of the same request, up to the report's, and never shrinks. */
export const grownBudgetMs = (sharedMs: number, timeouts: number, reportMs: number): number =>
  Math.max(sharedMs, Math.min(sharedMs * 3 ** timeouts, reportMs))

interface Attempts {
  readonly attempt: number
  readonly maxAttempts: number
}

/** The wait before the next attempt, or nothing when the import has failed for good. */
export const backoffMs = (
  error: ImportError,
  { attempt, maxAttempts }: Attempts,
  firstMs: number
): number | undefined => (isFinal(error) || attempt >= maxAttempts ? undefined : firstMs * 2 ** (attempt - 1))
