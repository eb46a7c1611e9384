import { accessSentences } from "./sentences/access.ts"
import { generalSentences } from "./sentences/general.ts"
import { ledgerSentences } from "./sentences/ledger.ts"
import { readingSentences } from "./sentences/reading.ts"
import { wildberriesSentences } from "./sentences/wildberries.ts"

/** For every error code: what happened, and what to do next. */
export const sentences = {
  ...generalSentences,
  ...accessSentences,
  ...readingSentences,
  ...ledgerSentences,
  ...wildberriesSentences
}
