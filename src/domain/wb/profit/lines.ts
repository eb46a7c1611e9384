import { Record, Schema } from "effect"
import { Day } from "../../calendar.ts"
import { WbAccountId } from "../../ids.ts"
import { message } from "../../language/message.ts"
import { Page, pageQuery } from "../../page.ts"
import { Problem } from "../../problem.ts"
import { text } from "../../text.ts"
import { charges, figureTable } from "../figures.ts"
import { recordOf } from "../table.ts"
import { isWbId } from "../wire.ts"
import { MAX_REASON_LENGTH } from "./charges.ts"
import { rangeQuery } from "./range.ts"

/** Not rounded, since only sums are. */
const ExactAmount = Schema.String.annotate({
  identifier: "ExactAmount",
  description: "An amount with two decimals, or as many more as Wildberries sent"
})

/** The figures that each line shows its part of. */
export const figuresOfLine = ["sales", "commission", "compensations", "for_pay", ...charges.payout, "payout"] as const

const orNull = Schema.NullOr(Schema.String)

export const ShownLine = Schema.Struct({
  account_id: WbAccountId,
  report_id: orNull,
  rrd_id: orNull.annotate({ description: "Null for a line of a portal file" }),
  date: Day.annotateKey({ description: "The day that it counts on" }),
  sale_date: Schema.NullOr(Day),
  nm_id: Schema.String,
  vendor_code: Schema.String,
  title: Schema.String,
  barcode: Schema.String,
  tech_size: orNull,
  srid: Schema.String,
  gi_id: orNull,
  office_name: orNull,
  country: orNull,
  doc_type_name: Schema.String,
  seller_oper_name: Schema.String,
  bonus_type_name: Schema.String,
  quantity: Schema.Int,
  amount: Schema.NullOr(ExactAmount).annotate({
    description: "What it adds to the chosen figure. Null without one, or where that is no sum of lines."
  }),
  sales_at_seller_price: Schema.NullOr(ExactAmount),
  ...recordOf(figuresOfLine, () => ExactAmount)
}).annotate({ identifier: "WbLine" })
export type ShownLine = typeof ShownLine.Type

export const LinePage = Schema.Struct({ ...Page(ShownLine).fields, currency: Schema.NullOr(Schema.String) }).annotate({
  identifier: "WbLinePage"
})

export const lineChoice = {
  ...rangeQuery,
  figure: Schema.optionalKey(Schema.Literals(Record.keys(figureTable))),
  reason: Schema.optionalKey(text(MAX_REASON_LENGTH).annotate({ description: "As the list of charges gives it" })),
  nm_id: Schema.optionalKey(
    Schema.String.check(
      Schema.makeFilter(isWbId, {
        expected: 'an article, or "0" for the lines of none',
        explanation: message("NOT_A_WB_NUMBER")
      })
    )
  )
}
export type LineChoice = Schema.Struct.Type<typeof lineChoice>

export const lineQuery = { ...lineChoice, ...pageQuery }
export type LineQuery = Schema.Struct.Type<typeof lineQuery>

/** A place in the list: a day, and how many of its lines lie before. A file's lines have no ids to go by. */
export interface Position {
  readonly day: string
  readonly skipped: number
}

export const cursorOf = ({ day, skipped }: Position): string => day.replaceAll("-", "") + String(skipped)

export const positionOf = (cursor = ""): Position => ({
  day: [cursor.slice(0, 4), cursor.slice(4, 6), cursor.slice(6, 8)].join("-"),
  skipped: Number(cursor.slice(8))
})

export const MAX_EXPORTED_LINES = 50_000

export class TooManyLines extends Problem<TooManyLines>()(
  "TooManyLines",
  { code: "TOO_MANY_LINES", status: 422, title: "Too many lines for one workbook" },
  { limit: Schema.Int }
) {}
