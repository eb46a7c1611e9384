import { Effect, flow, Stream } from "effect"
import { MessageBus } from "../../layers/message-bus/message-bus.ts"
import { receiveReply } from "../../services/documents/recognition/apply-reply.ts"
import { replySubject } from "../../services/documents/recognition/outbox.ts"
import { supervised } from "../supervised.ts"

// A reply that could not be applied is dropped: its job stays open, so the request is repeated and answered again.
const receiveOrDrop = flow(
  receiveReply,
  Effect.catchTag("ServiceUnavailable", () => Effect.void),
  Effect.catchDefect((defect) => Effect.logError("A recognizer's reply could not be applied", defect))
)

const consume = Effect.gen(function* () {
  const bus = yield* MessageBus
  const replies = yield* bus.subscribe(yield* replySubject)
  yield* Stream.runDrain(Stream.mapEffect(replies, receiveOrDrop, { concurrency: 4, unordered: true }))
})

export const replyConsumer = supervised("replyConsumer", consume)
