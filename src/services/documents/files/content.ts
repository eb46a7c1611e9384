import { Effect, Schema } from "effect"
import { notFound } from "../../../domain/errors.ts"
import type { FileId } from "../../../domain/ids.ts"
import { Database } from "../../../layers/database/database.ts"
import { optionalRow } from "../../../layers/database/rows.ts"
import { snapshot } from "../../../layers/database/transaction.ts"
import { openIntact } from "../../operations/objects/integrity.ts"
import { visibleFile } from "./read.ts"

const Source = Schema.Struct({ name: Schema.String, sha256: Schema.String, object_key: Schema.String })

/** The bytes as uploaded. They are opened here, so that an outage is known before a response has begun. */
export const openFileContent = Effect.fn("Files.openContent")(function* (id: FileId) {
  const sql = yield* Database
  const visible = yield* visibleFile
  const file = yield* snapshot(
    optionalRow(Source, sql`SELECT * FROM stored_files file WHERE id = ${id} AND ${visible}`)
  )
  if (file === undefined) return yield* notFound("file", id)
  return { name: file.name, ...(yield* openIntact(file.object_key, file.sha256)) }
})
