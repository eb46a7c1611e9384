import { Effect } from "effect"
import type { ReactNode } from "react"
import { useNavigate } from "react-router"
import { api } from "../api/client.ts"
import { readAgain } from "../api/queries.ts"
import { FilesView } from "../documents/files/files-view.tsx"
import { WaitingDocuments } from "../documents/intake/waiting-documents.tsx"
import { WithEntities } from "../legal-entities/with-entities.tsx"
import { tabOfNextStep } from "./next-step.tsx"
import { useVersion } from "./open-version.ts"
import { useShownInputs } from "./seen-figures.ts"

export const FilesTab = (): ReactNode => {
  const { version, params } = useVersion()
  const navigate = useNavigate()
  // The list reads itself, and is renewed whenever this is.
  useShownInputs(["version-files", version.id], Effect.void)
  const goOn = async (): Promise<void> => {
    if (!version.sees_whole_perimeter) return
    // The documents are confirmed whatever this answers, and the readiness tab shows its own failure.
    const tab = Effect.match(api.groupFigures.readiness({ params }), {
      onSuccess: tabOfNextStep,
      onFailure: () => "readiness"
    })
    const [next] = await Promise.all([Effect.runPromise(tab), readAgain()])
    await navigate(`../${next}`)
  }
  return (
    <WithEntities>
      {(entities) => (
        <FilesView entities={entities.filter(({ id }) => version.legal_entity_ids.includes(id))} version={version}>
          <WaitingDocuments version={version} onAllConfirmed={goOn} />
        </FilesView>
      )}
    </WithEntities>
  )
}
