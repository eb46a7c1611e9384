import { Effect } from "effect"
import { HttpServerRequest } from "effect/http"
import { HttpApiBuilder } from "effect/http-api"
import { Api } from "../../api/api.ts"
import { Forbidden } from "../../domain/errors.ts"
import { createFirstAdministrator, needsSetup } from "../../services/access/first-run.ts"
import { identify } from "../../services/access/identify.ts"
import { acceptInvitation, signIn, signInByLink, signOut, type Session } from "../../services/access/sessions.ts"
import { sessionSecret, setSessionCookie } from "../authentication.ts"
import { isForged, originOf } from "../request-origin.ts"

const refuseOtherSites = HttpServerRequest.HttpServerRequest.use((request) =>
  isForged(request)
    ? Effect.fail(new Forbidden({ detail: "Another site cannot sign you in or out. Open Svod itself." }))
    : Effect.void
)

const beginSession = Effect.fnUntraced(function* <E, R>(start: Effect.Effect<Session, E, R>) {
  yield* refuseOtherSites
  const session = yield* start
  yield* setSessionCookie(session.secret)
  return session.user
})

export const sessionsHandlers = HttpApiBuilder.group(Api, "sessions", (handlers) =>
  handlers.handleAll({
    current: Effect.fnUntraced(function* () {
      const user = yield* identify("session", yield* sessionSecret)
      return { user: user ?? null, needs_setup: user === undefined && (yield* needsSetup) }
    }),
    setUp: ({ payload, request }) => beginSession(createFirstAdministrator(payload, originOf(request))),
    acceptInvitation: ({ payload, request }) => beginSession(acceptInvitation(payload, originOf(request))),
    signIn: ({ payload, request }) => beginSession(signIn(payload, originOf(request))),
    signInByLink: ({ payload }) => beginSession(signInByLink(payload.token)),
    signOut: Effect.fnUntraced(function* () {
      yield* refuseOtherSites
      yield* signOut(yield* sessionSecret)
      yield* setSessionCookie("")
    })
  })
)
