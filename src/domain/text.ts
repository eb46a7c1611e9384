import { Schema } from "effect"
import { message } from "./language/message.ts"

/** Text that PostgreSQL can store unchanged: it refuses NUL, and half a surrogate pair has no UTF-8 form. */
export const text = (maxLength: number): Schema.String =>
  Schema.String.check(
    Schema.isMaxLength(maxLength, { explanation: message("TEXT_TOO_LONG", { count: maxLength }) }),
    Schema.makeFilter((value: string) => !value.includes("\0") && value.isWellFormed(), {
      expected: "well-formed text without NUL",
      explanation: message("TEXT_NOT_STORABLE")
    })
  )

export const filledText = (maxLength: number): Schema.String =>
  text(maxLength).check(
    Schema.isPattern(/\S/u, { expected: "text that is not blank", explanation: message("VALUE_REQUIRED") })
  )

export const Name = filledText(300)

/** JSON that `jsonb` takes, whatever a file or another service has put in its texts. */
export const storableJson = (value: object): string =>
  JSON.stringify(value, (_, part: unknown) =>
    typeof part === "string" ? part.replaceAll("\0", " ").toWellFormed() : part
  )
