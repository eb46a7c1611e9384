import { Group } from "@mantine/core"
import { useForm } from "@mantine/form"
import { Effect, Schema } from "effect"
import type { ReactNode } from "react"
import { Chart, chartCurrency, type LegalEntity } from "../../src/domain/legal-entity.ts"
import { useEntitySubject } from "../access/subjects.ts"
import { api } from "../api/client.ts"
import { NativeSelect, Textarea, TextInput } from "../forms/fields.tsx"
import { commonTexts } from "../language/common-texts.ts"
import { useTexts } from "../language/texts.ts"
import { changedOnly, isStored } from "../revisions/merge.ts"
import { keepTyping, useRevisedChange } from "../revisions/revised-change.ts"
import { FormDialog } from "../ui/dialog.tsx"
import { withoutQuestion } from "../ui/twin-question.tsx"
import { entityTexts } from "./texts.ts"
import { useEntityTwins } from "./twins.ts"

type Details = Pick<LegalEntity, "name" | "tax_id" | "chart" | "currency" | "aliases">
type Draft = Details & { tax_id: string }

const blankDraft: Draft = { name: "", tax_id: "", chart: "RU", currency: chartCurrency.RU, aliases: [] }

const draftOf = ({ name, tax_id, chart, currency, aliases }: LegalEntity): Draft => ({
  name,
  tax_id: tax_id ?? "",
  chart,
  currency,
  aliases
})

const payloadOf = ({ name, tax_id, chart, currency, aliases }: Draft): Details => ({
  name: name.trim(),
  tax_id: tax_id.trim() || null,
  chart,
  currency: currency.toUpperCase(),
  aliases: aliases.map((alias) => alias.trim()).filter((alias) => alias !== "")
})

export const EntityDialog = ({ entity, onClose }: { entity?: LegalEntity; onClose: () => void }): ReactNode => {
  const t = useTexts(entityTexts)
  const common = useTexts(commonTexts)
  const form = useForm({ initialValues: entity ? draftOf(entity) : blankDraft })
  const payload = payloadOf(form.values)
  const twins = useEntityTwins(payload.name, payload.tax_id ?? "", entity)
  const change = useRevisedChange(
    {
      subject: useEntitySubject(),
      seen: entity,
      onStale: keepTyping(form, draftOf),
      isSaved: (current, { known = current }) => isStored(changedOnly(known, payload), current)
    },
    (headers, { known }) => {
      const save: Effect.Effect<LegalEntity, unknown> = known
        ? api.legalEntities.update({ headers, params: { id: known.id }, payload: changedOnly(known, payload) })
        : api.legalEntities.create({ payload })
      return Effect.andThen(twins.ask, save)
    },
    onClose
  )
  const chooseChart = (chosen: string): void => {
    if (Schema.is(Chart)(chosen)) form.setValues({ chart: chosen, currency: chartCurrency[chosen] })
  }

  return (
    <FormDialog
      title={t(entity ? "edit" : "add")}
      change={withoutQuestion(change)}
      onSubmit={change.mutate}
      onClose={onClose}
    >
      <TextInput
        label={common("name")}
        description={t("nameHint")}
        required
        data-autofocus
        {...form.getInputProps("name")}
      />
      <TextInput
        label={t("taxId")}
        description={t("taxIdHint")}
        inputMode="numeric"
        format="taxId"
        {...form.getInputProps("tax_id")}
      />
      <Group grow gap="sm" align="flex-start">
        <NativeSelect
          path="chart"
          label={t("chart")}
          data={Chart.literals.map((value) => ({ value, label: t(value) }))}
          value={form.values.chart}
          onChange={({ target }) => chooseChart(target.value)}
        />
        <TextInput label={t("currency")} required format="currency" {...form.getInputProps("currency")} />
      </Group>
      <Textarea
        path="aliases"
        label={t("aliases")}
        description={t("aliasesHint")}
        rows={3}
        value={form.values.aliases.join("\n")}
        onChange={({ target }) => form.setFieldValue("aliases", target.value.split("\n"))}
      />
      {twins.field}
    </FormDialog>
  )
}
