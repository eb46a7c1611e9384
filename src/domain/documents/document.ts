import { Schema } from "effect"
import { Day, Timestamp } from "../calendar.ts"
import { ConsolidationId, DocumentId, FileId, LegalEntityId, UserId, VersionId } from "../ids.ts"
import { Amounts } from "../ledger/amounts.ts"
import { Issue } from "../ledger/issue.ts"
import { PeriodFields, Quarter, quarterFields } from "../ledger/period.ts"
import { DocumentKind, RecognizedLine } from "../ledger/recognized-document.ts"
import { pageQuery } from "../page.ts"
import { Revision } from "../revision.ts"

const DocumentStatus = Schema.Literals(["RECOGNIZED", "CONFIRMED", "REPLACED", "DELETED"]).annotate({
  identifier: "DocumentStatus"
})

export const CheckResult = Schema.Literals(["OK", "MISMATCH", "UNKNOWN"]).annotate({ identifier: "CheckResult" })
export type CheckResult = typeof CheckResult.Type

/** The part of a document that a person may correct. */
export const Header = Schema.Struct({
  ...PeriodFields.fields,
  osv_account_code: Schema.NullOr(Schema.String)
}).annotate({ identifier: "Header" })
export type Header = typeof Header.Type

/** As a header edit takes it, so sending it back undoes all edits. */
const OriginalHeader = Schema.Struct({
  ...quarterFields,
  date_from: Schema.optionalKey(Day).annotateKey({ description: "Only for months that are no quarter." }),
  date_to: Schema.optionalKey(Day),
  osv_account_code: Schema.NullOr(Schema.String)
}).annotate({ identifier: "OriginalHeader" })
export type OriginalHeader = typeof OriginalHeader.Type

const DocumentWarning = Schema.Struct({
  code: Schema.Literal("PLACE_TAKEN"),
  message: Schema.String,
  document_id: DocumentId,
  version_ids: Schema.Array(VersionId).annotate({ description: "The working versions that would lose that document." })
}).annotate({ identifier: "DocumentWarning" })

export const PLACE_TAKEN_WARNING =
  "Another document is already confirmed for this entity, period and account. This one can be confirmed only in its place."

export const Document = Schema.Struct({
  id: DocumentId,
  file_id: FileId,
  file_ordinal: Schema.Int.annotate({ description: "Its position in the file, from 1." }),
  legal_entity_id: LegalEntityId,
  kind: DocumentKind,
  is_subconto_analysis: Schema.Boolean.annotate({
    description: "It is one account of «Анализ субконто», and so is detail only for the subaccounts that it has."
  }),
  status: DocumentStatus,
  replaced_by: Schema.NullOr(DocumentId).annotate({ description: "The document that was confirmed in its place." }),
  ...Header.fields,
  is_modified: Schema.Boolean,
  original_values: Schema.NullOr(OriginalHeader),
  modified_by: Schema.NullOr(UserId),
  modified_at: Schema.NullOr(Timestamp),
  period_from: Schema.NullOr(Day),
  period_to: Schema.NullOr(Day),
  company_name: Schema.NullOr(Schema.String),
  totals: Amounts,
  totals_printed: Schema.Boolean.annotate({ description: "If false, the totals are the sums of the leaves." }),
  line_count: Schema.Int,
  period_check: CheckResult.annotateKey({ description: "Whether the printed period is the consolidation's." }),
  counterparty_check: CheckResult.annotateKey({ description: "Whether the printed company is the legal entity." }),
  issues: Schema.Array(Issue),
  warnings: Schema.Array(DocumentWarning).annotate({ description: "What stands in the way of confirming it now." }),
  version_ids: Schema.Array(VersionId),
  is_frozen: Schema.Boolean.annotate({
    description: "A verified version holds it, so it cannot be edited or deleted."
  }),
  revision: Revision
}).annotate({ identifier: "Document" })
export type Document = typeof Document.Type

export const DocumentLine = Schema.Struct({
  line_index: Schema.Int.annotate({ description: "Its position in the document, from 0." }),
  ...RecognizedLine.fields
}).annotate({ identifier: "DocumentLine" })
export type DocumentLine = typeof DocumentLine.Type

export const documentQuery = {
  ...pageQuery,
  legal_entity_id: Schema.optionalKey(LegalEntityId),
  consolidation_id: Schema.optionalKey(ConsolidationId),
  version_id: Schema.optionalKey(VersionId),
  file_id: Schema.optionalKey(FileId),
  kind: Schema.optionalKey(DocumentKind),
  status: Schema.optionalKey(DocumentStatus).annotateKey({
    description: "Without it, all but the deleted ones, which only administrators can ask for."
  }),
  period_year: Schema.optionalKey(Schema.Int.check(Schema.isBetween({ minimum: 0, maximum: 9999 }))),
  period_quarter: Schema.optionalKey(Quarter),
  date_from: Schema.optionalKey(Day).annotateKey({ description: "The first day of the header's period." }),
  date_to: Schema.optionalKey(Day).annotateKey({ description: "Its last day." })
}
export type DocumentQuery = Schema.Struct.Type<typeof documentQuery>
