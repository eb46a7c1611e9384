import { Effect, Schema } from "effect"
import type { Identity, Origin } from "../../domain/access/actor.ts"
import type { InvitationAcceptance, PasswordSignIn, SignInMethod } from "../../domain/access/sign-in.ts"
import { UserId } from "../../domain/ids.ts"
import { Database } from "../../layers/database/database.ts"
import { optionalRow } from "../../layers/database/rows.ts"
import { snapshot, transaction } from "../../layers/database/transaction.ts"
import { recordChange } from "../audit/record.ts"
import { checkPassword } from "./check-password.ts"
import { issueCredential, readLink, redeemLink, secretHash } from "./credentials.ts"
import { rememberBrowser } from "./known-browsers.ts"
import { endReset, resetPassword, setPassword } from "./passwords.ts"
import { actingAs, knownUser, userEvent } from "./user-rows.ts"

/** Whatever asks to be signed in. Its secret is empty the first time. */
export interface Browser {
  readonly origin: Origin
  readonly secret: string
}

export interface Session {
  readonly user: Identity
  readonly secret: string
  readonly browserSecret: string
}

export const startSession = Effect.fnUntraced(function* (userId: UserId, method: SignInMethod, browser: Browser) {
  const sql = yield* Database
  yield* sql`DELETE FROM credentials WHERE user_id = ${userId} AND expires_at < now()`
  const session: Session = {
    user: yield* knownUser(userId),
    secret: (yield* issueCredential("session", userId)).token,
    browserSecret: yield* rememberBrowser(browser.secret, userId)
  }
  const event = { ...userEvent("SIGN_IN", userId), after_value: { method } }
  yield* recordChange(event).pipe(actingAs(session.user, browser.origin))
  return session
})

export const signIn = Effect.fn("Sessions.signIn")(function* (typed: PasswordSignIn, browser: Browser) {
  const userId = yield* checkPassword({ ...typed, origin: browser.origin, proof: { browserSecret: browser.secret } })
  return yield* transaction(Effect.andThen(endReset(userId), startSession(userId, "password", browser)))
})

export const signInByLink = Effect.fn("Sessions.signInByLink")(function* (token: string, browser: Browser) {
  return yield* startSession(yield* redeemLink("sign_in", token), "link", browser)
}, transaction)

export const readInvitation = Effect.fn("Sessions.readInvitation")(function* (token: string) {
  const { name, email } = yield* knownUser(yield* readLink("invitation", token))
  return { name, email }
}, snapshot)

export const acceptInvitation = Effect.fn("Sessions.acceptInvitation")(function* (
  { token, password }: InvitationAcceptance,
  browser: Browser
) {
  const user = yield* knownUser(yield* redeemLink("invitation", token))
  const isFirstPassword = user.status === "invited"
  const save = isFirstPassword
    ? setPassword(user.id, password)
    : resetPassword(user.id, password, { isGenerated: false })
  yield* save.pipe(actingAs(user, browser.origin))
  return yield* startSession(user.id, "invitation", browser)
}, transaction)

export const signOut = Effect.fn("Sessions.signOut")(function* (secret: string, origin: Origin) {
  const sql = yield* Database
  const ended = yield* optionalRow(
    Schema.Struct({ user_id: UserId }),
    sql`DELETE FROM credentials WHERE kind = 'session' AND secret_hash = ${secretHash(secret)} RETURNING user_id`
  )
  if (ended === undefined) return
  yield* recordChange(userEvent("SIGN_OUT", ended.user_id)).pipe(actingAs(yield* knownUser(ended.user_id), origin))
}, transaction)
