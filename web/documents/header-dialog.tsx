import { Anchor, Box, Group, Stack, Text } from "@mantine/core"
import { useForm } from "@mantine/form"
import type { ReactNode } from "react"
import { Link } from "react-router"
import type { Document, Header } from "../../src/domain/documents/document.ts"
import { DuplicateAccount, headerOf, originalHeader } from "../../src/domain/documents/header-edit.ts"
import { storedCode } from "../../src/domain/ledger/chart.ts"
import { api } from "../api/client.ts"
import { TextInput } from "../forms/fields.tsx"
import { useTexts } from "../language/texts.ts"
import { documentPath } from "../ledger/document-link.tsx"
import { usePeriodName } from "../ledger/names.ts"
import { draftOfPeriod, PeriodFields, typedPeriod, type PeriodDraft } from "../ledger/period-fields.tsx"
import { ledgerTexts } from "../ledger/texts.ts"
import { changedOnly, isStored } from "../revisions/merge.ts"
import { keepTyping, useRevisedChange } from "../revisions/revised-change.ts"
import { FormDialog } from "../ui/dialog.tsx"
import { Facts } from "../ui/facts.tsx"
import { Notice } from "../ui/notice.tsx"
import { useDocumentSubject } from "./subjects.tsx"
import { documentTexts } from "./texts.ts"

type Draft = PeriodDraft & Pick<Header, "osv_account_code">

const draftOf = (header: Header): Draft => ({ ...draftOfPeriod(header), osv_account_code: header.osv_account_code })

const changesOf = (known: Header, draft: Draft): Partial<Header> =>
  changedOnly<Partial<Header>>(headerOf(known), {
    ...typedPeriod(draft),
    osv_account_code: storedCode(draft.osv_account_code?.trim() ?? "") || null
  })

export const HeaderDialog = ({ document, onClose }: { document: Document; onClose: () => void }): ReactNode => {
  const t = useTexts(documentTexts)
  const ledger = useTexts(ledgerTexts)
  const periodName = usePeriodName()
  const form = useForm({ initialValues: draftOf(document) })
  const draft = form.values
  const save = useRevisedChange(
    {
      subject: useDocumentSubject(),
      seen: document,
      onStale: keepTyping<Document, Draft>(form, draftOf),
      isSaved: (current, { known = document }) => isStored(changesOf(known, draft), current)
    },
    (headers, { known = document }) =>
      api.review.editHeader({
        headers,
        params: { id: known.id },
        payload: changesOf(known, draft)
      }),
    onClose
  )
  const original = originalHeader(document)
  const hasAccount = document.kind === "ACCOUNT"

  return (
    <FormDialog title={t("editHeader")} size="lg" change={save} onSubmit={() => save.mutate()} onClose={onClose}>
      {save.known?.status === "CONFIRMED" && <Notice tone="warning">{t("editUndoes")}</Notice>}
      <Group align="flex-start" gap="lg">
        <Stack gap="sm" flex="1 1 15rem">
          <PeriodFields value={draft} onChange={(period) => form.setValues(period)} />
          {hasAccount && (
            <TextInput
              path="osv_account_code"
              label={ledger("account")}
              value={draft.osv_account_code ?? ""}
              onChange={({ target }) => form.setFieldValue("osv_account_code", target.value)}
            />
          )}
        </Stack>
        <Box flex="1 1 15rem">
          <Text size="sm" fw={500} mb={3}>
            {t("readFromFile")}
          </Text>
          <Facts
            facts={[
              [ledger("period"), periodName(original)],
              [ledger("account"), original.osv_account_code ?? t(hasAccount ? "notGiven" : "allAccounts")]
            ]}
          />
        </Box>
      </Group>
      {save.error instanceof DuplicateAccount && (
        <Anchor component={Link} to={documentPath(save.error.document_id)} target="_blank" size="sm">
          {t("openOther")}
        </Anchor>
      )}
    </FormDialog>
  )
}
