import { Button, List, Stack, Table, Text } from "@mantine/core"
import { IconChecks } from "@tabler/icons-react"
import { Effect } from "effect"
import { useRef, type ReactNode } from "react"
import { isWorking, type Version } from "../../../src/domain/consolidation/version.ts"
import type { Document } from "../../../src/domain/documents/document.ts"
import type { WaitingDocument } from "../../../src/domain/documents/waiting.ts"
import { useUser } from "../../access/session/session.ts"
import { api } from "../../api/client.ts"
import { useEntityName } from "../../api/legal-entities.ts"
import { useChange, useRead } from "../../api/queries.ts"
import { commonTexts } from "../../language/common-texts.ts"
import { useTexts } from "../../language/texts.ts"
import { useDocumentName } from "../../ledger/names.ts"
import { ProblemAlert } from "../../problems/problem-alert.tsx"
import { ifMatch } from "../../revisions/revised-change.ts"
import { DataTable } from "../../ui/data-table.tsx"
import { DialogButton, FormDialog } from "../../ui/dialog.tsx"
import { Notice } from "../../ui/notice.tsx"
import { notifyDone } from "../../ui/notify.ts"
import { Section } from "../../ui/page.tsx"
import { POLL_MS } from "../files/queries.ts"
import { useUploads } from "../files/uploads.ts"
import { HeldDocument } from "./held-document.tsx"
import { waitingTexts } from "./texts.ts"

/** Each is tied to the document as it was shown, which covers the one that it would replace. */
const togetherActions = {
  deleteRepeats: (document: Document): Effect.Effect<Document, unknown> =>
    api.review.deleteDocument({ headers: ifMatch(document), params: { id: document.id } }),
  replaceAll: (document: Document): Effect.Effect<Document, unknown> =>
    api.review.confirm({ headers: ifMatch(document), params: { id: document.id }, payload: { replace: true } })
}

interface TogetherProps {
  action: keyof typeof togetherActions
  items: ReadonlyArray<WaitingDocument>
  onSettled: (count: number) => unknown
}

const TogetherDialog = ({ action, items, onSettled, onClose }: TogetherProps & { onClose: () => void }): ReactNode => {
  const t = useTexts(waitingTexts)
  const common = useTexts(commonTexts)
  const [entityName, documentName] = [useEntityName(), useDocumentName()]
  // A new try goes on from the document that was refused.
  const done = useRef(new Set<Document>()).current
  const settle = useChange(
    () =>
      Effect.forEach(
        items.map(({ document }) => document).filter((document) => !done.has(document)),
        (document) => Effect.map(togetherActions[action](document), () => done.add(document))
      ),
    () => {
      onClose()
      return onSettled(items.length)
    }
  )
  return (
    <FormDialog
      title={t(action)}
      size="lg"
      submitLabel={common(action === "replaceAll" ? "replace" : "remove")}
      change={settle}
      onSubmit={() => settle.mutate()}
      onClose={onClose}
    >
      <Text size="sm">{t(`${action}Hint`)}</Text>
      <List size="sm">
        {items.map(({ document, file_name }) => (
          <List.Item key={document.id}>
            {entityName(document.legal_entity_id)} · {documentName(document)} · {file_name}
          </List.Item>
        ))}
      </List>
    </FormDialog>
  )
}

/** `isStale` while another action is changing the documents: a dialog opened then would hold their old revisions. */
const Together = ({ isStale, ...props }: TogetherProps & { isStale: boolean }): ReactNode => {
  const t = useTexts(waitingTexts)
  return (
    props.items.length > 1 && (
      <DialogButton
        variant="default"
        size="xs"
        disabled={isStale}
        dialog={(close) => <TogetherDialog {...props} onClose={close} />}
      >
        {t(props.action)}
      </DialogButton>
    )
  )
}

