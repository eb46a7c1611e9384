import { Anchor } from "@mantine/core"
import { Effect } from "effect"
import type { ReactNode } from "react"
import { Link } from "react-router"
import { Document } from "../../src/domain/documents/document.ts"
import { StoredFile } from "../../src/domain/documents/file.ts"
import type { DocumentId } from "../../src/domain/ids.ts"
import { api } from "../api/client.ts"
import { useRead } from "../api/queries.ts"
import { commonTexts } from "../language/common-texts.ts"
import { useTexts } from "../language/texts.ts"
import { documentPath } from "../ledger/document-link.tsx"
import { useDocumentName, usePeriodName } from "../ledger/names.ts"
import { statusTexts } from "../ledger/statuses.tsx"
import { ledgerTexts } from "../ledger/texts.ts"
import type { Fact, Subject } from "../revisions/revised-change.ts"
import { revisionTexts } from "../revisions/texts.ts"

const NamedDocument = ({ id }: { id: DocumentId }): ReactNode => {
  const t = useTexts(revisionTexts)
  const nameOf = useDocumentName()
  const read = Effect.flatMap(api.documents.get({ params: { id } }), (document) =>
    Effect.map(api.files.get({ params: { id: document.file_id } }), (file) => ({ document, file }))
  )
  const { data, error } = useRead(["document-and-file", id], read, { staleTime: "static" })
  if (data === undefined) return <div>{error ? t("closedDocument") : "…"}</div>
  return (
    <Anchor component={Link} to={documentPath(id)} target="_blank" size="sm" display="block">
      {nameOf(data.document)} · {data.file.name}
    </Anchor>
  )
}

/** The documents of one list that the other lacks are what a reader needs; the rest would bury them. */
export const documentsFact = (name: string, ids: ReadonlyArray<DocumentId>): Fact => [
  name,
  ids.join(" "),
  (others) => ids.filter((id) => !others.includes(id)).map((id) => <NamedDocument key={id} id={id} />)
]

export const useDocumentSubject = (): Subject<Document> => {
  const t = useTexts(revisionTexts)
  const common = useTexts(commonTexts)
  const ledger = useTexts(ledgerTexts)
  const statusName = useTexts(statusTexts)
  const periodName = usePeriodName()
  return {
    schema: Document,
    factsOf: (document) => [
      [ledger("period"), periodName(document)],
      [ledger("account"), document.osv_account_code ?? ""],
      [common("status"), statusName(document.status)],
      documentsFact(
        t("wouldReplace"),
        document.warnings.map(({ document_id }) => document_id)
      ),
      [t("losingVersions"), String(document.warnings.flatMap(({ version_ids }) => version_ids).length)]
    ]
  }
}

export const useFileSubject = (): Subject<StoredFile> => {
  const t = useTexts(revisionTexts)
  const common = useTexts(commonTexts)
  const statusName = useTexts(statusTexts)
  return {
    schema: StoredFile,
    factsOf: (file) => [
      [common("status"), statusName(file.status)],
      [t("attempt"), String(file.current_job.attempt)],
      documentsFact(t("documents"), file.document_ids),
      documentsFact(t("confirmedDocuments"), file.confirmed_document_ids)
    ]
  }
}
