import { Effect, Result, Schema } from "effect"
import { DocumentId, FileId, LegalEntityId } from "../../ids.ts"
import { Message } from "../../language/message.ts"
import { Problem } from "../../problem.ts"
import { Blocker, Warning } from "./finding.ts"
import { WaiverInFigures } from "./waiver.ts"

export const BoardCell = Schema.Struct({
  account_code: Schema.NullOr(Schema.String),
  status: Schema.Literals(["missing", "processing", "error", "recognized", "confirmed", "left_out"]),
  document_id: Schema.NullOr(DocumentId),
  file_id: Schema.NullOr(FileId)
}).annotate({ identifier: "BoardCell" })
export type BoardCell = typeof BoardCell.Type

/** A file of the consolidation that has given no documents, so nobody knows yet which cell it belongs in. */
export const UnreadFile = Schema.Struct({
  file_id: FileId,
  name: Schema.String,
  status: Schema.Literals(["processing", "error"]),
  error_code: Schema.NullOr(Schema.String),
  error_message: Schema.NullOr(Schema.String),
  // Versions that release 0.1 verified do not have it.
  error_explanation: Schema.optionalKey(Schema.NullOr(Message))
}).annotate({ identifier: "UnreadFile" })
export type UnreadFile = typeof UnreadFile.Type

export const BoardRow = Schema.Struct({
  legal_entity_id: LegalEntityId,
  name: Schema.String,
  company: BoardCell,
  // Always sent, but the API does not list it as required.
  other_company_documents: Schema.Array(BoardCell)
    .annotate({
      description: "Further trial balances for all accounts, such as a corrected one that is not confirmed yet."
    })
    .pipe(Schema.withDecodingDefaultKey(Effect.succeed([]))),
  accounts: Schema.Array(BoardCell),
  unread_files: Schema.Array(UnreadFile)
}).annotate({ identifier: "BoardRow" })
export type BoardRow = typeof BoardRow.Type

export const Readiness = Schema.Struct({
  ready: Schema.Boolean,
  board: Schema.Array(BoardRow),
  blockers: Schema.Array(Blocker),
  warnings: Schema.Array(Warning),
  waived: Schema.Array(Schema.Struct({ blocker: Blocker, waiver: WaiverInFigures }))
})
export type Readiness = typeof Readiness.Type

export class VersionNotReady extends Problem<VersionNotReady>()(
  "VersionNotReady",
  { code: "VERSION_NOT_READY", status: 409, title: "Version not ready" },
  { blockers: Schema.Array(Blocker) }
) {}

export const checkReady = ({ blockers }: Readiness): Result.Result<void, VersionNotReady> => {
  const [first, ...others] = blockers
  if (first === undefined) return Result.void
  const more = others.length === 0 ? "" : ` The version's readiness lists ${others.length} more.`
  return Result.fail(
    new VersionNotReady({ blockers, detail: `The version cannot be verified yet. ${first.message}${more}` })
  )
}
