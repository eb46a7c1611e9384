import { Effect, Struct } from "effect"
import type { Statement } from "effect/sql"
import { Document, DocumentLine, type DocumentQuery } from "../../domain/documents/document.ts"
import { notFound } from "../../domain/errors.ts"
import type { DocumentId } from "../../domain/ids.ts"
import { amountFields } from "../../domain/ledger/amounts.ts"
import type { PageQuery } from "../../domain/page.ts"
import { Database } from "../../layers/database/database.ts"
import { optionalRow, pageOfRows } from "../../layers/database/rows.ts"
import { snapshot } from "../../layers/database/transaction.ts"
import { visibleEntity } from "../access/visibility.ts"

const DOCUMENTS = `
  SELECT documents.*,
    jsonb_build_object(${amountFields.map((field) => `'${field}', ${field}::text`).join(", ")}) AS totals,
    ARRAY(SELECT version_id FROM version_documents WHERE document_id = documents.id ORDER BY version_id) AS version_ids,
    EXISTS (SELECT FROM version_documents JOIN versions ON versions.id = version_id
            WHERE document_id = documents.id AND versions.status = 'VERIFIED') AS is_frozen
  FROM documents`

const visibleDocuments = Effect.map(
  Effect.all([Database, visibleEntity("legal_entity_id")]),
  ([sql, visible]): Statement.Fragment => sql`${sql.literal(DOCUMENTS)} WHERE ${visible}`
)

export const findDocument = Effect.fnUntraced(function* (id: DocumentId) {
  const sql = yield* Database
  const document = yield* optionalRow(Document, sql`${yield* visibleDocuments} AND id = ${id}`)
  return document ?? (yield* notFound("document", id))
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
    Document,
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
