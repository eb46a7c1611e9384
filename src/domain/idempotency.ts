import { Context, Effect, Predicate } from "effect"
import { Problem } from "./problem.ts"

export const KEY_HOURS = 24

/** Up to 255 printable ASCII characters. */
export const KEY_PATTERN = /^[ -~]{1,255}$/u

export class IdempotencyKeyReused extends Problem<IdempotencyKeyReused>()(
  "IdempotencyKeyReused",
  { code: "IDEMPOTENCY_KEY_REUSED", status: 422, title: "Key used for another request" },
  {}
) {}

export interface KeyedRequest {
  readonly key: string
  /** All that tells this request from another: its path, its body, its file. */
  readonly content: ReadonlyArray<unknown>
}

/** The present request, if it came with an `Idempotency-Key`. */
export const KeyedRequest = Context.Reference<KeyedRequest | undefined>("svod/KeyedRequest", {
  defaultValue: () => undefined
})

/** Adds what is known of a request only once its form has been received. */
export const withRequestContent =
  (more: unknown) =>
  <A, E, R>(work: Effect.Effect<A, E, R>): Effect.Effect<A, E, R> =>
    Effect.updateService(
      work,
      KeyedRequest,
      (request) => request && { key: request.key, content: [...request.content, more] }
    )

/** The same text for the same values, in whatever order their fields came. */
export const canonicalJson = (value: unknown): string =>
  JSON.stringify(value, (_, member: unknown) =>
    Predicate.isObject(member)
      ? Object.fromEntries(Object.entries(member).toSorted(([one], [other]) => (one < other ? -1 : 1)))
      : member
  )
