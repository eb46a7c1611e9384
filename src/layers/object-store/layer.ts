import { Effect, Layer } from "effect"
import type { CommandError } from "../../domain/command-error.ts"
import { Settings } from "../settings/settings.ts"
import { makeFolderStore } from "./folder.ts"
import { ObjectStore } from "./object-store.ts"

export const objectStoreLayer: Layer.Layer<ObjectStore, CommandError, Settings> = Layer.effect(
  ObjectStore,
  Effect.gen(function* () {
    const { s3Bucket, dataDir } = yield* Settings
    if (s3Bucket === undefined) return yield* makeFolderStore(dataDir)
    // The SDK is large, so only an installation that uses it loads it.
    const { makeS3Store } = yield* Effect.promise(() => import("./s3.ts"))
    return yield* makeS3Store(s3Bucket)
  })
)
