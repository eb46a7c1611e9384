import { Schema } from "effect"
import { Message, message } from "../../language/message.ts"
import { inEnglish } from "../../language/wording.ts"

/** Why a job ends without documents, for whoever uploaded the file. Another recognizer may give no explanation. */
export class JobFailure extends Schema.TaggedError<JobFailure>()("JobFailure", {
  code: Schema.String,
  message: Schema.String,
  explanation: Schema.NullOr(Message)
}) {}

/** A failure that its code tells in full. The `cause` is for a programmer, and only the English message has it. */
export const jobFailure = (explanation: Message, cause?: string): JobFailure => {
  const sentence = inEnglish(explanation)
  const text = cause === undefined ? sentence : `${sentence} The cause: ${cause}`
  return new JobFailure({ code: explanation.code, message: text, explanation })
}

export const invalidResult = (cause: string): JobFailure => jobFailure(message("INVALID_RESULT"), cause)

export const recognitionTimeout = jobFailure(message("RECOGNITION_TIMEOUT"))

export const fileDeleted = jobFailure(message("FILE_DELETED"))

/** A recognizer's free text, cut to size and cleared of what PostgreSQL refuses. */
export const storable = (text: string): string => text.slice(0, 2000).replaceAll("\0", " ").toWellFormed()
