import { Schema, SchemaGetter } from "effect"
import { Day } from "../../calendar.ts"
import { Uuid, WbAccountId } from "../../ids.ts"
import { message } from "../../language/message.ts"
import { Money } from "../../money.ts"
import { pageQuery } from "../../page.ts"
import { Problem } from "../../problem.ts"
import { Revision } from "../../revision.ts"
import { RowPlace } from "../row-place.ts"
import { isWbId } from "../wire.ts"

export const WbId = Schema.String.check(
  Schema.makeFilter((id: string) => id !== "0" && isWbId(id), {
    expected: "a Wildberries id, as a string of digits",
    explanation: message("NOT_A_WB_NUMBER")
  })
)

/** A spreadsheet may show a long number in groups, or with decimals. */
export const withoutGrouping = (text: string): string => {
  const digits = text.replace(/^'/u, "").replace(/(?<=^[\d ,.]+)[.,]00?$/u, "")
  return /^(?:\d{1,3}(?:[,.]\d{3})+|\d[\d ]*)$/u.test(digits) ? digits.replace(/\D/gu, "") : digits
}

const isNmId = Schema.is(WbId)

export const asNmId = (text: string): string | undefined => {
  const id = withoutGrouping(text)
  return isNmId(id) ? id : undefined
}

export const MAX_COST_LIST_BYTES = 10 * 1024 * 1024

const CostAmount = Schema.String.check(
  Schema.isPattern(/^\d+(?:\.\d{1,2})?$/u, {
    expected: 'an amount of zero or more as a string, such as "450.00"',
    explanation: message("NOT_A_COST")
  }),
  Schema.isPattern(/^(?!\d{13})/u, {
    expected: "an amount with at most 12 digits before the point",
    explanation: message("AMOUNT_TOO_LARGE", { digits: 12 })
  })
)

const ValidFrom = Schema.NullOr(Day).annotate({
  description: "Without one, the cost holds from the beginning until the article's first dated cost"
})

export const Barcode = Schema.String.check(
  Schema.isPattern(/^[^\s\p{C},;]{1,64}$/u, {
    expected: "one barcode, as a string",
    explanation: message("NOT_A_BARCODE")
  })
)

export const NewCost = Schema.Struct({
  nm_id: WbId,
  barcode: Schema.optionalKey(Schema.NullOr(Barcode).annotate({ description: "A barcode's cost beats its article's" })),
  unit_cost: CostAmount,
  valid_from: Schema.optionalKey(ValidFrom)
})
export type NewCost = typeof NewCost.Type

const OtherAccounts = Schema.Array(WbAccountId).check(Schema.isMaxLength(100))

export const NewCosts = Schema.Struct({
  items: Schema.Array(NewCost).check(Schema.isMinLength(1)),
  account_ids: Schema.optionalKey(OtherAccounts.annotate({ description: "Other accounts that get the same costs" }))
}).annotate({
  identifier: "NewCosts"
})

const FormNumber = Schema.String.check(
  Schema.isPattern(/^[1-9]\d{0,3}$/u, {
    expected: "a number from 1",
    explanation: message("NOT_A_POSITIVE_NUMBER", { maximum: 9999 })
  })
)
const ColumnLetters = Schema.String.check(
  Schema.isPattern(/^[A-Z]{1,2}$/u, { expected: "a column's letters, such as C", explanation: message("NOT_A_COLUMN") })
)

/** For a list whose headers are not recognized. With `cost_column`, no header is looked for. */
export const ChosenColumns = Schema.Struct({
  sheet: Schema.optionalKey(FormNumber.annotate({ description: "Its number; the first by default" })),
  first_row: Schema.optionalKey(FormNumber.annotate({ description: "The first row with a cost; 2 by default" })),
  nm_id_column: Schema.optionalKey(ColumnLetters),
  vendor_code_column: Schema.optionalKey(ColumnLetters),
  barcode_column: Schema.optionalKey(ColumnLetters),
  cost_column: Schema.optionalKey(ColumnLetters),
  valid_from_column: Schema.optionalKey(ColumnLetters)
})
export type ChosenColumns = typeof ChosenColumns.Type

/** The fields of the form, beside `file`. */
export const costListFields = {
  ...ChosenColumns.fields,
  account_ids: Schema.optionalKey(
    Schema.String.annotate({ description: "Other accounts that get the same costs, with commas between" }).pipe(
      Schema.decodeTo(OtherAccounts, {
        decode: SchemaGetter.transform((ids) => ids.split(",").map((id) => id.trim())),
        encode: SchemaGetter.transform((ids) => ids.join(","))
      })
    )
  )
}

export const UnitCost = Schema.Struct({
  id: Uuid,
  account_id: WbAccountId,
  nm_id: Schema.NullOr(Schema.String).annotate({
    description: "Null while only the seller's article or the barcode is known"
  }),
  barcode: Schema.NullOr(Schema.String),
  vendor_code: Schema.NullOr(Schema.String),
  title: Schema.NullOr(Schema.String),
  unit_cost: Money,
  valid_from: ValidFrom,
  is_waiting: Schema.Boolean.annotate({ description: "No report has named the article yet" }),
  revision: Revision
}).annotate({ identifier: "UnitCost" })
export type UnitCost = typeof UnitCost.Type

/** What a request for costs would overwrite. One cost alone lends the list its own revision. */
export const OverwrittenCosts = Schema.Struct({
  items: Schema.Array(Schema.Struct({ ...UnitCost.fields, new_unit_cost: Money })),
  revision: Revision
})
export type OverwrittenCosts = typeof OverwrittenCosts.Type

export const costQuery = { ...pageQuery, nm_id: Schema.optionalKey(WbId) }
export type CostQuery = Schema.Struct.Type<typeof costQuery>

export const templateQuery = {
  all: Schema.optionalKey(Schema.Boolean.annotate({ description: "All articles, with their present costs" }))
}

/** With several accounts, each count is the sum of theirs. */
export const SavedCosts = Schema.Struct({
  saved: Schema.Int.annotate({ description: "Costs of Wildberries' articles that were added or changed" }),
  unchanged: Schema.Int,
  waiting: Schema.Int.annotate({
    description: "Costs of articles that no report has named yet. They are kept, and take effect when one does"
  }),
  skipped: Schema.Int.annotate({ description: "Rows of a file whose cost is blank" }),
  articles_without_cost: Schema.Int.annotate({ description: "Of the account's whole history" })
}).annotate({ identifier: "SavedCosts" })
export type SavedCosts = typeof SavedCosts.Type

export const CostListFault = Schema.Literals([
  "unreadable",
  "no_header",
  "doubled_column",
  "no_costs",
  "bad_cost",
  "bad_date",
  "no_article",
  "unknown_article",
  "bad_barcode",
  "ambiguous_article",
  "codes_disagree",
  "contradiction"
]).annotate({ identifier: "CostListFault" })
export type CostListFault = typeof CostListFault.Type

/** The top left corner of a sheet, for choosing its columns. */
export const SheetPreview = Schema.Struct({
  number: Schema.Int,
  name: Schema.String,
  columns: Schema.Array(ColumnLetters),
  rows: Schema.Array(Schema.Struct({ number: Schema.Int, cells: Schema.Array(Schema.String) }))
}).annotate({ identifier: "SheetPreview" })
export type SheetPreview = typeof SheetPreview.Type

export class InvalidCostList extends Problem<InvalidCostList>()(
  "InvalidCostList",
  { code: "INVALID_COST_LIST", status: 422, title: "The cost list cannot be used" },
  { reason: CostListFault, place: Schema.optionalKey(RowPlace), sheets: Schema.optionalKey(Schema.Array(SheetPreview)) }
) {}
