import { Schema, Struct } from "effect"
import type { ResultName, Results } from "../figures.ts"
import { Format1 } from "./format-1.ts"

/**
 * Turns what a format stored into today's results. When those gain a field, each older format stops compiling here
 * until its reader says what its versions show there.
 */
type Reader = { readonly [Name in ResultName]: Schema.Decoder<Results[Name]> }

export const FormatNumber = Schema.Literals([1])
export type FormatNumber = typeof FormatNumber.Type

const readers: Record<FormatNumber, Reader> = { 1: Format1.fields }

export const thaw = <Name extends ResultName>(format: FormatNumber, name: Name, json: string): Results[Name] => {
  const reader: Schema.Decoder<Results[Name]> = readers[format][name]
  return Schema.decodeUnknownSync(reader)(JSON.parse(json))
}

/** The format in which versions are verified now. Results that no longer fit it need a new one. */
export const NEWEST_FORMAT = { number: 1, schema: Format1 } as const

export interface FrozenResult {
  readonly name: ResultName
  readonly format: FormatNumber
  readonly json: string
}

export const freeze = (results: Results): ReadonlyArray<FrozenResult> => {
  const stored = Schema.encodeSync(NEWEST_FORMAT.schema)(results)
  return Struct.keys(stored).map((name) => ({ name, format: NEWEST_FORMAT.number, json: JSON.stringify(stored[name]) }))
}
