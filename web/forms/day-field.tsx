import { TextInput } from "@mantine/core"
import { useState, type ReactNode } from "react"
import type { Wording } from "../../src/domain/language/wording.ts"
import { useWording } from "../language/texts.ts"
import { CalendarButton } from "./calendar-button.tsx"
import type { TextInputProps } from "./fields.tsx"
import { formTexts } from "./texts.ts"
import { isDay, parseDay, showDay } from "./typed-day.ts"
import { useField } from "./use-field.tsx"

/** A limit that is not a day, such as another field's half-typed value, is no limit. */
interface Limits {
  min?: string | undefined
  max?: string | undefined
}

const asDay = (value: string | undefined): string | undefined => (isDay(value ?? "") ? value : undefined)

const valueOf = (typed: string): string => {
  const parsed = parseDay(typed)
  return "day" in parsed ? parsed.day : typed.trim()
}

/** What is wrong with the value of a `DayField`. */
export const dayComplaint = ({ translate, language }: Wording, value: string, limits: Limits = {}): string => {
  if (value === "") return ""
  const t = translate(formTexts)
  const parsed = parseDay(value)
  if ("fault" in parsed) return t(parsed.fault)
  const [min, max] = [asDay(limits.min), asDay(limits.max)]
  if (min !== undefined && parsed.day < min) return t("tooEarly", { day: showDay(min, language) })
  return max !== undefined && parsed.day > max ? t("tooLate", { day: showDay(max, language) }) : ""
}

interface Props extends Omit<TextInputProps, "value" | "onChange" | keyof Limits>, Limits {
  /** A day, nothing, or else the text that is not a day. That stays as it was typed, and stops the form. */
  value?: string
  onChange: (value: string) => void
  /** The user is done with the value: has typed a whole date, picked one, pressed Enter or left the field. */
  onDone?: (value: string) => void
}

/** A date in the console's language, whatever the browser's. It is typed, pasted or picked from a calendar. */
export const DayField = ({ value = "", min, max, onChange, onDone, ...props }: Props): ReactNode => {
  const wording = useWording()
  const [typed, setTyped] = useState<string>()
  const isTyping = typed !== undefined && valueOf(typed) === value
  const complaint = dayComplaint(wording, value, { min, max })
  const error = props.error ?? (isTyping ? "" : complaint)
  // With `min`, since a range that was refused at its end may be mended at its start.
  const field = useField({ ...props, error, complaint, value: [value, min] })
  const day = asDay(value)
  const shown = day === undefined ? value : showDay(day, wording.language)
  const finish = (): void => {
    setTyped(undefined)
    onDone?.(value)
  }
  return (
    <TextInput
      autoComplete="off"
      placeholder={wording.translate(formTexts)("dayPlaceholder")}
      {...field}
      value={isTyping ? typed : shown}
      onChange={({ target }) => {
        const next = valueOf(target.value)
        setTyped(target.value)
        onChange(next)
        // 1.2.20 is a date too, but may be the start of 1.2.2026.
        if (isDay(next) && /\d{4}/u.test(target.value)) onDone?.(next)
      }}
      onBlur={finish}
      onKeyDown={({ key }) => key === "Enter" && finish()}
      rightSection={
        <CalendarButton
          day={day}
          min={asDay(min)}
          max={asDay(max)}
          disabled={props.disabled === true}
          onPick={(picked) => {
            onChange(picked)
            onDone?.(picked)
          }}
        />
      }
    />
  )
}
