import { Schedule } from "effect"
import { type ImportError, isWbError, WbNetworkError, WbResponseTimeout } from "./errors.ts"

export const MAX_ATTEMPTS = { user: 5, nightly: 3 } as const
export const REPEATS_PER_REQUEST = 2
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

/** Has no delay of its own: the rate bucket spaces the repeats. */
export const repeatSchedule = (alreadyRepeated: number): Schedule.Schedule<number> =>
  Schedule.recurs(REPEATS_PER_REQUEST - alreadyRepeated).pipe(
    Schedule.while(({ input }) => isWbError(input) && !isFinal(input))
  )

export const isTimeout = (error: unknown): boolean =>
  error instanceof WbResponseTimeout || (error instanceof WbNetworkError && error.timedOut === true)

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
