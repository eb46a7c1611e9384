import { Schema } from "effect"
import { Chart } from "../legal-entity.ts"
import { Elimination, Pair } from "./intercompany.ts"
import { Readiness } from "./readiness/readiness.ts"
import { TrialBalance } from "./trial-balance.ts"
import { WbReconciliation } from "./wb/reconciliation.ts"

/** All that is worked out for a version. Verified ones are stored in this shape: changing it needs a migration. */
export const GroupFigures = Schema.Struct({
  chart: Chart,
  trial_balance: TrialBalance,
  pairs: Schema.Array(Pair),
  eliminations: Schema.Array(Elimination),
  reconciliation: WbReconciliation,
  readiness: Readiness
})
export type GroupFigures = typeof GroupFigures.Type
