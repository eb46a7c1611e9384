import { Schema } from "effect"
import { Timestamp } from "../calendar.ts"
import { JobId } from "../ids.ts"
import { Message } from "../language/message.ts"

export const JobStatus = Schema.Literals(["queued", "sent", "accepted", "succeeded", "failed", "timed_out"]).annotate({
  identifier: "JobStatus"
})
export type JobStatus = typeof JobStatus.Type

export const isFinal = (status: JobStatus): boolean =>
  status === "succeeded" || status === "failed" || status === "timed_out"

/** One attempt to recognize a file. */
export const RecognitionJob = Schema.Struct({
  id: JobId,
  attempt: Schema.Int,
  max_attempts: Schema.Int,
  status: JobStatus,
  error_code: Schema.NullOr(Schema.String),
  error_message: Schema.NullOr(Schema.String),
  error_explanation: Schema.NullOr(Message),
  requested_at: Timestamp,
  reply_deadline: Schema.NullOr(Timestamp).annotate({ description: "Set when the request is first sent." }),
  finished_at: Schema.NullOr(Timestamp),
  recognizer: Schema.NullOr(Schema.String).annotate({ description: "How the recognizer that answered names itself." }),
  duration_ms: Schema.NullOr(Schema.Int).annotate({ description: "How long it says that it worked." })
}).annotate({ identifier: "Job" })
export type RecognitionJob = typeof RecognitionJob.Type

export const hasAttemptsLeft = ({ attempt, max_attempts }: Pick<RecognitionJob, "attempt" | "max_attempts">): boolean =>
  attempt < max_attempts
