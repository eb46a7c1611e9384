import { Text } from "@mantine/core"
import type { ReactNode } from "react"
import type { Document } from "../../src/domain/documents/document.ts"
import type { StoredFile } from "../../src/domain/documents/file.ts"
import { api } from "../api/client.ts"
import { useTexts } from "../language/texts.ts"
import { RemovalDialog } from "../ui/row-actions.tsx"
import { Loaded } from "../ui/states.tsx"
import { useFileHome } from "./files/original.tsx"
import { useFileDocuments } from "./files/queries.ts"
import { useDocumentSubject } from "./subjects.tsx"
import { documentTexts } from "./texts.ts"

interface Props {
  document: Document
  file: StoredFile
  onClose: () => void
}

export const DeleteDocumentDialog = ({ document, file, onClose }: Props): ReactNode => {
  const { id } = document
  const t = useTexts(documentTexts)
  const home = useFileHome(file)
  const documents = useFileDocuments(file)
  const hasOthers = documents.data?.some((other) => other.id !== id)
  return (
    <RemovalDialog
      subject={useDocumentSubject()}
      seen={document}
      title={t("deleteTitle")}
      warning={t("deleteHint")}
      request={(headers) => api.review.deleteDocument({ headers, params: { id } })}
      leaveFor={hasOthers ? `/files/${file.id}` : home.to}
      onClose={onClose}
    >
      <Loaded query={documents}>
        {() => <Text size="sm">{t(hasOthers ? "fileStays" : "fileGoesToo", { name: file.name })}</Text>}
      </Loaded>
    </RemovalDialog>
  )
}
