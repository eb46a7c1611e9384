import { Schema, SchemaGetter } from "effect"
import { Day } from "../calendar.ts"

// The value types of Wildberries' answers. A number too long for a double reaches them as a string, see `quoteLongNumbers`.

const asText = Schema.Union([Schema.String, Schema.Finite])

const textMatching = (pattern: RegExp, expected: string): Schema.Codec<string, string | number> =>
  asText.pipe(
    Schema.decodeTo(Schema.String.check(Schema.isPattern(pattern, { expected })), {
      decode: SchemaGetter.transform(String),
      encode: SchemaGetter.passthroughSubtype()
    })
  )

/** An exact decimal, kept as text. */
export const WireAmount = textMatching(/^-?\d{1,20}(\.\d{1,40})?([eE][+-]?\d{1,2})?$/u, "a decimal amount")

const INT64_MAX = "9223372036854775807"

export const isWbId = (text: string): boolean => /^\d{1,19}$/u.test(text) && (text.length < 19 || text <= INT64_MAX)

/** An absent id arrives as 0, "0" or "". */
export const WireId = asText.pipe(
  Schema.decodeTo(Schema.String.check(Schema.makeFilter(isWbId, { expected: "a 64-bit id" })), {
    decode: SchemaGetter.transform((id) => (id === "" ? "0" : String(id))),
    encode: SchemaGetter.passthroughSubtype()
  })
)

export const WireCount = Schema.Int.check(Schema.isBetween({ minimum: -(2 ** 31), maximum: 2 ** 31 - 1 }))

/** PostgreSQL cannot store NUL. */
export const WireText = Schema.String.pipe(
  Schema.decode({
    decode: SchemaGetter.transform((text) => (text.includes("\0") ? text.replaceAll("\0", "") : text)),
    encode: SchemaGetter.passthrough()
  })
)

export const WireDay = Day
