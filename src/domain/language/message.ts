import { Schema } from "effect"
import type { Code, sentences } from "./sentences.ts"

export type FieldValue = string | number | ReadonlyArray<string> | Message | ReadonlyArray<Message>

/** Something to tell a user, in no language yet. */
export type Message = {
  readonly code: string
  readonly fields: Readonly<Record<string, FieldValue>>
}

const plainValues = [Schema.String, Schema.Finite, Schema.Array(Schema.String)]

const quoting = (depth: number): Schema.Codec<Message["fields"]> => {
  if (depth === 0) return Schema.Record(Schema.String, Schema.Union(plainValues))
  const quoted = Schema.Struct({ code: Schema.String, fields: quoting(depth - 1) }).annotate({
    identifier: `QuotedMessage${depth}`
  })
  return Schema.Record(Schema.String, Schema.Union([...plainValues, quoted, Schema.Array(quoted)]))
}

/** A message may quote another, as an archive does the fault of a file in it. */
const MAX_QUOTE_DEPTH = 3

export const MessageFields = quoting(MAX_QUOTE_DEPTH).annotate({ identifier: "MessageFields" })

export const Message: Schema.Codec<Message> = Schema.Struct({ code: Schema.String, fields: MessageFields }).annotate({
  identifier: "Message",
  description: "What the English text beside it says, as a code with its fields. Later releases may add codes."
})

/** What a placeholder such as `{{amount, money}}` takes. */
interface Formatted {
  money: string
  number: string | number
  day: string
  time: string
  list: ReadonlyArray<string>
  days: ReadonlyArray<string>
  message: Message
  messages: ReadonlyArray<Message>
}

type FieldOf<Placeholder extends string> = Placeholder extends `${infer Name}, ${infer Format extends keyof Formatted}`
  ? Record<Name, Formatted[Format]>
  : Record<Placeholder, string | number>

type FieldsIn<Sentence> = Sentence extends { readonly other: infer Plural }
  ? { count: number } & FieldsIn<Plural>
  : Sentence extends `${string}{{${infer Placeholder}}}${infer Rest}`
    ? FieldOf<Placeholder> & FieldsIn<Rest>
    : unknown

type FieldsOf<Of extends Code> = FieldsIn<(typeof sentences)[Of][0]>

/** The compiler holds the code to the sentences, and the fields to the placeholders of its sentence. */
export function message<Of extends Code>(
  code: Of,
  ...fields: unknown extends FieldsOf<Of> ? [] : [fields: FieldsOf<Of>]
): Message
export function message(code: string, fields: Message["fields"] = {}): Message {
  return { code, fields }
}
