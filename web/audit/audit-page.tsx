import { Button, Group, NativeSelect, Table } from "@mantine/core"
import { IconHistory } from "@tabler/icons-react"
import { Schema } from "effect"
import type { ReactNode } from "react"
import { AuditAction, type AuditQuery } from "../../src/domain/audit/event.ts"
import { Day } from "../../src/domain/calendar.ts"
import { UserId, Uuid } from "../../src/domain/ids.ts"
import { useUser } from "../access/session/session.ts"
import { useUsers } from "../access/users/queries.ts"
import { api } from "../api/client.ts"
import { useReadPages } from "../api/queries.ts"
import { DayRange } from "../forms/day-range.tsx"
import { useTexts } from "../language/texts.ts"
import { useQueryString } from "../ui/address.ts"
import { DataTable } from "../ui/data-table.tsx"
import { Page } from "../ui/page.tsx"
import { Empty, Loaded, ShowMore } from "../ui/states.tsx"
import { actionTexts } from "./actions.ts"
import { EventRow } from "./event-row.tsx"
import { auditTexts } from "./texts.ts"

const filtersIn = (params: URLSearchParams): AuditQuery => {
  const { action, actor, object, from, to } = Object.fromEntries(params)
  return {
    ...(Schema.is(AuditAction)(action) && { action }),
    ...(Schema.is(UserId)(actor) && { actor_id: actor }),
    ...(Schema.is(Uuid)(object) && { object_id: object }),
    // Rows show the time in the browser's zone, so its days are the ones meant.
    time_zone: Intl.DateTimeFormat().resolvedOptions().timeZone,
    ...(Schema.is(Day)(from) && { date_from: from }),
    ...(Schema.is(Day)(to) && { date_to: to })
  }
}

const ActorSelect = ({ value, onChange }: { value: string; onChange: (actor: string) => void }): ReactNode => {
  const t = useTexts(auditTexts)
  const users = useUsers().data ?? []
  return (
    <NativeSelect
      aria-label={t("who")}
      w={{ base: "100%", xs: 220 }}
      data={[{ value: "", label: t("everyone") }, ...users.map(({ id, name }) => ({ value: id, label: name }))]}
      value={value}
      onChange={({ target }) => onChange(target.value)}
    />
  )
}

export const AuditPage = (): ReactNode => {
  const t = useTexts(auditTexts)
  const actionName = useTexts(actionTexts)
  const { isAdmin } = useUser()
  const [params, setParams] = useQueryString()
  const filters = filtersIn(params)
  const events = useReadPages(["audit", filters], (page) => api.audit.list({ query: { ...page, ...filters } }))
  const actions = AuditAction.literals
    .map((value) => ({ value, label: actionName(value) }))
    .toSorted((a, b) => a.label.localeCompare(b.label))
  return (
    <Page title={t("title")} subtitle={t("subtitle")}>
      <Group gap="xs" align="flex-start">
        <NativeSelect
          aria-label={t("what")}
          w={{ base: "100%", xs: 280 }}
          data={[{ value: "", label: t("allActions") }, ...actions]}
          value={filters.action ?? ""}
          onChange={({ target }) => setParams({ action: target.value })}
        />
        {isAdmin && <ActorSelect value={filters.actor_id ?? ""} onChange={(actor) => setParams({ actor })} />}
        <DayRange
          isOpenEnded
          error={events.error}
          from={filters.date_from ?? ""}
          to={filters.date_to ?? ""}
          onChange={(days) => setParams({ ...days })}
        />
        {filters.object_id && (
          <Button variant="light" onClick={() => setParams({ object: null })}>
            {t("allObjects")}
          </Button>
        )}
      </Group>
      <Loaded query={events}>
        {(items) =>
          items.length === 0 ? (
            <Empty icon={IconHistory} title={t("empty")} hint={t("emptyHint")} />
          ) : (
            <DataTable label={t("title")} stacked>
              <Table.Thead>
                <Table.Tr>
                  <Table.Th w={210}>{t("when")}</Table.Th>
                  <Table.Th w={220}>{t("who")}</Table.Th>
                  <Table.Th>{t("what")}</Table.Th>
                </Table.Tr>
              </Table.Thead>
              <Table.Tbody>
                {items.map((event) => (
                  <EventRow key={event.id} event={event} />
                ))}
              </Table.Tbody>
            </DataTable>
          )
        }
      </Loaded>
      <ShowMore query={events} />
    </Page>
  )
}
