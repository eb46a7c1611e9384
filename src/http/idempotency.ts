import { Effect, Layer, Option, Schema } from "effect"
import { HttpServerRequest } from "effect/http"
import { Idempotency } from "../api/idempotency.ts"
import { invalidField } from "../domain/errors.ts"
import { KEY_PATTERN, KeyedRequest } from "../domain/idempotency.ts"
import { message } from "../domain/language/message.ts"

const parseJson = Schema.decodeOption(Schema.fromJsonString(Schema.Unknown))

/** A form is left unread for `withUpload`. A body that cannot be read is refused like that of any other request. */
const jsonBodyOf = (request: HttpServerRequest.HttpServerRequest): Effect.Effect<unknown> =>
  request.headers["content-type"]?.toLowerCase().startsWith("application/json")
    ? Effect.map(Effect.orDie(request.text), (text) => Option.getOrNull(parseJson(text)))
    : Effect.succeed(null)

export const idempotencyLayer = Layer.succeed(
  Idempotency,
  Effect.fnUntraced(function* (handler) {
    const request = yield* HttpServerRequest.HttpServerRequest
    const key = request.headers["idempotency-key"]
    if (key === undefined) return yield* handler
    if (!KEY_PATTERN.test(key)) {
      return yield* invalidField(
        "Idempotency-Key",
        message("VALUE_NOT_ACCEPTED"),
        "Expected 1 to 255 printable ASCII characters, such as a UUID"
      )
    }
    const content = [request.url, yield* jsonBodyOf(request)]
    return yield* Effect.provideService(handler, KeyedRequest, { key, content })
  })
)
