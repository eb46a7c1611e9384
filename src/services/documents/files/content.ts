import { Effect, Schema } from "effect"
import { notFound } from "../../../domain/errors.ts"
import type { FileId } from "../../../domain/ids.ts"
import { Database } from "../../../layers/database/database.ts"
import { optionalRow } from "../../../layers/database/rows.ts"
import { snapshot } from "../../../layers/database/transaction.ts"
import { ObjectStore } from "../../../layers/object-store/object-store.ts"
import { visibleFile } from "./read.ts"

const Source = Schema.Struct({ name: Schema.String, size: Schema.Int, object_key: Schema.String })

/** The bytes as uploaded. They are opened here, so that an outage is known before a response has begun. */
export const openFileContent = Effect.fn("Files.openContent")(function* (id: FileId) {
  const sql = yield* Database
  const store = yield* ObjectStore
  const visible = yield* visibleFile
  const file = yield* snapshot(
    optionalRow(Source, sql`SELECT * FROM stored_files file WHERE id = ${id} AND ${visible}`)
  )
  if (file === undefined) return yield* notFound("file", id)
  const { size, content } = yield* Effect.catchTag(store.open(file.object_key), "ObjectMissing", Effect.die)
  if (size !== file.size) return yield* Effect.die(new Error(`${file.object_key} has ${size} bytes, not ${file.size}`))
  return { name: file.name, size, content }
})
