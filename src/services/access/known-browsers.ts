import { Effect, Schema } from "effect"
import { KNOWN_BROWSER_DAYS } from "../../domain/access/sign-in.ts"
import { Uuid, type UserId } from "../../domain/ids.ts"
import { Database } from "../../layers/database/database.ts"
import { optionalRow } from "../../layers/database/rows.ts"
import { newSecret, secretHash } from "./credentials.ts"

/** The browser's id, if it has signed in to this account before. That gives it tries of its own, and nothing more. */
export const findKnownBrowser = Effect.fnUntraced(function* (secret: string, userId: UserId) {
  const sql = yield* Database
  const browser = yield* optionalRow(
    Schema.Struct({ id: Uuid }),
    sql`
      SELECT id FROM known_browsers
      WHERE secret_hash = ${secretHash(secret)} AND user_id = ${userId} AND expires_at > now()`
  )
  return browser?.id
})

/** Gives the secret for the browser to keep: the one that it has, if Svod made it, so that colleagues can share it. */
export const rememberBrowser = Effect.fnUntraced(function* (presented: string, userId: UserId) {
  const sql = yield* Database
  yield* sql`DELETE FROM known_browsers WHERE user_id = ${userId} AND expires_at < now()`
  const accounts = yield* sql`SELECT FROM known_browsers WHERE secret_hash = ${secretHash(presented)}`
  const secret = accounts.length > 0 ? presented : newSecret()
  yield* sql`
    INSERT INTO known_browsers (secret_hash, user_id, expires_at)
    VALUES (${secretHash(secret)}, ${userId}, now() + make_interval(days => ${KNOWN_BROWSER_DAYS}))
    ON CONFLICT (secret_hash, user_id) DO UPDATE SET expires_at = excluded.expires_at`
  return secret
})

export const forgetBrowsers = Effect.fnUntraced(function* (userId: UserId) {
  const sql = yield* Database
  yield* sql`DELETE FROM known_browsers WHERE user_id = ${userId}`
})
