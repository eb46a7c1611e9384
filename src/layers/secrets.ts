import { createCipheriv, createDecipheriv, createHmac, randomBytes } from "node:crypto"
import { Context, Effect, Layer, Redacted, Schema } from "effect"
import { CommandError } from "../domain/command-error.ts"
import { generatedSecret, SECRET_KEY, storedSecret, storeSecret } from "./data-folder.ts"
import { Settings } from "./settings/settings.ts"

export class UnreadableSecret extends Schema.TaggedError<UnreadableSecret>()("UnreadableSecret", {}) {}

const NONCE_BYTES = 12
const TAG_BYTES = 16

const loadKey = Effect.gen(function* () {
  const { secretKey, databaseUrl, dataDir } = yield* Settings
  if (secretKey !== undefined) return secretKey
  if (databaseUrl === undefined) return yield* generatedSecret(dataDir, SECRET_KEY)
  return yield* new CommandError({
    message: "SVOD_SECRET_KEY is required with DATABASE_URL: 64 hex digits, such as from `openssl rand -hex 32`."
  })
})

const mendKeyFile = Effect.fnUntraced(function* ({ secretKey, dataDir }: Settings["Service"], key: Redacted.Redacted) {
  if (secretKey !== undefined || (yield* storedSecret(dataDir, SECRET_KEY)) !== undefined) return
  yield* storeSecret(dataDir, SECRET_KEY, key)
  yield* Effect.logWarning(`${SECRET_KEY} had gone from the data folder, and was written again from memory.`)
})

/**
 * AES-256-GCM for secrets that Svod must read back. `owner` ties a sealed value to its row. One that is sealed with a
 * `passphrase` cannot be opened by the service's key alone.
 */
export class Secrets extends Context.Service<
  Secrets,
  {
    readonly seal: (secret: Redacted.Redacted, owner: string, passphrase?: string) => Uint8Array
    readonly open: (
      sealed: Uint8Array,
      owner: string,
      passphrase?: string
    ) => Effect.Effect<Redacted.Redacted, UnreadableSecret>
    /** Writes a generated key to its file again, if that was lost while the service ran. */
    readonly mendKeyFile: Effect.Effect<void, CommandError>
  }
>()("svod/Secrets") {
  static readonly layer = Layer.effect(
    Secrets,
    Effect.zipWith(Settings, loadKey, (settings, hex) => {
      const key = Buffer.from(Redacted.value(hex), "hex")
      const keyWith = (passphrase: string | undefined): Buffer =>
        passphrase === undefined ? key : createHmac("sha256", key).update(passphrase).digest()
      return Secrets.of({
        mendKeyFile: mendKeyFile(settings, hex),
        seal: (secret, owner, passphrase) => {
          const nonce = randomBytes(NONCE_BYTES)
          const cipher = createCipheriv("aes-256-gcm", keyWith(passphrase), nonce).setAAD(Buffer.from(owner))
          return Buffer.concat([nonce, cipher.update(Redacted.value(secret)), cipher.final(), cipher.getAuthTag()])
        },
        open: (sealed, owner, passphrase) =>
          Effect.try({
            try: () => {
              const decipher = createDecipheriv("aes-256-gcm", keyWith(passphrase), sealed.subarray(0, NONCE_BYTES))
                .setAAD(Buffer.from(owner))
                .setAuthTag(sealed.subarray(-TAG_BYTES))
              const body = decipher.update(sealed.subarray(NONCE_BYTES, -TAG_BYTES))
              return Redacted.make(Buffer.concat([body, decipher.final()]).toString())
            },
            catch: () => new UnreadableSecret()
          })
      })
    })
  )
}
