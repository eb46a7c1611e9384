import { Button, Group, Modal, Stack, type ButtonProps } from "@mantine/core"
import { useDebouncedValue } from "@mantine/hooks"
import { useEffect, useState, type ReactNode } from "react"
import { Form } from "../forms/form.tsx"
import { commonTexts } from "../language/common-texts.ts"
import { useTexts } from "../language/texts.ts"
import { ChangeRefusal, type Refusable } from "../revisions/change-refusal.tsx"
import { isStale } from "../revisions/revised-change.ts"
import { useOpenDialog, type DialogMaker } from "./dialog-host.tsx"
import { useCountAsOpenForm } from "./open-forms.ts"

interface DialogProps {
  title: string
  size?: "md" | "lg" | "xl" | number
  onClose: () => void
  children: ReactNode
}

/** Open for as long as it is mounted, so each opening starts afresh. */
export const Dialog = ({ title, size = "md", onClose, children }: DialogProps): ReactNode => {
  const t = useTexts(commonTexts)
  // Mantine returns the focus when a dialog closes, but not when it is unmounted.
  const [opener] = useState(document.activeElement)
  useEffect(
    () => () => {
      if (opener instanceof HTMLElement) opener.focus()
    },
    [opener]
  )
  return (
    <Modal.Root opened onClose={onClose} size={size} xOffset={8} closeOnClickOutside={false}>
      <Modal.Overlay backgroundOpacity={0.35} />
      <Modal.Content>
        <Modal.Header role="none">
          <Modal.Title fw={600} fz="md" lh={1.35}>
            {title}
          </Modal.Title>
          <Modal.CloseButton aria-label={t("close")} />
        </Modal.Header>
        <Modal.Body>{children}</Modal.Body>
      </Modal.Content>
    </Modal.Root>
  )
}

interface FormDialogProps extends Omit<DialogProps, "children"> {
  change: Refusable & { readonly isPending: boolean; readonly overwrites?: boolean }
  submitLabel?: string
  /** The change cannot be undone. */
  danger?: boolean
  /** The form may be taller than the window, and its buttons stay in view. */
  isLong?: boolean
  onSubmit: () => void
  children?: ReactNode
}

/** Longer than the gap between two presses of Enter, the second of which must not answer what the first brought up. */
const GLANCE_MS = 700

const inView = {
  pos: "sticky",
  bottom: 0,
  py: "sm",
  mt: 0,
  mb: -12,
  bg: "var(--mantine-color-body)",
  style: { zIndex: 2 }
} as const

/** A form, or with only a sentence in it, a question before a change. */
export const FormDialog = ({
  change,
  submitLabel,
  danger,
  isLong,
  onSubmit,
  children,
  ...dialog
}: FormDialogProps): ReactNode => {
  const t = useTexts(commonTexts)
  useCountAsOpenForm()
  const [glancedAt] = useDebouncedValue(change.error, GLANCE_MS)
  const isUnread = isStale(change.error) && change.error !== glancedAt
  return (
    <Dialog {...dialog}>
      <Form error={change.error} onSubmit={() => onSubmit()}>
        {(unsaid) => (
          <Stack gap="sm">
            {children}
            <ChangeRefusal change={{ ...change, error: unsaid }} />
            <Group justify="flex-end" gap="xs" mt="xs" {...(isLong && inView)}>
              <Button variant="default" onClick={dialog.onClose}>
                {t("cancel")}
              </Button>
              <Button
                type="submit"
                color={danger || change.overwrites ? "red" : "brand"}
                loading={change.isPending}
                disabled={isUnread}
              >
                {change.overwrites ? t("replace") : (submitLabel ?? t("save"))}
              </Button>
            </Group>
          </Stack>
        )}
      </Form>
    </Dialog>
  )
}

interface DialogButtonProps extends ButtonProps {
  "aria-label"?: string
  dialog: DialogMaker
}

export const DialogButton = ({ dialog, ...button }: DialogButtonProps): ReactNode => {
  const open = useOpenDialog()
  return <Button {...button} onClick={() => open(dialog)} />
}
