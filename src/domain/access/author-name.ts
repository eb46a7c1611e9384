import { commonTerms } from "../language/terms.ts"
import type { Wording } from "../language/wording.ts"
import { automation } from "./actor.ts"

/** A person's name stays as it is. The one that Svod gives to the holder of its admin token is translated. */
export const authorInWords = ({ translate }: Wording, name: string): string =>
  name === automation.name ? translate(commonTerms)("automation") : name
