import type { ReactNode } from "react"
import { useTexts } from "../../language/texts.ts"
import { WithEntities } from "../../legal-entities/with-entities.tsx"
import { Page } from "../../ui/page.tsx"
import { FilesView } from "./files-view.tsx"
import { fileTexts } from "./texts.ts"

export const FilesPage = (): ReactNode => {
  const t = useTexts(fileTexts)
  return (
    <Page title={t("files")} subtitle={t("subtitle")}>
      <WithEntities>{(entities) => <FilesView entities={entities} />}</WithEntities>
    </Page>
  )
}
