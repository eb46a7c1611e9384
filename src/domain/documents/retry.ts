import { Result, Schema } from "effect"
import { ConsolidationId, FileId, JobId, LegalEntityId } from "../ids.ts"
import { message } from "../language/message.ts"
import { explained, Problem } from "../problem.ts"
import { VersionNotEditable } from "./confirmation.ts"
import { FileStatus, StoredFile } from "./file.ts"
import { hasAttemptsLeft, JobStatus } from "./job.ts"

export class FileNotRetryable extends Problem<FileNotRetryable>()(
  "FileNotRetryable",
  { code: "FILE_NOT_RETRYABLE", status: 409, title: "File not retryable" },
  {}
) {}

export class MaxAttemptsReached extends Problem<MaxAttemptsReached>()(
  "MaxAttemptsReached",
  { code: "MAX_ATTEMPTS_REACHED", status: 409, title: "No attempts left" },
  {}
) {}

export type RetryRefusal = FileNotRetryable | MaxAttemptsReached | VersionNotEditable

/** A file and its current job, as read with both locked. */
export const RetryCandidate = Schema.Struct({
  file_id: FileId,
  file_status: FileStatus,
  legal_entity_id: LegalEntityId,
  consolidation_id: Schema.NullOr(ConsolidationId),
  has_documents: Schema.Boolean,
  job_changed: Schema.Boolean,
  job_id: JobId,
  job_status: JobStatus,
  attempt: Schema.Int,
  max_attempts: Schema.Int,
  pipeline: Schema.String,
  error_code: Schema.NullOr(Schema.String)
})
export type RetryCandidate = typeof RetryCandidate.Type

/** Serves the single and the batch retry. `perimeter` is the entities of the working versions that could take the file. */
export const checkRetryable = (
  file: RetryCandidate,
  perimeter: ReadonlySet<LegalEntityId>
): Result.Result<void, RetryRefusal> => {
  if (file.job_changed) {
    return Result.fail(new FileNotRetryable(explained(message("FILE_JUST_RETRIED"))))
  }
  if (file.file_status !== "ERROR" || file.has_documents) {
    const state = file.file_status === "ERROR" ? "has documents" : `is ${file.file_status}`
    return Result.fail(
      new FileNotRetryable({
        detail: `Only a file in ERROR with no documents can be retried; this one ${state}.`,
        explanation: message(file.file_status === "ERROR" ? "FILE_HAS_DOCUMENTS" : "FILE_NOT_IN_ERROR")
      })
    )
  }
  if (!hasAttemptsLeft(file)) {
    return Result.fail(
      new MaxAttemptsReached({
        detail: `Attempt ${file.attempt} was the last. Remove the cause of the error and upload the file again.`
      })
    )
  }
  if (file.consolidation_id !== null && !perimeter.has(file.legal_entity_id)) {
    return Result.fail(
      new VersionNotEditable({
        detail: "No working version of the file's consolidation has its legal entity. Create one, then retry."
      })
    )
  }
  return Result.void
}

export const BatchRetry = Schema.Struct({
  accepted: Schema.Array(StoredFile),
  skipped: Schema.Array(
    Schema.Struct({
      file_id: FileId,
      code: Schema.Literals(["FILE_NOT_RETRYABLE", "MAX_ATTEMPTS_REACHED", "VERSION_NOT_EDITABLE"])
    })
  )
}).annotate({ identifier: "BatchRetry" })
