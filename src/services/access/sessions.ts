import { Effect } from "effect"
import type { Identity, Origin } from "../../domain/access/actor.ts"
import type { InvitationAcceptance, PasswordSignIn } from "../../domain/access/sign-in.ts"
import type { UserId } from "../../domain/ids.ts"
import { Database } from "../../layers/database/database.ts"
import { transaction } from "../../layers/database/transaction.ts"
import { issueCredential, redeemLink, secretHash } from "./credentials.ts"
import { checkPassword, forgetAttempts, setPassword } from "./passwords.ts"
import { actingAs, knownUser } from "./user-rows.ts"

export interface Session {
  readonly user: Identity
  readonly secret: string
}

export const startSession = Effect.fnUntraced(function* (userId: UserId) {
  const sql = yield* Database
  yield* sql`DELETE FROM credentials WHERE user_id = ${userId} AND expires_at < now()`
  const session: Session = { user: yield* knownUser(userId), secret: (yield* issueCredential("session", userId)).token }
  return session
})

export const signIn = Effect.fn("Sessions.signIn")(function* ({ email, password }: PasswordSignIn, origin: Origin) {
  const userId = yield* checkPassword(email, password, origin)
  return yield* transaction(Effect.andThen(forgetAttempts(userId), startSession(userId)))
})

export const signInByLink = Effect.fn("Sessions.signInByLink")(
  (token: string) => Effect.flatMap(redeemLink("sign_in", token), startSession),
  transaction
)

export const acceptInvitation = Effect.fn("Sessions.acceptInvitation")(function* (
  { token, password }: InvitationAcceptance,
  origin: Origin
) {
  const user = yield* knownUser(yield* redeemLink("invitation", token))
  yield* setPassword(user.id, password).pipe(actingAs(user, origin))
  return yield* startSession(user.id)
}, transaction)

export const signOut = Effect.fn("Sessions.signOut")(function* (secret: string) {
  const sql = yield* Database
  yield* sql`DELETE FROM credentials WHERE kind = 'session' AND secret_hash = ${secretHash(secret)}`
}, transaction)
