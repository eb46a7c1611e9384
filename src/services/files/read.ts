import { Effect, Struct } from "effect"
import type { Statement } from "effect/sql"
import { StoredFile, type FileQuery } from "../../domain/documents/file.ts"
import { Job } from "../../domain/documents/job.ts"
import { notFound } from "../../domain/errors.ts"
import type { FileId } from "../../domain/ids.ts"
import type { PageQuery } from "../../domain/page.ts"
import { Database } from "../../layers/database/database.ts"
import { allRows, pageOfRows } from "../../layers/database/rows.ts"
import { snapshot } from "../../layers/database/transaction.ts"
import { visibleEntity } from "../access/visibility.ts"

// Inside JSON, PostgreSQL would print moments in a form of its own.
const moment = (column: string): string => `'${column}', to_char(job.${column}, 'YYYY-MM-DD"T"HH24:MI:SS.MS"Z"')`

const FILES = `
  SELECT file.*,
    ARRAY(SELECT id FROM documents WHERE file_id = file.id ORDER BY file_ordinal) AS document_ids,
    to_jsonb(job) || jsonb_build_object(${["requested_at", "reply_deadline", "finished_at"].map((column) => moment(column)).join(", ")})
      AS current_job
  FROM stored_files file JOIN recognition_jobs job ON job.id = file.current_job_id`

const visibleFiles = Effect.map(
  Effect.all([Database, visibleEntity("file.legal_entity_id")]),
  ([sql, visible]): Statement.Fragment => sql`${sql.literal(FILES)} WHERE ${visible}`
)

/** Those of the files that the caller may see, sorted by id. */
export const readFiles = Effect.fnUntraced(function* (ids: ReadonlyArray<FileId>) {
  const sql = yield* Database
  return yield* allRows(StoredFile, sql`${yield* visibleFiles} AND file.id = ANY(${ids}::uuid[]) ORDER BY file.id`)
})

export const findFile = Effect.fnUntraced(function* (id: FileId) {
  const [file] = yield* readFiles([id])
  return file ?? (yield* notFound("file", id))
})

export const getFile = Effect.fn("Files.get")((id: FileId) => findFile(id), snapshot)

export const listFiles = Effect.fn("Files.list")(function* (query: FileQuery) {
  const filters = Struct.omit(query, ["limit", "cursor"])
  const sql = yield* Database
  const files = yield* visibleFiles
  const matches = sql.and(Object.entries(filters).map(([column, value]) => sql`file.${sql(column)} = ${value}`))
  return yield* pageOfRows(
    StoredFile,
    query,
    (before, size) => sql`
      ${files} AND ${matches} AND (${before}::bigint IS NULL OR file.seq < ${before}::bigint)
      ORDER BY file.seq DESC LIMIT ${size}`
  )
}, snapshot)

export const listJobs = Effect.fn("Files.listJobs")(function* (id: FileId, query: PageQuery) {
  const sql = yield* Database
  yield* findFile(id)
  return yield* pageOfRows(
    Job,
    query,
    (cursor, limit) =>
      sql`SELECT * FROM recognition_jobs WHERE file_id = ${id} AND seq > ${cursor ?? "0"} ORDER BY seq LIMIT ${limit}`
  )
}, snapshot)
