import { useForm } from "@mantine/form"
import { Struct } from "effect"
import type { ReactNode } from "react"
import type { LegalEntityId } from "../../../src/domain/ids.ts"
import { TaxRates, type TaxSetting } from "../../../src/domain/wb/profit/tax.ts"
import { api } from "../../api/client.ts"
import { DayField } from "../../forms/day-field.tsx"
import { NativeSelect, TextInput } from "../../forms/fields.tsx"
import { useTexts } from "../../language/texts.ts"
import { keepTyping, useRevisedChange } from "../../revisions/revised-change.ts"
import { FormDialog } from "../../ui/dialog.tsx"
import { useScope } from "../scope.ts"
import { useRatesSubject } from "../subjects.ts"
import { wildberriesTexts } from "../texts.ts"
import { taxTexts } from "./texts.ts"

const percentField = { required: true, inputMode: "decimal", format: "taxRate" } as const

const asRate = (typed: string): string => typed.trim().replace(",", ".")

const isSameRate = (a: string, b: string): boolean => Number(a) === Number(b)

type Draft = Omit<TaxSetting, "revision">

const draftOf = (setting: TaxSetting): Draft => Struct.omit(setting, ["revision"])

interface Props {
  entityId: LegalEntityId
  setting?: TaxSetting
  onClose: () => void
}

export const RatesDialog = ({ entityId, setting, onClose }: Props): ReactNode => {
  const t = useTexts(taxTexts)
  const shared = useTexts(wildberriesTexts)
  const year = useScope().period.from.slice(0, 4)
  const form = useForm<Draft>({
    initialValues: setting
      ? draftOf(setting)
      : { valid_from: `${year}-01-01`, vat_rate: "", tax_base: "income", tax_rate: "" }
  })
  const { valid_from, vat_rate, tax_base, tax_rate } = form.values
  const payload = { vat_rate: asRate(vat_rate), tax_base, tax_rate: asRate(tax_rate) }
  const change = useRevisedChange(
    {
      subject: useRatesSubject(),
      seen: setting,
      target: valid_from,
      onStale: keepTyping(form, draftOf),
      isSaved: (current) =>
        current.tax_base === tax_base &&
        isSameRate(current.vat_rate, payload.vat_rate) &&
        isSameRate(current.tax_rate, payload.tax_rate)
    },
    (headers) => api.taxSettings.set({ headers, params: { id: entityId, valid_from }, payload }),
    onClose
  )
  return (
    <FormDialog title={t(setting ? "edit" : "add")} change={change} onSubmit={change.mutate} onClose={onClose}>
      <DayField
        label={shared("validFrom")}
        required
        disabled={setting !== undefined}
        {...form.getInputProps("valid_from")}
      />
      <TextInput
        label={t("vatRate")}
        description={t("vatHint")}
        data-autofocus
        {...percentField}
        {...form.getInputProps("vat_rate")}
      />
      <NativeSelect
        label={t("base")}
        data={TaxRates.fields.tax_base.literals.map((value) => ({ value, label: t(value) }))}
        {...form.getInputProps("tax_base")}
      />
      <TextInput label={t("taxRate")} {...percentField} {...form.getInputProps("tax_rate")} />
    </FormDialog>
  )
}
