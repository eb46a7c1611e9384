import { Schema } from "effect"
import { HttpApiMiddleware, HttpApiSecurity } from "effect/http-api"
import type { Actor } from "../domain/access/actor.ts"
import {
  InternalError,
  PayloadTooLarge,
  ServiceUnavailable,
  Unauthorized,
  UnsupportedMediaType,
  ValidationError
} from "../domain/errors.ts"

export const sessionCookie = HttpApiSecurity.apiKey({ in: "cookie", key: "svod_session" })

export class Authentication extends HttpApiMiddleware.Service<Authentication, { provides: Actor }>()(
  "svod/Authentication",
  {
    security: { bearer: HttpApiSecurity.bearer, session: sessionCookie },
    error: [Unauthorized, InternalError, ServiceUnavailable]
  }
) {}

/** What any route with path or query parameters can answer before its handler runs. */
export const parameterErrors = [ValidationError] as const

/** The same for a route with a body. */
export const bodyErrors = [PayloadTooLarge, UnsupportedMediaType, ValidationError] as const

/** For every route that changes something, together with `ChangedMeanwhile` among its errors. */
export const ifMatchHeader = {
  "if-match": Schema.optionalKey(Schema.String).annotateKey({
    description: 'The `revision` that you saw, in quotes. "none" lets the request add but not overwrite.'
  })
}
