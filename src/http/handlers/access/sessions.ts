import { Effect } from "effect"
import { HttpServerRequest } from "effect/http"
import { HttpApiBuilder } from "effect/http-api"
import { Api } from "../../../api/api.ts"
import { Forbidden } from "../../../domain/errors.ts"
import { message } from "../../../domain/language/message.ts"
import { createFirstAdministrator, needsSetup } from "../../../services/access/first-run.ts"
import { identify } from "../../../services/access/identify.ts"
import {
  acceptInvitation,
  readInvitation,
  signIn,
  signInByLink,
  signOut,
  type Browser,
  type Session
} from "../../../services/access/sessions.ts"
import { browserSecret, sessionSecret, setBrowserCookie, setSessionCookie } from "../../authentication.ts"
import { isForged, originOf } from "../../request-origin.ts"

const refuseOtherSites = Effect.gen(function* () {
  if (isForged(yield* HttpServerRequest.HttpServerRequest)) {
    return yield* new Forbidden({
      detail: "Another site cannot sign you in or out. Open Svod itself.",
      explanation: message("FROM_ANOTHER_SITE")
    })
  }
})

const beginSession = Effect.fnUntraced(function* <E, R>(start: (browser: Browser) => Effect.Effect<Session, E, R>) {
  yield* refuseOtherSites
  const origin = originOf(yield* HttpServerRequest.HttpServerRequest)
  const session = yield* start({ origin, secret: yield* browserSecret })
  yield* setSessionCookie(session.secret)
  yield* setBrowserCookie(session.browserSecret)
  return session.user
})

export const sessionsHandlers = HttpApiBuilder.group(Api, "sessions", (handlers) =>
  handlers.handleAll({
    current: Effect.fnUntraced(function* () {
      const user = yield* identify("session", yield* sessionSecret)
      return { user: user ?? null, needs_setup: user === undefined && (yield* needsSetup) }
    }),
    setUp: ({ payload }) => beginSession((browser) => createFirstAdministrator(payload, browser)),
    readInvitation: ({ payload }) => readInvitation(payload.token),
    acceptInvitation: ({ payload }) => beginSession((browser) => acceptInvitation(payload, browser)),
    signIn: ({ payload }) => beginSession((browser) => signIn(payload, browser)),
    signInByLink: ({ payload }) => beginSession((browser) => signInByLink(payload.token, browser)),
    signOut: Effect.fnUntraced(function* ({ request }) {
      yield* refuseOtherSites
      yield* signOut(yield* sessionSecret, originOf(request))
      yield* setSessionCookie("")
    })
  })
)
