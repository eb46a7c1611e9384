import { SimpleGrid } from "@mantine/core"
import { Result } from "effect"
import type { ReactNode } from "react"
import { checkNotRetired } from "../../src/domain/documents/confirmation.ts"
import type { Document } from "../../src/domain/documents/document.ts"
import { DocumentId } from "../../src/domain/ids.ts"
import { useUser } from "../access/session/session.ts"
import { api } from "../api/client.ts"
import { useOwnerName } from "../api/legal-entities.ts"
import { useRead } from "../api/queries.ts"
import { commonTexts } from "../language/common-texts.ts"
import { useTexts } from "../language/texts.ts"
import { useDocumentName } from "../ledger/names.ts"
import { LedgerStatus } from "../ledger/statuses.tsx"
import { usePathId } from "../ui/address.ts"
import { DialogButton } from "../ui/dialog.tsx"
import { Notice } from "../ui/notice.tsx"
import { Page, Section } from "../ui/page.tsx"
import { Loaded } from "../ui/states.tsx"
import { ConfirmButton } from "./actions.tsx"
import { DeleteDocumentDialog } from "./delete-dialog.tsx"
import { DownloadOriginal, useFileHome } from "./files/original.tsx"
import { useFile } from "./files/queries.ts"
import { HeaderDialog } from "./header-dialog.tsx"
import { HeaderFacts } from "./header-facts.tsx"
import { History } from "./history.tsx"
import { Issues } from "./issues.tsx"
import { Lines } from "./lines.tsx"
import { DocumentNotices } from "./notices.tsx"
import { documentTexts } from "./texts.ts"

const DocumentScreen = ({ document }: { document: Document }): ReactNode => {
  const t = useTexts(documentTexts)
  const common = useTexts(commonTexts)
  const nameOf = useDocumentName()
  const ownerName = useOwnerName()
  const { data: file } = useFile(document.file_id)
  const home = useFileHome(file)
  const { status, is_frozen } = document
  const { canEdit } = useUser()
  const canChange = canEdit && !is_frozen && Result.isSuccess(checkNotRetired(document))

  return (
    <Page
      title={nameOf(document)}
      subtitle={ownerName(document)}
      status={<LedgerStatus status={status} />}
      parents={[home, { to: `/files/${document.file_id}`, label: file?.name ?? "…" }]}
      actions={
        <>
          <DownloadOriginal fileId={document.file_id} />
          {canChange && file && (
            <DialogButton
              variant="default"
              dialog={(close) => <DeleteDocumentDialog document={document} file={file} onClose={close} />}
            >
              {common("remove")}
            </DialogButton>
          )}
          {canChange && (
            <DialogButton variant="default" dialog={(close) => <HeaderDialog document={document} onClose={close} />}>
              {t("editHeader")}
            </DialogButton>
          )}
          <ConfirmButton document={document} isOffered={canChange && status === "RECOGNIZED"} />
        </>
      }
    >
      <DocumentNotices document={document} />
      {status === "CONFIRMED" && canEdit && is_frozen && <Notice tone="neutral">{t("frozen")}</Notice>}
      {status === "CONFIRMED" && document.version_ids.length === 0 && (
        <Notice tone="neutral">{t("inNoVersion")}</Notice>
      )}
      <SimpleGrid cols={{ base: 1, md: 2 }}>
        <Section title={t("header")}>
          <HeaderFacts document={document} file={file} />
        </Section>
        <Section title={t("issues")}>
          <Issues document={document} />
        </Section>
      </SimpleGrid>
      <Lines document={document} />
      <History document={document} />
    </Page>
  )
}

export const DocumentPage = (): ReactNode => {
  const id = usePathId("id", DocumentId)
  return (
    <Loaded query={useRead(["document", id], api.documents.get({ params: { id } }))}>
      {(document) => <DocumentScreen key={id} document={document} />}
    </Loaded>
  )
}
