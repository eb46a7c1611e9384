// What needs a person among the trial balances and the closes.
import { Schema, Struct } from "effect"
import { Day, Timestamp } from "../calendar.ts"
import type { Blocker } from "../consolidation/readiness/finding.ts"
import type { Readiness } from "../consolidation/readiness/readiness.ts"
import { ConsolidationId, DocumentId, FileId, VersionId } from "../ids.ts"
import { Message, message } from "../language/message.ts"
import { versionAddress } from "./addresses.ts"
import { causeOf, type Concern } from "./items.ts"

/** A working version that no verified one has superseded. */
export const OpenVersion = Schema.Struct({
  id: VersionId,
  consolidation_id: ConsolidationId,
  consolidation: Schema.String,
  number: Schema.Int,
  date_from: Day,
  date_to: Day,
  sees_whole_perimeter: Schema.Boolean
})
export type OpenVersion = typeof OpenVersion.Type

/** The files that failed for one reason, and the newest of them. */
export const FailedFiles = Schema.Struct({
  count: Schema.Int,
  file_id: FileId,
  name: Schema.String,
  error_code: Schema.String,
  error_explanation: Schema.NullOr(Message),
  finished_at: Schema.NullOr(Timestamp)
})
export type FailedFiles = typeof FailedFiles.Type

/** The unconfirmed documents of one version, or of none, and the newest of them. */
export const WaitingDocuments = Schema.Struct({
  count: Schema.Int,
  version_id: Schema.NullOr(VersionId),
  document_id: DocumentId,
  file_name: Schema.String,
  created_at: Timestamp
})
export type WaitingDocuments = typeof WaitingDocuments.Type

export const failedFiles = ({ count, file_id, name, finished_at, ...failure }: FailedFiles): Concern => ({
  says: message("FILES_FAILED", { count, file: name, cause: causeOf(failure) }),
  identity: [file_id],
  ids: { file_id },
  date: finished_at ?? "",
  action: { code: "mend_files", url: count === 1 ? `/files/${file_id}` : "/files?status=ERROR" }
})

const idsOf = ({ id, consolidation_id, date_from, date_to }: OpenVersion) => ({
  version_id: id,
  consolidation_id,
  date_from,
  date_to
})

export const waitingDocuments = (waiting: WaitingDocuments, version: OpenVersion | undefined): Concern => {
  const { count, document_id, file_name, created_at } = waiting
  return {
    says: message("DOCUMENTS_WAITING", { count, file: file_name }),
    identity: [document_id],
    ids: { document_id, ...(version && { ...idsOf(version), consolidation: version.consolidation }) },
    date: created_at,
    action: { code: "confirm_documents", url: version ? versionAddress(version, "files") : `/documents/${document_id}` }
  }
}

/** Whether it only waits for a file that is being read, or for a confirmation that is listed by itself. */
const awaitsDocument = (blocker: Blocker, board: Readiness["board"]): boolean => {
  if (blocker.code === "REPLACEMENT_WAITING") return true
  const row = board.find(({ legal_entity_id }) => blocker.legal_entity_ids.includes(legal_entity_id))
  if (blocker.code === "ACCOUNT_DOCUMENT_MISSING") {
    const waiting = row?.accounts.filter(({ status }) => status === "recognized") ?? []
    return blocker.account_codes.every((code) => waiting.some(({ account_code }) => account_code === code))
  }
  const status = row?.company.status
  return blocker.code === "COMPANY_DOCUMENT_MISSING" && (status === "recognized" || status === "processing")
}

/** Without its readiness, a close is only known to be unfinished. */
export const closeConcerns = (
  version: OpenVersion,
  readiness: Pick<Readiness, "blockers" | "board"> | undefined
): Array<Concern> => {
  // A group's consolidations often share its name, and only the period tells them apart.
  const named = Struct.pick(version, ["consolidation", "number", "date_from", "date_to"])
  const common = { identity: [version.id], ids: idsOf(version), date: version.date_to }
  const checks = versionAddress(version, "readiness")
  if (readiness === undefined) {
    return [{ ...common, says: message("CLOSE_UNFINISHED", named), action: { code: "open_version", url: checks } }]
  }
  const { blockers, board } = readiness
  if (blockers.length === 0) {
    const url = versionAddress(version, "statements")
    return [{ ...common, says: message("CLOSE_READY", named), action: { code: "verify_version", url } }]
  }
  if (blockers.every((blocker) => awaitsDocument(blocker, board))) return []
  return [
    {
      ...common,
      says: message("CLOSE_BLOCKED", { ...named, count: blockers.length }),
      ids: { ...common.ids, blockers: [...new Set(blockers.map(({ code }) => code))] },
      action: { code: "clear_blockers", url: checks }
    }
  ]
}
