import { Group, Radio, Stack, Text } from "@mantine/core"
import { useForm } from "@mantine/form"
import { type Effect, Schema, Struct } from "effect"
import { useId, useState, type ReactNode } from "react"
import type { LegalEntityId } from "../../../src/domain/ids.ts"
import { parseAmount } from "../../../src/domain/language/formats.ts"
import {
  type Expense,
  InvalidExpenseTable,
  LONGEST_CATEGORY,
  LONGEST_NOTE,
  MAX_EXPENSE_TABLE_BYTES,
  SavedExpenses
} from "../../../src/domain/wb/expenses/expense.ts"
import { api } from "../../api/client.ts"
import { useLegalEntities } from "../../api/legal-entities.ts"
import { useChange } from "../../api/queries.ts"
import { DayField } from "../../forms/day-field.tsx"
import { NativeSelect, RadioGroup, SingleCheckbox, TextInput } from "../../forms/fields.tsx"
import { useTexts } from "../../language/texts.ts"
import { useFormats } from "../../language/use-formats.ts"
import { keepTyping, useRevisedChange } from "../../revisions/revised-change.ts"
import { AmountInput } from "../../ui/amount-input.tsx"
import { FormDialog } from "../../ui/dialog.tsx"
import { notifyDone } from "../../ui/notify.ts"
import { TableFault } from "../costs/list-fault.tsx"
import { useFileField } from "../file-form.tsx"
import { today } from "../periods.ts"
import { useScope } from "../scope.ts"
import { wildberriesTexts } from "../texts.ts"
import { expenseTexts } from "./texts.ts"
import { useExpenseSubject } from "./wording.ts"

interface Props {
  entityId: LegalEntityId
  onClose: () => void
}

const USUAL_CATEGORIES = ["wages", "rent", "packing", "promotion", "services"] as const

export const ExpenseDialog = ({
  entityId: id,
  expense,
  categories,
  onClose
}: Props & { expense?: Expense; categories: ReadonlyArray<string> }): ReactNode => {
  const t = useTexts(expenseTexts)
  const shared = useTexts(wildberriesTexts)
  const { money } = useFormats()
  const suggestions = useId()
  const accounts = useScope().accounts.filter(({ legal_entity_id }) => legal_entity_id === id)
  const entityCurrency = useLegalEntities().data?.find((entity) => entity.id === id)?.currency
  const draftOf = (given?: Expense) => ({
    category: given?.category ?? "",
    amount: given ? money(given.amount) : "",
    isMonthly: given?.repeats === "monthly",
    from: given?.date_from ?? `${today().slice(0, 7)}-01`,
    to: given?.date_to ?? "",
    accountId: given?.account_id ?? "",
    nmId: given?.nm_id ?? "",
    note: given?.note ?? ""
  })
  const form = useForm({ initialValues: draftOf(expense) })
  const { category, amount, isMonthly, from, to, accountId, nmId, note } = form.values
  const payload = {
    category,
    amount: parseAmount(amount) ?? amount,
    date_from: from,
    date_to: to || null,
    repeats: isMonthly ? ("monthly" as const) : null,
    account_id: accounts.find((account) => account.id === accountId)?.id ?? null,
    nm_id: nmId.replaceAll(/\s/gu, "") || null,
    note
  }
  const change = useRevisedChange(
    { subject: useExpenseSubject(), seen: expense, onStale: keepTyping(form, draftOf) },
    (headers): Effect.Effect<unknown, unknown> =>
      expense
        ? api.expenses.update({ headers, params: { id, expense_id: expense.id }, payload })
        : api.expenses.add({ params: { id }, payload }),
    onClose
  )
  return (
    <FormDialog title={t(expense ? "edit" : "add")} change={change} onSubmit={change.mutate} onClose={onClose}>
      <TextInput
        label={t("category")}
        required
        maxLength={LONGEST_CATEGORY}
        list={suggestions}
        data-autofocus
        {...form.getInputProps("category")}
      />
      <datalist id={suggestions}>
        {[...new Set([...categories, ...USUAL_CATEGORIES.map((name) => t(name))])].map((name) => (
          <option key={name}>{name}</option>
        ))}
      </datalist>
      <AmountInput
        label={t(isMonthly ? "monthlyAmount" : "amount")}
        description={expense?.repeats && t("editHint")}
        required
        rightSectionWidth={48}
        rightSection={
          accountId === "" && (
            <Text size="xs" c="dimmed">
              {entityCurrency}
            </Text>
          )
        }
        {...form.getInputProps("amount")}
      />
      <SingleCheckbox label={t("repeats")} path="repeats" {...form.getInputProps("isMonthly", { type: "checkbox" })} />
      <Stack gap={4}>
        <Group grow gap="xs" align="flex-start">
          <DayField label={t("firstDay")} path="date_from" required {...form.getInputProps("from")} />
          <DayField label={t("lastDay")} path="date_to" min={from} {...form.getInputProps("to")} />
        </Group>
        <Text size="xs" c="dimmed">
          {t(isMonthly ? "noEndHint" : "oneDayHint")}
        </Text>
      </Stack>
      <NativeSelect
        label={shared("account")}
        path="account_id"
        data={[
          { value: "", label: t("shared") },
          ...accounts.map((account) => ({ value: account.id, label: account.name }))
        ]}
        {...form.getInputProps("accountId")}
      />
      <TextInput
        label={t("nmId")}
        description={t("nmIdHint")}
        inputMode="numeric"
        format="nmId"
        path="nm_id"
        {...form.getInputProps("nmId")}
      />
      <TextInput label={t("note")} maxLength={LONGEST_NOTE} {...form.getInputProps("note")} />
    </FormDialog>
  )
}

const isTableFault = Schema.is(
  Schema.Struct(Struct.pick(InvalidExpenseTable.fields, ["code", "reason", "detail", "explanation"]))
)

export const ExpenseTableDialog = ({ entityId, onClose }: Props): ReactNode => {
  const t = useTexts(expenseTexts)
  const shared = useTexts(wildberriesTexts)
  const [mode, setMode] = useState("")
  const file = useFileField({
    path: `/legal-entities/${entityId}/expenses`,
    accept: ".xlsx,.xls,.ods,.csv,.tsv,.txt",
    maxBytes: MAX_EXPENSE_TABLE_BYTES,
    hint: t("fileHint"),
    answer: SavedExpenses
  })
  const change = useChange(
    () => file.send(mode === "" ? {} : { mode }),
    ({ body }) => {
      onClose()
      notifyDone(t("saved", { ...body }))
    }
  )
  const fault = isTableFault(change.error) ? change.error : undefined
  const startAgain = (): void => {
    setMode("")
    change.reset()
  }
  return (
    <FormDialog
      title={t("upload")}
      submitLabel={shared("upload")}
      change={{ ...change, error: fault ? null : change.error }}
      onSubmit={() => change.mutate()}
      onClose={onClose}
    >
      {file.field(change.isPending, startAgain)}
      {fault && <TableFault fault={fault} />}
      {(fault?.reason === "differs_from_stored" || mode !== "") && (
        <RadioGroup label={t("mode")} path="mode" value={mode} onChange={setMode}>
          <Stack gap={6} mt={6}>
            <Radio value="replace" label={t("replace")} required />
            <Radio value="add" label={t("addBoth")} required />
          </Stack>
        </RadioGroup>
      )}
    </FormDialog>
  )
}
