// Which failed imports still need somebody, and whether the nightly sync has stopped.
import { Cron, Schema, Struct } from "effect"
import { type Dates, isCovered, Timestamp } from "../calendar.ts"
import { WbAccountId } from "../ids.ts"
import { isUnfinished, RESUMABLE_DAYS, SingleImport } from "../wb/imports/import.ts"
import { idInNames } from "../wb/portal/file-reports.ts"

const HOUR_MS = 3_600_000

/** An import cannot be deleted, so one that can never succeed has to leave by age. Missing reports stay listed. */
export const FAILURE_SHOWN_DAYS = 30

export const RecentImport = Schema.Struct(
  Struct.pick(SingleImport.fields, [
    "id",
    "account_id",
    "kind",
    "source",
    "origin",
    "status",
    "date_from",
    "date_to",
    "file_name",
    "error_code",
    "error_explanation",
    "finished_at"
  ])
)
export type RecentImport = typeof RecentImport.Type

export const datesOf = (jobs: ReadonlyArray<RecentImport>): Array<Dates> =>
  jobs.flatMap(({ date_from, date_to }) => (date_from === null || date_to === null ? [] : [{ date_from, date_to }]))

/** A report that is downloaded again gets “ (1)” added to its name, or comes as an archive, and keeps its number. */
const reportInFile = ({ file_name }: RecentImport): string | null =>
  file_name && (idInNames({ names: [file_name] }) ?? file_name)

const isSuperseded = (failed: RecentImport, later: ReadonlyArray<RecentImport>): boolean => {
  if (failed.source === "file" && later.some((job) => reportInFile(job) === reportInFile(failed))) return true
  const [dates] = datesOf([failed])
  if (dates === undefined) return false
  // A later failure from the API is listed in this one's place.
  const standIns = later.filter(({ status, source }) =>
    status === "failed" ? source === "api" && failed.source === "api" : status !== "cancelled"
  )
  // Each night asks for days that have moved on by one, so it never covers the first day of the night before.
  const wanted = failed.origin === "nightly" ? { ...dates, date_from: dates.date_to } : dates
  return isCovered(wanted, datesOf(standIns))
}

/** Of one account's imports, the failed ones whose work no later import has taken over. */
export const openFailures = (imports: ReadonlyArray<RecentImport>, now: Date): Array<RecentImport> =>
  imports.filter((job) => {
    const { status, finished_at: failedAt } = job
    if (status !== "failed" || failedAt === null) return false
    const shownDays = job.source === "file" ? RESUMABLE_DAYS : FAILURE_SHOWN_DAYS
    if (now.getTime() - Date.parse(failedAt) > shownDays * 24 * HOUR_MS) return false
    const isLater = (other: RecentImport): boolean => isUnfinished(other) || (other.finished_at ?? "") > failedAt
    const later = imports.filter((other) => other.kind === job.kind && isLater(other))
    return !isSuperseded(job, later)
  })

export const SyncState = Schema.Struct({
  account_id: WbAccountId,
  /** When an import from the API last ended, in whatever way. */
  last_ended_at: Schema.NullOr(Timestamp),
  /** An import is running, was queued just now, or waits for a time that is still to come. */
  is_busy: Schema.Boolean
})
export type SyncState = typeof SyncState.Type

const HOURS_FOR_A_SYNC = 3

export const isSyncOverdue = ({ last_ended_at, is_busy }: SyncState, schedule: Cron.Cron, now: Date): boolean => {
  if (last_ended_at === null || is_busy) return false
  const due = Cron.next(schedule, new Date(last_ended_at))
  return now.getTime() > due.getTime() + HOURS_FOR_A_SYNC * HOUR_MS
}
