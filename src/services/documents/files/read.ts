import { Effect, Struct } from "effect"
import type { Statement } from "effect/sql"
import { StoredFile, type FileQuery } from "../../../domain/documents/file.ts"
import { RecognitionJob } from "../../../domain/documents/job.ts"
import { notFound } from "../../../domain/errors.ts"
import type { FileId, VersionId } from "../../../domain/ids.ts"
import type { PageQuery } from "../../../domain/page.ts"
import { Database } from "../../../layers/database/database.ts"
import { contentsDigest, revisedRow } from "../../../layers/database/revisions.ts"
import { allRows, oneRow, pageOfRows } from "../../../layers/database/rows.ts"
import { snapshot } from "../../../layers/database/transaction.ts"
import { notClosed } from "../../access/deleted.ts"
import { visibleEntity } from "../../access/visibility.ts"

// A new attempt is a change, and so are the documents that it brings and their confirmation. Its progress is none.
const FileRow = revisedRow(StoredFile, (file) => [
  file.current_job.id,
  file.document_ids,
  file.confirmed_document_ids,
  file.status === "DELETED"
])

// Inside JSON, PostgreSQL would print moments in a form of its own.
const moment = (column: string): string => `'${column}', to_char(job.${column}, 'YYYY-MM-DD"T"HH24:MI:SS.MS"Z"')`

const MOMENTS = ["requested_at", "reply_deadline", "finished_at"].map((column) => moment(column)).join(", ")

const CONTENTS_DIGEST = contentsDigest(
  "SELECT id, date_from, date_to, is_cumulative, osv_account_code FROM documents WHERE file_id = file.id"
)

const selectFiles = Effect.gen(function* () {
  const sql = yield* Database
  return sql`
    SELECT file.*, to_jsonb(job) || jsonb_build_object(${sql.literal(MOMENTS)}) AS current_job,
      ${sql.literal(CONTENTS_DIGEST)},
      ARRAY(SELECT id FROM documents WHERE file_id = file.id AND ${yield* notClosed("documents.id")}
            ORDER BY file_ordinal) AS document_ids,
      ARRAY(SELECT id FROM documents WHERE file_id = file.id AND status = 'CONFIRMED' ORDER BY file_ordinal)
        AS confirmed_document_ids,
      EXISTS (SELECT FROM documents JOIN version_documents ON document_id = documents.id
              JOIN versions ON versions.id = version_id
              WHERE file_id = file.id AND versions.status = 'VERIFIED') AS is_frozen
    FROM stored_files file JOIN recognition_jobs job ON job.id = file.current_job_id`
})

/** A condition that holds for the rows of `stored_files file` that the caller may see. */
export const visibleFile = Effect.map(
  Effect.all([Database, visibleEntity("file.legal_entity_id"), notClosed("file.id")]),
  ([sql, visible, open]): Statement.Fragment => sql.and([visible, open])
)

const visibleFiles = Effect.map(
  Effect.all([Database, selectFiles, visibleFile]),
  ([sql, select, visible]): Statement.Fragment => sql`${select} WHERE ${visible}`
)

/** The answer to whoever has just deleted the file, and may no longer find it. */
export const readDeletedFile = Effect.fnUntraced(function* (id: FileId) {
  const sql = yield* Database
  return yield* oneRow(FileRow, sql`${yield* selectFiles} WHERE file.id = ${id}`)
})

/** Those of the files that the caller may see, sorted by id. */
export const readFiles = Effect.fnUntraced(function* (ids: ReadonlyArray<FileId>) {
  const sql = yield* Database
  return yield* allRows(FileRow, sql`${yield* visibleFiles} AND file.id = ANY(${ids}::uuid[]) ORDER BY file.id`)
})

export const findFile = Effect.fnUntraced(function* (id: FileId) {
  const [file] = yield* readFiles([id])
  return file ?? (yield* notFound("file", id))
})

export const getFile = Effect.fn("Files.get")((id: FileId) => findFile(id), snapshot)

/** A final version may hold a document whose period was edited later, so its bindings count too. */
const servesVersion = (sql: Database["Service"], id: VersionId): Statement.Fragment => sql`
  EXISTS (
    SELECT FROM versions v JOIN consolidations c ON c.id = v.consolidation_id JOIN version_entities e ON e.version_id = v.id
    WHERE v.id = ${id} AND e.legal_entity_id = file.legal_entity_id AND coalesce(file.consolidation_id = c.id, EXISTS (
      SELECT FROM documents d WHERE d.file_id = file.id AND (
        (d.date_from, d.date_to) = (c.date_from, c.date_to)
        OR d.id IN (SELECT document_id FROM version_documents WHERE version_id = v.id)))))`

export const listFiles = Effect.fn("Files.list")(function* (query: FileQuery) {
  const { version_id, deleted, ...columns } = Struct.omit(query, ["limit", "cursor"])
  const sql = yield* Database
  const files = yield* visibleFiles
  const conditions: Array<Statement.Fragment> = Object.entries(columns).map(
    ([column, value]) => sql`file.${sql(column)} = ${value}`
  )
  if (version_id !== undefined) conditions.push(servesVersion(sql, version_id))
  if (deleted !== undefined) conditions.push(sql`(file.status = 'DELETED') = ${deleted}`)
  return yield* pageOfRows(
    FileRow,
    query,
    (before, size) => sql`
      ${files} AND ${sql.and(conditions)} AND (${before}::bigint IS NULL OR file.seq < ${before}::bigint)
      ORDER BY file.seq DESC LIMIT ${size}`
  )
}, snapshot)

export const listJobs = Effect.fn("Files.listJobs")(function* (id: FileId, query: PageQuery) {
  const sql = yield* Database
  yield* findFile(id)
  return yield* pageOfRows(
    RecognitionJob,
    query,
    (cursor, limit) =>
      sql`SELECT * FROM recognition_jobs WHERE file_id = ${id} AND seq > ${cursor ?? "0"} ORDER BY seq LIMIT ${limit}`
  )
}, snapshot)
