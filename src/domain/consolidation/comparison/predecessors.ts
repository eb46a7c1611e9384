import { Schema } from "effect"
import { Day } from "../../calendar.ts"
import { fieldsOfPeriod, quarterFields } from "../../ledger/period.ts"
import { Money } from "../../money.ts"
import { isProfitEstimated, type Statements } from "../statements/statements.ts"
import { NamedEntity } from "../version.ts"
import { ComparedVersion } from "./comparison.ts"

/** Three years of months. */
export const MAX_PREDECESSORS = 36

export const KeyFigures = Schema.Struct({
  ...quarterFields,
  date_from: Day,
  date_to: Day,
  currency: Schema.String,
  entities: Schema.Array(NamedEntity),
  revenue: Money,
  net_profit: Money,
  net_assets: Money,
  is_profit_estimated: Schema.Boolean
})
export type KeyFigures = typeof KeyFigures.Type

export const Predecessor = Schema.Struct({ ...ComparedVersion.fields, ...KeyFigures.fields }).annotate({
  identifier: "Predecessor"
})
export type Predecessor = typeof Predecessor.Type

export const keyFiguresOf = (statements: Statements): KeyFigures => {
  const { currency, entities, headline } = statements
  const { revenue, net_profit, net_assets } = headline
  const is_profit_estimated = isProfitEstimated(statements)
  return { ...fieldsOfPeriod(statements), currency, entities, revenue, net_profit, net_assets, is_profit_estimated }
}
