import { Effect } from "effect"
import { DocumentDoesNotFit } from "../../../domain/documents/confirmation.ts"
import { notFound } from "../../../domain/errors.ts"
import type { DocumentId, VersionId } from "../../../domain/ids.ts"
import { message } from "../../../domain/language/message.ts"
import { explained } from "../../../domain/problem.ts"
import { requireUnchanged } from "../../../domain/revision.ts"
import { transaction } from "../../../layers/database/transaction.ts"
import { recordChange } from "../../audit/record.ts"
import { leaveOut, putBack } from "../../documents/bindings.ts"
import { findDocument } from "../../documents/read.ts"
import { lockVersion, requireEditable, takeEditLock } from "./edit-lock.ts"
import { versionEvent } from "./event.ts"

/** The document stays confirmed, and bound to the other versions that there are. New ones start without it. */
export const leaveDocumentOut = Effect.fn("Versions.leaveDocumentOut")(function* (
  id: VersionId,
  document_id: DocumentId
) {
  const version = yield* lockVersion(id)
  yield* requireUnchanged(version)
  yield* takeEditLock(version)
  if (!version.document_ids.includes(document_id)) return yield* notFound("bound document", document_id)
  yield* leaveOut(version, document_id)
  return yield* recordChange({ ...versionEvent("DOCUMENT_UNBIND", version), before_value: { document_id } })
}, transaction)

export const putDocumentBack = Effect.fn("Versions.putDocumentBack")(function* (
  id: VersionId,
  document_id: DocumentId
) {
  const version = yield* lockVersion(id)
  yield* requireUnchanged(version)
  yield* requireEditable(version)
  yield* findDocument(document_id)
  if (version.document_ids.includes(document_id)) return undefined
  if ((yield* putBack(version, document_id)).length === 0) {
    return yield* new DocumentDoesNotFit(explained(message("DOCUMENT_DOES_NOT_FIT")))
  }
  yield* takeEditLock(version)
  return yield* recordChange({ ...versionEvent("DOCUMENT_BIND", version), after_value: { document_id } })
}, transaction)
