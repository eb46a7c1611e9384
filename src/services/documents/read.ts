import { Effect, Struct } from "effect"
import type { Statement } from "effect/sql"
import { Document, DocumentLine, PLACE_TAKEN_WARNING, type DocumentQuery } from "../../domain/documents/document.ts"
import { notFound } from "../../domain/errors.ts"
import type { DocumentId } from "../../domain/ids.ts"
import { amountFields } from "../../domain/ledger/amounts.ts"
import type { PageQuery } from "../../domain/page.ts"
import { Database } from "../../layers/database/database.ts"
import { revisedRow } from "../../layers/database/revisions.ts"
import { allRows, oneRow, optionalRow, pageOfRows } from "../../layers/database/rows.ts"
import { snapshot } from "../../layers/database/transaction.ts"
import { notClosed } from "../access/deleted.ts"
import { visibleEntity } from "../access/visibility.ts"
import { HOLDERS } from "./holders.ts"

// The warnings count: they name what confirming would replace, so Replace takes only what was shown.
const DocumentRow = revisedRow(Document, Struct.omit(["version_ids", "is_frozen"]))

const TOTALS = `jsonb_build_object(${amountFields.map((field) => `'${field}', ${field}::text`).join(", ")})`

const selectDocuments = Effect.gen(function* () {
  const sql = yield* Database
  // Of two columns with one name, the later is read.
  return sql`
    SELECT documents.*, ${sql.literal(TOTALS)} AS totals,
      CASE WHEN ${yield* notClosed("documents.replaced_by")} THEN documents.replaced_by END AS replaced_by,
      (SELECT coalesce(jsonb_agg(jsonb_build_object(
                'code', 'PLACE_TAKEN', 'message', ${PLACE_TAKEN_WARNING}::text, 'document_id', holder_id,
                'version_ids', ARRAY(SELECT id FROM version_documents JOIN versions ON versions.id = version_id
                                     WHERE document_id = holder_id AND is_working ORDER BY id)) ORDER BY holder_id), '[]')
       FROM ${sql.literal(HOLDERS)} WHERE own_id = documents.id AND documents.status = 'RECOGNIZED') AS warnings,
      ARRAY(SELECT version_id FROM version_documents WHERE document_id = documents.id ORDER BY version_id) AS version_ids,
      EXISTS (SELECT FROM version_documents JOIN versions ON versions.id = version_id
              WHERE document_id = documents.id AND versions.status = 'VERIFIED') AS is_frozen
    FROM documents`
})

const visibleDocuments = Effect.map(
  Effect.all([Database, selectDocuments, visibleEntity("legal_entity_id"), notClosed("documents.id")]),
  ([sql, select, visible, open]): Statement.Fragment => sql`${select} WHERE ${visible} AND ${open}`
)

/** The answer to whoever has just deleted the document, and may no longer find it. */
export const readDeletedDocument = Effect.fnUntraced(function* (id: DocumentId) {
  const sql = yield* Database
  return yield* oneRow(DocumentRow, sql`${yield* selectDocuments} WHERE id = ${id}`)
})

export const findDocument = Effect.fnUntraced(function* (id: DocumentId) {
  const sql = yield* Database
  const document = yield* optionalRow(DocumentRow, sql`${yield* visibleDocuments} AND id = ${id}`)
  return document ?? (yield* notFound("document", id))
})

/** Those of the documents that the caller may see, oldest first. */
export const findDocuments = Effect.fnUntraced(function* (ids: ReadonlyArray<DocumentId>) {
  const sql = yield* Database
  return yield* allRows(DocumentRow, sql`${yield* visibleDocuments} AND id = ANY(${ids}::uuid[]) ORDER BY seq`)
})

export const getDocument = Effect.fn("Documents.get")((id: DocumentId) => findDocument(id), snapshot)

export const listDocuments = Effect.fn("Documents.list")(function* (query: DocumentQuery) {
  const sql = yield* Database
  const { consolidation_id, version_id, ...columns } = Struct.omit(query, ["limit", "cursor"])
  const conditions = Object.entries(columns).map(([column, value]) => sql`${sql(column)} = ${value}`)
  if (query.status === undefined) conditions.push(sql`status <> 'DELETED'`)
  if (consolidation_id !== undefined) {
    conditions.push(sql`file_id IN (SELECT id FROM stored_files WHERE consolidation_id = ${consolidation_id})`)
  }
  if (version_id !== undefined) {
    conditions.push(sql`id IN (SELECT document_id FROM version_documents WHERE version_id = ${version_id})`)
  }
  const documents = yield* visibleDocuments
  return yield* pageOfRows(
    DocumentRow,
    query,
    (before, size) => sql`
      ${documents} AND ${sql.and(conditions)} AND (${before}::bigint IS NULL OR seq < ${before}::bigint)
      ORDER BY seq DESC LIMIT ${size}`
  )
}, snapshot)

export const listLines = Effect.fn("Documents.listLines")(function* (id: DocumentId, query: PageQuery) {
  const sql = yield* Database
  yield* findDocument(id)
  return yield* pageOfRows(
    DocumentLine,
    query,
    (cursor, limit) => sql`
      SELECT *, line_index::bigint AS seq FROM document_lines
      WHERE document_id = ${id} AND line_index > ${cursor ?? "-1"}::bigint ORDER BY line_index LIMIT ${limit}`
  )
}, snapshot)
