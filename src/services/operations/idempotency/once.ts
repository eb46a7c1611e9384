import { Effect, Result, Schema } from "effect"
import { KeyedRequest } from "../../../domain/idempotency.ts"
import { transaction } from "../../../layers/database/transaction.ts"
import { answerIsLost, firstAnswer, recordAnswer } from "./keys.ts"

/**
 * Runs a use case once for the request's `Idempotency-Key`. The key is recorded in the use case's transaction, so a
 * refusal or a crash leaves it unused. A repeat gets the first answer if it passes `requireAccess`: the caller's rights
 * may have changed since.
 */
export const once = Effect.fnUntraced(function* <A, E, R, AccessError, AccessServices>(
  useCase: Effect.Effect<NoInfer<A>, E, R>,
  answer: Schema.Codec<A, unknown>,
  requireAccess: (first: NoInfer<A>) => Effect.Effect<unknown, AccessError, AccessServices>
) {
  const request = yield* KeyedRequest
  if (request === undefined) return yield* useCase
  const json = Schema.fromJsonString(Schema.toCodecJson(answer))

  const repeat = (recorded: string) =>
    Schema.decodeEffect(json)(recorded).pipe(Effect.mapError(answerIsLost), Effect.tap(requireAccess))
  const runAndRecord = Effect.tap(useCase, (result) =>
    Effect.flatMap(Effect.orDie(Schema.encodeEffect(json)(result)), (text) => recordAnswer(request, text))
  )
  return yield* transaction(
    Effect.gen(function* () {
      const recorded = yield* firstAnswer(request)
      return recorded === undefined ? yield* runAndRecord : yield* repeat(recorded)
    })
  )
})

/** For a check that runs before `once`. What the first request stored must not be a reason to refuse its repeat. */
export const unlessRepeated = Effect.fnUntraced(function* <E, R>(check: Effect.Effect<unknown, E, R>) {
  const checked = yield* Effect.result(check)
  if (Result.isSuccess(checked)) return
  const request = yield* KeyedRequest
  const isRepeat = request !== undefined && (yield* transaction(firstAnswer(request))) !== undefined
  if (!isRepeat) return yield* Effect.fromResult(checked)
})
