import { Schema } from "effect"

export const ReadFailureCode = Schema.Literals([
  "NOT_AN_OSV",
  "UNSUPPORTED_FORMAT",
  "UNREADABLE_FILE",
  "FILE_TOO_LARGE"
])
export type ReadFailureCode = typeof ReadFailureCode.Type

/** A file that cannot be read. The message names the cause and what to do, for the person who sent the file. */
export class ReadFailure extends Schema.TaggedError<ReadFailure>()("ReadFailure", {
  code: ReadFailureCode,
  message: Schema.String
}) {}

export const unsupportedFormat = (message: string): ReadFailure =>
  new ReadFailure({ code: "UNSUPPORTED_FORMAT", message })

export const unreadableFile = (message: string): ReadFailure => new ReadFailure({ code: "UNREADABLE_FILE", message })

export const damagedFile = (cause: unknown): ReadFailure =>
  unreadableFile(
    `The file is damaged or cut off (${cause instanceof Error ? cause.message : String(cause)}). Save it again.`.replace(
      /[\p{Cc}\p{Cs}]/gu,
      " "
    )
  )

export const fileTooLarge = (cause: string): ReadFailure =>
  new ReadFailure({ code: "FILE_TOO_LARGE", message: `${cause} Split it, or save it with less detail.` })

export const notAnOsv = (message: string): ReadFailure => new ReadFailure({ code: "NOT_AN_OSV", message })
