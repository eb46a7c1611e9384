import { existsSync, realpathSync } from "node:fs"
import { basename, join, resolve } from "node:path"
import { Clock, Context, Cron, DateTime, Effect, FileSystem, Layer, Ref, Schema } from "effect"
import { requireAdmin } from "../../../domain/access/actor.ts"
import {
  type Backup,
  type BackupFailure,
  type BackupStatus,
  causeOfFailure,
  isBackupDue,
  isBackupOld,
  type LostFile,
  outdatedBackups
} from "../../../domain/backup.ts"
import { Timestamp } from "../../../domain/calendar.ts"
import { CommandError, commandError } from "../../../domain/command-error.ts"
import { Database } from "../../../layers/database/database.ts"
import { migrateUp, migrationStatus } from "../../../layers/database/migrations.ts"
import { oneRow } from "../../../layers/database/rows.ts"
import { snapshot } from "../../../layers/database/transaction.ts"
import { Secrets } from "../../../layers/secrets.ts"
import { Settings } from "../../../layers/settings/settings.ts"
import { createBackup } from "./create.ts"
import { describeLostFiles, readManifest } from "./manifest.ts"

// The folder itself is the record of what was made: a full disk or an old schema could not take another.

/** In memory alone. A restarted service finds the backup still due, and tries again at once. */
export class LastBackupFailure extends Context.Service<LastBackupFailure, Ref.Ref<BackupFailure | null>>()(
  "svod/LastBackupFailure"
) {
  static readonly layer = Layer.effect(LastBackupFailure, Ref.make<BackupFailure | null>(null))
}

const backupFolder = Effect.map(Settings, ({ backupDir, dataDir }) => resolve(backupDir ?? join(dataDir, "backups")))

// With its mark in each name, an installation never removes or counts on another's backups in a shared folder.
const readInstallation = Effect.gen(function* () {
  const sql = yield* Database
  const { backupDir, dataDir } = yield* Settings
  // A copy of a data folder has its original's identifier, so there the folder's path is part of the mark.
  const place = backupDir === undefined ? "" : realpathSync.native(dataDir)
  return yield* oneRow(
    Schema.Struct({ mark: Schema.String, installedAt: Timestamp }),
    sql`
      SELECT left(md5(system_identifier::text || ${place}::text), 6) AS mark,
        (SELECT min(applied_at) FROM schema_migrations) AS "installedAt"
      FROM pg_control_system()`
  )
}).pipe(snapshot)

const NAME =
  /^svod-(?<day>[\d-]{10})T(?<time>\d{6})Z-(?<mark>\w{6})-(?<label>nightly|incomplete|before-\d{4})\.tar\.gz$/u

const fileName = (now: DateTime.Utc, mark: string, label: string): string =>
  `svod-${DateTime.formatIso(now).slice(0, 19).replaceAll(":", "")}Z-${mark}-${label}.tar.gz`

const CLOCK_SLACK_MS = 3_600_000

/** Newest first. One that a wrong clock dated ahead is left out: it would pass for the newest until that day. */
const listBackups = Effect.fnUntraced(
  function* (mark: string) {
    const fs = yield* FileSystem.FileSystem
    const folder = yield* backupFolder
    const names = existsSync(folder) ? yield* fs.readDirectory(folder) : []
    const backups: Array<Backup & { readonly label: string }> = []
    for (const name of names.toSorted().toReversed()) {
      const { day, time = "", label = "", mark: itsMark } = NAME.exec(name)?.groups ?? {}
      if (itsMark !== mark) continue
      backups.push({
        name,
        label,
        kind: label === "nightly" || label === "incomplete" ? label : "upgrade",
        made_at: `${day}T${time.replace(/(..)(..)(..)/u, "$1:$2:$3")}.000Z`,
        size: Number((yield* fs.stat(join(folder, name))).size)
      })
    }
    const latest = (yield* Clock.currentTimeMillis) + CLOCK_SLACK_MS
    return backups.filter(({ made_at }) => Date.parse(made_at) <= latest)
  },
  Effect.mapError(commandError("Cannot read the folder of backups (SVOD_BACKUP_DIR)"))
)

const makeBackup = Effect.fnUntraced(
  function* (label: string) {
    const fs = yield* FileSystem.FileSystem
    const { backupsKept } = yield* Settings
    const folder = yield* backupFolder
    const { mark } = yield* readInstallation
    const now = yield* DateTime.now
    yield* fs.makeDirectory(folder, { recursive: true, mode: 0o700 })

    const file = join(folder, fileName(now, mark, label))
    const { lost = [] } = yield* createBackup(file)
    yield* lost.length > 0 ? Effect.logError(describeLostFiles(lost)) : Effect.logInfo(`Wrote the backup ${file}`)
    if (lost.length > 0 && label === "nightly") yield* fs.rename(file, join(folder, fileName(now, mark, "incomplete")))

    // A migration that fails at every start must not push out the backups from before it.
    const isRepeat = (backup: Backup & { label: string }): boolean =>
      backup.kind === "upgrade" && backup.label === label && backup.name !== basename(file)
    const backups = yield* listBackups(mark)
    const distinct = backups.filter((backup) => !isRepeat(backup))
    for (const { name } of [...backups.filter(isRepeat), ...outdatedBackups(distinct, backupsKept)]) {
      yield* fs.remove(join(folder, name))
    }
  },
  Effect.catchTag("PlatformError", (error) => Effect.fail(commandError("Cannot use SVOD_BACKUP_DIR")(error)))
)

