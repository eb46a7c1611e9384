import { Table, Text } from "@mantine/core"
import { Effect } from "effect"
import { useState, type ReactNode } from "react"
import type { Day } from "../../../src/domain/calendar.ts"
import type { WbAccountId } from "../../../src/domain/ids.ts"
import type { Money } from "../../../src/domain/money.ts"
import { UsedAdvance } from "../../../src/domain/wb/profit/advances.ts"
import type { Summary } from "../../../src/domain/wb/profit/summary.ts"
import { useUser } from "../../access/session/session.ts"
import { allPages, api } from "../../api/client.ts"
import { useChange, useRead } from "../../api/queries.ts"
import { DayField } from "../../forms/day-field.tsx"
import { NativeSelect } from "../../forms/fields.tsx"
import { useTexts } from "../../language/texts.ts"
import { useFormats } from "../../language/use-formats.ts"
import { unchanging } from "../../revisions/revised-change.ts"
import { DataTable } from "../../ui/data-table.tsx"
import { DialogButton, FormDialog } from "../../ui/dialog.tsx"
import { Section } from "../../ui/page.tsx"
import { ActionsCell, Removal } from "../../ui/row-actions.tsx"
import { Loaded } from "../../ui/states.tsx"
import { today } from "../periods.ts"
import { useScope } from "../scope.ts"
import { advanceTexts } from "./texts.ts"

interface OpenAdvances {
  advances: Summary["open_advances"]
}

const useAdvanceName = (): ((paidOn: Day, amount: Money) => string) => {
  const t = useTexts(advanceTexts)
  const { day, money } = useFormats()
  return (paidOn, amount) => t("named", { amount: money(amount), day: day(paidOn) })
}

/** The day is not filled in, since it decides which period bears the cost. */
const MarkUsedDialog = ({ advances, onClose }: OpenAdvances & { onClose: () => void }): ReactNode => {
  const t = useTexts(advanceTexts)
  const advanceName = useAdvanceName()
  const { chosen, nameOf } = useScope()
  const [position, setPosition] = useState(0)
  const [usedUpOn, setUsedUpOn] = useState("")
  const advance = advances[position]
  const change = useChange(
    () =>
      advance === undefined
        ? Effect.void
        : api.usedAdvances.create({
            params: { id: advance.account_id },
            payload: { paid_on: advance.date, amount: advance.amount, used_up_on: usedUpOn }
          }),
    onClose
  )
  return (
    <FormDialog title={t("markUsed")} change={change} onSubmit={change.mutate} onClose={onClose}>
      <Text size="sm">{t("markHint")}</Text>
      <NativeSelect
        label={t("advance")}
        path="paid_on"
        data={advances.map(({ account_id, date, amount }, index) => ({
          value: String(index),
          label: `${chosen.length > 1 ? `${nameOf(account_id)}, ` : ""}${advanceName(date, amount)}`
        }))}
        value={position}
        onChange={({ target }) => setPosition(Number(target.value))}
      />
      <DayField
        label={t("usedUpOn")}
        path="used_up_on"
        required
        min={advance?.date}
        max={today()}
        value={usedUpOn}
        onChange={setUsedUpOn}
      />
    </FormDialog>
  )
}

export const MarkUsedButton = ({ advances }: OpenAdvances): ReactNode => {
  const t = useTexts(advanceTexts)
  return (
    <DialogButton
      variant="default"
      size="xs"
      dialog={(close) => <MarkUsedDialog advances={advances} onClose={close} />}
    >
      {t("markUsed")}
    </DialogButton>
  )
}

export const UsedAdvances = ({ accountId: id }: { accountId: WbAccountId }): ReactNode => {
  const t = useTexts(advanceTexts)
  const advanceName = useAdvanceName()
  const { day } = useFormats()
  const { canEdit } = useUser()
  const advances = useRead(
    ["wb-used-advances", id],
    allPages((query) => api.usedAdvances.list({ params: { id }, query }))
  )
  if (advances.isPending || advances.data?.length === 0) return null
  return (
    <Section title={t("title")} hint={t("hint")}>
      <Loaded query={advances}>
        {(items) => (
          <DataTable label={t("title")} minWidth={280}>
            <Table.Tbody>
              {items.map((used) => (
                <Table.Tr key={used.id}>
                  <Table.Th scope="row">{advanceName(used.paid_on, used.amount)}</Table.Th>
                  <Table.Td>{t("usedUp", { day: day(used.used_up_on) })}</Table.Td>
                  {canEdit && (
                    <ActionsCell>
                      <Removal
                        label={t("reopen")}
                        title={t("reopenTitle", { advance: advanceName(used.paid_on, used.amount) })}
                        warning={t("reopenWarning")}
                        subject={unchanging(UsedAdvance)}
                        seen={used}
                        request={(headers) => api.usedAdvances.remove({ headers, params: { id, advance_id: used.id } })}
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
