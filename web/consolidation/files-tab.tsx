import { Effect } from "effect"
import type { ReactNode } from "react"
import { FilesView } from "../documents/files/files-view.tsx"
import { WithEntities } from "../legal-entities/with-entities.tsx"
import { useVersion } from "./open-version.ts"
import { useShownInputs } from "./seen-figures.ts"

export const FilesTab = (): ReactNode => {
  const { version } = useVersion()
  // The list reads itself, and is renewed whenever this is.
  useShownInputs(["version-files", version.id], Effect.void)
  return (
    <WithEntities>
      {(entities) => (
        <FilesView entities={entities.filter(({ id }) => version.legal_entity_ids.includes(id))} version={version} />
      )}
    </WithEntities>
  )
}
