import { Box, Button, Group, Text } from "@mantine/core"
import { Dropzone } from "@mantine/dropzone"
import { IconUpload } from "@tabler/icons-react"
import { useRef, useState, type ReactNode } from "react"
import { useTexts } from "../../language/texts.ts"
import { DestinationDialog, type UploadTarget } from "./destination-dialog.tsx"
import { fileTexts } from "./texts.ts"
import { UploadList } from "./upload-list.tsx"

export const UploadZone = (target: UploadTarget): ReactNode => {
  const t = useTexts(fileTexts)
  const openPicker = useRef<() => void>(null)
  const [dropped, setDropped] = useState<ReadonlyArray<File>>([])
  return (
    <>
      <Dropzone
        onDrop={setDropped}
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
          <Button onClick={() => openPicker.current?.()}>{t("choose")}</Button>
        </Group>
      </Dropzone>
      <UploadList />
      {dropped.length > 0 && <DestinationDialog files={dropped} onClose={() => setDropped([])} {...target} />}
    </>
  )
}
