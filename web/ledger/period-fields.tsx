import { Checkbox, Group, NativeSelect, TextInput } from "@mantine/core"
import type { ReactNode } from "react"
import type { Header } from "../../src/domain/documents/document.ts"
import { FIRST_YEAR, LAST_YEAR, Quarter } from "../../src/domain/ledger/period.ts"
import { useTexts } from "../language/texts.ts"
import { ledgerTexts } from "./texts.ts"

export type PeriodDraft = Omit<Header, "osv_account_code">

interface Props {
  value: PeriodDraft
  onChange: (value: PeriodDraft) => void
  required?: boolean
}

export const PeriodFields = ({ value, onChange, required = false }: Props): ReactNode => {
  const t = useTexts(ledgerTexts)
  return (
    <>
      <Group grow gap="sm">
        <TextInput
          label={t("year")}
          type="number"
          min={FIRST_YEAR}
          max={LAST_YEAR}
          required={required}
          withAsterisk={false}
          value={value.period_year ?? ""}
          onChange={({ target }) =>
            onChange({ ...value, period_year: target.value === "" ? null : target.valueAsNumber })
          }
        />
        <NativeSelect
          label={t("quarter")}
          data={[
            ...(required ? [] : [""]),
            ...Quarter.literals.map((quarter) => ({ value: quarter, label: t(quarter, { year: "" }).trim() }))
          ]}
          value={value.period_quarter ?? ""}
          onChange={({ target }) =>
            onChange({ ...value, period_quarter: Quarter.literals.find((quarter) => quarter === target.value) ?? null })
          }
        />
      </Group>
      <Checkbox
        label={t("cumulative")}
        checked={value.is_cumulative ?? false}
        onChange={({ target }) => onChange({ ...value, is_cumulative: target.checked })}
      />
    </>
  )
}
