import { Array as Arr, Effect, Stream } from "effect"
import {
  MAX_RESULT_BYTES,
  type RecognitionResult,
  SCHEMA_VERSION
} from "../../domain/documents/recognition/contract.ts"
import { message } from "../../domain/language/message.ts"
import { fileTooLarge, type ReadFailure } from "../../domain/read-failure.ts"
import { readTrialBalances } from "../../formats/trial-balance/read.ts"
import type { recognitionResultJob } from "./jobs.ts"

const LINES_IN_A_PIECE = 500
const PIECES_IN_A_MESSAGE = 10

const withoutEnd = (object: object): string => JSON.stringify(object).slice(0, -1)

/** As one string, the result of a large file would take more memory than its lines do. */
function* jsonPieces({ documents, ...heading }: RecognitionResult): Generator<string> {
  yield `${withoutEnd(heading)},"documents":[`
  for (const [index, { lines, ...document }] of documents.entries()) {
    yield `${index > 0 ? "," : ""}${withoutEnd(document)},"lines":[`
    for (const [piece, batch] of Arr.chunksOf(lines, LINES_IN_A_PIECE).entries()) {
      yield `${piece > 0 ? "," : ""}${JSON.stringify(batch).slice(1, -1)}`
    }
    yield "]}"
  }
  yield "]}"
}

/** Runs in the child process. */
export const recognitionResult = ({
  bytes,
  job_id
}: typeof recognitionResultJob.input.Type): Stream.Stream<Uint8Array, ReadFailure> =>
  Stream.fromIterableEffect(
    Effect.flatMap(readTrialBalances(bytes), (documents) => {
      const pieces: Array<Buffer> = []
      let size = 0
      for (const text of jsonPieces({ schema_version: SCHEMA_VERSION, job_id, documents })) {
        const piece = Buffer.from(text)
        if ((size += piece.length) > MAX_RESULT_BYTES) return fileTooLarge(message("OSV_OVER_TEXT"))
        pieces.push(piece)
      }
      // Each message costs a round trip, so a small result goes as one.
      return Effect.succeed(Arr.chunksOf(pieces, PIECES_IN_A_MESSAGE).map((some) => Buffer.concat(some)))
    })
  )
