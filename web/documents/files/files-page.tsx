import type { ReactNode } from "react"
import { useUser } from "../../access/session/session.ts"
import { useLegalEntities } from "../../api/legal-entities.ts"
import { useTexts } from "../../language/texts.ts"
import { WithEntities } from "../../legal-entities/with-entities.tsx"
import { Page } from "../../ui/page.tsx"
import { FilesView } from "./files-view.tsx"
import { fileTexts } from "./texts.ts"
import { UploadZone } from "./upload-zone.tsx"

export const FilesPage = (): ReactNode => {
  const t = useTexts(fileTexts)
  const { isAdmin } = useUser()
  const hasNoEntities = useLegalEntities().data?.length === 0
  return (
    <Page title={t("files")} subtitle={t("subtitle")}>
      {isAdmin && hasNoEntities && <UploadZone />}
      <WithEntities>{(entities) => <FilesView entities={entities} />}</WithEntities>
    </Page>
  )
}
