import type { ReactNode } from "react"
import { isTypedAccountCode } from "../../src/domain/ledger/account-code.ts"
import { TagsInput, type TagsInputProps } from "../forms/fields.tsx"
import { useTexts } from "../language/texts.ts"
import { ledgerTexts } from "./texts.ts"

/** A list of account codes. It names the first entry that is not one. */
export const CodesInput = (props: TagsInputProps): ReactNode => {
  const t = useTexts(ledgerTexts)
  const wrong = props.value?.find((code) => !isTypedAccountCode(code))
  const complaint = wrong && t("notACode", { code: wrong })
  return (
    <TagsInput splitChars={[",", ";", " "]} withAsterisk={false} {...props} complaint={complaint} error={complaint} />
  )
}
