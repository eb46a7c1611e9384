import { Effect } from "effect"
import { checkHeader, checkNotRetired, placeTaken } from "../../domain/documents/confirmation.ts"
import type { Document } from "../../domain/documents/document.ts"
import type { DocumentId } from "../../domain/ids.ts"
import { requireUnchanged } from "../../domain/revision.ts"
import { Database } from "../../layers/database/database.ts"
import { transaction } from "../../layers/database/transaction.ts"
import { Settings } from "../../layers/settings/settings.ts"
import { recordChange } from "../audit/record.ts"
import { bindDocument } from "./bindings.ts"
import { documentEvent } from "./event.ts"
import { findFile } from "./files/read.ts"
import { lockDocument } from "./locks.ts"
import { lossesOf } from "./losses.ts"
import { holdersOfPlace, replaceHolder } from "./place.ts"
import { findDocument } from "./read.ts"
import { findConsolidation } from "./versions.ts"

const MAX_RESTARTS = 20

const requiredPeriod = Effect.fnUntraced(function* (document: Document) {
  const { allowPeriodMismatch } = yield* Settings
  const { consolidation_id } = yield* findFile(document.file_id)
  return allowPeriodMismatch || consolidation_id === null ? undefined : yield* findConsolidation(consolidation_id)
})

/** The caller has locked the document, checked its header, and freed its place of the `holders`. */
export const markConfirmed = Effect.fnUntraced(function* (document: Document, holders: ReadonlyArray<DocumentId>) {
  const sql = yield* Database
  const { id } = document
  yield* sql`UPDATE documents SET status = 'CONFIRMED' WHERE id = ${id}`
  yield* recordChange({
    ...documentEvent("DOCUMENT_CONFIRM", document),
    before_value: { status: document.status },
    after_value: { status: "CONFIRMED", bound_version_ids: yield* bindDocument(id), replaced_document_ids: holders }
  })
})

/** Any holder of the place that is not among `replaceable` refuses the confirmation. */
const confirm = Effect.fnUntraced(function* (id: DocumentId, replaceable: ReadonlyArray<DocumentId>) {
  const document = yield* lockDocument(id, replaceable)
  yield* requireUnchanged(document)
  if (document.status === "CONFIRMED") return document
  yield* Effect.fromResult(checkNotRetired(document))
  yield* Effect.fromResult(checkHeader(document, yield* requiredPeriod(document)))
  const holders = yield* holdersOfPlace(id)
  const obstacle = holders.find((holder) => !replaceable.includes(holder))
  if (obstacle !== undefined) return yield* placeTaken(obstacle, yield* lossesOf(holders, id))

  for (const holder of holders) yield* replaceHolder(holder, document)
  yield* markConfirmed(document, holders)
  return yield* findDocument(id)
})

/**
 * The holders must be known before any lock, to lock their files in order. If another document has taken the place
 * meanwhile, rolling back to the savepoint gives up the locks, and the work starts again.
 */
const confirmInPlaceOfHolders = Effect.fnUntraced(function* (id: DocumentId) {
  const sql = yield* Database
  return yield* sql
    .withTransaction(Effect.flatMap(holdersOfPlace(id), (holders) => confirm(id, holders)))
    .pipe(Effect.retry({ times: MAX_RESTARTS, while: (error) => error._tag === "PlaceTaken" }))
})

export const confirmDocument = Effect.fn("Documents.confirm")(
  (id: DocumentId, replace: boolean) => (replace ? confirmInPlaceOfHolders(id) : confirm(id, [])),
  transaction
)
