import { NativeSelect, Text } from "@mantine/core"
import { useState, type ReactNode } from "react"
import type { ConsolidationId } from "../../../src/domain/ids.ts"
import type { LegalEntity } from "../../../src/domain/legal-entity.ts"
import { useUser } from "../../access/session/session.ts"
import { useConsolidations } from "../../api/consolidations.ts"
import { useTexts } from "../../language/texts.ts"
import { FormDialog } from "../../ui/dialog.tsx"
import { fileTexts } from "./texts.ts"
import { startUpload } from "./uploads.ts"

export interface UploadTarget {
  entities: ReadonlyArray<LegalEntity>
  /** The entity that the page is narrowed to, if it is. */
  likelyEntity: LegalEntity | undefined
  consolidationId: ConsolidationId | undefined
}

interface Props extends UploadTarget {
  files: ReadonlyArray<File>
  onClose: () => void
}

export const DestinationDialog = ({ files, entities, likelyEntity, consolidationId, onClose }: Props): ReactNode => {
  const t = useTexts(fileTexts)
  const user = useUser()
  const { data: consolidations = [] } = useConsolidations()
  const [consolidation_id, setConsolidation] = useState(consolidationId)
  const [chosen, setChosen] = useState<ReadonlyArray<LegalEntity | undefined>>([])

  // A choice also stands for the files below it, until they get their own.
  const ownerOf = (index: number): LegalEntity | undefined =>
    chosen.slice(0, index + 1).findLast((entity) => entity !== undefined) ??
    (entities.length === 1 ? entities[0] : likelyEntity)

  const submit = (): void => {
    for (const [index, file] of files.entries()) {
      const owner = ownerOf(index)
      if (owner)
        startUpload(file, { legal_entity_id: owner.id, ...(consolidation_id && { consolidation_id }) }, user.id)
    }
    onClose()
  }

  return (
    <FormDialog
      title={t("whoseFiles")}
      submitLabel={t("upload")}
      change={{ error: null, isPending: false }}
      onSubmit={submit}
      onClose={onClose}
    >
      <Text size="sm" c="dimmed">
        {t("whoseHint")}
      </Text>
      {files.map((file, index) => (
        <NativeSelect
          key={index}
          label={file.name}
          required
          withAsterisk={false}
          data={[
            { value: "", label: t("chooseEntity"), disabled: true },
            ...entities.map(({ id, name }) => ({ value: id, label: name }))
          ]}
          value={ownerOf(index)?.id ?? ""}
          onChange={({ target }) =>
            setChosen(
              files.map((_, at) => (at === index ? entities.find(({ id }) => id === target.value) : chosen[at]))
            )
          }
        />
      ))}
      {consolidationId === undefined && consolidations.length > 0 && (
        <NativeSelect
          label={t("consolidation")}
          data={[
            { value: "", label: t("noConsolidation") },
            ...consolidations.toReversed().map(({ id, name }) => ({ value: id, label: name }))
          ]}
          value={consolidation_id ?? ""}
          onChange={({ target }) => setConsolidation(consolidations.find(({ id }) => id === target.value)?.id)}
        />
      )}
    </FormDialog>
  )
}