/** Those that take a document from no other version, and that no other one here competes with. */
const plainReplacements = (held: ReadonlyArray<WaitingDocument>, version: Version): ReadonlyArray<WaitingDocument> => {
  const replacing = held.filter(({ reason }) => reason === "PLACE_TAKEN")
  return replacing.filter(
    ({ document, other_document_id }) =>
      document.warnings.every(({ version_ids }) => version_ids.every((id) => id === version.id)) &&
      replacing.filter((other) => other.other_document_id === other_document_id).length === 1
  )
}

interface Props {
  version: Version
  /** Runs when an action on many documents has left no document, file or upload to look at. */
  onAllConfirmed?: () => unknown
}

/** One action for the documents that have no finding, and a list of the others. */
export const WaitingDocuments = ({ version, onAllConfirmed }: Props): ReactNode => {
  const t = useTexts(waitingTexts)
  const common = useTexts(commonTexts)
  const { canEdit } = useUser()
  const uploads = useUploads()
  const params = { id: version.id }
  const isOpen = isWorking(version.status)
  const { data, error } = useRead(["waiting-documents", version.id], api.review.waiting({ params }), {
    enabled: isOpen,
    refetchInterval: ({ state }) => (state.data?.files_being_read ?? 0) > 0 && POLL_MS
  })
  const confirm = useChange(
    () => api.review.confirmWaiting({ params }),
    async ({ confirmed, waiting, files_being_read, failed_files }) => {
      notifyDone(t("confirmed", { count: confirmed.length }))
      if (waiting.length + files_being_read + failed_files + uploads.length === 0) await onAllConfirmed?.()
    }
  )
  if (!isOpen || data === undefined) return isOpen && <ProblemAlert error={error} />

  const ready = data.waiting.filter(({ reason }) => reason === null).length
  const held = data.waiting.flatMap((item) => (item.reason === null ? [] : { ...item, reason: item.reason }))
  const coming = data.files_being_read + uploads.filter(({ outcome }) => outcome === undefined).length
  const onSettled = (count: number): unknown =>
    count === data.waiting.length && coming + data.failed_files === 0 && onAllConfirmed?.()
  const confirmButton = canEdit && ready > 0 && (
    <Button
      size="xs"
      leftSection={<IconChecks size={16} aria-hidden />}
      loading={confirm.isPending}
      onClick={() => confirm.mutate()}
    >
      {t("confirmAll", { count: ready })}
    </Button>
  )
  return (
    <>
      {ready + coming > 0 && (
        <Notice tone={coming > 0 ? "busy" : "good"} action={confirmButton}>
          <Stack gap={0}>
            {coming > 0 && <span>{t("beingRead", { count: coming })}</span>}
            {ready > 0 && <span>{t("ready", { count: ready })}</span>}
          </Stack>
        </Notice>
      )}
      <ProblemAlert error={confirm.error} />
      {held.length > 0 && (
        <Section
          title={`${t("held")} · ${held.length}`}
          actions={
            canEdit && (
              <>
                <Together
                  isStale={confirm.isPending}
                  onSettled={onSettled}
                  action="deleteRepeats"
                  items={held.filter(({ reason }) => reason === "REPEATS_ANOTHER")}
                />
                <Together
                  isStale={confirm.isPending}
                  onSettled={onSettled}
                  action="replaceAll"
                  items={plainReplacements(held, version)}
                />
              </>
            )
          }
        >
          <DataTable label={t("held")} stacked>
            <Table.Thead>
              <Table.Tr>
                <Table.Th w="28%">{t("document")}</Table.Th>
                <Table.Th>{t("finding")}</Table.Th>
                {canEdit && <Table.Th w={290}>{common("actions")}</Table.Th>}
              </Table.Tr>
            </Table.Thead>
            <Table.Tbody>
              {held.map((item) => (
                <HeldDocument key={item.document.id} {...item} />
              ))}
            </Table.Tbody>
          </DataTable>
        </Section>
      )}
    </>
  )
}
