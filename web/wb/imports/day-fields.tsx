import { Group, TextInput } from "@mantine/core"
import type { ReactNode } from "react"
import type { DateRange } from "../../../src/domain/calendar.ts"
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
    type: "date",
    required: true,
    value: value[end],
    onChange: ({ target }: { target: HTMLInputElement }) => onChange({ ...value, [end]: target.value })
  })
  return (
    <Group grow gap="sm">
      <TextInput label={t("dateFrom")} max={today()} {...input("from")} />
      <TextInput label={t("dateTo")} min={value.from} {...input("to")} />
    </Group>
  )
}
