import { NodeCrypto } from "@effect/platform-node"
import { Layer } from "effect"
import { Kdf, Password } from "effect/crypto"

/** Argon2id at 19 MiB and two passes, so that a burst of sign-ins cannot exhaust a small server's memory. */
export const passwordsLayer: Layer.Layer<Password.Password> = Password.layer({
  algorithm: Kdf.argon2id({ memory: 19_456, passes: 2, parallelism: 1 })
}).pipe(Layer.provide(NodeCrypto.layer))
