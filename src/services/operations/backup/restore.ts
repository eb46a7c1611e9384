import { createReadStream, createWriteStream } from "node:fs"
import { devNull } from "node:os"
import { join } from "node:path"
import { pipeline } from "node:stream/promises"
import { createGunzip } from "node:zlib"
import { Effect, FileSystem, Schema, type Layer } from "effect"
import * as tar from "tar"
import { CommandError, commandError } from "../../../domain/command-error.ts"
import { lockDataFolder, type DataFolderInUse } from "../../../layers/data-folder.ts"
import type { Database } from "../../../layers/database/database.ts"
import { applyNextStep, migrateUp } from "../../../layers/database/migrations.ts"
import type { Settings } from "../../../layers/settings/settings.ts"
import { Manifest, MANIFEST, OBJECTS, SECRET_KEY, TABLES } from "./manifest.ts"
import { listObjects } from "./objects.ts"
import { loadTables } from "./tables.ts"

// The cluster moves last: until it is in place, the folder holds no installation.
const INSTALLATION = [OBJECTS, SECRET_KEY, "postgres-password", "postgres"]

const unpack = Effect.fnUntraced(function* (file: string, folder: string) {
  const fs = yield* FileSystem.FileSystem
  const damaged = commandError(`${file} is not a whole Svod backup`)
  const extract = async (): Promise<void> => {
    // A first pass through Node's zlib, which refuses a file that is cut short or fails its checksum.
    await pipeline(createReadStream(file), createGunzip(), createWriteStream(devNull))
    await tar.extract({ file, cwd: folder, strict: true, preserveOwner: false }, [
      MANIFEST,
      TABLES,
      OBJECTS,
      SECRET_KEY
    ])
  }
  yield* Effect.uninterruptible(Effect.tryPromise({ try: extract, catch: damaged }))
  const manifest = yield* fs.readFileString(join(folder, MANIFEST)).pipe(
    Effect.flatMap(Schema.decodeEffect(Schema.fromJsonString(Manifest))),
    Effect.mapError(() => damaged("its manifest is missing or from a newer release"))
  )
  if ((yield* listObjects(folder)).length !== manifest.objects) return yield* damaged("some stored files are missing")
  return manifest
})

const fillDatabase = Effect.fnUntraced(function* (folder: string, manifest: Manifest) {
  for (const step of manifest.steps) {
    if ((yield* applyNextStep) !== step) {
      return yield* new CommandError({
        message: `The backup is from a newer Svod (${manifest.release}). Restore it with that release.`
      })
    }
  }
  yield* loadTables(join(folder, TABLES), manifest)
  yield* migrateUp
})

/** Builds the installation in a folder of its own and moves it into `dataDir` only once it is whole. */
export const restoreBackup = Effect.fn("Backup.restore")(
  function* (
    file: string,
    dataDir: string,
    databaseIn: (folder: string) => Layer.Layer<Database | Settings, CommandError | DataFolderInUse>
  ) {
    const fs = yield* FileSystem.FileSystem
    yield* lockDataFolder(dataDir)
    if ((yield* fs.readDirectory(dataDir)).some((name) => INSTALLATION.includes(name))) {
      return yield* new CommandError({
        message: `${dataDir} already holds an installation, which was left untouched. Set SVOD_DATA_DIR to an empty folder.`
      })
    }
    const staging = yield* fs.makeTempDirectoryScoped({ directory: dataDir, prefix: "restore-" })
    const manifest = yield* unpack(file, staging)
    yield* Effect.provide(fillDatabase(staging, manifest), databaseIn(staging), { local: true })

    const present = yield* fs.readDirectory(staging)
    yield* Effect.uninterruptible(
      Effect.forEach(
        INSTALLATION.filter((name) => present.includes(name)),
        (name) => fs.rename(join(staging, name), join(dataDir, name))
      )
    )
    return manifest
  },
  Effect.scoped,
  Effect.catchTag(["PlatformError", "SchemaError"], (error) =>
    Effect.fail(commandError("Cannot restore the backup")(error))
  )
)
