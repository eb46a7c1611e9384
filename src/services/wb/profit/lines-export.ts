import { Effect, Stream } from "effect"
import type { Language } from "../../../domain/language.ts"
import type { LineChoice } from "../../../domain/wb/profit/lines.ts"
import { snapshot } from "../../../layers/database/transaction.ts"
import { FileReader } from "../../../layers/file-reader/file-reader.ts"
import { linesWorkbookJob } from "../../../layers/file-reader/jobs.ts"
import { accountNames } from "./export.ts"
import { readAllLines } from "./lines.ts"
import { select } from "./selection.ts"
import { readSummary } from "./summary.ts"

const readLines = Effect.fnUntraced(function* (choice: LineChoice) {
  const selection = yield* select(choice)
  return { batches: yield* readAllLines(selection, choice), summary: yield* readSummary(selection) }
}, snapshot)

/** The child process lays the workbook out, since that takes seconds and cannot be interrupted. */
export const exportLines = Effect.fn("Profit.exportLines")(function* (choice: LineChoice, language: Language) {
  const reader = yield* FileReader
  const input = { ...(yield* readLines(choice)), accounts: [...(yield* accountNames(choice))], choice, language }
  const workbook = yield* Effect.orDie(Stream.runLast(reader.stream(linesWorkbookJob, input)))
  return yield* Effect.orDie(Effect.fromOption(workbook))
})
