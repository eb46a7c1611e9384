import { it as effectIt } from "@effect/vitest"
import { Effect } from "effect"
import { expect, it } from "vitest"
import {
  WbBadResponse,
  WbNetworkError,
  WbRefused,
  WbResponseTimeout,
  WbServerError
} from "../../../src/domain/wb/imports/errors.ts"
import { backoffMs, MAX_ATTEMPTS, repeatSchedule } from "../../../src/domain/wb/imports/retry.ts"

const timeout = (ownTimeout: boolean) => new WbResponseTimeout({ status: 200, budgetMs: 1, ownTimeout })
const passing = [new WbNetworkError({ reason: "reset" }), new WbServerError({ status: 503 }), timeout(false)]
const final = [timeout(true), new WbBadResponse({ reason: "row 1" }), new WbRefused({ status: 401, said: "" })]

const waits = (error, maxAttempts: number) =>
  Array.from({ length: maxAttempts }, (_, index) => backoffMs(error, { attempt: index + 1, maxAttempts }, 60_000))

const requestsMade = Effect.fnUntraced(function* (error, alreadyRepeated = 0) {
  let requests = 0
  const request = Effect.suspend(() => Effect.fail((requests++, error)))
  yield* Effect.flip(Effect.retry(request, repeatSchedule(alreadyRepeated)))
  return requests
})

it.each(passing)("attempts after $code are 60, 120, 240 and 480 seconds apart", (error) => {
  expect(waits(error, MAX_ATTEMPTS.user)).toEqual([60_000, 120_000, 240_000, 480_000, undefined])
  expect(waits(error, MAX_ATTEMPTS.nightly)).toEqual([60_000, 120_000, undefined])
})

it.each(final)("no attempt follows $code", (error) => {
  expect(waits(error, MAX_ATTEMPTS.user)[0]).toBeUndefined()
})

effectIt.effect("the client repeats twice in all, and only what is not final", () =>
  Effect.gen(function* () {
    expect(yield* Effect.forEach(passing, (error) => requestsMade(error))).toEqual([3, 3, 3])
    expect(yield* Effect.forEach([1, 2], (repeated) => requestsMade(passing[0], repeated))).toEqual([2, 1])
    expect(yield* Effect.forEach(final, (error) => requestsMade(error))).toEqual([1, 1, 1])
  })
)
