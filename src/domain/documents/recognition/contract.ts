import { Schema } from "effect"
import { Timestamp } from "../../calendar.ts"
import { JobId } from "../../ids.ts"
import { RecognizedDocument } from "../../ledger/recognized-document.ts"
import { ObjectKey } from "../../object-key.ts"
import { offeredExplanation } from "./explanation.ts"

export const SCHEMA_VERSION = 1

/** What kind of document a job asks for. Trial balances are the only kind. */
export const PIPELINE = "osv"

export const MAX_RESULT_BYTES = 256 * 1024 * 1024

const ofJob = { schema_version: Schema.Literal(SCHEMA_VERSION), job_id: JobId }

const message = {
  message_id: Schema.String.check(Schema.isPattern(/^[!-~]{1,200}$/u)).annotate({
    description: "New for every message, repeated ones included."
  }),
  ...ofJob
}

export const RecognitionRequest = Schema.Struct({
  ...message,
  attempt: Schema.Int,
  pipeline: Schema.String,
  source: Schema.Struct({ key: ObjectKey, name: Schema.String, size: Schema.Int, sha256: Schema.String }),
  result_key: ObjectKey,
  reply_subject: Schema.String.check(Schema.isPattern(/^[\w-]+(\.[\w-]+)*$/u)),
  reply_deadline: Timestamp
}).annotate({ identifier: "RecognitionRequest" })
export type RecognitionRequest = typeof RecognitionRequest.Type

const reply = {
  ...message,
  recognizer: Schema.optionalKey(Schema.String.annotate({ description: "Its name and version, shown with the job." })),
  duration_ms: Schema.optionalKey(Schema.Int.check(Schema.isBetween({ minimum: 0, maximum: 2 ** 31 - 1 })))
}

export const RecognitionReply = Schema.Union([
  Schema.Struct({ ...reply, status: Schema.Literal("accepted") }),
  Schema.Struct({ ...reply, status: Schema.Literal("succeeded"), result_key: ObjectKey }),
  Schema.Struct({
    ...reply,
    status: Schema.Literal("failed"),
    error_code: Schema.String.check(Schema.isPattern(/^[A-Z][A-Z\d_]{0,63}$/u)),
    error_message: Schema.String.annotate({ description: "The cause and what to do, for whoever uploaded the file." }),
    error_explanation: offeredExplanation
  })
]).annotate({ identifier: "RecognitionReply" })
export type RecognitionReply = typeof RecognitionReply.Type

export const RecognitionResult = Schema.Struct({
  ...ofJob,
  documents: Schema.Array(RecognizedDocument).check(Schema.isMinLength(1))
}).annotate({ identifier: "RecognitionResult" })
export type RecognitionResult = typeof RecognitionResult.Type

export const resultKeyOf = (jobId: JobId): string => `results/${jobId.slice(0, 2)}/${jobId}.json`
