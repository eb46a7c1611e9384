import { Cause, Effect } from "effect"
import { HttpServerError, HttpServerRespondable, type HttpServerResponse } from "effect/http"
import { HttpApiError } from "effect/http-api"
import { InternalError, NotFound, PayloadTooLarge, UnsupportedMediaType, ValidationError } from "../domain/errors.ts"
import { message } from "../domain/language/message.ts"
import { explained } from "../domain/problem.ts"
import { validationError } from "../domain/validation.ts"

type Response = HttpServerResponse.HttpServerResponse

/** The refusal for what the framework rejects before a handler runs, or undefined if the fault is ours. */
const refusalFor = (error: unknown): ValidationError | NotFound | PayloadTooLarge | undefined => {
  if (HttpApiError.HttpApiSchemaError.is(error)) {
    return error.kind === "Body" || error.kind === "ResponseHeaders" ? undefined : validationError(error.cause.issue)
  }
  if (!HttpServerError.isHttpServerError(error)) return undefined
  const { reason } = error
  if (reason._tag === "RouteNotFound") {
    return new NotFound({
      detail: `There is no such ${reason.request.method} route. See /docs for the routes.`,
      explanation: message("NO_SUCH_ROUTE")
    })
  }
  if (reason._tag !== "RequestParseError") return undefined
  return reason.reason === "BodyTooLarge"
    ? new PayloadTooLarge({ detail: "The request's body is larger than this route takes. Send less at a time." })
    : new ValidationError({ ...explained(message("REQUEST_CUT_OFF")), errors: [] })
}

const unsupportedMediaType = new UnsupportedMediaType({
  detail: 'Send JSON with "Content-Type: application/json", and files as multipart/form-data.'
})

/** Makes every failure an `application/problem+json` answer. What went wrong inside goes to the log alone. */
export const answerWithProblems = <E, R>(
  handler: Effect.Effect<Response, E, R>,
  requestId: string
): Effect.Effect<Response, E, R> =>
  handler.pipe(
    Effect.flatMap((response) =>
      response.status === 415 ? HttpServerRespondable.toResponse(unsupportedMediaType) : Effect.succeed(response)
    ),
    Effect.catchCause((cause) => {
      if (Cause.hasInterruptsOnly(cause)) return Effect.failCause(cause)
      const refusal = refusalFor(Cause.squash(cause))
      if (refusal !== undefined) return HttpServerRespondable.toResponse(refusal)
      const failure = new InternalError(explained(message("REQUEST_FAILED", { id: requestId })))
      return Effect.andThen(Effect.logError("A request failed", cause), HttpServerRespondable.toResponse(failure))
    })
  )
