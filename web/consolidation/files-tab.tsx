import type { ReactNode } from "react"
import { FilesView } from "../documents/files/files-view.tsx"
import { WithEntities } from "../legal-entities/with-entities.tsx"
import { useVersion } from "./open-version.ts"

export const FilesTab = (): ReactNode => {
  const { version } = useVersion()
  return (
    <WithEntities>
      {(entities) => (
        <FilesView entities={entities.filter(({ id }) => version.legal_entity_ids.includes(id))} version={version} />
      )}
    </WithEntities>
  )
}
