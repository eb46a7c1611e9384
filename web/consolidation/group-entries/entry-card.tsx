import { Box, Button, Group, Paper, Stack, Text, Title } from "@mantine/core"
import type { ReactNode } from "react"
import type { EntryStatus } from "../../../src/domain/consolidation/statements/group-entry.ts"
import type { RevisedEntry } from "../../../src/domain/consolidation/statements/review.ts"
import { api } from "../../api/client.ts"
import { commonTexts } from "../../language/common-texts.ts"
import { useTexts } from "../../language/texts.ts"
import { useFormats } from "../../language/use-formats.ts"
import { ledgerTexts } from "../../ledger/texts.ts"
import { ChangeRefusal } from "../../revisions/change-refusal.tsx"
import { useRevisedChange } from "../../revisions/revised-change.ts"
import { DialogButton } from "../../ui/dialog.tsx"
import { Disclosure } from "../../ui/disclosure.tsx"
import { Notice } from "../../ui/notice.tsx"
import { Status } from "../../ui/status.tsx"
import { useVersion } from "../open-version.ts"
import { SourceLines } from "../source-lines.tsx"
import { EntryDialog, useEntrySubject } from "./entry-dialog.tsx"
import { EntryLines } from "./entry-lines.tsx"
import { useOverlappingAdjustment } from "./overlap.ts"
import { entryTexts } from "./texts.ts"
import { asksForStockProfit, useEntryName, useEntryReason } from "./wording.ts"

interface Props {
  entry: RevisedEntry
}

const tones = { proposed: "warning", accepted: "good", rejected: "neutral" } as const

const OpenForm = ({ entry, children }: Props & { children: string }): ReactNode =>
  useVersion().canChange && (
    <DialogButton variant="default" size="xs" dialog={(close) => <EntryDialog entry={entry} onClose={close} />}>
      {children}
    </DialogButton>
  )

/** What to know before accepting it. */
const Doubts = ({ entry }: Props): ReactNode => {
  const t = useTexts(entryTexts)
  const { money } = useFormats()
  const { hints, needs, amount, proposed_amount, status } = entry
  const overlapping = useOverlappingAdjustment()(entry)
  if (status === "rejected") return null
  return (
    <>
      {amount !== proposed_amount && (
        <Text size="sm" c="dimmed">
          {t("typedAmount", { amount: money(proposed_amount) })}
        </Text>
      )}
      {hints?.buyer_turnover && hints.buyer_turnover !== hints.seller_turnover && (
        <Notice tone="warning">
          {t("turnoversDiffer", { seller: money(hints.seller_turnover), buyer: money(hints.buyer_turnover) })}
        </Notice>
      )}
      {overlapping && <Notice tone="warning">{t("overlap", { description: overlapping.description })}</Notice>}
      {needs !== null && (
        <Notice tone="warning" action={<OpenForm entry={entry}>{t("fillIn")}</OpenForm>}>
          {t(`needs_${needs}`)}
        </Notice>
      )}
      {hints && asksForStockProfit(entry) && (
        <Notice tone="neutral" action={<OpenForm entry={entry}>{t("stockAction")}</OpenForm>}>
          {t("stockQuestion", { amount: money(hints.buyer_stock) })}
        </Notice>
      )}
    </>
  )
}

const Decide = ({ entry }: Props): ReactNode => {
  const t = useTexts(entryTexts)
  const common = useTexts(commonTexts)
  const params = { ...useVersion().params, entry_id: entry.id }
  const change = useRevisedChange(
    { subject: useEntrySubject(), seen: entry },
    (headers, { input: status }: { input: EntryStatus }) =>
      api.groupEntries.update({ headers, params, payload: { status } })
  )
  const button = (status: EntryStatus, label: string, variant: string): ReactNode => (
    <Button
      size="xs"
      variant={variant}
      loading={change.isPending && change.variables === status}
      onClick={() => change.mutate(status)}
    >
      {label}
    </Button>
  )
  return (
    <>
      <Group gap="xs">
        {entry.status !== "accepted" && entry.needs === null && button("accepted", t("accept"), "light")}
        <OpenForm entry={entry}>{common("edit")}</OpenForm>
        {entry.status !== "rejected" && button("rejected", t("reject"), "default")}
      </Group>
      <ChangeRefusal change={change} />
    </>
  )
}

export const EntryCard = ({ entry }: Props): ReactNode => {
  const t = useTexts(entryTexts)
  const ledger = useTexts(ledgerTexts)
  const { canChange } = useVersion()
  const name = useEntryName()(entry)
  const reason = useEntryReason()
  return (
    <Paper component="article" aria-label={name} withBorder p="sm" style={{ overflowWrap: "anywhere" }}>
      <Stack gap={8}>
        <Group justify="space-between" gap="2px 8px">
          <Title order={3}>{name}</Title>
          <Status tone={tones[entry.status]}>{t(entry.status)}</Status>
        </Group>
        <Group align="flex-start" gap="sm">
          <Text size="sm" flex="1 1 20rem" miw={0} {...(entry.status === "rejected" && { c: "dimmed" })}>
            {reason(entry)}
          </Text>
          {entry.lines.length > 0 && (
            <Box flex="1 1 31rem" miw={0} style={{ overflowWrap: "break-word" }}>
              <EntryLines label={name} lines={entry.lines} />
            </Box>
          )}
        </Group>
        <Doubts entry={entry} />
        {canChange && <Decide entry={entry} />}
        {entry.source_lines.length > 0 && (
          <Disclosure summary={`${ledger("sourceRows")} · ${entry.source_lines.length}`}>
            <SourceLines lines={entry.source_lines} />
          </Disclosure>
        )}
      </Stack>
    </Paper>
  )
}
