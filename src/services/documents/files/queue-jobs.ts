import { Effect } from "effect"
import { SCHEMA_VERSION } from "../../../domain/documents/recognition/contract.ts"
import type { FileId, JobId } from "../../../domain/ids.ts"
import { Database } from "../../../layers/database/database.ts"
import { Settings } from "../../../layers/settings/settings.ts"
import { Wakeups } from "../../../layers/wakeups.ts"

export interface NewJob {
  readonly id: JobId
  readonly file_id: FileId
  readonly attempt: number
  readonly max_attempts: number
  readonly pipeline: string
}

/** Writes jobs and their outbox entries in one statement. The caller points each file at its job. */
export const queueJobs = Effect.fnUntraced(function* (jobs: ReadonlyArray<NewJob>) {
  const sql = yield* Database
  const { natsRequestSubject } = yield* Settings
  const wakeups = yield* Wakeups
  yield* sql`
    WITH queued AS (
      INSERT INTO recognition_jobs (id, file_id, attempt, max_attempts, pipeline, schema_version, request_subject)
      SELECT id, file_id, attempt, max_attempts, pipeline, ${SCHEMA_VERSION}::integer, ${natsRequestSubject}::text
      FROM jsonb_to_recordset(${JSON.stringify(jobs)}::jsonb)
        AS job (id uuid, file_id uuid, attempt integer, max_attempts integer, pipeline text)
      RETURNING id)
    INSERT INTO outbox (job_id) SELECT id FROM queued`
  yield* sql.afterCommit(wakeups.wake("outbox"))
})
