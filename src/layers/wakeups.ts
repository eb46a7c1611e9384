import { Context, Effect, Layer, Queue, type Duration } from "effect"

export type Topic = "outbox" | "imports"

/** Tells this process's pollers that work was just committed. Only a hint: polling is what finds every row. */
export class Wakeups extends Context.Service<
  Wakeups,
  {
    readonly wake: (topic: Topic) => Effect.Effect<void>
    /** Returns at once if the topic was woken since the last wait. One fiber waits per topic. */
    readonly wait: (topic: Topic, atMost: Duration.Input) => Effect.Effect<void>
  }
>()("svod/Wakeups") {
  static readonly layer = Layer.effect(
    Wakeups,
    Effect.gen(function* () {
      const signals = { outbox: yield* Queue.dropping<void>(1), imports: yield* Queue.dropping<void>(1) }
      return Wakeups.of({
        wake: (topic) => Effect.asVoid(Queue.offer(signals[topic], undefined)),
        wait: (topic, atMost) => Effect.asVoid(Effect.timeoutOption(Queue.take(signals[topic]), atMost))
      })
    })
  )
}
