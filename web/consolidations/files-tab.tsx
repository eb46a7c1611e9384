import type { ReactNode } from "react"
import { FilesView } from "../files/files-view.tsx"
import { RetryAll } from "../files/retry-all.tsx"
import { WithEntities } from "../files/with-entities.tsx"
import { useVersion } from "./open-version.ts"

export const FilesTab = (): ReactNode => {
  const { version } = useVersion()
  return (
    <WithEntities>
      {(entities) => (
        <FilesView
          entities={entities}
          consolidationId={version.consolidation_id}
          tools={(files) => <RetryAll version={version} hasFailures={files.some(({ status }) => status === "ERROR")} />}
        />
      )}
    </WithEntities>
  )
}
