import { Schema } from "effect"
import { LegalEntityId } from "../../ids.ts"
import { Chart } from "../../legal-entity.ts"
import { Money } from "../../money.ts"
import { Decision } from "./group-entry.ts"
import { ShownRule } from "./own-rules.ts"

/** A closing balance that keeps its translated amount in the next period. */
export const HistoricalAmount = Schema.Struct({
  legal_entity_id: LegalEntityId,
  currency: Schema.String,
  /** A line of equity, or the id of the entity that it is the cost of. */
  subject: Schema.String,
  original: Money,
  amount: Money
})
export type HistoricalAmount = typeof HistoricalAmount.Type

/** What the statements were made from, beside the documents and the adjustments. Rules can change after verifying. */
export const MadeFrom = Schema.Struct({
  charts: Schema.Array(
    Schema.Struct({
      chart: Chart,
      account_rules: Schema.Array(ShownRule),
      default_account_rules: Schema.Array(ShownRule),
      settlement_accounts: Schema.Record(Schema.String, Schema.Array(Schema.String))
    })
  ),
  historical_amounts: Schema.Array(HistoricalAmount),
  filed_profits: Schema.Record(Schema.String, Money),
  /** With what was taken over from the version before, so the next period needs no other. */
  decisions: Schema.Array(Decision)
})
export type MadeFrom = typeof MadeFrom.Type
