// Which of a version's unconfirmed documents can be confirmed unseen, and why each of the others cannot.
import { Result, Schema } from "effect"
import { DocumentId } from "../ids.ts"
import type { Company } from "../ledger/company-name.ts"
import type { Period } from "../ledger/period.ts"
import { checkHeader } from "./confirmation.ts"
import { Document } from "./document.ts"
import { counterpartyCheck } from "./recognition/checks.ts"
import { isIssueSettled } from "./settled.ts"

export const WaitingReason = Schema.Literals([
  "HEADER_INCOMPLETE",
  "PERIOD_MISMATCH",
  "OTHER_COMPANY_PRINTED",
  "REPEATS_ANOTHER",
  "HAS_ISSUES",
  "PLACE_TAKEN",
  "DIFFERS_FROM_ANOTHER"
]).annotate({ identifier: "WaitingReason" })
export type WaitingReason = typeof WaitingReason.Type

export const WaitingDocument = Schema.Struct({
  document: Document,
  file_name: Schema.String,
  reason: Schema.NullOr(WaitingReason).annotate({ description: "Why it needs a person. Null if it has no finding." }),
  other_document_id: Schema.NullOr(DocumentId).annotate({
    description: "The document for the same entity, period and account that it repeats, differs from or would replace."
  })
}).annotate({ identifier: "WaitingDocument" })
export type WaitingDocument = typeof WaitingDocument.Type

export const WaitingDocuments = Schema.Struct({
  waiting: Schema.Array(WaitingDocument),
  files_being_read: Schema.Int,
  failed_files: Schema.Int
}).annotate({ identifier: "WaitingDocuments" })
export type WaitingDocuments = typeof WaitingDocuments.Type

export const BatchConfirmation = Schema.Struct({
  confirmed: Schema.Array(Document),
  ...WaitingDocuments.fields
}).annotate({ identifier: "BatchConfirmation" })
export type BatchConfirmation = typeof BatchConfirmation.Type

/** Digests of a document's deepest lines, for each account that it has. */
export const Contents = Schema.Struct({
  id: DocumentId,
  is_subconto_analysis: Schema.Boolean,
  /** Of all six amounts, contract by contract. */
  exact: Schema.Array(Schema.String),
  /** Of each counterparty's turnovers and net balances. */
  by_counterparty: Schema.Array(Schema.String)
})
export type Contents = typeof Contents.Type

/** An analysis may lack an account's contracts and some of its subaccounts, and still say nothing new. */
const repeats = (own: Contents | undefined, other: Contents | undefined): boolean => {
  if (own === undefined || other === undefined) return false
  return own.is_subconto_analysis && !other.is_subconto_analysis
    ? own.by_counterparty.every((digest) => other.by_counterparty.includes(digest))
    : own.exact.join() === other.exact.join()
}

export const openIssues = (document: Document): Document["issues"] =>
  document.issues.filter(({ code }) => !isIssueSettled(code, document))

const placeOf = ({ legal_entity_id, kind, osv_account_code, date_from, date_to }: Document): string =>
  [legal_entity_id, kind, osv_account_code, date_from, date_to].join()

/** The documents whose contents decide what becomes of these: their holders, and those that share a place. */
export const contestedIds = (documents: ReadonlyArray<Document>): ReadonlyArray<DocumentId> =>
  [...Map.groupBy(documents, placeOf).values()].flatMap((rivals) => {
    const holders = rivals.flatMap(({ warnings }) => warnings.map(({ document_id }) => document_id))
    return rivals.length + holders.length > 1 ? [...rivals.map(({ id }) => id), ...holders] : []
  })

export interface Candidate {
  readonly document: Document
  readonly file_name: string
  readonly entity: Company
}

/** `candidates` come oldest first. Of several that say the same, the account's own report is taken, and then the oldest. */
export const judgeWaiting = (
  candidates: ReadonlyArray<Candidate>,
  period: Period,
  contents: ReadonlyArray<Contents>
): ReadonlyArray<WaitingDocument> => {
  const contentsById = new Map(contents.map((one) => [one.id, one]))
  const isRepeat = (id: DocumentId, of: DocumentId): boolean => repeats(contentsById.get(id), contentsById.get(of))
  type Verdict = readonly [WaitingReason | null, other?: DocumentId | undefined]

  const byItself = ({ document, entity }: Candidate): Verdict => {
    const header = checkHeader(document, period)
    if (Result.isFailure(header)) return [header.failure.code]
    if (counterpartyCheck(document, entity) === "MISMATCH") return ["OTHER_COMPANY_PRINTED"]
    const holder = document.warnings[0]?.document_id
    if (holder !== undefined && isRepeat(document.id, holder)) return ["REPEATS_ANOTHER", holder]
    if (openIssues(document).length > 0) return ["HAS_ISSUES"]
    return holder === undefined ? [null] : ["PLACE_TAKEN", holder]
  }
  const clean = candidates
    .filter((candidate) => byItself(candidate)[0] === null)
    .map(({ document }) => document)
    .toSorted((a, b) => Number(a.is_subconto_analysis) - Number(b.is_subconto_analysis))
  const cleanByPlace = Map.groupBy(clean, placeOf)

  const amongOthers = (document: Document): Verdict => {
    const [best = document, ...others] = cleanByPlace.get(placeOf(document)) ?? []
    if (best !== document) return [isRepeat(document.id, best.id) ? "REPEATS_ANOTHER" : "DIFFERS_FROM_ANOTHER", best.id]
    const differing = others.find(({ id }) => !isRepeat(id, best.id))
    return differing === undefined ? [null] : ["DIFFERS_FROM_ANOTHER", differing.id]
  }
  return candidates.map((candidate) => {
    const { document, file_name } = candidate
    const own = byItself(candidate)
    const [reason, other] = own[0] === null ? amongOthers(document) : own
    return { document, file_name, reason, other_document_id: other ?? null }
  })
}
