import { Box, Group, Input } from "@mantine/core"
import { useId, useState, type ReactNode } from "react"
import { commonTexts } from "../language/common-texts.ts"
import { useTexts, useWording } from "../language/texts.ts"
import { dayComplaint, DayField } from "./day-field.tsx"
import { refusalsIn, type Refusal } from "./refusals.ts"
import { formTexts } from "./texts.ts"

interface Days {
  readonly from: string
  readonly to: string
}

const keyOf = ({ from, to }: Days): string => `${from} ${to}`

interface Fault {
  readonly end: keyof Days
  readonly sentence: string
}

/** A grouping is refused when the range is too long for it. */
const endOfPath: Partial<Record<string, keyof Days>> = { date_from: "from", date_to: "to", group_by: "to" }

/** What a failure to read a screen's figures says about their dates. */
export const refusalOfRange = (error: unknown): Refusal | undefined =>
  refusalsIn(error).find(({ path }) => path in endOfPath)

interface Props extends Days {
  /** Either end may be left blank. */
  isOpenEnded?: boolean
  /** Why reading with these dates failed, if it did. */
  error?: unknown
  onChange: (days: Days) => void
}

/** A filter of two dates. It passes on only a range that makes sense, and says what is wrong with any other. */
export const DayRange = ({ from, to, isOpenEnded = false, error, onChange }: Props): ReactNode => {
  const t = useTexts(formTexts)
  const common = useTexts(commonTexts)
  const wording = useWording()
  const sentenceId = useId()
  const applied = { from, to, madeFrom: keyOf({ from, to }), passedOn: "", isDone: true }
  const [draft, setDraft] = useState(applied)
  if (draft.madeFrom !== applied.madeFrom) {
    // By the time that its own range comes back, the user may be typing the other date.
    setDraft(draft.passedOn === applied.madeFrom ? { ...draft, madeFrom: applied.madeFrom, passedOn: "" } : applied)
  }

  const isApplied = (days: Days): boolean => days.from === from && days.to === to
  const faultOf = (days: Days): Fault | undefined => {
    for (const end of ["from", "to"] as const) {
      const sentence = days[end] === "" && !isOpenEnded ? t("bothDays") : dayComplaint(wording, days[end])
      if (sentence !== "") return { end, sentence }
    }
    return days.to !== "" && days.to < days.from ? { end: "to", sentence: t("reversed") } : undefined
  }
  const refusal = isApplied(draft) ? refusalOfRange(error) : undefined
  const refused = refusal && { end: endOfPath[refusal.path], sentence: wording.say(refusal) }
  const fault = refused ?? (draft.isDone ? faultOf(draft) : undefined)

  const field = (end: keyof Days): ReactNode => (
    <DayField
      aria-label={common(end === "from" ? "dateFrom" : "dateTo")}
      flex={1}
      miw={0}
      value={draft[end]}
      error={fault?.end === end}
      // The sentence needs the width of both fields, and Mantine would describe a field only by one of its own.
      attributes={{ input: { "aria-describedby": fault?.end === end ? sentenceId : undefined } }}
      onChange={(day) => setDraft({ ...draft, [end]: day, isDone: false })}
      onDone={(day) => {
        const next = { ...draft, [end]: day, isDone: true }
        const isNew = faultOf(next) === undefined && !isApplied(next)
        setDraft(isNew ? { ...next, passedOn: keyOf(next) } : next)
        if (isNew) onChange({ from: next.from, to: next.to })
      }}
    />
  )
  return (
    <Box w={{ base: "100%", xs: 330 }}>
      <Group gap={6} wrap="nowrap">
        {field("from")}
        <span aria-hidden>–</span>
        {field("to")}
      </Group>
      {fault && (
        <Input.Error id={sentenceId} role="alert" mt={5}>
          {fault.sentence}
        </Input.Error>
      )}
    </Box>
  )
}
