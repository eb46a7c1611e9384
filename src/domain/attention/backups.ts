import type { BackupStatus } from "../backup.ts"
import { type Message, message } from "../language/message.ts"
import type { Concern } from "./items.ts"

export const backupConcerns = ({ warning, failure, items: [newest] }: BackupStatus): Array<Concern> => {
  if (warning === null) return []
  const says = (): Message => {
    if (failure !== null) return message("LAST_BACKUP_FAILED", { failed_at: failure.at })
    if (newest === undefined) return message("BACKUP_NEVER_MADE")
    const { made_at } = newest
    return warning === "files_lost" ? message("BACKUP_LACKS_FILES", { made_at }) : message("BACKUP_IS_OLD", { made_at })
  }
  // Every night's backup lacks the same files, until they are repaired.
  const identity = newest === undefined || warning === "files_lost" ? [] : [newest.made_at]
  return [{ says: says(), identity, action: { code: "open_backups", url: "/backups" } }]
}
