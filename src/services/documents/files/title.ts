import { Effect, Stream } from "effect"
import type { FileTitle } from "../../../domain/documents/title.ts"
import { FileReader } from "../../../layers/file-reader/file-reader.ts"
import { fileTitleJob } from "../../../layers/file-reader/jobs.ts"

/** Stores nothing. That a file cannot be read is an answer about it, and no failure of the request. */
export const readFileTitle = Effect.fn("Files.readTitle")(function* (bytes: Uint8Array) {
  const reader = yield* FileReader
  return yield* Stream.runCollect(reader.stream(fileTitleJob, bytes)).pipe(
    Effect.flatMap(([title]) => (title ? Effect.succeed(title) : Effect.die(new Error("The reader gave no title")))),
    Effect.catchTag("ReadFailure", ({ code, message, explanation }) =>
      Effect.succeed<FileTitle>({
        documents: [],
        chart: null,
        error_code: code,
        error_message: message,
        error_explanation: explanation
      })
    )
  )
})
