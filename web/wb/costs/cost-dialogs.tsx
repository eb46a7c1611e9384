import { Checkbox, Stack } from "@mantine/core"
import { useForm } from "@mantine/form"
import { Effect } from "effect"
import { useState, type ReactNode } from "react"
import type { WbAccountId } from "../../../src/domain/ids.ts"
import { parseAmount } from "../../../src/domain/language/formats.ts"
import {
  MAX_COST_LIST_BYTES,
  SavedCosts,
  type ChosenColumns,
  type SheetPreview,
  type OverwrittenCosts,
  type UnitCost
} from "../../../src/domain/wb/costs/costs.ts"
import { api } from "../../api/client.ts"
import { useLegalEntities } from "../../api/legal-entities.ts"
import { DayField } from "../../forms/day-field.tsx"
import { CheckboxGroup, TextInput } from "../../forms/fields.tsx"
import { useTexts } from "../../language/texts.ts"
import { useFormats } from "../../language/use-formats.ts"
import { keepTyping, useRevisedChange } from "../../revisions/revised-change.ts"
import { AmountInput } from "../../ui/amount-input.tsx"
import { FormDialog } from "../../ui/dialog.tsx"
import { notifyDone } from "../../ui/notify.ts"
import { titleOf } from "../article-name.tsx"
import { useFileField } from "../file-form.tsx"
import { useScope } from "../scope.ts"
import { useCostsSubject } from "../subjects.ts"
import { wildberriesTexts } from "../texts.ts"
import { ColumnChooser, firstChoice } from "./column-chooser.tsx"
import { isListFault, TableFault } from "./list-fault.tsx"
import { costTexts } from "./texts.ts"

interface Props {
  accountId: WbAccountId
  onClose: () => void
}

/** Given a cost, it changes that one or, under another date, adds the article's next. */
export const CostDialog = ({ accountId, cost, onClose }: Props & { cost?: UnitCost }): ReactNode => {
  const t = useTexts(costTexts)
  const shared = useTexts(wildberriesTexts)
  const { money } = useFormats()
  const form = useForm({
    initialValues: {
      nmId: cost?.nm_id ?? "",
      barcode: cost?.barcode ?? "",
      amount: cost ? money(cost.unit_cost) : "",
      day: cost?.valid_from ?? ""
    }
  })
  const { nmId, barcode, amount, day } = form.values
  const item = {
    nm_id: nmId.replaceAll(/\s/gu, ""),
    barcode: barcode.trim() || null,
    unit_cost: parseAmount(amount) ?? amount,
    valid_from: day || null
  }
  const isSameDay = cost !== undefined && cost.valid_from === item.valid_from && cost.barcode === item.barcode
  const amountOf = ({ items: [stored] }: OverwrittenCosts): typeof form.values => ({
    ...form.getValues(),
    amount: stored ? money(stored.unit_cost) : form.getValues().amount
  })
  const change = useRevisedChange(
    {
      subject: useCostsSubject({ withNew: false }),
      seen: isSameDay ? { items: [{ ...cost, new_unit_cost: cost.unit_cost }], revision: cost.revision } : undefined,
      target: `${item.nm_id} ${item.barcode} ${day}`,
      onStale: keepTyping(form, amountOf)
    },
    (headers) => api.costs.set({ headers, params: { id: accountId }, payload: { items: [item] } }),
    onClose
  )
  return (
    <FormDialog
      title={cost ? titleOf(cost) : t("add")}
      change={{ ...change, error: isListFault(change.error) ? null : change.error }}
      onSubmit={change.mutate}
      onClose={onClose}
    >
      {!cost && (
        <TextInput
          label={t("nmId")}
          required
          inputMode="numeric"
          format="nmId"
          path="items.0.nm_id"
          data-autofocus
          {...form.getInputProps("nmId")}
        />
      )}
      <AmountInput
        label={t("unitCost")}
        path="items.0.unit_cost"
        required
        data-autofocus
        {...form.getInputProps("amount")}
      />
      <DayField
        label={shared("validFrom")}
        path="items.0.valid_from"
        description={t(cost ? "newDateHint" : "validFromHint")}
        {...form.getInputProps("day")}
      />
      <TextInput
        label={t("barcode")}
        description={t("barcodeHint")}
        format="barcode"
        path="items.0.barcode"
        {...form.getInputProps("barcode")}
      />
      {isListFault(change.error) && <TableFault fault={change.error} />}
    </FormDialog>
  )
}

export const CostListDialog = ({ accountId, onClose }: Props): ReactNode => {
  const t = useTexts(costTexts)
  const shared = useTexts(wildberriesTexts)
  const file = useFileField({
    path: `/wb/accounts/${accountId}/costs`,
    accept: ".xlsx,.xls,.ods,.csv,.tsv,.txt",
    maxBytes: MAX_COST_LIST_BYTES,
    hint: t("fileHint"),
    answer: SavedCosts
  })
  const { accounts, account } = useScope()
  const entities = useLegalEntities().data
  const currencyOf = (entityId: string): string | undefined => entities?.find(({ id }) => id === entityId)?.currency
  const others = accounts.filter(
    ({ id, legal_entity_id }) => id !== accountId && currencyOf(legal_entity_id) === currencyOf(account.legal_entity_id)
  )
  const [otherIds, setOtherIds] = useState<Array<string>>([])
  const [choice, setChoice] = useState<{ sheets: ReadonlyArray<SheetPreview>; columns: ChosenColumns }>()
  const offerChoice = (error: unknown): void => {
    const sheets = isListFault(error) ? error.sheets : undefined
    if (choice === undefined && sheets?.[0]) setChoice({ sheets, columns: firstChoice(sheets[0]) })
  }
  const fields = { ...choice?.columns, ...(otherIds.length > 0 && { account_ids: otherIds.join(",") }) }
  const change = useRevisedChange(
    { subject: useCostsSubject({ withNew: true }), seen: undefined, target: JSON.stringify(fields) },
    (headers) => Effect.tapError(file.send(fields, headers), (error) => Effect.sync(() => offerChoice(error))),
    (saved) => {
      onClose()
      if (saved === undefined) return
      const counts = { ...saved.body }
      notifyDone(counts.waiting > 0 ? `${t("saved", counts)} ${t("savedWaiting", counts)}` : t("saved", counts))
    }
  )
  const fault = isListFault(change.error) ? change.error : undefined
  const startAgain = (): void => {
    setChoice(undefined)
    change.reset()
  }
  return (
    <FormDialog
      title={t("upload")}
      size={choice ? 900 : "md"}
      submitLabel={shared("upload")}
      change={{ ...change, error: fault ? null : change.error }}
      onSubmit={() => change.mutate()}
      onClose={onClose}
    >
      {file.field(change.isPending, startAgain)}
      {others.length > 0 && (
        <CheckboxGroup label={t("otherAccounts")} path="account_ids" value={otherIds} onChange={setOtherIds}>
          <Stack gap={6} mt={6}>
            {others.map(({ id, name }) => (
              <Checkbox key={id} value={id} label={name} />
            ))}
          </Stack>
        </CheckboxGroup>
      )}
      {choice && <ColumnChooser {...choice} onChange={(columns) => setChoice({ ...choice, columns })} />}
      {fault && !(choice && fault.sheets) && <TableFault fault={fault} />}
    </FormDialog>
  )
}
