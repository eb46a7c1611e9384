import { Anchor, Group } from "@mantine/core"
import type { ReactNode } from "react"
import { Link } from "react-router"
import type { Document } from "../../src/domain/documents/document.ts"
import { useDocumentName } from "./names.ts"
import { LedgerStatus } from "./statuses.tsx"

/** The address of a document, or of one row of it. */
export const documentPath = (id: string, place?: { readonly sheet: string | null; readonly row: number }): string =>
  `/documents/${id}${place ? `?${new URLSearchParams({ sheet: place.sheet ?? "", row: String(place.row) })}` : ""}`

export const DocumentLink = ({
  document
}: {
  document: Pick<Document, "id" | "kind" | "osv_account_code" | "status">
}): ReactNode => {
  const nameOf = useDocumentName()
  return (
    <Group gap="2px 8px">
      <Anchor component={Link} to={documentPath(document.id)} size="sm">
        {nameOf(document)}
      </Anchor>
      <LedgerStatus status={document.status} />
    </Group>
  )
}
