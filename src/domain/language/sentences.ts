import { accessSentences } from "./sentences/access.ts"
import { attentionSentences } from "./sentences/attention.ts"
import { consolidationSentences } from "./sentences/consolidation.ts"
import { documentSentences } from "./sentences/documents.ts"
import { fieldSentences } from "./sentences/fields.ts"
import { generalSentences } from "./sentences/general.ts"
import { importSentences } from "./sentences/imports.ts"
import { issueSentences } from "./sentences/issues.ts"
import { missingSentences } from "./sentences/missing.ts"
import { portalFileSentences } from "./sentences/portal-files.ts"
import { readingPhrases } from "./sentences/reading-phrases.ts"
import { readingSentences } from "./sentences/reading.ts"
import { tableSentences } from "./sentences/tables.ts"
import { wildberriesSentences } from "./sentences/wildberries.ts"

/** For every code: what happened, and what to do next. */
export const sentences = {
  ...generalSentences,
  ...missingSentences,
  ...fieldSentences,
  ...accessSentences,
  ...attentionSentences,
  ...readingSentences,
  ...documentSentences,
  ...consolidationSentences,
  ...readingPhrases,
  ...issueSentences,
  ...portalFileSentences,
  ...tableSentences,
  ...importSentences,
  ...wildberriesSentences
}

export type Code = keyof typeof sentences
