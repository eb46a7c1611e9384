import { Stack, Text } from "@mantine/core"
import type { ReactNode } from "react"
import type { StoredFile } from "../../../src/domain/documents/file.ts"
import { api } from "../../api/client.ts"
import { useTexts } from "../../language/texts.ts"
import { DocumentLink } from "../../ledger/document-link.tsx"
import { RemovalDialog } from "../../ui/row-actions.tsx"
import { Loaded } from "../../ui/states.tsx"
import { useFileSubject } from "../subjects.tsx"
import { useFileDocuments } from "./queries.ts"
import { fileTexts } from "./texts.ts"

export const isDeletable = ({ status, is_frozen }: StoredFile): boolean => status !== "DELETED" && !is_frozen

interface Props {
  file: StoredFile
  /** Where to go afterwards, from a page that the file takes with it. */
  leaveFor?: string
  onClose: () => void
}

/** Names every document that goes with the file. */
export const DeleteFileDialog = ({ file, leaveFor, onClose }: Props): ReactNode => {
  const t = useTexts(fileTexts)
  return (
    <RemovalDialog
      subject={useFileSubject()}
      seen={file}
      title={t("deleteTitle", { name: file.name })}
      warning={t("deleteHint")}
      request={(headers) => api.review.deleteFile({ headers, params: { id: file.id } })}
      leaveFor={leaveFor}
      onClose={onClose}
    >
      <Loaded query={useFileDocuments(file)}>
        {(documents) =>
          documents.length > 0 && (
            <Stack gap={4}>
              <Text size="sm">{t("documentsGoToo")}</Text>
              {documents.toReversed().map((document) => (
                <DocumentLink key={document.id} document={document} />
              ))}
            </Stack>
          )
        }
      </Loaded>
    </RemovalDialog>
  )
}
