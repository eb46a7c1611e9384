import { join, resolve } from "node:path"
import { Effect, FileSystem } from "effect"
import * as tar from "tar"
import { CommandError, commandError } from "../../../domain/command-error.ts"
import { migrationStatus } from "../../../layers/database/migrations.ts"
import { release } from "../../../layers/release.ts"
import { Settings } from "../../../layers/settings/settings.ts"
import { MANIFEST, SECRET_KEY, TABLES, type Manifest } from "./manifest.ts"
import { listObjects, pinObjects } from "./objects.ts"
import { dumpTables } from "./tables.ts"

/** Writes the installation to one file. The service may be running. */
export const createBackup = Effect.fn("Backup.create")(
  function* (file: string) {
    const fs = yield* FileSystem.FileSystem
    const { dataDir, secretKey } = yield* Settings
    if (yield* fs.exists(file)) return yield* new CommandError({ message: `${file} exists. Choose another name.` })

    const staging = yield* fs.makeTempDirectoryScoped({ directory: dataDir, prefix: "backup-" })
    yield* fs.makeDirectory(join(staging, TABLES))
    const { applied } = yield* migrationStatus
    // On both sides of the rows, which may refer to a file that has just arrived or to one that is about to go.
    yield* pinObjects(dataDir, staging)
    const database = yield* dumpTables(join(staging, TABLES))
    yield* pinObjects(dataDir, staging)

    const objects = yield* listObjects(staging)
    const keyFile = secretKey === undefined && (yield* fs.exists(join(dataDir, SECRET_KEY))) ? [SECRET_KEY] : []
    for (const name of keyFile) yield* fs.symlink(join(dataDir, name), join(staging, name))

    const manifest: Manifest = { format: 1, release, steps: applied, ...database, objects: objects.length }
    yield* fs.writeFileString(join(staging, MANIFEST), JSON.stringify(manifest, null, 2))

    const draft = resolve(`${file}.partial`)
    yield* Effect.addFinalizer(() => Effect.orDie(fs.remove(draft, { force: true })))
    const output = yield* fs.open(draft, { flag: "w", mode: 0o600 })
    const options = { file: draft, cwd: staging, gzip: true, follow: true, portable: true, strict: true }
    yield* Effect.tryPromise({
      try: () => tar.create(options, [MANIFEST, TABLES, ...keyFile, ...objects]),
      catch: commandError(`Cannot write ${file}`)
    })
    yield* output.sync
    yield* fs.rename(draft, file)
    return manifest
  },
  Effect.scoped,
  Effect.catchTag("PlatformError", (error) => Effect.fail(commandError("Cannot write the backup")(error)))
)
