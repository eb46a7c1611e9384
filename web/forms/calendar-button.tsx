import "@mantine/dates/styles.layer.css"
import "dayjs/locale/ru"
import { ActionIcon, Popover } from "@mantine/core"
import { DatePicker } from "@mantine/dates"
import { IconCalendar } from "@tabler/icons-react"
import { useState, type ReactNode } from "react"
import type { Day } from "../../src/domain/calendar.ts"
import { useLanguage } from "../language/language.ts"
import { useTexts } from "../language/texts.ts"
import { formTexts } from "./texts.ts"

const STEPS = ["previousMonth", "nextMonth", "previousYear", "nextYear", "previousDecade", "nextDecade"] as const

interface Props {
  day: Day | undefined
  min: Day | undefined
  max: Day | undefined
  disabled: boolean
  onPick: (day: Day) => void
}

export const CalendarButton = ({ day, min, max, disabled, onPick }: Props): ReactNode => {
  const t = useTexts(formTexts)
  const language = useLanguage()
  const [isOpen, setOpen] = useState(false)
  const start = day ?? min
  return (
    <Popover opened={isOpen} onChange={setOpen} position="bottom-end" shadow="md" trapFocus returnFocus>
      <Popover.Target>
        <ActionIcon
          variant="subtle"
          aria-label={t("openCalendar")}
          disabled={disabled}
          onClick={() => setOpen(!isOpen)}
        >
          <IconCalendar size={16} aria-hidden />
        </ActionIcon>
      </Popover.Target>
      <Popover.Dropdown
        p="xs"
        // Mantine's dialog leaves Escape to an element with this attribute, so the calendar closes and the form stays.
        onFocus={({ target }) => target.setAttribute("data-mantine-stop-propagation", "true")}
      >
        <DatePicker
          locale={language}
          firstDayOfWeek={1}
          // Mantine's colours for these two kinds of day are too faint.
          weekendDays={[]}
          hideOutsideDates
          highlightToday
          ariaLabels={Object.fromEntries(STEPS.map((step) => [step, t(step)]))}
          getDayProps={(each) => (each === start ? { "data-autofocus": true } : {})}
          {...(start !== undefined && { defaultDate: start })}
          {...(min !== undefined && { minDate: min })}
          {...(max !== undefined && { maxDate: max })}
          value={day ?? null}
          onChange={(picked) => {
            setOpen(false)
            if (picked !== null) onPick(picked)
          }}
        />
      </Popover.Dropdown>
    </Popover>
  )
}
