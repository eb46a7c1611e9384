import { Effect, Schema } from "effect"
import { Actor } from "../../domain/access/actor.ts"
import { changedFields } from "../../domain/audit/event.ts"
import { checkNotRetired } from "../../domain/documents/confirmation.ts"
import type { Document, Header } from "../../domain/documents/document.ts"
import {
  DuplicateAccount,
  headerOf,
  resultingHeader,
  withHeader,
  type EditedHeader,
  type HeaderChanges
} from "../../domain/documents/header-edit.ts"
import { DocumentId } from "../../domain/ids.ts"
import { message } from "../../domain/language/message.ts"
import { withoutQuarterDates } from "../../domain/ledger/period.ts"
import { explained } from "../../domain/problem.ts"
import { requireUnchanged } from "../../domain/revision.ts"
import { Database } from "../../layers/database/database.ts"
import { optionalRow } from "../../layers/database/rows.ts"
import { violatesUnique } from "../../layers/database/sql-errors.ts"
import { transaction } from "../../layers/database/transaction.ts"
import { recordChange } from "../audit/record.ts"
import { unbindDocument } from "./bindings.ts"
import { documentEvent } from "./event.ts"
import { lockDocument } from "./locks.ts"
import { findDocument } from "./read.ts"
import { requireNotFrozen } from "./versions.ts"

const requireAccountFree = Effect.fnUntraced(function* (document: Document, header: Header) {
  const sql = yield* Database
  const other = yield* optionalRow(
    Schema.Struct({ id: DocumentId, file_ordinal: Schema.Int, osv_account_code: Schema.String }),
    sql`
      SELECT id, file_ordinal, osv_account_code FROM documents
      WHERE file_id = ${document.file_id} AND id <> ${document.id} AND status IN ('RECOGNIZED', 'CONFIRMED')
        AND osv_account_code = ${header.osv_account_code}
        AND (date_from, date_to) IS NOT DISTINCT FROM (${header.date_from}::date, ${header.date_to}::date)`
  )
  if (other === undefined) return undefined
  return yield* new DuplicateAccount({
    document_id: other.id,
    ...explained(message("ACCOUNT_TAKEN_IN_FILE", { ordinal: other.file_ordinal, account: other.osv_account_code }))
  })
})

const saveHeader = Effect.fnUntraced(function* (document: Document, edited: EditedHeader) {
  const sql = yield* Database
  const actor = yield* Actor
  const update = sql`
    UPDATE documents
    SET ${sql.update({ ...headerOf(edited), is_modified: edited.is_modified, modified_by: actor.id })},
        original_values = ${JSON.stringify(edited.original_values)}::jsonb,
        modified_at = statement_timestamp(), status = 'RECOGNIZED'
    WHERE id = ${document.id}`
  // The savepoint keeps the transaction usable, so that the document which the index protected can be named.
  yield* sql
    .withTransaction(update)
    .pipe(
      Effect.tapError((error) =>
        violatesUnique("documents_account_key")(error) ? requireAccountFree(document, edited) : Effect.void
      )
    )
})

export const editHeader = Effect.fn("Documents.editHeader")(function* (id: DocumentId, changes: HeaderChanges) {
  const document = yield* lockDocument(id)
  yield* requireUnchanged(document)
  yield* Effect.fromResult(checkNotRetired(document))
  const header = yield* Effect.fromResult(resultingHeader(document, changes))
  yield* requireNotFrozen(id)
  yield* requireAccountFree(document, header)
  const edited = withHeader(document, header)
  if (edited === undefined) return document

  yield* saveHeader(document, edited)
  const unbound_version_ids = yield* unbindDocument(id)
  const changed = changedFields(withoutQuarterDates(headerOf(document)), withoutQuarterDates(header))
  yield* recordChange({
    ...documentEvent("RECOGNIZED_DATA_EDIT", document),
    ...changed,
    after_value: { ...changed?.after_value, confirmation_cleared: document.status === "CONFIRMED", unbound_version_ids }
  })
  return yield* findDocument(id)
}, transaction)
