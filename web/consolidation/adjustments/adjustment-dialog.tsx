import { CloseButton, Group, Text } from "@mantine/core"
import { useForm, type UseFormReturnType } from "@mantine/form"
import type { Effect } from "effect"
import type { ReactNode } from "react"
import type { Adjustment, AdjustmentLine } from "../../../src/domain/consolidation/adjustment.ts"
import { parseAmount } from "../../../src/domain/language/formats.ts"
import { message } from "../../../src/domain/language/message.ts"
import { isTypedAccountCode } from "../../../src/domain/ledger/account-code.ts"
import { storedCode } from "../../../src/domain/ledger/chart.ts"
import { sum, toMoney, zeroMoney } from "../../../src/domain/money.ts"
import { api } from "../../api/client.ts"
import { NativeSelect, SingleCheckbox, TextInput } from "../../forms/fields.tsx"
import { commonTexts } from "../../language/common-texts.ts"
import { useTexts, useWording } from "../../language/texts.ts"
import { useFormats } from "../../language/use-formats.ts"
import { ledgerTexts } from "../../ledger/texts.ts"
import { changedOnly, isStored } from "../../revisions/merge.ts"
import { keepTyping, useRevisedChange } from "../../revisions/revised-change.ts"
import { AddRowButton } from "../../ui/add-row-button.tsx"
import { AmountInput } from "../../ui/amount-input.tsx"
import { isZero } from "../../ui/amount.tsx"
import { FormDialog } from "../../ui/dialog.tsx"
import { Status } from "../../ui/status.tsx"
import { useVersion } from "../open-version.ts"
import { AmountsIn } from "../rates/currency-notes.tsx"
import { postableLine } from "../statements/figures.ts"
import { LineSelect } from "../statements/line-select.tsx"
import { useAdjustmentSubject } from "../subjects.ts"
import { adjustmentTexts } from "./texts.ts"

/** With no statement line chosen, the account counts. */
type TypedLine = Record<keyof AdjustmentLine, string>

type Payload = Pick<Adjustment, "description" | "applies_to" | "reverses" | "lines">

type Draft = Omit<Payload, "lines"> & { lines: Array<TypedLine> }

const blankLine = { line: "", account_code: "", debit: "", credit: "" }

const blankDraft: Draft = { description: "", applies_to: "turnover", reverses: false, lines: [blankLine, blankLine] }

const parsed = (typed: TypedLine): AdjustmentLine => {
  const line = postableLine(typed.line)
  return {
    ...(line === undefined ? { account_code: storedCode(typed.account_code) } : { line }),
    debit: parseAmount(typed.debit) ?? zeroMoney,
    credit: parseAmount(typed.credit) ?? zeroMoney
  }
}

const payloadOf = (draft: Draft): Payload => ({ ...draft, lines: draft.lines.map(parsed) })

const LineFields = ({ form, index }: { form: UseFormReturnType<Draft>; index: number }): ReactNode => {
  const t = useTexts(adjustmentTexts)
  const ledger = useTexts(ledgerTexts)
  const common = useTexts(commonTexts)
  const { say } = useWording()
  const { lines } = form.values
  const named = (field: string) => ({ placeholder: field, "aria-label": t("ofLine", { field, number: index + 1 }) })
  const isCode = isTypedAccountCode(lines[index]?.account_code ?? "")
  return (
    <Group gap={6} align="flex-start">
      <Group flex="4 1 16rem" miw={0} gap={6} wrap="nowrap" align="flex-start" grow>
        <LineSelect
          none={t("anAccount")}
          aria-label={named(t("postTo"))["aria-label"]}
          {...form.getInputProps(`lines.${index}.line`)}
        />
        {lines[index]?.line === "" && (
          <TextInput
            {...named(ledger("account"))}
            complaint={isCode ? undefined : say(message("INVALID_ACCOUNT_CODE"))}
            {...form.getInputProps(`lines.${index}.account_code`)}
          />
        )}
      </Group>
      <AmountInput flex="1 1 7rem" {...named(ledger("debit"))} {...form.getInputProps(`lines.${index}.debit`)} />
      <AmountInput flex="1 1 7rem" {...named(ledger("credit"))} {...form.getInputProps(`lines.${index}.credit`)} />
      <CloseButton
        mt={4}
        aria-label={named(common("remove"))["aria-label"]}
        disabled={lines.length === 1}
        onClick={() => form.removeListItem("lines", index)}
      />
    </Group>
  )
}

export const AdjustmentDialog = ({
  adjustment,
  onClose
}: {
  adjustment?: Adjustment
  onClose: () => void
}): ReactNode => {
  const t = useTexts(adjustmentTexts)
  const ledger = useTexts(ledgerTexts)
  const { money } = useFormats()
  const { params } = useVersion()
  const editable = (amount: string): string => (isZero(amount) ? "" : money(amount))
  const draftOf = ({ description, applies_to, reverses, lines }: Adjustment): Draft => ({
    description,
    applies_to,
    reverses,
    lines: lines.map((line) => ({ ...blankLine, ...line, debit: editable(line.debit), credit: editable(line.credit) }))
  })
  const form = useForm<Draft>({ initialValues: adjustment ? draftOf(adjustment) : blankDraft })
  const payload = payloadOf(form.values)
  const gap = sum(payload.lines.map(({ debit }) => debit)).minus(sum(payload.lines.map(({ credit }) => credit)))
  const changesTo = (known: Adjustment): Partial<Payload> => changedOnly(payloadOf(draftOf(known)), payload)
  const save = useRevisedChange(
    {
      subject: useAdjustmentSubject(),
      seen: adjustment,
      onStale: keepTyping(form, draftOf),
      isSaved: (current, { known = current }) => isStored(changesTo(known), current)
    },
    (headers, { known }): Effect.Effect<Adjustment, unknown> =>
      known
        ? api.adjustments.update({
            headers,
            params: { ...params, adjustment_id: known.id },
            payload: changesTo(known)
          })
        : api.adjustments.create({ params, payload }),
    onClose
  )

  return (
    <FormDialog
      title={t(adjustment ? "edit" : "create")}
      size="xl"
      change={save}
      onSubmit={() => save.mutate()}
      onClose={onClose}
    >
      <TextInput
        label={t("description")}
        required
        withAsterisk={false}
        maxLength={2000}
        data-autofocus
        {...form.getInputProps("description")}
      />
      <NativeSelect
        label={t("appliesTo")}
        data={(["turnover", "opening"] as const).map((value) => ({ value, label: ledger(value) }))}
        {...form.getInputProps("applies_to")}
      />
      <Text size="sm" c="dimmed">
        {t("linesHint")}
      </Text>
      {form.values.lines.map((_, index) => (
        <LineFields key={index} form={form} index={index} />
      ))}
      <Group justify="space-between" gap="xs">
        <AddRowButton onClick={() => form.insertListItem("lines", blankLine)}> {t("addLine")}</AddRowButton>
        <span role="status" hidden={payload.lines.every(({ debit, credit }) => isZero(debit) && isZero(credit))}>
          <Status tone={gap.isZero() ? "good" : "warning"}>
            {t(gap.isZero() ? "balanced" : "unbalanced", { amount: money(toMoney(gap.abs())) })}
          </Status>
        </span>
      </Group>
      <SingleCheckbox
        label={t("reverses")}
        description={t("reversesHint")}
        {...form.getInputProps("reverses", { type: "checkbox" })}
      />
      <AmountsIn />
    </FormDialog>
  )
}
