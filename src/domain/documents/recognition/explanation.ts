// A recognizer's explanation is a courtesy beside its own text. One that cannot be used is dropped, and costs nothing.
import { Effect, Schema } from "effect"
import { Day } from "../../calendar.ts"
import { type FieldValue, Message } from "../../language/message.ts"
import { placeholdersIn } from "../../language/placeholders.ts"
import { sentences } from "../../language/sentences.ts"
import { hasText } from "../../language/text.ts"

/** Decodes whatever is not a message as none. */
export const offeredExplanation = Schema.optionalKey(Message).pipe(Schema.catchDecoding(() => Effect.succeedNone))

const MAX_JSON_LENGTH = 8000

const Text = Schema.String.check(Schema.makeFilter((text) => !text.includes("\0") && text.isWellFormed()))
const isPlain = Schema.is(Schema.Union([Text, Schema.Finite]))
const isMessage = Schema.is(Message)
const areMessages = Schema.is(Schema.Array(Message))

const fitsFormat: Record<string, (value: FieldValue | undefined) => boolean> = {
  plain: isPlain,
  money: isPlain,
  number: isPlain,
  day: Schema.is(Day),
  days: Schema.is(Schema.Array(Day)),
  list: Schema.is(Schema.Array(Text)),
  message: (value) => isMessage(value) && fitsSentence(value),
  messages: (value) => areMessages(value) && value.every(fitsSentence)
}

/** Whether it has just the fields that the sentence of its code takes, each of the right kind. */
const fitsSentence = ({ code, fields }: Message): boolean => {
  if (!hasText(sentences, code)) return false
  const [english] = sentences[code]
  const isPlural = typeof english !== "string"
  if (isPlural && typeof fields["count"] !== "number") return false
  const placeholders = placeholdersIn(isPlural ? english.other : english)
  return (
    placeholders.every(({ name, format = "plain" }) => fitsFormat[format]?.(fields[name])) &&
    Object.keys(fields).every((field) => placeholders.some(({ name }) => name === field))
  )
}

/** The explanation, if it can be stored and worded in full. */
export const usableExplanation = (offered: Message | undefined): Message | undefined =>
  offered !== undefined && JSON.stringify(offered).length <= MAX_JSON_LENGTH && fitsSentence(offered)
    ? offered
    : undefined
