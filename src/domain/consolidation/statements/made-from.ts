import { Schema } from "effect"
import { Money } from "../../money.ts"
import { Decision } from "./group-entry.ts"
import { ShownRule } from "./own-rules.ts"

/** What the statements were made from, beside the documents and the adjustments. Rules can change after verifying. */
export const MadeFrom = Schema.Struct({
  account_rules: Schema.Array(ShownRule),
  default_account_rules: Schema.Array(ShownRule),
  settlement_accounts: Schema.Record(Schema.String, Schema.Array(Schema.String)),
  filed_profits: Schema.Record(Schema.String, Money),
  /** With what was taken over from the version before, so the next period needs no other. */
  decisions: Schema.Array(Decision)
})
export type MadeFrom = typeof MadeFrom.Type
