import { Stack, Text } from "@mantine/core"
import type { ReactNode } from "react"
import type { AuditEvent } from "../../src/domain/audit/event.ts"
import { api } from "../api/client.ts"
import { useReadPages } from "../api/queries.ts"
import { Loaded, ShowMore } from "../ui/states.tsx"
import { useSummary } from "./changes.ts"

const RowChange = ({ event }: { event: AuditEvent }): ReactNode => <Text size="xs">{useSummary(event)}</Text>

/** All that a long list changed. Its event has only the first rows. */
export const ChangedRows = ({ event }: { event: AuditEvent }): ReactNode => {
  const rows = useReadPages(["audit-rows", event.id], (query) => api.audit.rows({ params: { id: event.id }, query }))
  return (
    <Stack gap={4}>
      <Loaded query={rows}>
        {(items) => items.map((row, position) => <RowChange key={position} event={{ ...event, ...row }} />)}
      </Loaded>
      <ShowMore query={rows} />
    </Stack>
  )
}
