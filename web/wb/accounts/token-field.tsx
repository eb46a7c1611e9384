import type { ReactNode } from "react"
import { Textarea, type TextareaProps } from "../../forms/fields.tsx"
import { useTexts } from "../../language/texts.ts"
import { accountTexts } from "./texts.ts"

/** A spell checker may send what it checks to its maker, so it is off. */
export const TokenField = (props: TextareaProps): ReactNode => {
  const t = useTexts(accountTexts)
  return (
    <Textarea
      path="token"
      label={t("token")}
      description={t("tokenHint")}
      rows={3}
      autoComplete="off"
      spellCheck={false}
      {...props}
    />
  )
}
