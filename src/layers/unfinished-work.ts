import { existsSync } from "node:fs"
import { readFile, rename, rm } from "node:fs/promises"
import { join } from "node:path"
import { Effect } from "effect"
import type { CommandError } from "../domain/command-error.ts"
import { holdLock, inDataFolder, lockDataFolder, OBJECTS, SECRET_KEY } from "./data-folder.ts"
import { CLUSTER, PASSWORD } from "./embedded-postgres/cluster.ts"
import type { PostgresChoice } from "./embedded-postgres/installation.ts"
import { stopAbandonedServer } from "./embedded-postgres/server.ts"

// A backup and a restore each work in a folder of their own inside the data folder. One that is there while nobody
// holds its lock was left by a killed command.

export const BACKUP_LOCK = "backup-lock"

export const backupWorkFolder = (dataDir: string): string => join(dataDir, "unfinished-backup")

/** Holds the path of the archive that is being written, which lies outside the work folder. */
export const draftNote = (dataDir: string): string => join(backupWorkFolder(dataDir), "draft-path")

const warnOfLeftover = ({ message }: CommandError): Effect.Effect<void> =>
  Effect.logWarning(`Remove what an unfinished backup left. ${message}`)

/** Needs `BACKUP_LOCK`. */
export const removeBackupWork = Effect.fnUntraced(function* (dataDir: string) {
  // The draft's disk may be gone or closed by now, which must not stop the next backup.
  yield* inDataFolder(dataDir, async () => {
    const draft = existsSync(draftNote(dataDir)) ? await readFile(draftNote(dataDir), "utf8") : ""
    if (draft.endsWith(".partial") && existsSync(draft)) await rm(draft)
  }).pipe(Effect.catch(warnOfLeftover))
  yield* inDataFolder(dataDir, () => rm(backupWorkFolder(dataDir), { recursive: true, force: true, maxRetries: 10 }))
})

// The cluster moves last: until it is in place, the folder holds no installation.
export const INSTALLATION = [OBJECTS, SECRET_KEY, PASSWORD, CLUSTER]

export const restoreWorkFolder = (dataDir: string): string => join(dataDir, "unfinished-restore")

/** The work folder gets this name once the installation in it is whole. */
export const restoredFolder = (dataDir: string): string => join(dataDir, "finished-restore")

/** Moves a whole restore into place, and removes any other with its server. Needs the data folder's lock. */
export const settleRestore = Effect.fnUntraced(function* (dataDir: string, choice: PostgresChoice) {
  yield* stopAbandonedServer(restoreWorkFolder(dataDir), choice)
  yield* inDataFolder(dataDir, async () => {
    for (const name of INSTALLATION) {
      const restored = join(restoredFolder(dataDir), name)
      if (existsSync(restored)) await rename(restored, join(dataDir, name))
    }
    for (const folder of [restoredFolder(dataDir), restoreWorkFolder(dataDir)]) {
      await rm(folder, { recursive: true, force: true, maxRetries: 10 })
    }
  })
}, Effect.uninterruptible)

/** Every command begins with this. Work that is still going on is left alone. */
export const cleanUpAfterKilledCommands = (
  dataDir: string,
  choice: PostgresChoice
): Effect.Effect<void, CommandError> =>
  Effect.gen(function* () {
    if (existsSync(backupWorkFolder(dataDir))) {
      const remove = Effect.andThen(holdLock(dataDir, BACKUP_LOCK), removeBackupWork(dataDir))
      yield* Effect.catchTag(remove, "CommandError", warnOfLeftover)
    }
    if (existsSync(restoreWorkFolder(dataDir)) || existsSync(restoredFolder(dataDir))) {
      yield* lockDataFolder(dataDir)
      yield* settleRestore(dataDir, choice)
    }
  }).pipe(
    Effect.scoped,
    Effect.catchTag("DataFolderInUse", () => Effect.void)
  )
