import { statfs } from "node:fs/promises"
import { Context, Effect, Layer } from "effect"
import { Settings } from "./settings/settings.ts"

// PostgreSQL stops when it cannot add 16 MB to its journal.
const LEAST_ROOM_BYTES = 32 * 1024 * 1024

/** A folder that cannot be measured is left to fail with its own error. */
export const hasNoRoom = (folder: string): Effect.Effect<boolean> =>
  Effect.tryPromise(() => statfs(folder)).pipe(
    Effect.match({ onSuccess: ({ bavail, bsize }) => bavail * bsize < LEAST_ROOM_BYTES, onFailure: () => false })
  )

/** A reference and not a service, so that whatever reports an outage can ask without needing anything. */
const DiskCheck = Context.Reference<Effect.Effect<boolean>>("svod/DiskCheck", {
  defaultValue: () => Effect.succeed(false)
})

export const isDiskFull: Effect.Effect<boolean> = Effect.flatten(Effect.service(DiskCheck))

/** Watches the data folder, if the database or the files are kept there. */
export const diskLayer: Layer.Layer<never, never, Settings> = Layer.effect(
  DiskCheck,
  Effect.map(Settings, ({ dataDir, databaseUrl, s3Bucket }) =>
    databaseUrl === undefined || s3Bucket === undefined ? hasNoRoom(dataDir) : Effect.succeed(false)
  )
)
