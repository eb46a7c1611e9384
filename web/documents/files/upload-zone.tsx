import { Box, Button, Group, Text } from "@mantine/core"
import { Dropzone } from "@mantine/dropzone"
import { IconUpload } from "@tabler/icons-react"
import { useRef, useState, type ReactNode } from "react"
import { useConsolidations } from "../../api/consolidations.ts"
import { useLegalEntities } from "../../api/legal-entities.ts"
import { useTexts } from "../../language/texts.ts"
import { ProblemAlert } from "../../problems/problem-alert.tsx"
import { IntakeDialog } from "../intake/intake-dialog.tsx"
import type { DropPlace } from "../intake/plan.ts"
import { shownName } from "../intake/planned-files.tsx"
import { fileTexts } from "./texts.ts"
import { UploadList } from "./upload-list.tsx"

/** What file managers and an open Excel leave in a folder. */
const SYSTEM_FILE = /^(?:\.|~\$|thumbs\.db$|desktop\.ini$)/iu

const chooseFolder = (onChosen: (files: ReadonlyArray<File>) => void): void => {
  const input = Object.assign(document.createElement("input"), { type: "file", webkitdirectory: true })
  input.addEventListener("change", () => onChosen(Array.from(input.files ?? [])))
  input.click()
}

export const UploadZone = (place: DropPlace): ReactNode => {
  const t = useTexts(fileTexts)
  const openPicker = useRef<() => void>(null)
  const [entities, consolidations] = [useLegalEntities(), useConsolidations()]
  const [dropped, setDropped] = useState<ReadonlyArray<File>>([])
  const take = (files: ReadonlyArray<File>): void =>
    setDropped(
      files
        .filter(({ name }) => !SYSTEM_FILE.test(name))
        .toSorted((a, b) => shownName(a).localeCompare(shownName(b), undefined, { numeric: true }))
    )
  return (
    <>
      <Dropzone
        onDrop={take}
        openRef={openPicker}
        activateOnClick={false}
        activateOnKeyboard={false}
        enablePointerEvents
        useFsAccessApi={false}
        inputProps={{ "aria-label": t("drop") }}
      >
        <Group gap="sm">
          <IconUpload size={26} stroke={1.4} color="var(--mantine-color-dimmed)" aria-hidden />
          <Box flex="1 1 14rem">
            <Text size="sm" fw={550}>
              {t("drop")}
            </Text>
            <Text size="sm" c="dimmed">
              {t("dropHint")}
            </Text>
          </Box>
          <Group gap="sm">
            <Button variant="default" onClick={() => chooseFolder(take)}>
              {t("chooseFolder")}
            </Button>
            <Button onClick={() => openPicker.current?.()}>{t("choose")}</Button>
          </Group>
        </Group>
      </Dropzone>
      <UploadList />
      {dropped.length > 0 &&
        (entities.data && consolidations.data ? (
          <IntakeDialog
            dropped={dropped}
            entities={entities.data}
            consolidations={consolidations.data}
            onClose={() => setDropped([])}
            {...place}
          />
        ) : (
          <ProblemAlert error={entities.error ?? consolidations.error} />
        ))}
    </>
  )
}
