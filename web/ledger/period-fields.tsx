import { Checkbox, Group } from "@mantine/core"
import type { ReactNode } from "react"
import {
  fieldsOfPeriod,
  FIRST_YEAR,
  isKnownYear,
  LAST_YEAR,
  monthOf,
  NO_PERIOD,
  periodOf,
  periodOfMonths,
  Quarter,
  yearOf,
  type PeriodFields as Stored,
  type QuarterName
} from "../../src/domain/ledger/period.ts"
import { NativeSelect, TextInput } from "../forms/fields.tsx"
import { useTexts } from "../language/texts.ts"
import { useFormats } from "../language/use-formats.ts"
import { ledgerTexts } from "./texts.ts"

interface Months {
  readonly first: number
  readonly last: number
}

export interface PeriodDraft extends Pick<Stored, keyof QuarterName> {
  /** In place of the quarter. */
  readonly months: Months | null
}

export const draftOfPeriod = (stored: Stored): PeriodDraft => {
  const { period_year, period_quarter, is_cumulative } = stored
  const period = periodOf(stored)
  if (period === undefined || period_quarter !== null)
    return { period_year, period_quarter, is_cumulative, months: null }
  const months = { first: monthOf(period.date_from), last: monthOf(period.date_to) }
  return { period_year: yearOf(period.date_to), period_quarter, is_cumulative, months }
}

/** In the fields of the API. A checkbox cannot say "not set", so the flag follows the year and the quarter. */
export const typedPeriod = ({ period_year, period_quarter, is_cumulative, months }: PeriodDraft): Partial<Stored> => {
  if (months !== null && period_year !== null && isKnownYear(period_year)) {
    return fieldsOfPeriod(periodOfMonths(period_year, months.first, months.last))
  }
  if (period_year === null && period_quarter === null) return NO_PERIOD
  return { period_year, period_quarter, is_cumulative: is_cumulative ?? false }
}

const MONTHS = "months"

/** One month stays one month when its start is moved. */
const MonthFields = ({ value, onChange }: { value: Months; onChange: (value: Months) => void }): ReactNode => {
  const t = useTexts(ledgerTexts)
  const { monthName } = useFormats()
  const options = Array.from({ length: 12 }, (_, index) => ({ value: String(index + 1), label: monthName(index + 1) }))
  return (
    <Group grow gap="sm" align="flex-start">
      <NativeSelect
        label={t("firstMonth")}
        path="date_from"
        data={options}
        value={value.first}
        onChange={({ target }) => {
          const first = Number(target.value)
          onChange({ first, last: value.last === value.first ? first : Math.max(first, value.last) })
        }}
      />
      <NativeSelect
        label={t("lastMonth")}
        path="date_to"
        data={options.slice(value.first - 1)}
        value={value.last}
        onChange={({ target }) => onChange({ ...value, last: Number(target.value) })}
      />
    </Group>
  )
}

interface Props {
  value: PeriodDraft
  onChange: (value: PeriodDraft) => void
  required?: boolean
}

export const PeriodFields = ({ value, onChange, required = false }: Props): ReactNode => {
  const t = useTexts(ledgerTexts)
  const choose = (choice: string): void => {
    const lastOfQuarter = (Quarter.literals.indexOf(value.period_quarter ?? "Q1") + 1) * 3
    onChange({
      ...value,
      period_quarter: Quarter.literals.find((quarter) => quarter === choice) ?? null,
      months: choice === MONTHS ? { first: lastOfQuarter, last: lastOfQuarter } : null
    })
  }
  return (
    <>
      <Group gap="sm" align="flex-start" wrap="nowrap">
        <TextInput
          flex={2}
          label={t("year")}
          path="period_year"
          type="number"
          min={FIRST_YEAR}
          max={LAST_YEAR}
          required={required || value.months !== null}
          withAsterisk={false}
          value={value.period_year ?? ""}
          onChange={({ target }) =>
            onChange({ ...value, period_year: target.value === "" ? null : target.valueAsNumber })
          }
        />
        <NativeSelect
          flex={3}
          label={t("quarter")}
          path="period_quarter"
          data={[
            ...(required ? [] : [""]),
            ...Quarter.literals.map((quarter) => ({ value: quarter, label: t(quarter, { year: "" }).trim() })),
            { value: MONTHS, label: t("months") }
          ]}
          value={value.months === null ? (value.period_quarter ?? "") : MONTHS}
          onChange={({ target }) => choose(target.value)}
        />
      </Group>
      {value.months === null ? (
        <Checkbox
          label={t("cumulative")}
          checked={value.is_cumulative ?? false}
          onChange={({ target }) => onChange({ ...value, is_cumulative: target.checked })}
        />
      ) : (
        <MonthFields value={value.months} onChange={(months) => onChange({ ...value, months })} />
      )}
    </>
  )
}
