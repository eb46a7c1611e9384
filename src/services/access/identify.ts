import { timingSafeEqual } from "node:crypto"
import { Effect, Redacted } from "effect"
import { automation, Identity } from "../../domain/access/actor.ts"
import { Database } from "../../layers/database/database.ts"
import { optionalRow } from "../../layers/database/rows.ts"
import { settleSqlErrors } from "../../layers/database/transaction.ts"
import { Settings } from "../../layers/settings/settings.ts"
import { secretHash } from "./credentials.ts"
import { USER_COLUMNS } from "./user-rows.ts"

/** Whom a bearer token or a session cookie belongs to, if anyone. Read on every request, so revoking acts at once. */
export const identify = Effect.fnUntraced(function* (kind: "api" | "session", secret: string) {
  if (secret === "") return undefined
  const hash = secretHash(secret)
  const { adminToken } = yield* Settings
  if (kind === "api" && adminToken !== undefined && timingSafeEqual(hash, secretHash(Redacted.value(adminToken)))) {
    return automation
  }
  const sql = yield* Database
  return yield* optionalRow(
    Identity,
    sql`
      SELECT ${sql.literal(USER_COLUMNS)} FROM credentials JOIN users ON users.id = user_id
      WHERE kind = ${kind} AND secret_hash = ${hash} AND NOT disabled AND (expires_at IS NULL OR expires_at > now())`
  )
}, settleSqlErrors)
