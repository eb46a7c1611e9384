import { PgConnection } from "@effect/sql-pg"
import { Context, Effect, Layer, Redacted, Result } from "effect"
import type { SqlError } from "effect/sql"
import { CommandError, commandError } from "../../domain/command-error.ts"
import { lockDataFolder } from "../data-folder.ts"
import { hasCluster } from "../embedded-postgres/cluster.ts"
import { runningServerUrl, startEmbeddedPostgres } from "../embedded-postgres/server.ts"
import { refuseAnothersFolder } from "../folder-owner.ts"
import { Settings } from "../settings/settings.ts"
import { cleanUpAfterKilledCommands } from "../unfinished-work.ts"
import { givesOwnSessions, keepsStartupSettings } from "./pooler.ts"
import { sqlMessage } from "./sql-errors.ts"
import { tlsChoices, type Tls } from "./tls.ts"

export interface Address {
  readonly url: Redacted.Redacted
  readonly ssl: Tls
  readonly isBehindPooler: boolean
}

const connectionFailure = commandError("Cannot connect to PostgreSQL (DATABASE_URL)")

export const cannotConnect = (error: SqlError.SqlError): CommandError => connectionFailure(sqlMessage(error))

const firstWorkingTls = Effect.fnUntraced(function* (url: Redacted.Redacted) {
  const causes = new Set<string>()
  for (const ssl of yield* tlsChoices(Redacted.value(url))) {
    const outcome = yield* Effect.result(Effect.scoped(PgConnection.make({ url, ssl })))
    if (Result.isSuccess(outcome)) return ssl
    causes.add(sqlMessage(outcome.failure))
  }
  return yield* connectionFailure([...causes].join("; "))
})

const sharedSessions = new CommandError({
  message:
    "DATABASE_URL leads to a pooler in transaction mode, where a connection does not keep its schema. " +
    "Use session mode (pool_mode = session), or connect to PostgreSQL directly."
})

const tooFewSessions = connectionFailure("the pooler has no free connection. Raise its pool_size.")

const outsideAddress = Effect.fnUntraced(function* (url: Redacted.Redacted): Effect.fn.Return<Address, CommandError> {
  const config = { url, ssl: yield* firstWorkingTls(url) }
  const [hasOwnSessions, keepsSettings] = yield* Effect.all([
    givesOwnSessions(config),
    keepsStartupSettings(config)
  ]).pipe(
    Effect.mapError(cannotConnect),
    Effect.timeoutOrElse({ duration: "30 seconds", orElse: () => tooFewSessions })
  )
  if (!hasOwnSessions) return yield* sharedSessions
  return { ...config, isBehindPooler: !keepsSettings }
})

const embeddedAddress = (url: Redacted.Redacted): Address => ({ url, ssl: false, isBehindPooler: false })

const cleanUp = Settings.use(({ dataDir, postgres }) => cleanUpAfterKilledCommands(dataDir, postgres))

const ownDatabase = Effect.gen(function* () {
  const { databaseUrl, dataDir, postgres } = yield* Settings
  if (databaseUrl !== undefined) return yield* outsideAddress(databaseUrl)
  yield* lockDataFolder(dataDir)
  yield* refuseAnothersFolder(dataDir)
  return embeddedAddress(yield* startEmbeddedPostgres(dataDir, postgres))
})

// A mistyped folder must not become a new, empty installation that is then backed up as if it were the real one.
const requireInstallation = Effect.gen(function* () {
  const { databaseUrl, dataDir } = yield* Settings
  if (databaseUrl === undefined && !hasCluster(dataDir)) {
    return yield* new CommandError({ message: `There is no Svod database in ${dataDir}. Check SVOD_DATA_DIR.` })
  }
})

const sharedDatabase = Effect.andThen(requireInstallation, ownDatabase).pipe(
  Effect.catchTag("DataFolderInUse", (inUse) =>
    Effect.flatMap(runningServerUrl(inUse.folder), (url) =>
      url === undefined ? inUse : Effect.succeed(embeddedAddress(url))
    )
  )
)

/** How to reach PostgreSQL: by DATABASE_URL, or the server embedded in the data folder. */
export class DatabaseAddress extends Context.Service<DatabaseAddress, Address>()("svod/DatabaseAddress") {
  static readonly layer = Layer.effect(DatabaseAddress, Effect.andThen(cleanUp, ownDatabase))

  /** For short commands, which may use the embedded server of a service that is running. */
  static readonly layerShared = Layer.effect(DatabaseAddress, Effect.andThen(cleanUp, sharedDatabase))
}
