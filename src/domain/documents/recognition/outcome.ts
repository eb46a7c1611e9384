import { Schema } from "effect"

/** Why a job ends without documents. The message is for whoever uploaded the file. */
export class JobFailure extends Schema.TaggedError<JobFailure>()("JobFailure", {
  code: Schema.String,
  message: Schema.String
}) {}

export const invalidResult = (cause: string): JobFailure =>
  new JobFailure({
    code: "INVALID_RESULT",
    message: `The recognizer's result cannot be stored. If it happens again, tell the administrator: ${cause}`
  })

export const recognitionTimeout = new JobFailure({
  code: "RECOGNITION_TIMEOUT",
  message: "No recognizer answered in time. If it happens again, tell the administrator."
})

export const fileDeleted = new JobFailure({
  code: "FILE_DELETED",
  message: "The file was deleted before it had been read."
})

/** A recognizer's free text, cut to size and cleared of what PostgreSQL refuses. */
export const storable = (text: string): string => text.slice(0, 2000).replaceAll("\0", " ").toWellFormed()
