import { createHash } from "node:crypto"
import { Effect, Schema, Stream } from "effect"
import type { ServiceUnavailable } from "../../../domain/errors.ts"
import { message } from "../../../domain/language/message.ts"
import { explained } from "../../../domain/problem.ts"
import { StoredFileLost, type Upload } from "../../../domain/upload.ts"
import { Database } from "../../../layers/database/database.ts"
import { allRows } from "../../../layers/database/rows.ts"
import { snapshot } from "../../../layers/database/transaction.ts"
import { ObjectStore } from "../../../layers/object-store/object-store.ts"

/** With no hash to go by, an object only has to be there. */
const isIntact = (key: string, sha256: string | null): Effect.Effect<boolean, ServiceUnavailable, ObjectStore> =>
  ObjectStore.use((store) => store.open(key)).pipe(
    Effect.flatMap(({ content }) =>
      Stream.runFold(
        content,
        () => createHash("sha256"),
        (hash, bytes) => hash.update(bytes)
      )
    ),
    Effect.map((hash) => sha256 === null || hash.digest("hex") === sha256),
    Effect.scoped,
    Effect.catchTag("ObjectMissing", () => Effect.succeed(false))
  )

const lost = new StoredFileLost(explained(message("STORED_FILE_LOST")))

/** Reads the object through once before it is sent, so that nobody is given other bytes than were uploaded. */
export const openIntact = Effect.fnUntraced(function* (key: string, sha256: string | null) {
  const store = yield* ObjectStore
  if (!(yield* isIntact(key, sha256))) {
    yield* Effect.logError(`The stored file ${key} is missing or damaged`)
    return yield* lost
  }
  return yield* Effect.catchTag(store.open(key), "ObjectMissing", () => lost)
})

/** Mends every earlier copy of these very bytes that has gone missing or bad, whichever file it belongs to. */
export const repairCopies = Effect.fnUntraced(function* ({ key, sha256 }: Upload) {
  const sql = yield* Database
  const store = yield* ObjectStore
  const copies = yield* snapshot(
    allRows(
      Schema.Struct({ object_key: Schema.String }),
      sql`
        SELECT object_key FROM stored_files WHERE sha256 = ${sha256}
        UNION SELECT object_key FROM wb_report_files WHERE sha256 = ${sha256}
        UNION SELECT object_key FROM wb_import_files WHERE sha256 = ${sha256}`
    )
  )
  for (const { object_key } of copies) {
    if (object_key === key || (yield* isIntact(object_key, sha256))) continue
    const { content } = yield* Effect.catchTag(store.open(key), "ObjectMissing", Effect.die)
    yield* store.write(object_key, content)
    yield* Effect.logWarning(`The stored file ${object_key} was missing or damaged, and an upload has repaired it`)
  }
}, Effect.scoped)
