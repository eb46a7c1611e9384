import { Effect } from "effect"
import { storable, type JobFailure } from "../../../domain/documents/recognition/outcome.ts"
import type { JobId } from "../../../domain/ids.ts"
import { Database } from "../../../layers/database/database.ts"
import { Wakeups } from "../../../layers/wakeups.ts"
import { countFinishedJob } from "./metrics.ts"

export type Ending =
  | { readonly status: "succeeded" }
  | { readonly status: "failed" | "timed_out"; readonly failure: JobFailure }

/** What the final reply said about itself. */
interface Answer {
  readonly message_id?: string
  readonly result_key?: string
  readonly recognizer?: string
  readonly duration_ms?: number
}

/** Makes an open job final, moves its file along and drops its outbox entry. The caller has locked the job. */
export const finishJob = Effect.fnUntraced(function* (id: JobId, ending: Ending, answer: Answer = {}) {
  const sql = yield* Database
  const wakeups = yield* Wakeups
  const failure = ending.status === "succeeded" ? undefined : ending.failure
  const columns = {
    status: ending.status,
    error_code: failure?.code ?? null,
    error_message: failure === undefined ? null : storable(failure.message),
    reply_message_id: answer.message_id ?? null,
    result_key: answer.result_key ?? null,
    recognizer: answer.recognizer === undefined ? null : storable(answer.recognizer),
    duration_ms: answer.duration_ms ?? null
  }
  const explanation = failure?.explanation ? JSON.stringify(failure.explanation) : null
  yield* sql`
    WITH finished AS (
      UPDATE recognition_jobs SET ${sql.update(columns)}, error_explanation = ${explanation}::jsonb,
        finished_at = clock_timestamp()
      WHERE id = ${id} AND status IN ('queued', 'sent', 'accepted') RETURNING id, file_id),
    dropped AS (DELETE FROM outbox WHERE job_id = ${id})
    UPDATE stored_files file SET status = ${failure === undefined ? "RECOGNIZED" : "ERROR"}
    FROM finished WHERE file.id = finished.file_id AND file.current_job_id = finished.id AND file.status <> 'DELETED'`
  // Its place in flight is free.
  yield* sql.afterCommit(Effect.andThen(wakeups.wake("outbox"), countFinishedJob(ending.status)))
})
