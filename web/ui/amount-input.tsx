import { useState, type ReactNode } from "react"
import { parseAmount } from "../../src/domain/language/formats.ts"
import { TextInput, type TextInputProps } from "../forms/fields.tsx"
import { commonTexts } from "../language/common-texts.ts"
import { useTexts } from "../language/texts.ts"

/** Keeps what was typed as text, for `parseAmount`, and stops its form while that is not an amount. */
export const AmountInput = (props: Omit<TextInputProps, "value"> & { value?: string }): ReactNode => {
  const t = useTexts(commonTexts)
  const [isTyping, setTyping] = useState(false)
  const typed = props.value ?? ""
  const complaint = typed.trim() === "" || parseAmount(typed) !== undefined ? "" : t("notAnAmount")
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
