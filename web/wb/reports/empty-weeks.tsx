import { Checkbox, Stack, Table, Text } from "@mantine/core"
import { Effect } from "effect"
import { useState, type ReactNode } from "react"
import type { WbAccountId } from "../../../src/domain/ids.ts"
import type { Gap } from "../../../src/domain/wb/reports/gap.ts"
import { EmptyWeek } from "../../../src/domain/wb/reports/report.ts"
import { useUser } from "../../access/session/session.ts"
import { allPages, api } from "../../api/client.ts"
import { useChange, useRead } from "../../api/queries.ts"
import { CheckboxGroup } from "../../forms/fields.tsx"
import { useTexts } from "../../language/texts.ts"
import { useFormats } from "../../language/use-formats.ts"
import { unchanging } from "../../revisions/revised-change.ts"
import { DataTable } from "../../ui/data-table.tsx"
import { FormDialog } from "../../ui/dialog.tsx"
import { Section } from "../../ui/page.tsx"
import { ActionsCell, Removal } from "../../ui/row-actions.tsx"
import { Loaded } from "../../ui/states.tsx"
import { weekRuns } from "../profit/week-runs.ts"
import { useScope } from "../scope.ts"
import { reportTexts } from "./texts.ts"

/** Nothing is ticked at first: a gap that is confirmed by mistake hides real money. */
export const ConfirmEmptyDialog = ({ gaps, onClose }: { gaps: ReadonlyArray<Gap>; onClose: () => void }): ReactNode => {
  const t = useTexts(reportTexts)
  const { days } = useFormats()
  const { chosen, nameOf } = useScope()
  const [runs] = useState(() => weekRuns(gaps))
  const [ticked, setTicked] = useState<Array<string>>([])
  const change = useChange(
    () =>
      Effect.forEach(
        runs.filter((_, index) => ticked.includes(String(index))),
        ({ account_id: id, date_from, date_to }) =>
          id === null ? Effect.void : api.emptyWeeks.confirm({ params: { id }, payload: { date_from, date_to } })
      ),
    onClose
  )
  return (
    <FormDialog
      title={t("nothingSold")}
      submitLabel={t("confirm")}
      change={change}
      onSubmit={change.mutate}
      onClose={onClose}
    >
      <Text size="sm">{t("nothingSoldHint")}</Text>
      <CheckboxGroup aria-label={t("nothingSold")} value={ticked} onChange={setTicked}>
        <Stack gap={8}>
          {runs.map(({ account_id, date_from, date_to }, index) => (
            <Checkbox
              key={`${account_id} ${date_from}`}
              value={String(index)}
              required={ticked.length === 0}
              label={`${chosen.length > 1 ? `${nameOf(account_id)}, ` : ""}${days(date_from, date_to)}`}
            />
          ))}
        </Stack>
      </CheckboxGroup>
    </FormDialog>
  )
}

export const EmptyWeeks = ({ accountId: id }: { accountId: WbAccountId }): ReactNode => {
  const t = useTexts(reportTexts)
  const { days } = useFormats()
  const { canEdit } = useUser()
  const weeks = useRead(
    ["wb-empty-weeks", id],
    allPages((query) => api.emptyWeeks.list({ params: { id }, query }))
  )
  if (weeks.isPending || weeks.data?.length === 0) return null
  return (
    <Section title={t("emptyWeeks")} hint={t("emptyWeeksHint")}>
      <Loaded query={weeks}>
        {(items) => (
          <DataTable label={t("emptyWeeks")} minWidth={280}>
            <Table.Tbody>
              {weekRuns(items.map((week) => ({ ...week, account_id: id }))).map((run) => (
                <Table.Tr key={run.date_from}>
                  <Table.Th scope="row">{days(run.date_from, run.date_to)}</Table.Th>
                  {canEdit && (
                    <ActionsCell>
                      <Removal
                        label={t("withdraw")}
                        title={t("withdrawTitle", { days: days(run.date_from, run.date_to) })}
                        warning={t("withdrawWarning")}
                        subject={unchanging(EmptyWeek)}
                        seen={run}
                        request={(headers) =>
                          api.emptyWeeks.withdraw({
                            headers,
                            params: { id, week: run.date_from },
                            query: { date_to: run.date_to }
                          })
                        }
                      />
                    </ActionsCell>
                  )}
                </Table.Tr>
              ))}
            </Table.Tbody>
          </DataTable>
        )}
      </Loaded>
    </Section>
  )
}
