import { Context, Effect } from "effect"
import { Hex } from "effect/encoding"

// `crypto.randomUUID` is missing from pages that come over plain HTTP.
const randomKey = (): string => Hex.encode(crypto.getRandomValues(new Uint8Array(16)))

const KeySource = Context.Reference<(path: string) => string>("svod/KeySource", { defaultValue: () => randomKey })

/** The `Idempotency-Key` for a POST to this path. */
export const keyFor = (path: string): Effect.Effect<string> => Effect.map(KeySource, (source) => source(path))

/** The keys of one save, by the path of each request and its number among those to that path. */
export type SaveKeys = Map<string, string>

/** Makes one try of a save. Each request gets the key that it had in the earlier tries. */
export const withKeys = <A, E>(save: Effect.Effect<A, E>, keys: SaveKeys): Effect.Effect<A, E> => {
  const sent: Array<string> = []
  return Effect.provideService(save, KeySource, (path) => {
    sent.push(path)
    const request = `${path} ${sent.filter((each) => each === path).length}`
    const key = keys.get(request) ?? randomKey()
    keys.set(request, key)
    return key
  })
}
