import { Anchor, Stack } from "@mantine/core"
import type { ReactNode } from "react"
import { Link } from "react-router"
import type { Document } from "../../../src/domain/documents/document.ts"
import type { StoredFile } from "../../../src/domain/documents/file.ts"
import { useTexts } from "../../language/texts.ts"
import { DocumentLink, documentPath } from "../../ledger/document-link.tsx"
import { useFileDocuments } from "./queries.ts"
import { fileTexts } from "./texts.ts"

interface Props {
  file: StoredFile
  /** What a list has read for all its files at once. A file asks for its own only if some are not among them. */
  known?: ReadonlyArray<Document> | undefined
  /** The list is still reading them. */
  isAwaited?: boolean
}

/** Deleted documents, which administrators get, are listed by their number. */
export const FileDocuments = ({ file, known = [], isAwaited = false }: Props): ReactNode => {
  const t = useTexts(fileTexts)
  const lacksSome = file.document_ids.some((id) => !known.some((document) => document.id === id))
  const { data: own = [] } = useFileDocuments(file, { enabled: lacksSome && !isAwaited })
  return (
    <Stack gap={4}>
      {file.document_ids.map((id, index) => {
        const document = known.find((each) => each.id === id) ?? own.find((each) => each.id === id)
        return document ? (
          <DocumentLink key={id} document={document} />
        ) : (
          <Anchor key={id} component={Link} to={documentPath(id)} size="sm" c="dimmed">
            {t("documentNumber", { number: index + 1 })}
          </Anchor>
        )
      })}
    </Stack>
  )
}
