import { Effect } from "effect"
import type { Language } from "../../../domain/language/language.ts"
import type { LineChoice } from "../../../domain/wb/profit/lines.ts"
import { snapshot } from "../../../layers/database/transaction.ts"
import { layOutWorkbook } from "../../../layers/file-reader/file-reader.ts"
import { linesWorkbookJob } from "../../../layers/file-reader/jobs.ts"
import { accountNames } from "./export.ts"
import { readAllLines } from "./lines.ts"
import { select } from "./selection.ts"
import { readSummary } from "./summary.ts"

const readLines = Effect.fnUntraced(function* (choice: LineChoice) {
  const selection = yield* select(choice)
  return { batches: yield* readAllLines(selection, choice), summary: yield* readSummary(selection) }
}, snapshot)

export const exportLines = Effect.fn("Profit.exportLines")(function* (choice: LineChoice, language: Language) {
  const input = { ...(yield* readLines(choice)), accounts: [...(yield* accountNames(choice))], choice, language }
  return yield* layOutWorkbook(linesWorkbookJob, input)
})
