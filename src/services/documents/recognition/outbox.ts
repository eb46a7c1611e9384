import { Effect, Schema } from "effect"
import { Timestamp } from "../../../domain/calendar.ts"
import { JobStatus } from "../../../domain/documents/job.ts"
import { resultKeyOf, SCHEMA_VERSION, type RecognitionRequest } from "../../../domain/documents/recognition/contract.ts"
import { admit, repeatAfterMs } from "../../../domain/documents/recognition/sending.ts"
import { JobId } from "../../../domain/ids.ts"
import { Database } from "../../../layers/database/database.ts"
import { tryAdvisoryLock } from "../../../layers/database/locks.ts"
import { allRows } from "../../../layers/database/rows.ts"
import { briefTransaction } from "../../../layers/database/transaction.ts"
import { Settings } from "../../../layers/settings/settings.ts"

/** Replicas share it; installations that share a bus but not a schema do not. */
export const replySubject = Effect.map(
  Settings,
  ({ natsRequestSubject, dbSchema }) => `${natsRequestSubject}.reply.${dbSchema}`
)

const Sized = Schema.Struct({ id: JobId, size: Schema.Int })

/** Starts the clock of as many queued jobs as there is room for. */
const admitQueuedJobs = Effect.fnUntraced(function* () {
  const sql = yield* Database
  const { recognitionMaxInFlight, recognitionReplyTimeoutMs, natsRequestSubject } = yield* Settings
  const queued = yield* sql`SELECT 1 FROM recognition_jobs WHERE status = 'queued' LIMIT 1`
  // One publisher at a time, or two could each see the same room.
  if (queued.length === 0 || !(yield* tryAdvisoryLock("outbox"))) return
  const jobs = sql`
    SELECT job.id, file.size FROM recognition_jobs job JOIN stored_files file ON file.id = job.file_id`
  const waiting = yield* allRows(
    Sized,
    sql`${jobs} WHERE job.status = 'queued' ORDER BY job.seq LIMIT ${recognitionMaxInFlight}
        FOR NO KEY UPDATE OF job, file SKIP LOCKED`
  )
  const inFlight = yield* allRows(Sized, sql`${jobs} WHERE job.status IN ('sent', 'accepted')`)
  const ids = admit(waiting, inFlight, recognitionMaxInFlight).map(({ id }) => id)
  yield* sql`
    WITH sent AS (
      UPDATE recognition_jobs
      SET status = 'sent', request_subject = ${natsRequestSubject},
        reply_deadline = clock_timestamp() + ${recognitionReplyTimeoutMs}::integer * interval '1 millisecond'
      WHERE id = ANY(${ids}::uuid[]) AND status = 'queued' RETURNING file_id)
    UPDATE stored_files SET status = 'PROCESSING' WHERE id IN (SELECT file_id FROM sent) AND status = 'UPLOADED'`
})

const Due = Schema.Struct({
  ...Sized.fields,
  status: JobStatus,
  attempt: Schema.Int,
  pipeline: Schema.String,
  reply_deadline: Timestamp,
  sends: Schema.Int,
  object_key: Schema.String,
  name: Schema.String,
  sha256: Schema.String
})

/** The requests to publish now. Each is already booked for a repeat, so a crash before publishing loses nothing. */
export const claimDueRequests = Effect.fnUntraced(function* () {
  const sql = yield* Database
  const { recognitionReplyTimeoutMs } = yield* Settings
  yield* admitQueuedJobs()
  const due = yield* allRows(
    Due,
    sql`
      SELECT job.id, job.status, attempt, pipeline, reply_deadline, sends, object_key, name, size, sha256
      FROM outbox JOIN recognition_jobs job ON job.id = job_id JOIN stored_files file ON file.id = file_id
      WHERE job.status IN ('sent', 'accepted') AND next_send_at <= clock_timestamp() AND reply_deadline > now()
      ORDER BY job.seq FOR NO KEY UPDATE OF job, outbox SKIP LOCKED`
  )
  if (due.length === 0) return []

  const waits = due.map(({ id, sends, status }) => ({
    id,
    wait: repeatAfterMs({ sends, isAccepted: status === "accepted" }, recognitionReplyTimeoutMs)
  }))
  yield* sql`
    UPDATE outbox SET sends = sends + 1, next_send_at = clock_timestamp() + wait * interval '1 millisecond'
    FROM jsonb_to_recordset(${JSON.stringify(waits)}::jsonb) AS due (id uuid, wait integer) WHERE job_id = due.id`

  const reply_subject = yield* replySubject
  return due.map(({ id, attempt, pipeline, reply_deadline, object_key, name, size, sha256 }): RecognitionRequest => ({
    message_id: crypto.randomUUID(),
    schema_version: SCHEMA_VERSION,
    job_id: id,
    attempt,
    pipeline,
    source: { key: object_key, name, size, sha256 },
    result_key: resultKeyOf(id),
    reply_subject,
    reply_deadline
  }))
}, briefTransaction)
