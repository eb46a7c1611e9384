import { Text } from "@mantine/core"
import type { ReactNode } from "react"
import type { Document } from "../../src/domain/documents/document.ts"
import type { StoredFile } from "../../src/domain/documents/file.ts"
import { api } from "../api/client.ts"
import { departTo } from "../api/queries.ts"
import { useFileHome } from "../files/original.tsx"
import { useFileDocuments } from "../files/queries.ts"
import { commonTexts } from "../language/common-texts.ts"
import { useTexts } from "../language/texts.ts"
import { useRevisedChange } from "../revisions/revised-change.ts"
import { useDocumentSubject } from "../revisions/subjects/documents.tsx"
import { FormDialog } from "../ui/dialog.tsx"
import { Loaded } from "../ui/states.tsx"
import { documentTexts } from "./texts.ts"

interface Props {
  document: Document
  file: StoredFile
  onClose: () => void
}

export const DeleteDocumentDialog = ({ document, file, onClose }: Props): ReactNode => {
  const { id } = document
  const t = useTexts(documentTexts)
  const common = useTexts(commonTexts)
  const home = useFileHome(file)
  const documents = useFileDocuments(file)
  const hasOthers = documents.data?.some((other) => other.id !== id)
  const remove = useRevisedChange(
    { subject: useDocumentSubject(), seen: document },
    (headers) => api.review.deleteDocument({ headers, params: { id } }),
    departTo(hasOthers ? `/files/${file.id}` : home.to)
  )
  return (
    <FormDialog
      title={t("deleteTitle")}
      submitLabel={common("remove")}
      danger
      change={remove}
      onSubmit={() => remove.mutate()}
      onClose={onClose}
    >
      <Text size="sm">{t("deleteHint")}</Text>
      <Loaded query={documents}>
        {() => <Text size="sm">{t(hasOthers ? "fileStays" : "fileGoesToo", { name: file.name })}</Text>}
      </Loaded>
    </FormDialog>
  )
}
