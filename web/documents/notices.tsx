import { Anchor } from "@mantine/core"
import type { ReactNode } from "react"
import { Link } from "react-router"
import type { Document } from "../../src/domain/documents/document.ts"
import { useTexts } from "../language/texts.ts"
import { documentPath } from "../ledger/document-link.tsx"
import { Notice } from "../ui/notice.tsx"
import { documentTexts } from "./texts.ts"

const linkTo = (id: string, label: string): ReactNode => (
  <Anchor component={Link} to={documentPath(id)} size="sm" underline="always">
    {label}
  </Anchor>
)

/** What has become of the document, or what stands in its way. */
export const DocumentNotices = ({ document: { status, replaced_by, warnings } }: { document: Document }): ReactNode => {
  const t = useTexts(documentTexts)
  return (
    <>
      {status === "DELETED" && <Notice tone="neutral">{t("deleted")}</Notice>}
      {status === "REPLACED" && (
        <Notice tone="neutral" action={replaced_by && linkTo(replaced_by, t("openSuccessor"))}>
          {t("replaced")}
        </Notice>
      )}
      {warnings.map(({ document_id }) => (
        <Notice key={document_id} tone="warning" action={linkTo(document_id, t("openHolder"))}>
          {t("placeTaken")}
        </Notice>
      ))}
    </>
  )
}
