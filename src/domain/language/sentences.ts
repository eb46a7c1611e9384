import { accessSentences } from "./sentences/access.ts"
import { fieldSentences } from "./sentences/fields.ts"
import { generalSentences } from "./sentences/general.ts"
import { importSentences } from "./sentences/imports.ts"
import { ledgerSentences } from "./sentences/ledger.ts"
import { readingSentences } from "./sentences/reading.ts"
import { wildberriesSentences } from "./sentences/wildberries.ts"

/** For every code: what happened, and what to do next. */
export const sentences = {
  ...generalSentences,
  ...fieldSentences,
  ...accessSentences,
  ...readingSentences,
  ...ledgerSentences,
  ...importSentences,
  ...wildberriesSentences
}

export type Code = keyof typeof sentences
