import { Array, Effect, Schema } from "effect"
import { Day } from "../../../domain/calendar.ts"
import { counterpartyCheck, periodCheck } from "../../../domain/documents/recognition/checks.ts"
import { invalidResult } from "../../../domain/documents/recognition/outcome.ts"
import { DocumentId, type FileId } from "../../../domain/ids.ts"
import { parseCompanyName } from "../../../domain/ledger/company-name.ts"
import { recognizedPeriod } from "../../../domain/ledger/period.ts"
import type { RecognizedDocument, RecognizedLine } from "../../../domain/ledger/recognized-document.ts"
import { Database } from "../../../layers/database/database.ts"
import { oneRow, optionalRow } from "../../../layers/database/rows.ts"
import { refusesData, sqlMessage } from "../../../layers/database/sql-errors.ts"
import { LegalEntityRow } from "../../legal-entities/read.ts"

const LINES_PER_STATEMENT = 2000

const insertLines = Effect.fnUntraced(function* (document_id: DocumentId, lines: ReadonlyArray<RecognizedLine>) {
  const sql = yield* Database
  for (const [batch, part] of Array.chunksOf(lines, LINES_PER_STATEMENT).entries()) {
    const rows = part.map((line, index) => {
      const counterparty = line.counterparty === null ? undefined : parseCompanyName(line.counterparty)
      return {
        ...line,
        document_id,
        line_index: batch * LINES_PER_STATEMENT + index,
        counterparty_key: counterparty?.key,
        counterparty_tax_id: counterparty?.taxId
      }
    })
    yield* sql`
      INSERT INTO document_lines
      SELECT * FROM jsonb_populate_recordset(NULL::document_lines, ${JSON.stringify(rows)}::jsonb)`
  }
  yield* sql`SELECT FROM sum_detail(${document_id})`
})

const insertDocuments = Effect.fnUntraced(function* (fileId: FileId, documents: ReadonlyArray<RecognizedDocument>) {
  const sql = yield* Database
  const entity = yield* oneRow(
    LegalEntityRow,
    sql`SELECT * FROM legal_entities WHERE id = (SELECT legal_entity_id FROM stored_files WHERE id = ${fileId})`
  )
  const period = yield* optionalRow(
    Schema.Struct({ date_from: Day, date_to: Day }),
    sql`SELECT * FROM consolidations WHERE id = (SELECT consolidation_id FROM stored_files WHERE id = ${fileId})`
  )
  for (const [index, document] of documents.entries()) {
    const { totals, lines, ...header } = document
    const row = {
      ...header,
      ...recognizedPeriod(document),
      ...totals,
      id: DocumentId.make(crypto.randomUUID()),
      file_id: fileId,
      file_ordinal: index + 1,
      legal_entity_id: entity.id,
      line_count: lines.length,
      period_check: periodCheck(document, period),
      counterparty_check: counterpartyCheck(document, entity)
    }
    const columns = sql.csv(Object.keys(row).map((column) => sql`${sql(column)}`))
    yield* sql`
      INSERT INTO documents (${columns})
      SELECT ${columns} FROM jsonb_populate_record(NULL::documents, ${JSON.stringify(row)}::jsonb)`
    yield* insertLines(row.id, lines)
  }
})

/** Stores all of a file's documents or, behind a savepoint, none: the caller's transaction can still fail the job. */
export const storeDocuments = Effect.fnUntraced(function* (
  fileId: FileId,
  documents: ReadonlyArray<RecognizedDocument>
) {
  const sql = yield* Database
  yield* sql
    .withTransaction(insertDocuments(fileId, documents))
    .pipe(Effect.mapError((error) => (refusesData(error) ? invalidResult(sqlMessage(error)) : error)))
})
