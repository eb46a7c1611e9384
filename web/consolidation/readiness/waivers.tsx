import { Button, Text } from "@mantine/core"
import { useState, type ReactNode } from "react"
import type { Blocker, WaiverSubject } from "../../../src/domain/consolidation/readiness/finding.ts"
import type { Waiver } from "../../../src/domain/consolidation/readiness/waiver.ts"
import { useAuthorName } from "../../access/author-name.ts"
import { api } from "../../api/client.ts"
import { useChange } from "../../api/queries.ts"
import { Textarea } from "../../forms/fields.tsx"
import { useTexts } from "../../language/texts.ts"
import { useFormats } from "../../language/use-formats.ts"
import { ProblemAlert } from "../../problems/problem-alert.tsx"
import { ifMatch } from "../../revisions/revised-change.ts"
import { DialogButton, FormDialog } from "../../ui/dialog.tsx"
import { useChartOfEntity } from "../account-rules/queries.ts"
import { ChooseLine } from "../account-rules/rules-dialog.tsx"
import { useVersion } from "../open-version.ts"
import { FindingItem } from "./finding.tsx"
import { FindingSentence } from "./sentence.tsx"
import { readinessTexts } from "./texts.ts"

interface DialogProps {
  blocker: Blocker
  subject: WaiverSubject
  onClose: () => void
}

const WaiverDialog = ({ blocker, subject, onClose }: DialogProps): ReactNode => {
  const t = useTexts(readinessTexts)
  const { params } = useVersion()
  const [reason, setReason] = useState("")
  const waive = useChange(() => api.waivers.create({ params, payload: { ...subject, reason } }), onClose)
  return (
    <FormDialog
      title={t("waiveTitle")}
      submitLabel={t("waive")}
      change={waive}
      onSubmit={() => waive.mutate()}
      onClose={onClose}
    >
      <FindingSentence finding={blocker} advises={false} />
      {subject.legal_entity_ids && (
        <Text size="sm">{t(subject.legal_entity_ids.length === 1 ? "forEntity" : "forPair")}</Text>
      )}
      <Textarea
        path="reason"
        label={t("reason")}
        description={t("reasonHint")}
        required
        withAsterisk={false}
        maxLength={2000}
        rows={3}
        data-autofocus
        value={reason}
        onChange={({ target }) => setReason(target.value)}
      />
    </FormDialog>
  )
}

export const BlockerItem = ({ blocker }: { blocker: Blocker }): ReactNode => {
  const t = useTexts(readinessTexts)
  const { canChange } = useVersion()
  const chartOf = useChartOfEntity()
  const subject = "waive_with" in blocker ? blocker.waive_with : undefined
  const waive = canChange && subject !== undefined && (
    <DialogButton
      variant="default"
      size="xs"
      dialog={(close) => <WaiverDialog blocker={blocker} subject={subject} onClose={close} />}
    >
      {t("waive")}
    </DialogButton>
  )
  return (
    <FindingItem
      finding={blocker}
      kind="blocker"
      action={
        <>
          {blocker.code === "ACCOUNT_UNMAPPED" && (
            <ChooseLine chart={chartOf(blocker.legal_entity_ids[0])} accounts={blocker.account_codes} />
          )}
          {waive}
        </>
      }
    />
  )
}

export const WaivedItem = ({ blocker, waiver }: { blocker: Blocker; waiver: Waiver }): ReactNode => {
  const t = useTexts(readinessTexts)
  const authorName = useAuthorName()
  const { time } = useFormats()
  const { params, canChange } = useVersion()
  const withdraw = useChange(() =>
    api.waivers.remove({ headers: ifMatch(waiver), params: { ...params, waiver_id: waiver.id } })
  )
  return (
    <FindingItem
      finding={blocker}
      kind="waived"
      action={
        canChange && (
          <Button variant="default" size="xs" loading={withdraw.isPending} onClick={() => withdraw.mutate()}>
            {t("withdraw")}
          </Button>
        )
      }
    >
      <Text size="sm" c="dimmed" mt={2}>
        <q>{waiver.reason}</q> — {authorName(waiver.created_by_name)}, {time(waiver.created_at)}
      </Text>
      <ProblemAlert error={withdraw.error} />
    </FindingItem>
  )
}
