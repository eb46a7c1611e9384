import { createHash } from "node:crypto"
import { Cause, Effect, Exit, Schema, Stream } from "effect"
import { ServiceUnavailable, unavailable } from "../../../domain/errors.ts"
import { Database } from "../../../layers/database/database.ts"
import { allRows } from "../../../layers/database/rows.ts"
import { transaction } from "../../../layers/database/transaction.ts"
import { isDiskFull } from "../../../layers/disk.ts"
import { ObjectStore } from "../../../layers/object-store/object-store.ts"

const Keyed = Schema.Struct({ key: Schema.String })

/** Only for keys that are marked as abandoned, which no transaction can claim any more. */
const removeAbandoned = Effect.fnUntraced(function* (abandoned: ReadonlyArray<typeof Keyed.Type>) {
  const sql = yield* Database
  const store = yield* ObjectStore
  for (const { key } of abandoned) {
    yield* store.remove(key)
    yield* transaction(sql`DELETE FROM unclaimed_objects WHERE key = ${key}`)
  }
})

const removeUnlessClaimed = Effect.fnUntraced(function* (key: string) {
  const sql = yield* Database
  // If a claim is still committing, this waits for its outcome.
  const abandon = sql`UPDATE unclaimed_objects SET abandoned = true WHERE key = ${key} RETURNING key`
  yield* removeAbandoned(yield* transaction(allRows(Keyed, abandon)))
})

/** Streams bytes into a new object, which is removed when the scope closes unless a transaction has claimed it. */
export const storeUnclaimed = Effect.fnUntraced(function* <E>(content: Stream.Stream<Uint8Array, E>) {
  const sql = yield* Database
  const store = yield* ObjectStore
  // The last of the room is kept for the database, so that people can still sign in and read.
  if (yield* isDiskFull) return yield* unavailable("disk")
  const id = crypto.randomUUID()
  const key = `uploads/${id.slice(0, 2)}/${id}`
  yield* transaction(sql`INSERT INTO unclaimed_objects (key) VALUES (${key})`)
  // After an outage the answer must not wait for a second one. The periodic clean-up takes what is left here.
  yield* Effect.addFinalizer((exit) =>
    Exit.isFailure(exit) && Cause.squash(exit.cause) instanceof ServiceUnavailable
      ? Effect.void
      : Effect.ignore(removeUnlessClaimed(key))
  )

  const hash = createHash("sha256")
  let size = 0
  const measure = (bytes: Uint8Array): Uint8Array => {
    hash.update(bytes)
    size += bytes.length
    return bytes
  }
  yield* store.write(key, Stream.map(content, measure))
  return { key, size, sha256: hash.digest("hex") }
})

/** Keeps the object for good. Call it in the transaction that stores the key. */
export const claimObject = Effect.fnUntraced(function* (key: string) {
  const sql = yield* Database
  const claimed = yield* sql`DELETE FROM unclaimed_objects WHERE key = ${key} AND NOT abandoned RETURNING key`
  if (claimed.length === 0) return yield* unavailable("object_store")
})

/** Hands a claimed object to the clean-up. Call it in the transaction that drops the last reference to it. */
export const releaseObject = Effect.fnUntraced(function* (key: string) {
  const sql = yield* Database
  yield* sql`INSERT INTO unclaimed_objects (key, abandoned) VALUES (${key}, true) ON CONFLICT DO NOTHING`
})

/** Removes what crashes and outages left behind. An upload lasts minutes, so one of an hour ago is over. */
export const removeOrphanedObjects = Effect.fn("Objects.removeOrphaned")(function* () {
  const sql = yield* Database
  const abandon = sql`
    UPDATE unclaimed_objects SET abandoned = true
    WHERE key IN (
      SELECT key FROM unclaimed_objects WHERE abandoned OR created_at < now() - interval '1 hour'
      LIMIT 1000 FOR UPDATE SKIP LOCKED)
    RETURNING key`
  yield* removeAbandoned(yield* transaction(allRows(Keyed, abandon)))
})
