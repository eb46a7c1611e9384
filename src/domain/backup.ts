import { Schema } from "effect"
import { Timestamp } from "./calendar.ts"
import { commandError, saysDiskIsFull } from "./command-error.ts"
import { ServiceUnavailable } from "./errors.ts"
import { message, Message } from "./language/message.ts"

/** A stored file that a backup could not save as it was uploaded. */
export const LostFile = Schema.Struct({
  name: Schema.String,
  key: Schema.String,
  fault: Schema.Literals(["missing", "damaged"])
}).annotate({ identifier: "LostFile" })
export type LostFile = typeof LostFile.Type

export const Backup = Schema.Struct({
  name: Schema.String,
  kind: Schema.Literals(["nightly", "incomplete", "upgrade"]).annotate({
    description: "`incomplete` is a nightly one that lacks stored files. `upgrade` was made before a migration."
  }),
  made_at: Timestamp,
  size: Schema.Int
}).annotate({ identifier: "Backup" })
export type Backup = typeof Backup.Type

export const BackupFailure = Schema.Struct({
  at: Timestamp,
  code: Schema.Literals(["DISK_FULL", "BACKUP_FAILED"]),
  detail: Schema.String,
  explanation: Schema.NullOr(Message).annotate({ description: "Null for a cause that only `detail` can name." })
})
export type BackupFailure = typeof BackupFailure.Type

export const causeOfFailure = (error: unknown, folder: string): Omit<BackupFailure, "at"> => {
  const detail = commandError("The nightly backup failed")(error).message
  if (saysDiskIsFull(detail)) return { code: "DISK_FULL", detail, explanation: message("BACKUP_HAS_NO_ROOM") }
  const failed = { code: "BACKUP_FAILED", detail } as const
  if (error instanceof ServiceUnavailable && error.dependency === "database") {
    return { ...failed, explanation: message("BACKUP_LACKS_DATABASE") }
  }
  // A file system's error names the path that it failed on.
  return { ...failed, explanation: detail.includes(folder) ? message("BACKUP_FOLDER_UNUSABLE", { folder }) : null }
}

const Schedule = Schema.Literals(["on", "off", "outside_database"])
const Warning = Schema.Literals(["failed", "files_lost", "old"])

export const BackupStatus = Schema.Struct({
  schedule: Schedule.annotate({ description: "With DATABASE_URL it is `outside_database`: Svod makes no backups." }),
  folder: Schema.String,
  warning: Schema.NullOr(Warning),
  failure: Schema.NullOr(BackupFailure).annotate({ description: "Why the last attempt failed. It is repeated." }),
  lost_files: Schema.Array(LostFile).annotate({ description: "The first 100 that the newest backup lacks." }),
  items: Schema.Array(Backup).annotate({ description: "This installation's own backups, newest first." })
}).annotate({ identifier: "BackupStatus" })
export type BackupStatus = typeof BackupStatus.Type

interface Facts {
  readonly newest: Pick<Backup, "made_at"> | undefined
  readonly installedAt: string
  /** The two latest times that the schedule names. */
  readonly slots: { readonly last: Date; readonly beforeLast: Date }
}

const coveredUntil = ({ newest, installedAt }: Facts): Date => new Date(newest?.made_at ?? installedAt)

/** A computer that was off at night catches up when it starts. */
export const isBackupDue = (facts: Facts): boolean => coveredUntil(facts) < facts.slots.last

/** One missed time may be a backup that is being written. */
export const isBackupOld = (facts: Facts): boolean => coveredUntil(facts) < facts.slots.beforeLast

/**
 * Takes backups newest first. Each kind keeps its own number, so that incomplete ones never push out the last that
 * still has a lost file.
 */
export const outdatedBackups = <B extends Pick<Backup, "kind">>(backups: ReadonlyArray<B>, kept: number): Array<B> =>
  [...Map.groupBy(backups, ({ kind }) => kind).values()].flatMap((ofKind) => ofKind.slice(kept))
