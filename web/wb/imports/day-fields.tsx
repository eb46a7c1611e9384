import { Group } from "@mantine/core"
import type { ReactNode } from "react"
import type { DateRange } from "../../../src/domain/calendar.ts"
import { DayField } from "../../forms/day-field.tsx"
import { commonTexts } from "../../language/common-texts.ts"
import { useTexts } from "../../language/texts.ts"
import { today } from "../periods.ts"

export const DayFields = ({
  value,
  onChange
}: {
  value: DateRange
  onChange: (period: DateRange) => void
}): ReactNode => {
  const t = useTexts(commonTexts)
  const input = (end: keyof DateRange) => ({
    path: `date_${end}`,
    required: true,
    value: value[end],
    onChange: (day: string) => onChange({ ...value, [end]: day })
  })
  return (
    <Group grow gap="sm" align="flex-start">
      <DayField label={t("dateFrom")} max={today()} {...input("from")} />
      <DayField label={t("dateTo")} min={value.from} {...input("to")} />
    </Group>
  )
}
