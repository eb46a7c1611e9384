import { Layer } from "effect"
import type { CommandError } from "../domain/command-error.ts"
import type { DataFolderInUse } from "../layers/data-folder.ts"
import { DatabaseAddress } from "../layers/database/address.ts"
import { Database, LargestRow } from "../layers/database/database.ts"
import { Settings, type Environment } from "../layers/settings/settings.ts"

type CommandDatabase = Layer.Layer<Database | Settings, CommandError | DataFolderInUse>

/** The database for a command that must have an embedded installation to itself. */
export const ownDatabase = (env: Environment): CommandDatabase =>
  Database.layer.pipe(Layer.provide(DatabaseAddress.layer), Layer.provideMerge(Settings.layer(env)))

/** The database for a command that may run beside the service. */
export const sharedDatabase = (env: Environment): CommandDatabase =>
  Database.layer.pipe(Layer.provide(DatabaseAddress.layerShared), Layer.provideMerge(Settings.layer(env)))

/** A backup may precede the migration, and release 0.1 kept all of a verified version's figures in one row. */
export const backupDatabase = (env: Environment): CommandDatabase =>
  sharedDatabase(env).pipe(Layer.provide(Layer.succeed(LargestRow, 512 * 1024 * 1024)))
