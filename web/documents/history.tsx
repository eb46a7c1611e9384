import { Table, Text } from "@mantine/core"
import { Effect } from "effect"
import type { ReactNode } from "react"
import type { AuditEvent } from "../../src/domain/audit/event.ts"
import type { Document } from "../../src/domain/documents/document.ts"
import { allPages, api } from "../api/client.ts"
import { useRead } from "../api/queries.ts"
import { actionTexts } from "../audit/actions.ts"
import { useSummary } from "../audit/changes.ts"
import { useActorName } from "../audit/wording.ts"
import { useTexts } from "../language/texts.ts"
import { useFormats } from "../language/use-formats.ts"
import { DataTable } from "../ui/data-table.tsx"
import { Section } from "../ui/page.tsx"
import { Loaded } from "../ui/states.tsx"
import { documentTexts } from "./texts.ts"

const HeaderChanges = ({ event }: { event: AuditEvent }): ReactNode => (
  <Text size="sm" c="dimmed">
    {useSummary(event)}
  </Text>
)

export const History = ({ document }: { document: Document }): ReactNode => {
  const t = useTexts(documentTexts)
  const actionName = useTexts(actionTexts)
  const actorName = useActorName()
  const { time } = useFormats()
  const events = useRead(
    ["history", document.id],
    Effect.forEach([document.id, document.file_id], (object_id) =>
      allPages((query) => api.audit.list({ query: { ...query, object_id } }))
    ).pipe(Effect.map((lists) => lists.flat().toSorted((a, b) => b.at.localeCompare(a.at))))
  )
  return (
    <Section title={t("history")}>
      <Loaded query={events}>
        {(items) => (
          <DataTable label={t("history")} stacked>
            <Table.Thead>
              <Table.Tr>
                <Table.Th w={210}>{t("when")}</Table.Th>
                <Table.Th w={220}>{t("who")}</Table.Th>
                <Table.Th>{t("what")}</Table.Th>
              </Table.Tr>
            </Table.Thead>
            <Table.Tbody>
              {items.map((event) => (
                <Table.Tr key={event.id}>
                  <Table.Td>{time(event.at)}</Table.Td>
                  <Table.Td>{actorName(event)}</Table.Td>
                  <Table.Td>
                    {actionName(event.action)}
                    {event.action === "RECOGNIZED_DATA_EDIT" && <HeaderChanges event={event} />}
                  </Table.Td>
                </Table.Tr>
              ))}
            </Table.Tbody>
          </DataTable>
        )}
      </Loaded>
    </Section>
  )
}
