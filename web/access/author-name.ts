import { automation } from "../../src/domain/access/actor.ts"
import { commonTexts } from "../language/common-texts.ts"
import { useTexts } from "../language/texts.ts"

/** A person's name stays as it is. The one that Svod gives to the holder of its admin token is translated. */
export const useAuthorName = (): ((name: string) => string) => {
  const t = useTexts(commonTexts)
  return (name) => (name === automation.name ? t("automation") : name)
}
