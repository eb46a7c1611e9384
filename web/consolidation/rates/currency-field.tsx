import type { ReactNode } from "react"
import { useLegalEntities } from "../../api/legal-entities.ts"
import { NativeSelect } from "../../forms/fields.tsx"
import { useTexts } from "../../language/texts.ts"
import { rateTexts } from "./texts.ts"

interface Props {
  value: string | null
  onChange: (currency: string | null) => void
}

/** A group that keeps all its books in roubles is not asked. */
export const CurrencyField = ({ value, onChange }: Props): ReactNode => {
  const t = useTexts(rateTexts)
  const inUse = (useLegalEntities().data ?? []).map(({ currency }) => currency)
  if (value === null && inUse.every((currency) => currency === "RUB")) return null
  const currencies = new Set(["RUB", ...inUse, "USD", "EUR", value ?? "RUB"])
  return (
    <NativeSelect
      path="currency"
      label={t("statementsCurrency")}
      data={[{ value: "", label: t("byCompanies") }, ...currencies]}
      value={value ?? ""}
      onChange={({ target }) => onChange(target.value || null)}
    />
  )
}