/** An embedded installation that has data is backed up first, and is not migrated if that fails. */
export const migrateAfterBackup = Effect.gen(function* () {
  const { databaseUrl, backupsKept } = yield* Settings
  if (databaseUrl !== undefined || backupsKept === 0) return yield* migrateUp
  const { applied, pending } = yield* migrationStatus
  if (applied.length > 0 && pending[0] !== undefined) {
    yield* Effect.logInfo("Making a backup before the database is migrated")
    yield* Effect.mapError(
      makeBackup(`before-${pending[0].slice(0, 4)}`),
      ({ message }) =>
        new CommandError({
          message: `The database was not migrated, since its backup failed. ${message} Mend that, or go on without a backup by SVOD_BACKUPS_KEPT=0.`
        })
    )
  }
  return yield* migrateUp
})

/** Undefined when Svod makes no nightly backups. */
export const backupSchedule = Effect.map(Settings, ({ databaseUrl, backupCron, backupsKept }) =>
  databaseUrl !== undefined || backupCron === "off" || backupsKept === 0 ? undefined : backupCron
)

const slotsOf = (cron: Cron.Cron, now: number): { last: Date; beforeLast: Date } => {
  const last = Cron.prev(cron, Cron.next(cron, now))
  return { last, beforeLast: Cron.prev(cron, last) }
}

/** Gives whether all is well. A failure is kept for the administrators. */
export const backUpIfDue = Effect.fnUntraced(function* (cron: Cron.Cron) {
  const failure = yield* LastBackupFailure
  const { mendKeyFile } = yield* Secrets
  const { mark, installedAt } = yield* readInstallation
  const slots = slotsOf(cron, yield* Clock.currentTimeMillis)
  const attempt = Effect.flatMap(listBackups(mark), ([newest]) =>
    isBackupDue({ newest, installedAt, slots }) ? Effect.andThen(mendKeyFile, makeBackup("nightly")) : Effect.void
  )
  const noteFailure = Effect.fnUntraced(function* (error: unknown) {
    const cause = causeOfFailure(error, yield* backupFolder)
    yield* Ref.set(failure, { at: DateTime.formatIso(yield* DateTime.now), ...cause })
    yield* Effect.logError(cause.detail)
    return false
  })
  return yield* attempt.pipe(
    Effect.andThen(Ref.set(failure, null)),
    Effect.as(true),
    Effect.catch(noteFailure),
    Effect.catchDefect(noteFailure)
  )
})

const LOST_FILES_SHOWN = 100

/** The warning stands even if the backup cannot say which files they are. */
const lostFilesOf = (file: string): Effect.Effect<ReadonlyArray<LostFile>> =>
  readManifest(file).pipe(
    Effect.map(({ lost = [] }) => lost),
    Effect.catch(({ message }) => Effect.as(Effect.logWarning(message), []))
  )

export const readBackupStatus = Effect.fn("Backup.status")(function* () {
  yield* requireAdmin
  const { databaseUrl } = yield* Settings
  const folder = yield* backupFolder
  const nothing: BackupStatus = { schedule: "off", folder, warning: null, failure: null, lost_files: [], items: [] }
  if (databaseUrl !== undefined) return { ...nothing, schedule: "outside_database" as const }

  const { mark, installedAt } = yield* readInstallation
  // The nightly attempt meets the same error, and reports it.
  const items = yield* Effect.orElseSucceed(listBackups(mark), () => [])
  const cron = yield* backupSchedule
  if (cron === undefined) return { ...nothing, items }

  const [newest] = items
  const failure = yield* Effect.flatMap(LastBackupFailure, Ref.get)
  const isIncomplete = newest?.kind === "incomplete"
  const lost = isIncomplete ? yield* lostFilesOf(join(folder, newest.name)) : []
  const isOld = isBackupOld({ newest, installedAt, slots: slotsOf(cron, yield* Clock.currentTimeMillis) })
  const status: BackupStatus = {
    schedule: "on",
    folder,
    warning: failure !== null ? "failed" : isIncomplete ? "files_lost" : isOld ? "old" : null,
    failure,
    lost_files: lost.slice(0, LOST_FILES_SHOWN),
    items
  }
  return status
})
