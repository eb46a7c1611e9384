import { Group, NativeSelect, Textarea, TextInput } from "@mantine/core"
import { useForm } from "@mantine/form"
import { Effect } from "effect"
import type { ReactNode } from "react"
import { Chart, chartCurrency, type LegalEntity } from "../../src/domain/legal-entity.ts"
import { api } from "../api/client.ts"
import { useChange } from "../api/queries.ts"
import { commonTexts } from "../language/common-texts.ts"
import { useTexts } from "../language/texts.ts"
import { FormDialog } from "../ui/dialog.tsx"
import { withoutQuestion } from "../ui/twin-question.tsx"
import { entityTexts } from "./texts.ts"
import { useEntityTwins } from "./twins.ts"

export const EntityDialog = ({ entity, onClose }: { entity?: LegalEntity; onClose: () => void }): ReactNode => {
  const t = useTexts(entityTexts)
  const common = useTexts(commonTexts)
  const form = useForm({
    initialValues: {
      name: entity?.name ?? "",
      taxId: entity?.tax_id ?? "",
      chart: entity?.chart ?? "RU",
      currency: entity?.currency ?? chartCurrency.RU,
      aliases: entity?.aliases.join("\n") ?? ""
    }
  })
  form.watch("chart", ({ value }) => form.setFieldValue("currency", chartCurrency[value]))

  const twins = useEntityTwins(form.values.name.trim(), form.values.taxId.trim(), entity)
  const change = useChange(() => {
    const { name, taxId, chart, currency, aliases } = form.values
    const payload = {
      name: name.trim(),
      tax_id: taxId.trim() || null,
      chart,
      currency: currency.toUpperCase(),
      aliases: aliases
        .split("\n")
        .map((alias) => alias.trim())
        .filter((alias) => alias !== "")
    }
    const save: Effect.Effect<LegalEntity, unknown> = entity
      ? api.legalEntities.update({ params: { id: entity.id }, payload })
      : api.legalEntities.create({ payload })
    return Effect.andThen(twins.ask, save)
  }, onClose)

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
        pattern="\s*\d{8,14}\s*"
        {...form.getInputProps("taxId")}
      />
      <Group grow gap="sm">
        <NativeSelect
          label={t("chart")}
          data={Chart.literals.map((value) => ({ value, label: t(value) }))}
          {...form.getInputProps("chart")}
        />
        <TextInput label={t("currency")} required pattern="[A-Za-z]{3}" {...form.getInputProps("currency")} />
      </Group>
      <Textarea label={t("aliases")} description={t("aliasesHint")} rows={3} {...form.getInputProps("aliases")} />
      {twins.field}
    </FormDialog>
  )
}
