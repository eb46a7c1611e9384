import { Group, TextInput } from "@mantine/core"
import { Schema } from "effect"
import { useState, type ReactNode } from "react"
import { Day } from "../../src/domain/calendar.ts"
import { commonTexts } from "../language/common-texts.ts"
import { useTexts } from "../language/texts.ts"

interface Days {
  readonly from: string
  readonly to: string
}

interface Props extends Days {
  /** Either end may be left blank. */
  isOpenEnded?: boolean
  onChange: (days: Days) => void
}

/** A filter of two dates. It keeps what is half typed to itself, and passes on only a range that makes sense. */
export const DayRange = ({ from, to, isOpenEnded = false, onChange }: Props): ReactNode => {
  const t = useTexts(commonTexts)
  const [draft, setDraft] = useState({ from, to, madeFrom: from + to })
  if (draft.madeFrom !== from + to) setDraft({ from, to, madeFrom: from + to })

  const isReversed = (days: Days): boolean => Schema.is(Day)(days.to) && days.from > days.to
  const field = (end: keyof Days): ReactNode => (
    <TextInput
      type="date"
      aria-label={t(end === "from" ? "dateFrom" : "dateTo")}
      flex={1}
      miw={0}
      value={draft[end]}
      error={isReversed(draft)}
      onChange={({ target }) => {
        const next = { ...draft, [end]: target.value }
        setDraft(next)
        const isWhole = [next.from, next.to].every((day) => Schema.is(Day)(day) || (isOpenEnded && day === ""))
        if (isWhole && !isReversed(next)) onChange({ from: next.from, to: next.to })
      }}
    />
  )
  return (
    <Group gap={6} wrap="nowrap" w={{ base: "100%", xs: 330 }}>
      {field("from")}
      <span aria-hidden>–</span>
      {field("to")}
    </Group>
  )
}
