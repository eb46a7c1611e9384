import { Schema } from "effect"
import { type Message, message } from "../language/message.ts"

/** Where a row stands in an uploaded table. */
export const RowPlace = Schema.Struct({
  row: Schema.Int,
  sheet: Schema.optionalKey(Schema.String).annotate({ description: "Given where the file has several" })
}).annotate({ identifier: "RowPlace" })
export type RowPlace = typeof RowPlace.Type

export const nameOfRow = ({ row, sheet }: RowPlace): Message =>
  sheet === undefined ? message("PLACE_ROW", { row }) : message("PLACE_ROW_OF_SHEET", { row, sheet })
