import { Button, Group, Stack, TextInput } from "@mantine/core"
import { useClipboard } from "@mantine/hooks"
import type { ReactNode } from "react"
import { commonTexts } from "../../language/common-texts.ts"
import { useTexts } from "../../language/texts.ts"
import { Dialog } from "../../ui/dialog.tsx"
import { userTexts } from "./texts.ts"

interface Props {
  title: string
  hint: string
  secret: string
  onClose: () => void
}

/** Shows a link or a token, the one time that the service tells it. */
export const SecretDialog = ({ title, hint, secret, onClose }: Props): ReactNode => {
  const t = useTexts(userTexts)
  const common = useTexts(commonTexts)
  const clipboard = useClipboard()
  return (
    <Dialog title={title} size="lg" onClose={onClose}>
      <Stack gap="md">
        <TextInput
          aria-label={title}
          description={hint}
          value={secret}
          readOnly
          data-autofocus
          onFocus={({ target }) => target.select()}
        />
        <Group justify="flex-end" gap="xs">
          <Button variant="default" onClick={onClose}>
            {common("close")}
          </Button>
          {/* Over plain HTTP a browser has no clipboard for the page, and the selected text must do. */}
          {isSecureContext && (
            <Button onClick={() => clipboard.copy(secret)}>{t(clipboard.copied ? "copied" : "copy")}</Button>
          )}
        </Group>
      </Stack>
    </Dialog>
  )
}
