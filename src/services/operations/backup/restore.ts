import { createReadStream, createWriteStream } from "node:fs"
import { open } from "node:fs/promises"
import { devNull } from "node:os"
import { join } from "node:path"
import { pipeline } from "node:stream/promises"
import { createGunzip } from "node:zlib"
import { Effect, FileSystem, type Layer } from "effect"
import * as tar from "tar"
import { CommandError, commandError } from "../../../domain/command-error.ts"
import { inDataFolder, lockDataFolder, OBJECTS, SECRET_KEY, type DataFolderInUse } from "../../../layers/data-folder.ts"
import type { Database } from "../../../layers/database/database.ts"
import { applyNextStep, migrateUp } from "../../../layers/database/migrations.ts"
import { tolerate } from "../../../layers/object-store/folder.ts"
import { Settings } from "../../../layers/settings/settings.ts"
import { INSTALLATION, restoredFolder, restoreWorkFolder, settleRestore } from "../../../layers/unfinished-work.ts"
import { READ_BYTES, readManifest, TABLES, type Manifest } from "./manifest.ts"
import { listObjects } from "./objects.ts"
import { loadTables } from "./tables.ts"

const unpack = Effect.fnUntraced(function* (file: string, folder: string) {
  const damaged = commandError(`${file} is not a whole Svod backup`)
  // Node's zlib refuses a file that is cut short or fails its checksum.
  const check = (signal: AbortSignal): Promise<void> =>
    pipeline(createReadStream(file), createGunzip(), createWriteStream(devNull), { signal })
  yield* Effect.tryPromise({ try: check, catch: damaged })
  const manifest = yield* readManifest(file)
  const options = { file, cwd: folder, strict: true, preserveOwner: false, maxReadSize: READ_BYTES }
  yield* Effect.uninterruptible(
    Effect.tryPromise({
      try: () => tar.extract(options, [TABLES, OBJECTS, SECRET_KEY]),
      catch: commandError(`Cannot unpack ${file}`)
    })
  )
  const objects = yield* listObjects(folder)
  if (objects.length !== manifest.objects) return yield* damaged("some stored files are missing")
  // The rows that name these files will survive a power cut, so the files must too.
  yield* inDataFolder(folder, async () => {
    for (const path of [...objects, SECRET_KEY]) {
      await using unpacked = await open(join(folder, path), "r+").catch(tolerate("ENOENT"))
      await unpacked?.sync()
    }
  })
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

/** Builds the installation in a folder of its own and moves it into the data folder only once it is whole. */
export const restoreBackup = Effect.fn("Backup.restore")(
  function* (
    file: string,
    databaseIn: (folder: string) => Layer.Layer<Database | Settings, CommandError | DataFolderInUse>
  ) {
    const fs = yield* FileSystem.FileSystem
    const { dataDir, postgres } = yield* Settings
    yield* lockDataFolder(dataDir)
    yield* settleRestore(dataDir, postgres)
    if ((yield* fs.readDirectory(dataDir)).some((name) => INSTALLATION.includes(name))) {
      return yield* new CommandError({
        message: `${dataDir} already holds an installation, which was left untouched. Set SVOD_DATA_DIR to an empty folder.`
      })
    }
    const work = restoreWorkFolder(dataDir)
    yield* Effect.acquireRelease(fs.makeDirectory(work, { mode: 0o700 }), () =>
      Effect.ignore(settleRestore(dataDir, postgres), { log: "Warn" })
    )
    const manifest = yield* unpack(file, work)
    yield* Effect.provide(fillDatabase(work, manifest), databaseIn(work), { local: true })
    yield* fs.rename(work, restoredFolder(dataDir))
    yield* settleRestore(dataDir, postgres)
    return manifest
  },
  Effect.scoped,
  Effect.catchTag(["PlatformError", "SchemaError"], (error) =>
    Effect.fail(commandError("Cannot restore the backup")(error))
  )
)
