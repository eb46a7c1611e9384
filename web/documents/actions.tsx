import { Anchor, Button, Text } from "@mantine/core"
import { IconCheck } from "@tabler/icons-react"
import type { ReactNode } from "react"
import { Link } from "react-router"
import { PlaceTaken } from "../../src/domain/documents/confirmation.ts"
import type { DocumentId } from "../../src/domain/ids.ts"
import { api } from "../api/client.ts"
import { useChange } from "../api/queries.ts"
import { useTexts } from "../language/texts.ts"
import { documentPath } from "../ledger/document-link.tsx"
import { ProblemAlert, ProblemText } from "../problems/problem-alert.tsx"
import { Dialog, FormDialog } from "../ui/dialog.tsx"
import { Losses } from "./losses.tsx"
import { documentTexts } from "./texts.ts"

interface ReplaceProps {
  id: DocumentId
  refusal: PlaceTaken
  onClose: () => void
}

const ReplaceDialog = ({ id, refusal, onClose }: ReplaceProps): ReactNode => {
  const t = useTexts(documentTexts)
  const replace = useChange(() => api.review.confirm({ params: { id }, payload: { replace: true } }), onClose)
  return (
    <FormDialog
      title={t("replaceTitle")}
      submitLabel={t("replace")}
      change={replace}
      onSubmit={() => replace.mutate()}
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

/** Confirms. Where another document holds the place, it asks before replacing that one. */
export const ConfirmButton = ({ id }: { id: DocumentId }): ReactNode => {
  const t = useTexts(documentTexts)
  const { error, isPending, mutate, reset } = useChange(() => api.review.confirm({ params: { id }, payload: {} }))
  return (
    <>
      <Button leftSection={<IconCheck size={16} aria-hidden />} loading={isPending} onClick={() => mutate()}>
        {t("confirm")}
      </Button>
      {error instanceof PlaceTaken ? (
        <ReplaceDialog id={id} refusal={error} onClose={reset} />
      ) : (
        error && (
          <Dialog title={t("notConfirmed")} onClose={reset}>
            <ProblemAlert error={error} />
          </Dialog>
        )
      )}
    </>
  )
}
