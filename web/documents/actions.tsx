import { Anchor, Button, Text } from "@mantine/core"
import { IconCheck } from "@tabler/icons-react"
import { Effect } from "effect"
import { useState, type ReactNode } from "react"
import { Link } from "react-router"
import { PlaceTaken } from "../../src/domain/documents/confirmation.ts"
import type { Document } from "../../src/domain/documents/document.ts"
import { headerOf } from "../../src/domain/documents/header-edit.ts"
import { api } from "../api/client.ts"
import { useTexts } from "../language/texts.ts"
import { documentPath } from "../ledger/document-link.tsx"
import { ProblemText } from "../problems/problem-alert.tsx"
import { ChangeRefusal, type Refusable } from "../revisions/change-refusal.tsx"
import { isStored } from "../revisions/merge.ts"
import { isStale, useRevisedChange, type Try } from "../revisions/revised-change.ts"
import { Dialog, FormDialog } from "../ui/dialog.tsx"
import { Losses } from "./losses.tsx"
import { useDocumentSubject } from "./subjects.tsx"
import { documentTexts } from "./texts.ts"

interface ReplaceProps {
  refusal: PlaceTaken
  replace: Refusable & { readonly isPending: boolean }
  onReplace: () => void
  onClose: () => void
}

const ReplaceDialog = ({ refusal, replace, onReplace, onClose }: ReplaceProps): ReactNode => {
  const t = useTexts(documentTexts)
  return (
    <FormDialog
      title={t("replaceTitle")}
      submitLabel={t("replace")}
      change={replace}
      onSubmit={onReplace}
      onClose={onClose}
    >
      <ProblemText code={refusal.code} />
      <Text size="sm">{t("replaceHint")}</Text>
      <Losses losses={refusal.losses} />
      <Anchor component={Link} to={documentPath(refusal.document_id)} target="_blank" size="sm">
        {t("openOther")}
      </Anchor>
    </FormDialog>
  )
}

/** A confirmation that was refused, for as long as its dialog is open. */
interface Attempt {
  /** As it was on the screen. Its revision covers the documents that it would replace. */
  readonly document: Document
  readonly taken: PlaceTaken | undefined
}

interface ConfirmProps {
  document: Document
  isOffered: boolean
  /** Its label in a row of a list, where it is smaller. */
  inRowAs?: string
}

/**
 * Confirms. Where another document holds the place, it asks before replacing that one. It stays mounted while it is
 * not offered, since a refusal may be the very reason for that.
 */
export const ConfirmButton = ({ document, isOffered, inRowAs }: ConfirmProps): ReactNode => {
  const t = useTexts(documentTexts)
  const [attempt, setAttempt] = useState<Attempt>()
  const seen = attempt?.document ?? document
  const noteRefusal = (error: unknown): void => {
    // After a change, what Replace would take has to be asked and shown anew.
    const stillTaken = isStale(error) ? undefined : attempt?.taken
    setAttempt({ document: seen, taken: error instanceof PlaceTaken ? error : stillTaken })
  }
  const confirm = useRevisedChange(
    {
      subject: useDocumentSubject(),
      seen,
      isSaved: (current, { known = seen }: Try<Document, boolean>) =>
        current.status === "CONFIRMED" && isStored(headerOf(known), current)
    },
    (headers, { input: replace }: { input: boolean }) =>
      api.review
        .confirm({ headers, params: { id: seen.id }, payload: { replace } })
        .pipe(Effect.tapError((error) => Effect.sync(() => noteRefusal(error)))),
    () => setAttempt(undefined)
  )
  const close = (): void => {
    setAttempt(undefined)
    confirm.reset()
  }
  const canTryAgain = confirm.known?.status === "RECOGNIZED" && confirm.surprise !== undefined

  const dialog = ({ taken }: Attempt): ReactNode => {
    if (taken !== undefined) {
      const replace = { ...confirm, error: confirm.error === taken ? null : confirm.error }
      return <ReplaceDialog refusal={taken} replace={replace} onReplace={() => confirm.mutate(true)} onClose={close} />
    }
    return canTryAgain ? (
      <FormDialog
        title={t("notConfirmed")}
        size="lg"
        submitLabel={t("confirm")}
        change={confirm}
        onSubmit={() => confirm.mutate(false)}
        onClose={close}
      />
    ) : (
      <Dialog title={t("notConfirmed")} size="lg" onClose={close}>
        <ChangeRefusal change={confirm} />
      </Dialog>
    )
  }
  return (
    <>
      {isOffered && (
        <Button
          {...(inRowAs
            ? { variant: "default", size: "compact-sm" }
            : { leftSection: <IconCheck size={16} aria-hidden /> })}
          loading={confirm.isPending}
          onClick={() => confirm.mutate(false)}
        >
          {inRowAs ?? t("confirm")}
        </Button>
      )}
      {attempt && dialog(attempt)}
    </>
  )
}
