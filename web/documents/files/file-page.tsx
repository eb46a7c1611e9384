import type { ReactNode } from "react"
import type { StoredFile } from "../../../src/domain/documents/file.ts"
import { FileId } from "../../../src/domain/ids.ts"
import { useUser } from "../../access/session/session.ts"
import { useOwnerName } from "../../api/legal-entities.ts"
import { commonTexts } from "../../language/common-texts.ts"
import { useTexts } from "../../language/texts.ts"
import { useFormats } from "../../language/use-formats.ts"
import { LedgerStatus } from "../../ledger/statuses.tsx"
import { usePathId } from "../../ui/address.ts"
import { DialogButton } from "../../ui/dialog.tsx"
import { Facts } from "../../ui/facts.tsx"
import { Notice } from "../../ui/notice.tsx"
import { Page } from "../../ui/page.tsx"
import { Loaded } from "../../ui/states.tsx"
import { Attempts } from "./attempts.tsx"
import { DeleteFileDialog, isDeletable } from "./delete-dialog.tsx"
import { FileDocuments } from "./file-documents.tsx"
import { FileFailure } from "./file-failure.tsx"
import { DownloadOriginal, useFileHome } from "./original.tsx"
import { useFile } from "./queries.ts"
import { fileTexts } from "./texts.ts"

const FileScreen = ({ file }: { file: StoredFile }): ReactNode => {
  const t = useTexts(fileTexts)
  const common = useTexts(commonTexts)
  const { time, fileSize } = useFormats()
  const ownerName = useOwnerName()
  const { canEdit } = useUser()
  const home = useFileHome(file)
  return (
    <Page
      title={file.name}
      parents={[home]}
      status={<LedgerStatus status={file.status} />}
      actions={
        <>
          <DownloadOriginal fileId={file.id} />
          {canEdit && isDeletable(file) && (
            <DialogButton
              variant="default"
              dialog={(close) => <DeleteFileDialog file={file} leaveFor={home.to} onClose={close} />}
            >
              {common("remove")}
            </DialogButton>
          )}
        </>
      }
    >
      {file.status === "DELETED" && <Notice tone="neutral">{t("deleted")}</Notice>}
      {canEdit && file.is_frozen && <Notice tone="neutral">{t("frozen")}</Notice>}
      {file.status === "ERROR" && (
        <Notice tone="bad">
          <FileFailure file={file} />
        </Notice>
      )}
      <Facts
        facts={[
          [common("legalEntity"), ownerName(file)],
          [t("documents"), file.document_ids.length === 0 ? "—" : <FileDocuments file={file} />],
          [t("uploadedAt"), time(file.uploaded_at)],
          [t("size"), fileSize(file.size)],
          [t("checksum"), file.sha256]
        ]}
      />
      <Attempts file={file} />
    </Page>
  )
}

export const FilePage = (): ReactNode => (
  <Loaded query={useFile(usePathId("id", FileId))}>{(file) => <FileScreen file={file} />}</Loaded>
)
