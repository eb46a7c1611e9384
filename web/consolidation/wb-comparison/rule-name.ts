import { ruleInWords } from "../../../src/domain/consolidation/wb-comparison/in-words.ts"
import { useWording } from "../../language/texts.ts"

export const useRuleName = (): ((name: string) => string) => {
  const wording = useWording()
  return (name) => ruleInWords(wording, name)
}
