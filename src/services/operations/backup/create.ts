import { createWriteStream, type Stats } from "node:fs"
import { dirname, join, resolve } from "node:path"
import { pipeline } from "node:stream/promises"
import { createGzip } from "node:zlib"
import { Effect, FileSystem, Schedule } from "effect"
import * as tar from "tar"
import { CommandError, commandError } from "../../../domain/command-error.ts"
import { holdLock, SECRET_KEY } from "../../../layers/data-folder.ts"
import { Database, openPool } from "../../../layers/database/database.ts"
import { migrationStatus } from "../../../layers/database/migrations.ts"
import { settleSqlErrors, snapshot } from "../../../layers/database/transaction.ts"
import { giveToOwner } from "../../../layers/folder-owner.ts"
import { flushFolder } from "../../../layers/object-store/folder.ts"
import { release } from "../../../layers/release.ts"
import { Settings } from "../../../layers/settings/settings.ts"
import { BACKUP_LOCK, backupWorkFolder, draftNote, removeBackupWork } from "../../../layers/unfinished-work.ts"
import { MANIFEST, READ_BYTES, TABLES, type Manifest } from "./manifest.ts"
import { expectedObjects, findLostFiles, listObjects, pinObjects } from "./objects.ts"
import { dumpTables } from "./tables.ts"

const anotherIsRunning = new CommandError({ message: "Another backup has been running for an hour. Try again later." })

const awaitTurn = (dataDir: string) => {
  const lock = holdLock(dataDir, BACKUP_LOCK)
  const wait = Effect.retry(lock, {
    schedule: Schedule.spaced("1 second"),
    times: 3600,
    while: ({ _tag }) => _tag === "DataFolderInUse"
  })
  return lock.pipe(
    Effect.catchTag("DataFolderInUse", () =>
      Effect.andThen(Effect.logWarning("Another backup is running. This one waits for it, for up to an hour."), wait)
    ),
    Effect.catchTag("DataFolderInUse", () => anotherIsRunning),
    Effect.andThen(giveToOwner(dataDir, BACKUP_LOCK))
  )
}

// Release 0.1 kept all of a verified version's figures in one row, and a backup may precede the migration.
const backupPool = settleSqlErrors(openPool({ name: "svod-backup", size: 1, largestRow: 512 * 1024 * 1024 }))

const copyDatabase = Effect.fnUntraced(
  function* (folder: string) {
    return { ...(yield* dumpTables(folder)), expected: yield* expectedObjects }
  },
  snapshot,
  Effect.provideServiceEffect(Database, backupPool),
  Effect.scoped
)

/**
 * Pinned files have two names, and of such files tar stores only the first with each number. Windows' file numbers are
 * too long for a double, so different files can seem to share one.
 */
const asSeparateFile = (_path: string, entry: Stats | tar.ReadEntry): boolean => {
  if ("nlink" in entry) entry.nlink = 1
  return true
}

const ARCHIVE = { follow: true, portable: true, strict: true, maxReadSize: READ_BYTES, filter: asSeparateFile }

/** Node's zlib works off the main thread, so the service answers as usual meanwhile. */
const writeArchive = (file: string, folder: string, paths: ReadonlyArray<string>): Effect.Effect<void, CommandError> =>
  Effect.tryPromise({
    try: (signal) =>
      pipeline(
        tar.create({ ...ARCHIVE, cwd: folder }, [...paths]),
        createGzip(),
        createWriteStream(file, { mode: 0o600, flush: true }),
        { signal }
      ),
    catch: commandError(`Cannot write ${file}`)
  })

/** Writes the installation to one file, with whatever stored files are left. The service may be running. */
export const createBackup = Effect.fn("Backup.create")(
  function* (file: string) {
    const fs = yield* FileSystem.FileSystem
    const { dataDir, secretKey, s3Bucket } = yield* Settings
    yield* awaitTurn(dataDir)
    if (yield* fs.exists(file)) return yield* new CommandError({ message: `${file} exists. Choose another name.` })

    const work = backupWorkFolder(dataDir)
    const draft = resolve(`${file}.partial`)
    yield* Effect.acquireRelease(removeBackupWork(dataDir), () =>
      Effect.ignore(removeBackupWork(dataDir), { log: "Warn" })
    )
    yield* fs.makeDirectory(join(work, TABLES), { recursive: true, mode: 0o700 })
    yield* fs.writeFileString(draftNote(dataDir), draft)
    // A folder that cannot be written is better found now than after the copy.
    yield* fs.writeFileString(draft, "", { mode: 0o600 })

    const { applied } = yield* migrationStatus
    // On both sides of the rows, which may refer to a file that has just arrived or to one that is about to go.
    yield* pinObjects(dataDir, work)
    const { expected, ...database } = yield* copyDatabase(join(work, TABLES))
    yield* pinObjects(dataDir, work)
    const lost = s3Bucket === undefined ? yield* findLostFiles(work, expected) : []

    const objects = yield* listObjects(work)
    const keyFile = secretKey === undefined && (yield* fs.exists(join(dataDir, SECRET_KEY))) ? [SECRET_KEY] : []
    for (const name of keyFile) yield* fs.copyFile(join(dataDir, name), join(work, name))

    const manifest: Manifest = { format: 1, release, steps: applied, ...database, objects: objects.length, lost }
    yield* fs.writeFileString(join(work, MANIFEST), JSON.stringify(manifest, null, 2))
    yield* writeArchive(draft, work, [MANIFEST, TABLES, ...keyFile, ...objects])
    yield* fs.rename(draft, file)
    yield* Effect.tryPromise({ try: () => flushFolder(dirname(draft)), catch: commandError(`Cannot write ${file}`) })
    return manifest
  },
  Effect.scoped,
  Effect.catchTag("PlatformError", (error) => Effect.fail(commandError("Cannot write the backup")(error)))
)
