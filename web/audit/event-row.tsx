import { Anchor, Stack, Table, Text } from "@mantine/core"
import { Predicate } from "effect"
import { Fragment, type ReactNode } from "react"
import { Link } from "react-router"
import type { AuditEvent } from "../../src/domain/audit/event.ts"
import { commonTexts } from "../language/common-texts.ts"
import { useTexts } from "../language/texts.ts"
import { useFormats } from "../language/use-formats.ts"
import { Disclosure } from "../ui/disclosure.tsx"
import { Facts } from "../ui/facts.tsx"
import { actionTexts } from "./actions.ts"
import { ChangedRows } from "./changed-rows.tsx"
import { useChanges, useSummary } from "./changes.ts"
import { usePaths } from "./paths.ts"
import { programName } from "./program-name.ts"
import { auditTexts } from "./texts.ts"
import { lineageOf, useActorName, useObjectName } from "./wording.ts"

const historyPath = (id: string): string => `/audit?object=${id}`

/** The event's object and what it belongs to, as they were called then. One with no screen leads to its history. */
const EventObject = ({ event }: { event: AuditEvent }): ReactNode => {
  const objectName = useObjectName()
  const pathOf = usePaths(event)
  return lineageOf(event.names, event.object_id).map(([id, name], index) => (
    <Fragment key={id}>
      {index > 0 && " · "}
      <Anchor component={Link} to={pathOf(id) ?? historyPath(id)} size="sm" underline="always">
        {objectName(name)}
      </Anchor>
    </Fragment>
  ))
}

const EventDetails = ({ event }: { event: AuditEvent }): ReactNode => {
  const t = useTexts(auditTexts)
  const changes = useChanges(event).map(({ name, value }) => [name, value] as const)
  const origin = [event.ip, event.user_agent && programName(event.user_agent)].filter(Predicate.isNotNull).join(", ")
  return (
    <Stack gap={6} mt={6} fz="xs" align="start">
      <Facts facts={[...changes, [t("origin"), origin || "—"]]} />
      {event.after_value?.["changed_rows"] !== undefined && (
        <Disclosure summary={t("allRows")}>
          <ChangedRows event={event} />
        </Disclosure>
      )}
      <Anchor component={Link} to={historyPath(event.object_id)} size="sm">
        {t("objectHistory")}
      </Anchor>
    </Stack>
  )
}

export const EventRow = ({ event }: { event: AuditEvent }): ReactNode => {
  const common = useTexts(commonTexts)
  const actionName = useTexts(actionTexts)
  const actorName = useActorName()
  const summary = useSummary(event)
  const { time } = useFormats()
  return (
    <Table.Tr>
      <Table.Td>{time(event.at)}</Table.Td>
      <Table.Td>{actorName(event)}</Table.Td>
      <Table.Td>
        <Text span size="sm" fw={500} mr="xs">
          {actionName(event.action)}
        </Text>{" "}
        <EventObject event={event} />
        <Text size="sm" c="dimmed" lineClamp={2}>
          {summary}
        </Text>
        <details>
          <summary>{common("details")}</summary>
          <EventDetails event={event} />
        </details>
      </Table.Td>
    </Table.Tr>
  )
}
