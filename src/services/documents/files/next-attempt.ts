import { Effect } from "effect"
import type { Change } from "../../../domain/audit/event.ts"
import { RetryCandidate } from "../../../domain/documents/retry.ts"
import { JobId, type FileId } from "../../../domain/ids.ts"
import { Database } from "../../../layers/database/database.ts"
import { allRows } from "../../../layers/database/rows.ts"
import { recordChanges } from "../../audit/record.ts"
import { fileEvent } from "../event.ts"
import { queueJobs } from "./queue-jobs.ts"

/** A file with the job that was its current one before any lock. */
interface Selected {
  readonly file_id: FileId
  readonly job_id: JobId
}

/** Locks the selected jobs and files, then reads the files again, by id. A newer job is reported and never locked. */
export const lockForRetry = Effect.fnUntraced(function* (selected: ReadonlyArray<Selected>) {
  const sql = yield* Database
  const jobIds = selected.map(({ job_id }) => job_id)
  const fileIds = selected.map(({ file_id }) => file_id)
  // Jobs before files: the reply consumer and the sweeper lock in this order.
  yield* sql`SELECT FROM recognition_jobs WHERE id = ANY(${jobIds}::uuid[]) ORDER BY id FOR UPDATE`
  yield* sql`SELECT FROM stored_files WHERE id = ANY(${fileIds}::uuid[]) ORDER BY id FOR UPDATE`
  return yield* allRows(
    RetryCandidate,
    sql`
      SELECT f.id AS file_id, f.status AS file_status, f.legal_entity_id, f.consolidation_id,
             EXISTS (SELECT FROM documents WHERE file_id = f.id) AS has_documents,
             j.id <> selected.job_id AS job_changed,
             j.id AS job_id, j.status AS job_status, j.attempt, j.max_attempts, j.pipeline, j.error_code
      FROM unnest(${fileIds}::uuid[], ${jobIds}::uuid[]) AS selected (file_id, job_id)
      JOIN stored_files f ON f.id = selected.file_id
      JOIN recognition_jobs j ON j.id = f.current_job_id
      ORDER BY f.id`
  )
})

const reprocessed = (file: RetryCandidate, after_value: object): Change => ({
  ...fileEvent("FILE_REPROCESS", file.file_id, file.legal_entity_id),
  before_value: { job_id: file.job_id, attempt: file.attempt, status: file.job_status, error_code: file.error_code },
  after_value
})

/** Gives each locked file a new job and an event, in three statements. `noted` is added to every event. */
export const queueNextAttempts = Effect.fnUntraced(function* (
  files: ReadonlyArray<RetryCandidate>,
  noted: object = {}
) {
  const sql = yield* Database
  const retries = files.map((file) => {
    const { file_id, max_attempts, pipeline } = file
    const job = { id: JobId.make(crypto.randomUUID()), file_id, attempt: file.attempt + 1, max_attempts, pipeline }
    return { job, event: reprocessed(file, { job_id: job.id, attempt: job.attempt, ...noted }) }
  })
  const jobs = retries.map(({ job }) => job)
  yield* queueJobs(jobs)
  yield* sql`
    UPDATE stored_files f SET status = 'UPLOADED', current_job_id = job.id
    FROM unnest(${jobs.map((job) => job.id)}::uuid[], ${jobs.map((job) => job.file_id)}::uuid[]) AS job (id, file_id)
    WHERE f.id = job.file_id`
  yield* recordChanges(retries.map(({ event }) => event))
})
