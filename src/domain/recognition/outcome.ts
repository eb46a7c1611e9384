import { Schema } from "effect"

/** Why a job ends without documents. The message is for whoever uploaded the file. */
export class JobFailure extends Schema.TaggedError<JobFailure>()("JobFailure", {
  code: Schema.String,
  message: Schema.String
}) {}

export const invalidResult = (cause: string): JobFailure =>
  new JobFailure({
    code: "INVALID_RESULT",
    message: `The recognizer's result cannot be stored. Retry the file, or tell the administrator: ${cause}`
  })

export const recognitionTimeout = new JobFailure({
  code: "RECOGNITION_TIMEOUT",
  message: "No recognizer answered in time. Retry the file; if that fails too, tell the administrator."
})

/** A recognizer's free text, cut to size and cleared of what PostgreSQL refuses. */
export const storable = (text: string): string => text.slice(0, 2000).replaceAll("\0", " ").toWellFormed()
