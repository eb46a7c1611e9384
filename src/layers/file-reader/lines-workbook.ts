import { Schema, Stream } from "effect"
import { ShownLine } from "../../domain/wb/profit/lines.ts"
import { linesSheet } from "../../formats/export/wb/lines.ts"
import { coverageSheets } from "../../formats/export/wb/profit.ts"
import { writeWorkbook } from "../../formats/export/workbook.ts"
import type { linesWorkbookJob } from "./jobs.ts"

const decodeLines = Schema.decodeSync(Schema.fromJsonString(Schema.Array(ShownLine)))

/** Runs in the child process. */
export const writeLinesWorkbook = (input: typeof linesWorkbookJob.input.Type): Stream.Stream<Uint8Array> => {
  const subject = { ...input, accounts: new Map(input.accounts) }
  const lines = input.batches.flatMap((batch) => decodeLines(batch))
  return Stream.fromEffect(writeWorkbook([linesSheet(subject, input.choice, lines), ...coverageSheets(subject)]))
}
