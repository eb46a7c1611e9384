import { Array, Effect, Schema, Stream } from "effect"
import { MAX_RESULT_BYTES, RecognitionResult } from "../../../domain/documents/recognition/contract.ts"
import { offeredExplanation, usableExplanation } from "../../../domain/documents/recognition/explanation.ts"
import { invalidResult } from "../../../domain/documents/recognition/outcome.ts"
import type { JobId } from "../../../domain/ids.ts"
import { normalizeAccountCode } from "../../../domain/ledger/account-code.ts"
import { Issue } from "../../../domain/ledger/issue.ts"
import { RecognizedDocument, RecognizedLine } from "../../../domain/ledger/recognized-document.ts"
import { ObjectStore } from "../../../layers/object-store/object-store.ts"

const OfferedIssue = Schema.Struct({ ...Issue.fields, explanation: offeredExplanation })

const withUsableExplanation = ({ explanation: offered, ...issue }: Issue): Issue => {
  const explanation = usableExplanation(offered)
  return explanation === undefined ? issue : { ...issue, explanation }
}

// Checking 200,000 lines at once would hold up every request, so they are checked apart, a batch at a time.
const LINES_PER_TURN = 2000
const Outline = Schema.Struct({
  ...RecognitionResult.fields,
  documents: Schema.NonEmptyArray(
    Schema.Struct({
      ...RecognizedDocument.fields,
      issues: Schema.Array(OfferedIssue),
      lines: Schema.Array(Schema.Unknown)
    })
  )
})
const decodeOutline = Schema.decodeEffect(Schema.fromJsonString(Outline))
const decodeLines = Schema.decodeUnknownEffect(Schema.Array(RecognizedLine))

const checkDocument = Effect.fnUntraced(function* (document: (typeof Outline.Type)["documents"][number]) {
  const code = document.osv_account_code
  if (code !== null && normalizeAccountCode(code) !== code) {
    return yield* invalidResult(`${code} is not an account code in its normal form.`)
  }
  const batches = yield* Effect.forEach(Array.chunksOf(document.lines, LINES_PER_TURN), (lines) =>
    Effect.andThen(Effect.yieldNow, decodeLines(lines))
  )
  return { ...document, issues: document.issues.map(withUsableExplanation), lines: batches.flat() }
})

/** The documents in a job's result. An outage is no failure of the job: the repeated request brings another reply. */
export const fetchResult = Effect.fn("Recognition.fetchResult")(
  function* (jobId: JobId, key: string) {
    const store = yield* ObjectStore
    const { size, content } = yield* store.open(key)
    if (size > MAX_RESULT_BYTES) return yield* invalidResult(`it has more than ${MAX_RESULT_BYTES} bytes.`)
    const result = yield* decodeOutline(yield* Stream.mkString(Stream.decodeText(content)))
    if (result.job_id !== jobId) return yield* invalidResult(`it belongs to the job ${result.job_id}.`)
    return yield* Effect.forEach(result.documents, checkDocument)
  },
  Effect.scoped,
  Effect.catchTag(["ObjectMissing", "SchemaError"], ({ message }) => invalidResult(message))
)
