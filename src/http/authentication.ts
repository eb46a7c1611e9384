import { Effect, Layer, Redacted } from "effect"
import { HttpServerRequest } from "effect/http"
import { HttpApiBuilder, HttpApiSecurity } from "effect/http-api"
import { Authentication, sessionCookie } from "../api/conventions.ts"
import { Actor } from "../domain/access/actor.ts"
import { KNOWN_BROWSER_DAYS, SESSION_DAYS } from "../domain/access/sign-in.ts"
import { Unauthorized } from "../domain/errors.ts"
import { message } from "../domain/language/message.ts"
import { identify } from "../services/access/identify.ts"
import { isForged, isSecure, originOf } from "./request-origin.ts"

/** Stores the session's secret in the browser; an empty one clears it. */
export const setSessionCookie = Effect.fnUntraced(function* (secret: string) {
  yield* HttpApiBuilder.securitySetCookie(sessionCookie, secret, {
    path: "/",
    sameSite: "strict",
    secure: isSecure(yield* HttpServerRequest.HttpServerRequest),
    maxAge: secret === "" ? 0 : `${SESSION_DAYS} days`
  })
})

export const sessionSecret = Effect.map(HttpApiBuilder.securityDecode(sessionCookie), Redacted.value)

const browserCookie = HttpApiSecurity.apiKey({ in: "cookie", key: "svod_browser" })

/** Marks a browser that has signed in. The mark outlives the session, and grants nothing but tries at a password. */
export const setBrowserCookie = Effect.fnUntraced(function* (secret: string) {
  yield* HttpApiBuilder.securitySetCookie(browserCookie, secret, {
    path: "/auth",
    sameSite: "strict",
    secure: isSecure(yield* HttpServerRequest.HttpServerRequest),
    maxAge: `${KNOWN_BROWSER_DAYS} days`
  })
})

export const browserSecret = Effect.map(HttpApiBuilder.securityDecode(browserCookie), Redacted.value)

// The schemes are tried in turn and the last failure is the answer, so both decide from the whole request.
const currentActor = Effect.gen(function* () {
  const request = yield* HttpServerRequest.HttpServerRequest
  const usesToken = request.headers["authorization"]?.toLowerCase().startsWith("bearer ") ?? false
  if (!usesToken && isForged(request)) {
    return yield* new Unauthorized({
      detail: "A request from another site cannot use the sign-in cookie. Use a token.",
      explanation: message("FROM_ANOTHER_SITE")
    })
  }
  const identity = usesToken
    ? yield* identify("api", Redacted.value(yield* HttpApiBuilder.securityDecode(Authentication.security.bearer)))
    : yield* identify("session", yield* sessionSecret)
  if (identity !== undefined) return Actor.of({ ...identity, ...originOf(request) })
  return yield* new Unauthorized({ detail: 'Sign in, or send a valid token as "Authorization: Bearer TOKEN".' })
})

export const authenticationLayer = Layer.effect(
  Authentication,
  Effect.gen(function* () {
    const services = yield* Effect.context<Effect.Services<ReturnType<typeof identify>>>()
    const authenticate = Effect.provideServiceEffect(Actor, Effect.provideContext(currentActor, services))
    return Authentication.of({ bearer: authenticate, session: authenticate })
  })
)
