import { Result, Schema } from "effect"
import { Chart } from "../legal-entity.ts"
import { ChangedMeanwhile } from "../revision.ts"
import { Elimination, Intercompany, Pair } from "./intercompany.ts"
import { Readiness } from "./readiness/readiness.ts"
import { TrialBalance } from "./trial-balance.ts"
import { DroppedEntities } from "./version.ts"
import { WbComparison } from "./wb-comparison/comparison.ts"

const figures_revision = Schema.String.annotate({
  description:
    "Names all that verifying would freeze, and is the same in each of a version's figures. Send it when you verify."
})

/** All that is worked out for a version. A verified one stores each result apart, in a format of `frozen/`. */
export const Results = Schema.Struct({
  trial_balance: TrialBalance,
  pairs: Schema.Array(Pair),
  eliminations: Schema.Array(Elimination),
  wb_comparison: WbComparison,
  readiness: Readiness
})
export type Results = typeof Results.Type
export type ResultName = keyof Results

/** What is known of a version's figures before any result is read. */
export const FiguresHeading = Schema.Struct({ figures_revision, consolidation_name: Schema.String, chart: Chart })
export type FiguresHeading = typeof FiguresHeading.Type

export interface GroupFigures extends FiguresHeading, Results {}

export const VersionReadiness = Schema.Struct({
  ...Readiness.fields,
  dropped_entities: DroppedEntities,
  figures_revision
}).annotate({ identifier: "Readiness" })
export type VersionReadiness = typeof VersionReadiness.Type

export const VersionTrialBalance = Schema.Struct({ ...TrialBalance.fields, figures_revision }).annotate({
  identifier: "TrialBalance"
})
export type VersionTrialBalance = typeof VersionTrialBalance.Type

export const VersionIntercompany = Schema.Struct({ ...Intercompany.fields, figures_revision }).annotate({
  identifier: "Intercompany"
})

export const VersionComparison = Schema.Struct({ ...WbComparison.fields, figures_revision }).annotate({
  identifier: "WbReconciliation"
})

export const checkFiguresSeen = (seen: string | undefined, present: string): Result.Result<void, ChangedMeanwhile> =>
  seen === undefined || seen === present
    ? Result.void
    : Result.fail(
        new ChangedMeanwhile({
          detail:
            "The figures that would be frozen are not those that you read. Read them again, then verify with their figures_revision."
        })
      )
