import { Stack } from "@mantine/core"
import type { ReactNode } from "react"
import type { StoredFile } from "../../src/domain/documents/file.ts"
import { FileId } from "../../src/domain/ids.ts"
import { allPages, api } from "../api/client.ts"
import { useEntityName } from "../api/legal-entities.ts"
import { useRead } from "../api/queries.ts"
import { commonTexts } from "../language/common-texts.ts"
import { useTexts } from "../language/texts.ts"
import { useFormats } from "../language/use-formats.ts"
import { DocumentLink } from "../ledger/document-link.tsx"
import { LedgerStatus } from "../ledger/statuses.tsx"
import { usePathId } from "../ui/address.ts"
import { Facts } from "../ui/facts.tsx"
import { Notice } from "../ui/notice.tsx"
import { Page } from "../ui/page.tsx"
import { Loaded } from "../ui/states.tsx"
import { Attempts } from "./attempts.tsx"
import { FileFailure } from "./file-failure.tsx"
import { DownloadOriginal, useFileHome } from "./original.tsx"
import { useFile } from "./queries.ts"
import { fileTexts } from "./texts.ts"

const FileDocuments = ({ file }: { file: StoredFile }): ReactNode => {
  const documents = useRead(
    ["file-documents", file.id, file.status],
    allPages((query) => api.documents.list({ query: { ...query, file_id: file.id } }))
  )
  return (
    <Loaded query={documents}>
      {(items) => (
        <Stack gap={4}>
          {items.length === 0 && "—"}
          {items
            .toSorted((a, b) => a.file_ordinal - b.file_ordinal)
            .map((document) => (
              <DocumentLink key={document.id} document={document} />
            ))}
        </Stack>
      )}
    </Loaded>
  )
}

const FileScreen = ({ file }: { file: StoredFile }): ReactNode => {
  const t = useTexts(fileTexts)
  const common = useTexts(commonTexts)
  const { time, fileSize } = useFormats()
  const entityName = useEntityName()
  return (
    <Page
      title={file.name}
      parents={[useFileHome(file)]}
      status={<LedgerStatus status={file.status} />}
      actions={<DownloadOriginal fileId={file.id} />}
    >
      {file.status === "ERROR" && (
        <Notice tone="bad">
          <FileFailure file={file} />
        </Notice>
      )}
      <Facts
        facts={[
          [common("legalEntity"), entityName(file.legal_entity_id)],
          [t("documents"), <FileDocuments file={file} />],
          [t("uploadedAt"), time(file.uploaded_at)],
          [t("size"), fileSize(file.size)],
          ["SHA-256", file.sha256]
        ]}
      />
      <Attempts file={file} />
    </Page>
  )
}

export const FilePage = (): ReactNode => (
  <Loaded query={useFile(usePathId("id", FileId))}>{(file) => <FileScreen file={file} />}</Loaded>
)
