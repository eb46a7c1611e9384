import { Schema, SchemaGetter, Struct } from "effect"
import { Results, type ResultName } from "../figures.ts"
import { Format1 } from "./format-1.ts"

/**
 * Turns what a format stored into today's results. When those gain a field, each older format stops compiling here
 * until its reader says what its versions show there.
 */
type Reader = { readonly [Name in ResultName]: Schema.Decoder<Results[Name]> }

export const FormatNumber = Schema.Literals([1, 2])
export type FormatNumber = typeof FormatNumber.Type

/** A result that a format did not store is read from `null`. */
const emptyList = Schema.Null.pipe(
  Schema.decodeTo(Schema.Tuple([]), { decode: SchemaGetter.succeed([]), encode: SchemaGetter.succeed(null) })
)

const readers: Record<FormatNumber, Reader> = {
  1: {
    ...Format1.fields,
    trial_balance: Schema.ArrayEnsure(Format1.fields.trial_balance),
    carried_adjustments: emptyList,
    group_entries: emptyList,
    statements: Schema.Null,
    contributions: Schema.Null,
    made_from: Schema.Null
  },
  2: Results.fields
}

export const thaw = <Name extends ResultName>(format: FormatNumber, name: Name, json: string): Results[Name] => {
  const reader: Schema.Decoder<Results[Name]> = readers[format][name]
  return Schema.decodeUnknownSync(reader)(JSON.parse(json))
}

/** The format in which versions are verified now. A test holds it to its description, so other results need a new one. */
export const NEWEST_FORMAT = { number: 2, schema: Results } as const

export interface FrozenResult {
  readonly name: ResultName
  readonly format: FormatNumber
  readonly json: string
}

export const freeze = (results: Results): ReadonlyArray<FrozenResult> => {
  const stored = Schema.encodeSync(NEWEST_FORMAT.schema)(results)
  return Struct.keys(stored).map((name) => ({ name, format: NEWEST_FORMAT.number, json: JSON.stringify(stored[name]) }))
}
