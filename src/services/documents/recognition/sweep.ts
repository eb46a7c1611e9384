import { Effect, Schema } from "effect"
import { recognitionTimeout } from "../../../domain/documents/recognition/outcome.ts"
import { JobId } from "../../../domain/ids.ts"
import { Database } from "../../../layers/database/database.ts"
import { optionalRow } from "../../../layers/database/rows.ts"
import { briefTransaction } from "../../../layers/database/transaction.ts"
import { Settings } from "../../../layers/settings/settings.ts"
import { finishJob } from "./finish-job.ts"

/** Times out one overdue job, and says whether there was one. A job whose reply is being applied is left to that. */
export const timeOutOverdueJob = Effect.fnUntraced(function* () {
  const sql = yield* Database
  const job = yield* optionalRow(
    Schema.Struct({ id: JobId }),
    sql`
      SELECT job.id FROM recognition_jobs job JOIN stored_files file ON file.id = job.file_id
      WHERE job.status IN ('sent', 'accepted') AND reply_deadline <= now()
      ORDER BY job.seq LIMIT 1 FOR UPDATE OF job, file SKIP LOCKED`
  )
  if (job === undefined) return false
  yield* finishJob(job.id, { status: "timed_out", failure: recognitionTimeout })
  yield* sql.afterCommit(Effect.annotateLogs(Effect.logWarning("A recognition job timed out"), { jobId: job.id }))
  return true
}, briefTransaction)

/** Gives every job that is out its whole time again, after a stretch in which no result could be stored. */
export const renewDeadlines = Effect.fnUntraced(function* () {
  const sql = yield* Database
  const { recognitionReplyTimeoutMs } = yield* Settings
  yield* sql`
    UPDATE recognition_jobs
    SET reply_deadline = clock_timestamp() + ${recognitionReplyTimeoutMs}::integer * interval '1 millisecond'
    WHERE id IN (SELECT id FROM recognition_jobs WHERE status IN ('sent', 'accepted') FOR NO KEY UPDATE SKIP LOCKED)`
}, briefTransaction)
