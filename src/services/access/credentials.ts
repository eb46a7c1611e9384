import { hash, randomBytes } from "node:crypto"
import { Effect, Schema } from "effect"
import { LinkExpired, SESSION_DAYS } from "../../domain/access/sign-in.ts"
import { Timestamp } from "../../domain/calendar.ts"
import { TokenId, UserId } from "../../domain/ids.ts"
import { message } from "../../domain/language/message.ts"
import { explained } from "../../domain/problem.ts"
import { Database } from "../../layers/database/database.ts"
import { oneRow, optionalRow } from "../../layers/database/rows.ts"

const lifetimes = {
  api: null,
  session: `${SESSION_DAYS} days`,
  invitation: "7 days",
  sign_in: "1 day",
  setup: "1 day"
}
export type CredentialKind = keyof typeof lifetimes

export const newSecret = (): string => `svod_${randomBytes(32).toString("base64url")}`

/** A secret is 256 random bits, so a fast hash is enough to make the stored form useless. */
export const secretHash = (secret: string): Buffer => hash("sha256", secret, "buffer")

export const issueCredential = Effect.fnUntraced(function* (
  kind: CredentialKind,
  userId: UserId | null,
  name: string | null = null
) {
  const sql = yield* Database
  const token = newSecret()
  const stored = yield* oneRow(
    Schema.Struct({ id: TokenId, created_at: Timestamp }),
    sql`
      INSERT INTO credentials (kind, user_id, name, secret_hash, expires_at)
      VALUES (${kind}, ${userId}, ${name}, ${secretHash(token)}, now() + ${lifetimes[kind]}::interval)
      RETURNING id, created_at`
  )
  return { ...stored, token }
})

export const revokeCredentials = Effect.fnUntraced(function* (userId: UserId, kinds: ReadonlyArray<CredentialKind>) {
  const sql = yield* Database
  yield* sql`DELETE FROM credentials WHERE user_id = ${userId} AND kind = ANY(${kinds}::text[])`
})

type LinkKind = "invitation" | "sign_in"

/** Only the demo makes links to sign in, and it has no administrator to ask. */
const linkExpired = (kind: LinkKind): LinkExpired =>
  new LinkExpired(explained(message(kind === "sign_in" ? "SIGN_IN_LINK_SPENT" : "LINK_EXPIRED")))

/** Gives the user that a one-time link was made for, and leaves it unused. */
export const readLink = Effect.fnUntraced(function* (kind: LinkKind, token: string) {
  const sql = yield* Database
  const link = yield* optionalRow(
    Schema.Struct({ user_id: UserId }),
    sql`
      SELECT user_id FROM credentials JOIN users ON users.id = user_id
      WHERE kind = ${kind} AND secret_hash = ${secretHash(token)} AND expires_at > now() AND NOT users.disabled`
  )
  return link?.user_id ?? (yield* linkExpired(kind))
})

/** The same, using the link up. Of two requests at once, only one finds it to delete. */
export const redeemLink = Effect.fnUntraced(function* (kind: LinkKind, token: string) {
  const sql = yield* Database
  const userId = yield* readLink(kind, token)
  const used = yield* sql`DELETE FROM credentials WHERE secret_hash = ${secretHash(token)} RETURNING id`
  return used.length > 0 ? userId : yield* linkExpired(kind)
})
