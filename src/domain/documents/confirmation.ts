import { Result, Schema } from "effect"
import { sameDates } from "../calendar.ts"
import { ConsolidationId, DocumentId, VersionId } from "../ids.ts"
import { message } from "../language/message.ts"
import { periodOf, type Period } from "../ledger/period.ts"
import { explained, Problem } from "../problem.ts"
import type { Document } from "./document.ts"

export const Confirmation = Schema.Struct({
  replace: Schema.optionalKey(Schema.Boolean).annotateKey({
    description: "Replace the confirmed document that holds the same entity, period and account."
  })
})

export class DocumentNotEditable extends Problem<DocumentNotEditable>()(
  "DocumentNotEditable",
  { code: "DOCUMENT_NOT_EDITABLE", status: 409, title: "Document not editable" },
  {}
) {}

export class HeaderIncomplete extends Problem<HeaderIncomplete>()(
  "HeaderIncomplete",
  { code: "HEADER_INCOMPLETE", status: 409, title: "Header incomplete" },
  {}
) {}

export class PeriodMismatch extends Problem<PeriodMismatch>()(
  "PeriodMismatch",
  { code: "PERIOD_MISMATCH", status: 409, title: "Period mismatch" },
  {}
) {}

/** What replacing a confirmed document takes from one consolidation. */
export const Loss = Schema.Struct({
  document_id: DocumentId,
  file_name: Schema.String,
  consolidation_id: ConsolidationId,
  consolidation_name: Schema.String,
  versions: Schema.Array(Schema.Struct({ id: VersionId, number: Schema.Int })).annotate({
    description: "The working versions that hold the document. Final ones keep it."
  }),
  gets_replacement: Schema.Boolean.annotate({
    description: "If false, the new document belongs to another consolidation, and this one is left with none."
  })
}).annotate({ identifier: "Loss" })
export type Loss = typeof Loss.Type

export class PlaceTaken extends Problem<PlaceTaken>()(
  "PlaceTaken",
  { code: "PLACE_TAKEN", status: 409, title: "Place taken" },
  { document_id: DocumentId, losses: Schema.Array(Loss) }
) {}

export class DocumentDoesNotFit extends Problem<DocumentDoesNotFit>()(
  "DocumentDoesNotFit",
  { code: "DOCUMENT_DOES_NOT_FIT", status: 409, title: "Document does not fit" },
  {}
) {}

export const checkNotRetired = ({ status }: Document): Result.Result<void, DocumentNotEditable> => {
  if (status !== "DELETED" && status !== "REPLACED") return Result.void
  const retired = message(status === "DELETED" ? "DOCUMENT_WAS_DELETED" : "DOCUMENT_WAS_REPLACED")
  return Result.fail(new DocumentNotEditable(explained(retired)))
}

/** Judges the header as it stands. `required` is the period that it must have, if any. */
export const checkHeader = (
  document: Document,
  required: Period | undefined
): Result.Result<void, HeaderIncomplete | PeriodMismatch> => {
  const period = periodOf(document)
  if (period === undefined) {
    return Result.fail(new HeaderIncomplete(explained(message("HEADER_LACKS_PERIOD"))))
  }
  if (document.kind === "ACCOUNT" && document.osv_account_code === null) {
    return Result.fail(new HeaderIncomplete(explained(message("HEADER_LACKS_ACCOUNT"))))
  }
  if (required === undefined || sameDates(period, required)) return Result.void
  return Result.fail(
    new PeriodMismatch(
      explained(
        message("PERIODS_DIFFER", {
          from: period.date_from,
          to: period.date_to,
          requiredFrom: required.date_from,
          requiredTo: required.date_to
        })
      )
    )
  )
}

const lossInWords = ({ consolidation_name, versions, file_name, gets_replacement }: Loss): string => {
  const numbers = versions.length === 0 ? "" : ` (${versions.map(({ number }) => `version ${number}`).join(", ")})`
  return ` "${consolidation_name}"${numbers} will lose ${file_name}${gets_replacement ? "" : " and get nothing in its place"}.`
}

export const placeTaken = (holderId: DocumentId, losses: ReadonlyArray<Loss>): PlaceTaken =>
  new PlaceTaken({
    document_id: holderId,
    losses,
    detail: `Document ${holderId} is already confirmed for this entity, period and account. Confirm with "replace": true to replace it.${losses.map(lossInWords).join("")}`
  })

/** Documents and versions lock each other, so both give this refusal. */
export class VersionNotEditable extends Problem<VersionNotEditable>()(
  "VersionNotEditable",
  { code: "VERSION_NOT_EDITABLE", status: 409, title: "Version not editable" },
  {}
) {}
