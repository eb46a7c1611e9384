import { Anchor, Group, Stack, Table, Text } from "@mantine/core"
import { Predicate } from "effect"
import type { ReactNode } from "react"
import { Link } from "react-router"
import type { AuditEvent } from "../../src/domain/audit.ts"
import { commonTexts } from "../language/common-texts.ts"
import { useTexts } from "../language/texts.ts"
import { useFormats } from "../language/use-formats.ts"
import { Facts } from "../ui/facts.tsx"
import { actionTexts } from "./actions.ts"
import { useChanges } from "./changes.ts"
import { auditTexts } from "./texts.ts"

const pages: Readonly<Record<string, string>> = { stored_file: "/files", document: "/documents" }

const EventDetails = ({ event }: { event: AuditEvent }): ReactNode => {
  const t = useTexts(auditTexts)
  const changes = useChanges(event)
  const page = pages[event.object_type]
  const origin = [event.ip, event.user_agent].filter(Predicate.isNotNull).join(", ")
  return (
    <Stack gap={6} mt={6} fz="xs">
      <Facts facts={[...changes, [t("origin"), origin || "—"]]} />
      <Group gap="md">
        <Anchor component={Link} to={`/audit?object=${event.object_id}`} size="sm">
          {t("objectHistory")}
        </Anchor>
        {page && (
          <Anchor component={Link} to={`${page}/${event.object_id}`} size="sm">
            {t("open")}
          </Anchor>
        )}
      </Group>
    </Stack>
  )
}

export const EventRow = ({ event }: { event: AuditEvent }): ReactNode => {
  const common = useTexts(commonTexts)
  const actionName = useTexts(actionTexts)
  const { time } = useFormats()
  const name = event.after_value?.["name"] ?? event.before_value?.["name"]
  return (
    <Table.Tr>
      <Table.Td>{time(event.at)}</Table.Td>
      <Table.Td>{event.actor_name}</Table.Td>
      <Table.Td>
        <Text span size="sm" fw={500} mr="xs">
          {actionName(event.action)}
        </Text>{" "}
        {Predicate.isString(name) && <span>{name}</span>}
        <details>
          <summary>{common("details")}</summary>
          <EventDetails event={event} />
        </details>
      </Table.Td>
    </Table.Tr>
  )
}
