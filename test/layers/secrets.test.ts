import { Effect, Layer, Redacted } from "effect"
import { expect, test } from "vitest"
import { Secrets } from "../../src/layers/secrets.ts"
import { Settings } from "../../src/layers/settings/settings.ts"

const withKey = (key: string) =>
  Effect.runPromise(
    Effect.provide(Secrets.use(Effect.succeed), Layer.provide(Secrets.layer, Settings.layer({ SVOD_SECRET_KEY: key })))
  )

test("a sealed secret opens only with its key, for its owner, and unaltered", async () => {
  const [secrets, other] = await Promise.all([withKey("11".repeat(32)), withKey("22".repeat(32))])
  const sealed = secrets.seal(Redacted.make("a seller's token"), "account 1")
  const altered = sealed.with(14, sealed[14]! ^ 1)

  expect(Buffer.from(sealed).includes("token")).toBe(false)
  expect(Redacted.value(Effect.runSync(secrets.open(sealed, "account 1")))).toBe("a seller's token")
  for (const attempt of [
    other.open(sealed, "account 1"),
    secrets.open(sealed, "account 2"),
    secrets.open(altered, "account 1")
  ]) {
    expect(Effect.runSync(Effect.flip(attempt))._tag).toBe("UnreadableSecret")
  }
})
