import { TextInput } from "@mantine/core"
import { useForm } from "@mantine/form"
import type { ReactNode } from "react"
import type { WbAccountId } from "../../../src/domain/ids.ts"
import {
  MAX_COST_LIST_BYTES,
  SavedCosts,
  type OverwrittenCosts,
  type UnitCost
} from "../../../src/domain/wb/costs/costs.ts"
import { api } from "../../api/client.ts"
import { parseAmount } from "../../language/formats.ts"
import { useTexts } from "../../language/texts.ts"
import { useFormats } from "../../language/use-formats.ts"
import { keepTyping, useRevisedChange } from "../../revisions/revised-change.ts"
import { AmountInput } from "../../ui/amount-input.tsx"
import { FormDialog } from "../../ui/dialog.tsx"
import { notifyDone } from "../../ui/notify.ts"
import { titleOf } from "../article-name.tsx"
import { useFileField } from "../file-form.tsx"
import { useCostsSubject } from "../subjects.ts"
import { wildberriesTexts } from "../texts.ts"
import { isListFault, ListFault } from "./list-fault.tsx"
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
    initialValues: { nmId: cost?.nm_id ?? "", amount: cost ? money(cost.unit_cost) : "", day: cost?.valid_from ?? "" }
  })
  const { nmId, amount, day } = form.values
  const item = { nm_id: nmId.trim(), unit_cost: parseAmount(amount) ?? amount, valid_from: day || null }
  const isSameDay = cost !== undefined && cost.valid_from === item.valid_from
  const amountOf = ({ items: [stored] }: OverwrittenCosts): typeof form.values => ({
    ...form.getValues(),
    amount: stored ? money(stored.unit_cost) : form.getValues().amount
  })
  const change = useRevisedChange(
    {
      subject: useCostsSubject({ withNew: false }),
      seen: isSameDay ? { items: [{ ...cost, new_unit_cost: cost.unit_cost }], revision: cost.revision } : undefined,
      target: `${item.nm_id} ${day}`,
      onStale: keepTyping(form, amountOf)
    },
    (headers) => api.costs.set({ headers, params: { id: accountId }, payload: { items: [item] } }),
    onClose
  )
  return (
    <FormDialog title={cost ? titleOf(cost) : t("add")} change={change} onSubmit={change.mutate} onClose={onClose}>
      {!cost && (
        <TextInput
          label={t("nmId")}
          required
          inputMode="numeric"
          pattern="\s*[1-9]\d*\s*"
          data-autofocus
          {...form.getInputProps("nmId")}
        />
      )}
      <AmountInput label={t("unitCost")} required data-autofocus {...form.getInputProps("amount")} />
      <TextInput
        type="date"
        label={shared("validFrom")}
        description={t(cost ? "newDateHint" : "validFromHint")}
        {...form.getInputProps("day")}
      />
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
  const change = useRevisedChange(
    { subject: useCostsSubject({ withNew: true }), seen: undefined },
    (headers) => file.send({}, headers),
    (saved) => {
      onClose()
      if (saved) notifyDone(t("saved", { ...saved.body }))
    }
  )
  return (
    <FormDialog
      title={t("upload")}
      submitLabel={shared("upload")}
      change={{ ...change, error: isListFault(change.error) ? null : change.error }}
      onSubmit={() => change.mutate()}
      onClose={onClose}
    >
      {file.field(change.isPending, change.reset)}
      {isListFault(change.error) && <ListFault fault={change.error} />}
    </FormDialog>
  )
}
