import { Schema } from "effect"
import { Message, message } from "./language/message.ts"
import { inEnglish } from "./language/wording.ts"

export const ReadFailureCode = Schema.Literals([
  "NOT_AN_OSV",
  "UNSUPPORTED_FORMAT",
  "UNREADABLE_FILE",
  "FILE_TOO_LARGE"
])
export type ReadFailureCode = typeof ReadFailureCode.Type

/** A file that cannot be read. The explanation names the cause and what to do, for the person who sent the file. */
export class ReadFailure extends Schema.TaggedError<ReadFailure>()("ReadFailure", {
  code: ReadFailureCode,
  explanation: Message,
  /** What a parser said of a damaged file, which helps only a programmer. */
  diagnosis: Schema.optionalKey(Schema.String)
}) {
  override get message(): string {
    const sentence = inEnglish(this.explanation)
    return this.diagnosis === undefined ? sentence : `${sentence} (${this.diagnosis})`
  }
}

const failureOf =
  (code: ReadFailureCode) =>
  (explanation: Message): ReadFailure =>
    new ReadFailure({ code, explanation })

export const notAnOsv = failureOf("NOT_AN_OSV")
export const unsupportedFormat = failureOf("UNSUPPORTED_FORMAT")
export const unreadableFile = failureOf("UNREADABLE_FILE")
export const fileTooLarge = failureOf("FILE_TOO_LARGE")

/** The advice on how to get a sound file, until a reader that knows better gives its own through `withAdvice`. */
export const saveFrom1C = { advice: message("ADVICE_SAVE_FROM_1C") }

export const withAdvice = (failure: ReadFailure, advice: Message): ReadFailure => {
  const { code, explanation, diagnosis } = failure
  if (explanation.fields["advice"] === undefined) return failure
  return new ReadFailure({
    code,
    explanation: { ...explanation, fields: { ...explanation.fields, advice } },
    ...(diagnosis !== undefined && { diagnosis })
  })
}

export const emptyFile = (): ReadFailure => unreadableFile(message("FILE_IS_EMPTY", saveFrom1C))

export const damagedFile = (cause: unknown): ReadFailure =>
  new ReadFailure({
    code: "UNREADABLE_FILE",
    explanation: message("FILE_IS_DAMAGED", saveFrom1C),
    diagnosis: (cause instanceof Error ? cause.message : String(cause)).replace(/[\p{Cc}\p{Cs}]/gu, " ")
  })

export const tooManyBytes = (limit: number): ReadFailure =>
  fileTooLarge(message("FILE_OVER_MEGABYTES", { limit: limit / 1024 / 1024 }))

/** The `detail` and `explanation` of a request that is refused because its file cannot be read. */
export const explainedFailure = (failure: ReadFailure): { detail: string; explanation: Message } => ({
  detail: failure.message,
  explanation: failure.explanation
})
