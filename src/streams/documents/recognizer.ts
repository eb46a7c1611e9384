import { Clock, Effect, Layer, Result, Schema, Semaphore, Stream } from "effect"
import {
  RecognitionRequest,
  SCHEMA_VERSION,
  type RecognitionReply
} from "../../domain/documents/recognition/contract.ts"
import { LONGEST_REPEAT_MS } from "../../domain/documents/recognition/sending.ts"
import type { JobId } from "../../domain/ids.ts"
import { MessageBus } from "../../layers/message-bus/message-bus.ts"
import { release } from "../../layers/release.ts"
import { Settings } from "../../layers/settings/settings.ts"
import { supervised } from "../supervised.ts"
import { recognize } from "./recognize.ts"

const FILES_AT_ONCE = 2
const MAX_REQUESTS_HELD = 1000

const decodeRequest = Schema.decodeResult(Schema.fromJsonString(RecognitionRequest))

const envelope = ({ job_id }: RecognitionRequest) =>
  ({ message_id: crypto.randomUUID(), schema_version: SCHEMA_VERSION, job_id, recognizer: `svod ${release}` }) as const

const send = Effect.fnUntraced(function* (request: RecognitionRequest, reply: RecognitionReply) {
  const bus = yield* MessageBus
  yield* bus.publish(request.reply_subject, JSON.stringify(reply))
})

const answer = Effect.fnUntraced(function* (request: RecognitionRequest) {
  const started = yield* Clock.currentTimeMillis
  const outcome = yield* recognize(request).pipe(
    Effect.as({ status: "succeeded", result_key: request.result_key } as const),
    Effect.catchTag("JobFailure", ({ code, message, explanation }) =>
      Effect.succeed({
        status: "failed",
        error_code: code,
        error_message: message,
        ...(explanation && { error_explanation: explanation })
      } as const)
    )
  )
  const duration_ms = Math.max(0, (yield* Clock.currentTimeMillis) - started)
  yield* send(request, { ...envelope(request), ...outcome, duration_ms })
  yield* Effect.annotateLogs(Effect.logInfo("recognition.answer"), { status: outcome.status, durationMs: duration_ms })
})

const serveRequests = Effect.gen(function* () {
  const bus = yield* MessageBus
  const { natsRequestSubject } = yield* Settings
  const turns = yield* Semaphore.make(FILES_AT_ONCE)
  /** The jobs waiting or running here, and when each was last asked for. */
  const held = new Map<JobId, number>()

  // A job that is no longer asked for has timed out or gone to another recognizer.
  const answerIfStillWanted = Effect.fnUntraced(function* (request: RecognitionRequest) {
    const silence = (yield* Clock.currentTimeMillis) - (held.get(request.job_id) ?? 0)
    if (silence < 3 * LONGEST_REPEAT_MS) yield* answer(request)
  })

  const serve = Effect.fnUntraced(function* (message: string) {
    const decoded = decodeRequest(message)
    if (Result.isFailure(decoded)) return yield* Effect.logWarning(`A request is skipped: ${decoded.failure.message}`)
    const request = decoded.success
    const now = yield* Clock.currentTimeMillis
    const isRepeat = held.has(request.job_id)
    held.set(request.job_id, now)
    yield* Effect.ignore(send(request, { ...envelope(request), status: "accepted" }))
    if (isRepeat) return
    yield* turns.withPermit(answerIfStillWanted(request)).pipe(
      // An outage is not the file's fault. No answer is sent, and the request comes again.
      Effect.catchTag("ServiceUnavailable", () => Effect.void),
      Effect.ensuring(Effect.sync(() => held.delete(request.job_id))),
      Effect.annotateLogs({ jobId: request.job_id })
    )
  })

  const requests = yield* bus.subscribe(natsRequestSubject)
  yield* Effect.logInfo(`The recognizer is taking requests on ${natsRequestSubject}`)
  yield* Stream.runDrain(Stream.mapEffect(requests, serve, { concurrency: MAX_REQUESTS_HELD, unordered: true }))
})

export const recognizer = supervised("recognizer", serveRequests)

export const builtinRecognizer = Layer.unwrap(
  Settings.useSync((settings) => (settings.recognizer === "builtin" ? recognizer : Layer.empty))
)
