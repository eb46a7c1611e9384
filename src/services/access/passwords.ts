import { Effect } from "effect"
import { Password } from "effect/crypto"
import { Actor } from "../../domain/access/actor.ts"
import type { PasswordChange } from "../../domain/access/sign-in.ts"
import type { UserId } from "../../domain/ids.ts"
import { Database } from "../../layers/database/database.ts"
import { snapshot, transaction } from "../../layers/database/transaction.ts"
import { recordChange } from "../audit/record.ts"
import { checkPassword } from "./check-password.ts"
import { issueCredential, revokeCredentials, secretHash } from "./credentials.ts"
import { forgetBrowsers } from "./known-browsers.ts"
import { findUser, userEvent } from "./user-rows.ts"

export const endReset = Effect.fnUntraced(function* (userId: UserId) {
  const sql = yield* Database
  yield* sql`DELETE FROM password_resets WHERE user_id = ${userId}`
})

/** Ends the user's sessions and links: whoever knew the old password is out. */
export const setPassword = Effect.fnUntraced(function* (userId: UserId, password: string) {
  const sql = yield* Database
  const hash = yield* Effect.orDie((yield* Password.Password).hash(password))
  yield* sql`UPDATE users SET password_hash = ${hash} WHERE id = ${userId}`
  yield* revokeCredentials(userId, ["session", "invitation", "sign_in"])
  yield* sql`DELETE FROM sign_in_attempts WHERE email = (SELECT lower(email) FROM users WHERE id = ${userId})`
  yield* endReset(userId)
  yield* recordChange(userEvent("PASSWORD_SET", userId))
})

/**
 * Replaces a forgotten password, and lets the new one past a lock-out for a day or until it is first used. The known
 * browsers may be those of whoever knew the old one.
 */
export const resetPassword = Effect.fnUntraced(function* (
  userId: UserId,
  password: string,
  { isGenerated }: { readonly isGenerated: boolean }
) {
  const sql = yield* Database
  yield* setPassword(userId, password)
  yield* forgetBrowsers(userId)
  // A fast hash would give a chosen password away; a generated one is as random as a token.
  yield* sql`
    INSERT INTO password_resets (user_id, generated_hash, expires_at)
    VALUES (${userId}, ${isGenerated ? secretHash(password) : null}, now() + interval '1 day')`
})

/** Gives the secret of a new session, since the caller's own has ended with the rest. */
export const changeOwnPassword = Effect.fn("Passwords.changeOwn")(function* (change: PasswordChange) {
  const actor = yield* Actor
  const { id, email } = yield* snapshot(findUser(actor.id))
  const origin = { ip: actor.ip, user_agent: actor.user_agent }
  yield* checkPassword({ email, password: change.current_password, origin, proof: "session" })
  const session = yield* transaction(
    Effect.andThen(setPassword(id, change.new_password), issueCredential("session", id))
  )
  return session.token
})
