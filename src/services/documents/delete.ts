import { Effect } from "effect"
import { retiredRefusal } from "../../domain/documents/confirmation.ts"
import type { DocumentId } from "../../domain/ids.ts"
import { Database } from "../../layers/database/database.ts"
import { transaction } from "../../layers/database/transaction.ts"
import { recordChange } from "../audit/record.ts"
import { unbindDocument } from "./bindings.ts"
import { documentEvent } from "./event.ts"
import { lockDocument, requireNotFrozen } from "./locks.ts"
import { findDocument } from "./read.ts"

export const deleteDocument = Effect.fn("Documents.delete")(function* (id: DocumentId) {
  const sql = yield* Database
  const document = yield* lockDocument(id)
  if (document.status === "DELETED") return document
  yield* requireNotFrozen(id)
  yield* retiredRefusal(document) ?? Effect.void
  yield* sql`UPDATE documents SET status = 'DELETED' WHERE id = ${id}`
  yield* recordChange({
    ...documentEvent("DOCUMENT_DELETE", document),
    before_value: { status: document.status },
    after_value: { status: "DELETED", unbound_version_ids: yield* unbindDocument(id) }
  })
  return yield* findDocument(id)
}, transaction)
