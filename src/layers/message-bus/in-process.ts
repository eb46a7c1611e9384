import { Effect, Queue, Stream } from "effect"
import { BACKLOG, MessageBus } from "./message-bus.ts"

export const makeInProcessBus = (): MessageBus["Service"] => {
  const subscribers = new Set<{ readonly subject: string; readonly queue: Queue.Queue<string> }>()

  const publish = (subject: string, message: string): void => {
    const next = subscribers.values().find((subscriber) => subscriber.subject === subject)
    if (next === undefined) return
    // It goes to the back, so that subscribers take turns.
    subscribers.delete(next)
    subscribers.add(next)
    Queue.offerUnsafe(next.queue, message)
  }

  return MessageBus.of({
    publish: (subject, message) => Effect.sync(() => publish(subject, message)),
    subscribe: Effect.fnUntraced(function* (subject) {
      const subscriber = { subject, queue: yield* Queue.dropping<string>(BACKLOG) }
      yield* Effect.acquireRelease(
        Effect.sync(() => subscribers.add(subscriber)),
        () => Effect.sync(() => subscribers.delete(subscriber))
      )
      return Stream.fromQueue(subscriber.queue)
    }),
    check: Effect.void
  })
}
