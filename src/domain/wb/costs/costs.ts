import { Schema } from "effect"
import { Day } from "../../calendar.ts"
import { Uuid } from "../../ids.ts"
import { Money } from "../../money.ts"
import { pageQuery } from "../../page.ts"
import { Problem } from "../../problem.ts"
import { Revision } from "../../revision.ts"
import { isWbId } from "../wire.ts"

export const WbId = Schema.String.check(
  Schema.makeFilter((id: string) => id !== "0" && isWbId(id), { expected: "a Wildberries id, as a string of digits" })
)

export const MAX_COST_LIST_BYTES = 10 * 1024 * 1024

const CostAmount = Schema.String.check(
  Schema.isPattern(/^\d{1,12}(?:\.\d{1,2})?$/u, { expected: 'an amount of zero or more as a string, such as "450.00"' })
)

const ValidFrom = Schema.NullOr(Day).annotate({
  description: "Without one, the cost holds from the beginning until the article's first dated cost"
})

export const NewCost = Schema.Struct({ nm_id: WbId, unit_cost: CostAmount, valid_from: Schema.optionalKey(ValidFrom) })
export type NewCost = typeof NewCost.Type

export const NewCosts = Schema.Struct({ items: Schema.Array(NewCost).check(Schema.isMinLength(1)) }).annotate({
  identifier: "NewCosts"
})

export const UnitCost = Schema.Struct({
  id: Uuid,
  nm_id: Schema.String,
  vendor_code: Schema.NullOr(Schema.String),
  title: Schema.NullOr(Schema.String),
  unit_cost: Money,
  valid_from: ValidFrom,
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

export const SavedCosts = Schema.Struct({
  saved: Schema.Int.annotate({ description: "Costs that were added or changed" }),
  unchanged: Schema.Int,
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
  "ambiguous_article",
  "contradiction"
]).annotate({ identifier: "CostListFault" })
export type CostListFault = typeof CostListFault.Type

export const CostListPlace = Schema.Struct({
  row: Schema.Int,
  sheet: Schema.optionalKey(Schema.String).annotate({ description: "Given where the file has several" })
}).annotate({ identifier: "CostListPlace" })
export type CostListPlace = typeof CostListPlace.Type

export class InvalidCostList extends Problem<InvalidCostList>()(
  "InvalidCostList",
  { code: "INVALID_COST_LIST", status: 422, title: "The cost list cannot be used" },
  { reason: CostListFault, place: Schema.optionalKey(CostListPlace) }
) {}
