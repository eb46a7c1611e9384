import { createHash } from "node:crypto"
import { Effect, Redacted, Schema } from "effect"
import { Actor } from "../../../domain/access/actor.ts"
import { canonicalJson, IdempotencyKeyReused, KEY_HOURS, type KeyedRequest } from "../../../domain/idempotency.ts"
import { message } from "../../../domain/language/message.ts"
import { Database } from "../../../layers/database/database.ts"
import { advisoryLock } from "../../../layers/database/locks.ts"
import { optionalRow } from "../../../layers/database/rows.ts"
import { transaction } from "../../../layers/database/transaction.ts"
import { Secrets } from "../../../layers/secrets.ts"

const sha256 = (text: string): string => createHash("sha256").update(text).digest("hex")

const requestHash = (request: KeyedRequest): string => sha256(canonicalJson(request))

/** The answer recorded under the caller's key. Waits for a request that is using the key, on any replica. */
export const firstAnswer = Effect.fnUntraced(function* (request: KeyedRequest) {
  const sql = yield* Database
  const secrets = yield* Secrets
  const { id } = yield* Actor
  const keyHash = sha256(request.key)
  yield* advisoryLock(`idempotency ${id} ${keyHash}`)
  const first = yield* optionalRow(
    Schema.Struct({ request_hash: Schema.String, answer_encrypted: Schema.Uint8Array }),
    sql`
      SELECT request_hash, answer_encrypted FROM idempotency_keys
      WHERE actor_id = ${id} AND key_hash = ${keyHash} AND expires_at > now()`
  )
  if (first === undefined) return undefined
  if (first.request_hash !== requestHash(request)) {
    return yield* new IdempotencyKeyReused({
      detail: "A different request has already succeeded with this Idempotency-Key. Send a new key with a new request."
    })
  }
  return Redacted.value(yield* Effect.mapError(secrets.open(first.answer_encrypted, id, request.key), answerIsLost))
})

/** For an answer that was recorded under another SVOD_SECRET_KEY, or by a release whose answers had other fields. */
export const answerIsLost = (): IdempotencyKeyReused =>
  new IdempotencyKeyReused({
    detail: "This request has already succeeded, but its answer can no longer be read. Look up what it made.",
    explanation: message("EARLIER_TRY_SAVED")
  })

/**
 * An answer may hold an API token or an invitation link. Opening it takes the caller's key, of which only a hash is
 * kept, so a backup does not give it away even together with SVOD_SECRET_KEY.
 */
export const recordAnswer = Effect.fnUntraced(function* (request: KeyedRequest, answer: string) {
  const sql = yield* Database
  const secrets = yield* Secrets
  const { id } = yield* Actor
  yield* sql`
    INSERT INTO idempotency_keys (actor_id, key_hash, request_hash, answer_encrypted, expires_at)
    VALUES (${id}, ${sha256(request.key)}, ${requestHash(request)},
            ${secrets.seal(Redacted.make(answer), id, request.key)}, now() + ${`${KEY_HOURS} hours`}::interval)
    ON CONFLICT (actor_id, key_hash) DO UPDATE
    SET request_hash = excluded.request_hash, answer_encrypted = excluded.answer_encrypted,
        expires_at = excluded.expires_at`
})

export const forgetExpiredKeys = Effect.fn("Idempotency.forgetExpiredKeys")(function* () {
  const sql = yield* Database
  yield* sql`DELETE FROM idempotency_keys WHERE expires_at <= now()`
}, transaction)
