import { Context, Effect, Layer, type Redacted } from "effect"
import { CommandError } from "../../domain/command-error.ts"
import { lockDataFolder } from "../data-folder.ts"
import { clusterIn, clusterUrl, hasCluster, readPidFile } from "../embedded-postgres/cluster.ts"
import { startEmbeddedPostgres } from "../embedded-postgres/server.ts"
import { Settings } from "../settings/settings.ts"

const ownDatabase = Effect.gen(function* () {
  const { databaseUrl, dataDir } = yield* Settings
  if (databaseUrl !== undefined) return databaseUrl
  yield* lockDataFolder(dataDir)
  return yield* startEmbeddedPostgres(dataDir)
})

// A mistyped folder must not become a new, empty installation that is then backed up as if it were the real one.
const requireInstallation = Effect.gen(function* () {
  const { databaseUrl, dataDir } = yield* Settings
  if (databaseUrl === undefined && !hasCluster(dataDir)) {
    return yield* new CommandError({ message: `There is no Svod database in ${dataDir}. Check SVOD_DATA_DIR.` })
  }
})

const sharedDatabase = Effect.andThen(requireInstallation, ownDatabase).pipe(
  Effect.catchTag(
    "DataFolderInUse",
    Effect.fnUntraced(function* (inUse) {
      const cluster = yield* clusterIn(inUse.folder)
      const server = yield* readPidFile(cluster)
      return server?.isReady ? clusterUrl(cluster, server.port) : yield* inUse
    })
  )
)

/** The URL of PostgreSQL: DATABASE_URL, or the server embedded in the data folder. */
export class DatabaseAddress extends Context.Service<DatabaseAddress, Redacted.Redacted>()("svod/DatabaseAddress") {
  static readonly layer = Layer.effect(DatabaseAddress, ownDatabase)

  /** For short commands, which may use the embedded server of a service that is running. */
  static readonly layerShared = Layer.effect(DatabaseAddress, sharedDatabase)
}
