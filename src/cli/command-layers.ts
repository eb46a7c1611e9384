import { Layer } from "effect"
import type { CommandError } from "../domain/command-error.ts"
import type { DataFolderInUse } from "../layers/data-folder.ts"
import { DatabaseAddress } from "../layers/database/address.ts"
import { Database } from "../layers/database/database.ts"
import { Settings, type Environment } from "../layers/settings/settings.ts"

type CommandDatabase = Layer.Layer<Database | DatabaseAddress | Settings, CommandError | DataFolderInUse>

/** The database for a command that must have an embedded installation to itself. */
export const ownDatabase = (env: Environment): CommandDatabase =>
  Database.layer.pipe(Layer.provideMerge(DatabaseAddress.layer), Layer.provideMerge(Settings.layer(env)))

/** The database for a command that may run beside the service. */
export const sharedDatabase = (env: Environment): CommandDatabase =>
  Database.layer.pipe(Layer.provideMerge(DatabaseAddress.layerShared), Layer.provideMerge(Settings.layer(env)))
