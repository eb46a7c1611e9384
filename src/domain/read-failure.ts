import { Schema } from "effect"

export const ReadFailureCode = Schema.Literals([
  "NOT_AN_OSV",
  "UNSUPPORTED_FORMAT",
  "UNREADABLE_FILE",
  "FILE_TOO_LARGE",
  "INVALID_AMOUNT"
])
export type ReadFailureCode = typeof ReadFailureCode.Type

/** A file that cannot be read. The message names the cause and what to do, for the person who sent the file. */
export class ReadFailure extends Schema.TaggedError<ReadFailure>()("ReadFailure", {
  code: ReadFailureCode,
  message: Schema.String
}) {}
