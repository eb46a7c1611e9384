import { createHash } from "node:crypto"
import { Effect, Stream } from "effect"
import { PIPELINE, type RecognitionRequest } from "../../domain/documents/recognition/contract.ts"
import { JobFailure, jobFailure } from "../../domain/documents/recognition/outcome.ts"
import { message } from "../../domain/language/message.ts"
import { FileReader } from "../../layers/file-reader/file-reader.ts"
import { recognitionResultJob } from "../../layers/file-reader/jobs.ts"
import { ObjectStore, readObject } from "../../layers/object-store/object-store.ts"

const sourceMissing = jobFailure(message("SOURCE_MISSING"))
const sourceDamaged = jobFailure(message("SOURCE_DAMAGED"))
const crashed = jobFailure(message("RECOGNIZER_ERROR"))

const readAndStore = Effect.fnUntraced(function* ({ job_id, pipeline, source, result_key }: RecognitionRequest) {
  const store = yield* ObjectStore
  const reader = yield* FileReader
  if (pipeline !== PIPELINE) {
    return yield* jobFailure(message("UNKNOWN_PIPELINE"), `it was asked for "${pipeline}".`)
  }
  const bytes = yield* Effect.catchTag(readObject(source.key), "ObjectMissing", () => sourceMissing)
  if (createHash("sha256").update(bytes).digest("hex") !== source.sha256) return yield* sourceDamaged

  const pieces = yield* Stream.runCollect(reader.stream(recognitionResultJob, { bytes, job_id })).pipe(
    // Unlike an outage, a crash ends the attempt: asked for again and again, the file might crash it every time.
    Effect.catchTag("ServiceUnavailable", () => crashed)
  )
  yield* store.writeIfAbsent(result_key, Buffer.concat(pieces))
})

/** Succeeds once the job has a stored result, whoever wrote it: the first one is the answer to every repeat. */
export const recognize = Effect.fn("Recognizer.recognize")(function* (request: RecognitionRequest) {
  const store = yield* ObjectStore
  const isStored = Effect.scoped(store.open(request.result_key)).pipe(
    Effect.as(true),
    Effect.catchTag("ObjectMissing", () => Effect.succeed(false))
  )
  if (yield* isStored) return
  yield* readAndStore(request).pipe(
    Effect.catchDefect((defect) =>
      Effect.andThen(Effect.logError("The recognizer crashed on a file", defect), crashed)
    ),
    Effect.catchTag(["JobFailure", "ReadFailure"], ({ code, message: text, explanation }) =>
      Effect.flatMap(isStored, (stored) =>
        stored ? Effect.void : new JobFailure({ code, message: text, explanation })
      )
    )
  )
})
