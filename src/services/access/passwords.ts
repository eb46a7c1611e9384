import { Effect, Schema } from "effect"
import { Password } from "effect/crypto"
import { Actor, type Origin } from "../../domain/access/actor.ts"
import { TooManyAttempts, WrongPassword, type PasswordChange } from "../../domain/access/sign-in.ts"
import { UserId } from "../../domain/ids.ts"
import { Database } from "../../layers/database/database.ts"
import { advisoryLock } from "../../layers/database/locks.ts"
import { oneRow, optionalRow } from "../../layers/database/rows.ts"
import { snapshot, transaction } from "../../layers/database/transaction.ts"
import { recordChange } from "../audit/record.ts"
import { issueCredential, revokeCredentials } from "./credentials.ts"
import { findUser, userEvent } from "./user-rows.ts"

const WINDOW_MINUTES = 15
const ATTEMPTS_PER_EMAIL = 10
const ATTEMPTS_PER_ADDRESS = 50

/** Counted and committed before the password is checked, so that parallel guesses cannot outrun the limit. */
const countAttempt = Effect.fnUntraced(function* (email: string, { ip }: Origin) {
  const sql = yield* Database
  yield* advisoryLock("sign-in attempts")
  yield* sql`DELETE FROM sign_in_attempts WHERE at < now() - make_interval(mins => ${WINDOW_MINUTES})`
  const recent = yield* oneRow(
    Schema.Struct({ by_email: Schema.Int, by_address: Schema.Int }),
    sql`
      SELECT count(*) FILTER (WHERE email = lower(${email}))::int AS by_email,
             count(*) FILTER (WHERE ip = ${ip})::int AS by_address
      FROM sign_in_attempts`
  )
  if (recent.by_email >= ATTEMPTS_PER_EMAIL || recent.by_address >= ATTEMPTS_PER_ADDRESS) {
    return yield* new TooManyAttempts({ detail: `Too many wrong passwords. Try again in ${WINDOW_MINUTES} minutes.` })
  }
  yield* sql`INSERT INTO sign_in_attempts (email, ip) VALUES (lower(${email}), ${ip})`
  return yield* optionalRow(
    Schema.Struct({ id: UserId, password_hash: Schema.String }),
    sql`SELECT id, password_hash FROM users WHERE lower(email) = lower(${email}) AND NOT disabled AND password_hash IS NOT NULL`
  )
}, transaction)

export const forgetAttempts = Effect.fnUntraced(function* (userId: UserId) {
  const sql = yield* Database
  yield* sql`DELETE FROM sign_in_attempts WHERE email = (SELECT lower(email) FROM users WHERE id = ${userId})`
})

export const checkPassword = Effect.fnUntraced(function* (email: string, password: string, origin: Origin) {
  const user = yield* countAttempt(email, origin)
  const hasher = yield* Password.Password
  // An unknown address costs a hash too, so that timing does not tell who has an account.
  const matches = yield* Effect.orDie(
    user === undefined ? Effect.as(hasher.hash(password), false) : hasher.verify(password, user.password_hash)
  )
  if (user !== undefined && matches) return user.id
  return yield* new WrongPassword({ detail: "The email address or the password is wrong. Check both and try again." })
})

/** Ends the user's sessions and links: whoever knew the old password is out. */
export const setPassword = Effect.fnUntraced(function* (userId: UserId, password: string) {
  const sql = yield* Database
  const hash = yield* Effect.orDie((yield* Password.Password).hash(password))
  yield* sql`UPDATE users SET password_hash = ${hash} WHERE id = ${userId}`
  yield* revokeCredentials(userId, ["session", "invitation", "sign_in"])
  yield* forgetAttempts(userId)
  yield* recordChange(userEvent("PASSWORD_SET", userId))
})

/** Gives the secret of a new session, since the caller's own has ended with the rest. */
export const changeOwnPassword = Effect.fn("Passwords.changeOwn")(function* (change: PasswordChange) {
  const actor = yield* Actor
  const { id, email } = yield* snapshot(findUser(actor.id))
  yield* checkPassword(email, change.current_password, actor)
  const session = yield* transaction(
    Effect.andThen(setPassword(id, change.new_password), issueCredential("session", id))
  )
  return session.token
})
