import { Schema } from "effect"

/** Where a row stands in an uploaded table. */
export const RowPlace = Schema.Struct({
  row: Schema.Int,
  sheet: Schema.optionalKey(Schema.String).annotate({ description: "Given where the file has several" })
}).annotate({ identifier: "RowPlace" })
export type RowPlace = typeof RowPlace.Type

export const nameOfRow = ({ row, sheet }: RowPlace): string =>
  sheet === undefined ? `Row ${row}` : `Row ${row} of sheet «${sheet}»`

/** A user's text inside a message. */
export const quoted = (text: string): string => `«${text.slice(0, 60)}»`
