import { Schema } from "effect"
import { HttpApiError } from "effect/http-api"
import { Message } from "./language/message.ts"
import { inEnglish } from "./language/wording.ts"

interface Declaration<Code extends string, Status extends number> {
  readonly code: Code
  readonly status: Status
  readonly title: string
}

type Members<Code extends string, Fields> = Fields & {
  readonly code: Schema.tag<Code>
  readonly detail: Schema.String
  readonly explanation: Schema.optionalKey<typeof Message>
}

/**
 * Declares an error that can reach an API client. The class is the only place that knows its code and HTTP status;
 * `detail` names the cause and what to do. A user is shown its `explanation`, or else the sentence of its code.
 */
export const Problem =
  <Self>() =>
  <
    const Tag extends string,
    const Code extends string,
    const Status extends number,
    const Fields extends HttpApiError.ProblemExtensionFields
  >(
    tag: Tag,
    { code, status, title }: Declaration<Code, Status>,
    fields: Fields
  ): [Self] extends [never]
    ? string
    : HttpApiError.ProblemClass<Self, Tag, `urn:svod:${Code}`, Status, Members<Code, Fields>, {}> =>
    HttpApiError.Problem<Self>()(
      tag,
      { type: `urn:svod:${code}`, status, title },
      { ...fields, code: Schema.tag(code), detail: Schema.String, explanation: Schema.optionalKey(Message) }
    )

/** What every problem has. */
export const Refusal = Schema.Struct({
  code: Schema.String,
  detail: Schema.String,
  explanation: Schema.optionalKey(Message)
})
export type Refusal = typeof Refusal.Type

/** A problem's `detail` and `explanation`, from one sentence. */
export const explained = (explanation: Message): { detail: string; explanation: Message } => ({
  detail: inEnglish(explanation),
  explanation
})
