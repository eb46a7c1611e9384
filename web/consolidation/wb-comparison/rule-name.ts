import { hasText } from "../../../src/domain/language/text.ts"
import { useTexts } from "../../language/texts.ts"
import { defaultRuleTexts } from "./texts.ts"

export const useRuleName = (): ((name: string) => string) => {
  const t = useTexts(defaultRuleTexts)
  return (name) => (hasText(defaultRuleTexts, name) ? t(name) : name)
}
