import { Effect, Result, Schema, Semaphore } from "effect"
import { isLargeFile } from "../../../domain/documents/file.ts"
import { isFinal, JobStatus } from "../../../domain/documents/job.ts"
import { RecognitionReply } from "../../../domain/documents/recognition/contract.ts"
import { usableExplanation } from "../../../domain/documents/recognition/explanation.ts"
import { JobFailure } from "../../../domain/documents/recognition/outcome.ts"
import { repeatAfterMs } from "../../../domain/documents/recognition/sending.ts"
import { FileId, type JobId } from "../../../domain/ids.ts"
import type { RecognizedDocument } from "../../../domain/ledger/recognized-document.ts"
import { Database } from "../../../layers/database/database.ts"
import { optionalRow } from "../../../layers/database/rows.ts"
import { briefTransaction, snapshot } from "../../../layers/database/transaction.ts"
import { Settings } from "../../../layers/settings/settings.ts"
import { fetchResult } from "./fetch-result.ts"
import { finishJob, type Ending } from "./finish-job.ts"
import { recordMessage, recordUndecodable } from "./inbox.ts"
import { storeDocuments } from "./store-documents.ts"

/** What a final reply brings. */
type Findings = Result.Result<ReadonlyArray<RecognizedDocument>, JobFailure>

const openJob = Effect.fnUntraced(function* (id: JobId, lock: "" | "FOR UPDATE") {
  const sql = yield* Database
  const job = yield* optionalRow(
    Schema.Struct({ file_id: FileId, status: JobStatus }),
    sql`SELECT file_id, status FROM recognition_jobs WHERE id = ${id} ${sql.literal(lock)}`
  )
  return job === undefined || isFinal(job.status) ? undefined : job
})

/** The job's file, if the job is open and is that file's current one. Job before file: a retry locks in this order. */
const lockAwaitingFile = Effect.fnUntraced(function* (jobId: JobId) {
  const sql = yield* Database
  const job = yield* openJob(jobId, "FOR UPDATE")
  if (job === undefined) return undefined
  const current =
    yield* sql`SELECT id FROM stored_files WHERE id = ${job.file_id} AND current_job_id = ${jobId} FOR UPDATE`
  return current.length > 0 ? job.file_id : undefined
})

const acknowledge = Effect.fnUntraced(function* (jobId: JobId) {
  const sql = yield* Database
  const wait = repeatAfterMs({ sends: 1, isAccepted: true }, (yield* Settings).recognitionReplyTimeoutMs)
  yield* sql`
    WITH accepted AS (
      UPDATE recognition_jobs SET status = 'accepted' WHERE id = ${jobId} AND status = 'sent' RETURNING id)
    UPDATE outbox SET next_send_at = now() + ${wait}::integer * interval '1 millisecond'
    WHERE job_id IN (SELECT id FROM accepted)`
})

const applyReply = Effect.fnUntraced(function* (reply: RecognitionReply, findings: Findings | undefined) {
  const { message_id, job_id, status } = reply
  const fileId = yield* lockAwaitingFile(job_id)
  const outcome = fileId === undefined ? "ignored" : "applied"
  const isFirst = yield* recordMessage({ message_id, job_id, outcome, detail: status })
  if (!isFirst || fileId === undefined) return
  if (findings === undefined) return yield* acknowledge(job_id)

  const ending = yield* Effect.fromResult(findings).pipe(
    Effect.flatMap((documents) => storeDocuments(fileId, documents)),
    Effect.as<Ending>({ status: "succeeded" }),
    Effect.catchTag("JobFailure", (failure) => Effect.succeed<Ending>({ status: "failed", failure }))
  )
  yield* finishJob(job_id, ending, reply)
}, briefTransaction)

/** Read before the transaction, which must not wait for the object store. */
const findingsOf = Effect.fnUntraced(function* (reply: RecognitionReply) {
  if (reply.status === "accepted") return undefined
  if (reply.status === "failed") {
    const explanation = usableExplanation(reply.error_explanation) ?? null
    return Result.fail(new JobFailure({ code: reply.error_code, message: reply.error_message, explanation }))
  }
  // A final job stays final, so a late reply's result need not be fetched.
  if ((yield* snapshot(openJob(reply.job_id, ""))) === undefined) return undefined
  return yield* fetchResult(reply.job_id, reply.result_key).pipe(
    Effect.map(Result.succeed),
    Effect.catchTag("JobFailure", (failure) => Effect.succeed(Result.fail(failure)))
  )
})

/** A result is held whole until it is stored, and a large file's takes hundreds of megabytes. */
const largeResults = Semaphore.makeUnsafe(1)

const bringsLargeResult = Effect.fnUntraced(function* ({ status, job_id }: RecognitionReply) {
  if (status !== "succeeded") return false
  const sql = yield* Database
  const file = yield* snapshot(
    optionalRow(
      Schema.Struct({ size: Schema.Int }),
      sql`SELECT size::int FROM stored_files WHERE id = (SELECT file_id FROM recognition_jobs WHERE id = ${job_id})`
    )
  )
  return file !== undefined && isLargeFile(file.size)
})

const decodeReply = Schema.decodeResult(Schema.fromJsonString(RecognitionReply))

export const receiveReply = Effect.fn("Recognition.receiveReply")(function* (message: string) {
  const reply = decodeReply(message)
  if (Result.isFailure(reply)) return yield* recordUndecodable(message, reply.failure.message)
  const apply = Effect.flatMap(findingsOf(reply.success), (findings) => applyReply(reply.success, findings))
  yield* (yield* bringsLargeResult(reply.success)) ? largeResults.withPermit(apply) : apply
})
