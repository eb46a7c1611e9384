import { Effect, Schema } from "effect"
import { ImportId } from "../../../domain/ids.ts"
import { message } from "../../../domain/language/message.ts"
import { explained } from "../../../domain/problem.ts"
import { ImportFileMissing, RESUMABLE_DAYS } from "../../../domain/wb/imports/import.ts"
import { Database } from "../../../layers/database/database.ts"
import { allRows } from "../../../layers/database/rows.ts"
import { transaction } from "../../../layers/database/transaction.ts"
import { releaseObject } from "../../operations/objects/unclaimed.ts"

/** Gives up what failed and cancelled imports keep for a retry, once nobody has come back for it. Stored pages stay. */
export const releaseAbandonedImports = Effect.fn("Imports.releaseAbandoned")(function* () {
  const sql = yield* Database
  // The row lock keeps a retry out until all is gone, and one that came first has changed the status.
  const abandoned = yield* allRows(
    Schema.Struct({ id: ImportId }),
    sql`
      SELECT id FROM wb_imports job
      WHERE status IN ('failed', 'cancelled') AND finished_at < now() - make_interval(days => ${RESUMABLE_DAYS}::integer)
        AND (cursor IS NOT NULL
          OR EXISTS (SELECT FROM wb_seen_lines WHERE import_id = job.id)
          OR EXISTS (SELECT FROM wb_import_files WHERE import_id = job.id))
      LIMIT 100 FOR NO KEY UPDATE SKIP LOCKED`
  )
  if (abandoned.length === 0) return
  const ids = abandoned.map(({ id }) => id)
  // The cursor goes with the seen lines: a run that went on without them would take its earlier pages for withdrawn.
  yield* sql`UPDATE wb_imports SET cursor = NULL WHERE id = ANY(${ids}::uuid[])`
  yield* sql`DELETE FROM wb_seen_lines WHERE import_id = ANY(${ids}::uuid[])`
  const files = yield* allRows(
    Schema.Struct({ object_key: Schema.String }),
    sql`DELETE FROM wb_import_files WHERE import_id = ANY(${ids}::uuid[]) RETURNING object_key`
  )
  for (const { object_key } of files) yield* releaseObject(object_key)
}, transaction)

/** For a retry that has locked the import. One that was released counts afresh, or has lost its file. */
export const restartIfReleased = Effect.fnUntraced(function* (id: ImportId) {
  const sql = yield* Database
  const lacksFile = yield* sql`
    SELECT FROM wb_imports
    WHERE id = ${id} AND source = 'file' AND NOT EXISTS (SELECT FROM wb_import_files WHERE import_id = ${id})`
  if (lacksFile.length > 0) {
    return yield* new ImportFileMissing(explained(message("IMPORT_FILE_EXPIRED", { days: RESUMABLE_DAYS })))
  }
  return yield* sql`UPDATE wb_imports SET pages = 0, lines = 0, started_at = NULL WHERE id = ${id} AND cursor IS NULL`
})
