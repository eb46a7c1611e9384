import { Context, type Effect, type Scope, type Stream } from "effect"
import type { ServiceUnavailable } from "../../domain/errors.ts"

/** Messages that may wait for one subscriber. Further ones are dropped, as NATS does to a slow consumer. */
export const BACKLOG = 10_000

/** Delivery is at most once: a message that finds no subscriber, or a broken connection, is lost. */
export class MessageBus extends Context.Service<
  MessageBus,
  {
    /** Success means that the bus took the message, not that anyone received it. */
    readonly publish: (subject: string, message: string) => Effect.Effect<void, ServiceUnavailable>
    /** Subscribers of a subject share its messages. A subscription outlasts outages and ends with its scope. */
    readonly subscribe: (subject: string) => Effect.Effect<Stream.Stream<string>, never, Scope.Scope>
    readonly check: Effect.Effect<void, ServiceUnavailable>
  }
>()("svod/MessageBus") {}
