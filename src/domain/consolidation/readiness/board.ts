import { Schema } from "effect"
import { DocumentId, FileId, LegalEntityId } from "../../ids.ts"
import type { Unworded } from "../../language/unworded.ts"
import { compareCodes } from "../../ledger/chart.ts"
import { DocumentKind } from "../../ledger/recognized-document.ts"
import type { Books, SourceDocument } from "../books.ts"
import type { Blocker } from "./finding.ts"
import type { BoardCell, BoardRow, UnreadFile } from "./readiness.ts"

/** A document that is meant for the version and is not in it. */
export const UnboundDocument = Schema.Struct({
  id: DocumentId,
  legal_entity_id: LegalEntityId,
  file_id: FileId,
  file_name: Schema.String,
  kind: DocumentKind,
  osv_account_code: Schema.NullOr(Schema.String),
  /** Its header has a period with which it cannot be confirmed in this consolidation. */
  is_of_other_period: Schema.Boolean
})
export type UnboundDocument = typeof UnboundDocument.Type

/** What an entity has for the version besides its bound documents. Each list starts with the newest. */
export interface Pending {
  /** These still have to be confirmed. */
  readonly waiting: ReadonlyArray<UnboundDocument>
  readonly leftOut: ReadonlyArray<UnboundDocument>
  readonly files: ReadonlyArray<UnreadFile>
}

const cell = (status: BoardCell["status"], document: UnboundDocument | SourceDocument): BoardCell => ({
  account_code: document.osv_account_code,
  status,
  document_id: document.id,
  file_id: document.file_id
})

const missing: BoardCell = { account_code: null, status: "missing", document_id: null, file_id: null }

const unreadCell = ({ files }: Pending): BoardCell => {
  const file = files.find(({ status }) => status === "processing") ?? files[0]
  return file === undefined ? missing : { ...missing, status: file.status, file_id: file.file_id }
}

export const boardRow = (books: Books, pending: Pending, blockers: ReadonlyArray<Unworded<Blocker>>): BoardRow => {
  const cellsOf = (kind: UnboundDocument["kind"], bound: ReadonlyArray<SourceDocument>): Array<BoardCell> => [
    ...bound.map((report) => cell("confirmed", report)),
    ...pending.leftOut.filter((document) => document.kind === kind).map((document) => cell("left_out", document)),
    ...pending.waiting.filter((document) => document.kind === kind).map((document) => cell("recognized", document))
  ]
  const [company = unreadCell(pending), ...others] = cellsOf("COMPANY", books.company ? [books.company] : [])
  const present = cellsOf("ACCOUNT", books.accounts)
  const wanted = blockers
    .flatMap((blocker) => (blocker.code === "ACCOUNT_DOCUMENT_MISSING" ? blocker.account_codes : []))
    .filter((code) => !present.some(({ account_code }) => account_code === code))
    .map((account_code) => ({ ...missing, account_code }))
  return {
    legal_entity_id: books.entity.id,
    name: books.entity.name,
    company,
    other_company_documents: others,
    accounts: [...present, ...wanted].toSorted((a, b) => compareCodes(a.account_code ?? "", b.account_code ?? "")),
    unread_files: pending.files
  }
}
