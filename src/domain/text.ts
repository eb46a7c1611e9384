import { Schema } from "effect"

/** Text that PostgreSQL can store unchanged: it refuses NUL, and half a surrogate pair has no UTF-8 form. */
export const text = (maxLength: number): Schema.String =>
  Schema.String.check(
    Schema.isMaxLength(maxLength),
    Schema.makeFilter((value: string) => !value.includes("\0") && value.isWellFormed(), {
      expected: "well-formed text without NUL"
    })
  )

export const filledText = (maxLength: number): Schema.String =>
  text(maxLength).check(Schema.isPattern(/\S/u, { expected: "text that is not blank" }))

export const Name = filledText(300)
