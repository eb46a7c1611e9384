import { Context, Effect, Schema, type Scope, Stream } from "effect"
import type { ServiceUnavailable } from "../../domain/errors.ts"

export class ObjectMissing extends Schema.TaggedError<ObjectMissing>()("ObjectMissing", { key: Schema.String }) {
  override get message(): string {
    return `The object store has no ${this.key}`
  }
}

export interface OpenObject {
  readonly size: number
  readonly content: Stream.Stream<Uint8Array, ServiceUnavailable>
}

/** Keys fit `ObjectKey`. An object appears whole or not at all, and is durable once its write has returned. */
export class ObjectStore extends Context.Service<
  ObjectStore,
  {
    readonly write: <E>(
      key: string,
      content: Stream.Stream<Uint8Array, E>
    ) => Effect.Effect<void, E | ServiceUnavailable>
    /** Of several writers of one key, the first wins and the others change nothing. */
    readonly writeIfAbsent: (key: string, bytes: Uint8Array) => Effect.Effect<void, ServiceUnavailable>
    /** Closing the scope releases the object, however much of it was read. */
    readonly open: (key: string) => Effect.Effect<OpenObject, ObjectMissing | ServiceUnavailable, Scope.Scope>
    /** Succeeds also if there is no such object. */
    readonly remove: (key: string) => Effect.Effect<void, ServiceUnavailable>
    readonly check: Effect.Effect<void, ServiceUnavailable>
  }
>()("svod/ObjectStore") {}

export const readObject = (key: string): Effect.Effect<Uint8Array, ObjectMissing | ServiceUnavailable, ObjectStore> =>
  ObjectStore.use((store) =>
    Effect.scoped(Effect.flatMap(store.open(key), ({ content }) => Stream.mkUint8Array(content)))
  )
