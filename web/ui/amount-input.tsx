import { useState, type ReactNode } from "react"
import { parseAmount } from "../../src/domain/language/formats.ts"
import { message } from "../../src/domain/language/message.ts"
import { TextInput, type TextInputProps } from "../forms/fields.tsx"
import { useWording } from "../language/texts.ts"

/** Keeps what was typed as text, for `parseAmount`, and stops its form while that is not an amount. */
export const AmountInput = (props: Omit<TextInputProps, "value"> & { value?: string }): ReactNode => {
  const { say } = useWording()
  const [isTyping, setTyping] = useState(false)
  const typed = props.value ?? ""
  const complaint = typed.trim() === "" || parseAmount(typed) !== undefined ? "" : say(message("NOT_AN_AMOUNT"))
  return (
    <TextInput
      autoComplete="off"
      styles={{ input: { textAlign: "right" } }}
      {...props}
      complaint={complaint}
      error={isTyping ? undefined : complaint}
      onFocus={() => setTyping(true)}
      onBlur={() => setTyping(false)}
    />
  )
}
