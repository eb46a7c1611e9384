import { Schema } from "effect"
import { DocumentId, FileId, LegalEntityId } from "../../ids.ts"
import { DocumentKind } from "../../ledger/recognized-document.ts"
import type { Books, SourceDocument } from "../books.ts"
import { compareCodes } from "../chart.ts"
import type { Warning } from "./finding.ts"
import type { BoardCell, BoardRow, UnreadFile } from "./readiness.ts"

/** A document that is meant for the version and still has to be confirmed. */
export const WaitingDocument = Schema.Struct({
  id: DocumentId,
  legal_entity_id: LegalEntityId,
  file_id: FileId,
  kind: DocumentKind,
  osv_account_code: Schema.NullOr(Schema.String)
})
export type WaitingDocument = typeof WaitingDocument.Type

export interface Pending {
  /** Newest first. */
  readonly documents: ReadonlyArray<WaitingDocument>
  readonly files: ReadonlyArray<UnreadFile>
}

const cell = (status: BoardCell["status"], document: WaitingDocument | SourceDocument): BoardCell => ({
  account_code: document.osv_account_code,
  status,
  document_id: document.id,
  file_id: document.file_id
})

const missing: BoardCell = { account_code: null, status: "missing", document_id: null, file_id: null }

const companyCell = ({ company }: Books, { documents, files }: Pending): BoardCell => {
  if (company !== undefined) return cell("confirmed", company)
  const waiting = documents.find(({ kind }) => kind === "COMPANY")
  if (waiting !== undefined) return cell("recognized", waiting)
  const file = files.find(({ status }) => status === "processing") ?? files[0]
  return file === undefined ? missing : { ...missing, status: file.status, file_id: file.file_id }
}

export const boardRow = (books: Books, pending: Pending, warnings: ReadonlyArray<Warning>): BoardRow => {
  const present = [
    ...books.accounts.map((report) => cell("confirmed", report)),
    ...pending.documents.filter(({ kind }) => kind === "ACCOUNT").map((document) => cell("recognized", document))
  ]
  const wanted = warnings
    .flatMap((warning) => (warning.code === "ACCOUNT_DOCUMENT_MISSING" ? warning.account_code : []))
    .filter((code) => !present.some(({ account_code }) => account_code === code))
    .map((account_code) => ({ ...missing, account_code }))
  return {
    legal_entity_id: books.entity.id,
    name: books.entity.name,
    company: companyCell(books, pending),
    accounts: [...present, ...wanted].toSorted((a, b) => compareCodes(a.account_code ?? "", b.account_code ?? "")),
    unread_files: pending.files
  }
}
