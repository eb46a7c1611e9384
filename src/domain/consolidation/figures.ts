import { Result, Schema } from "effect"
import { message } from "../language/message.ts"
import { Page } from "../page.ts"
import { Problem } from "../problem.ts"
import { ChangedMeanwhile } from "../revision.ts"
import { Adjustment } from "./adjustment.ts"
import { Elimination, Intercompany, Pair } from "./intercompany.ts"
import { Readiness } from "./readiness/readiness.ts"
import { GroupEntry } from "./statements/group-entry.ts"
import { LineSources } from "./statements/line-sources.ts"
import { MadeFrom } from "./statements/made-from.ts"
import { RevisedEntry } from "./statements/review.ts"
import { Contribution, Statements } from "./statements/statements.ts"
import { TrialBalance, WorkedTrialBalance } from "./trial-balance.ts"
import { DroppedEntities, type Version } from "./version.ts"
import { WbComparison } from "./wb-comparison/comparison.ts"

const figures_revision = Schema.String.annotate({
  description:
    "Names all that verifying would freeze, and is the same in each of a version's figures. Send it when you verify."
})

/** All that is worked out for a version. A verified one stores each result apart, in a format of `frozen/`. */
export const Results = Schema.Struct({
  /** One for each chart and currency. */
  trial_balance: Schema.Array(WorkedTrialBalance),
  pairs: Schema.Array(Pair),
  eliminations: Schema.Array(Elimination),
  wb_comparison: WbComparison,
  readiness: Readiness,
  carried_adjustments: Schema.Array(Adjustment),
  group_entries: Schema.Array(GroupEntry),
  // These are null in a version that was verified before there were statements.
  statements: Schema.NullOr(Statements),
  contributions: Schema.NullOr(Schema.Array(Contribution)),
  made_from: Schema.NullOr(MadeFrom)
})
export type Results = typeof Results.Type
export type ResultName = keyof Results

/** What is known of a version's figures before any result is read. */
export const FiguresHeading = Schema.Struct({
  figures_revision,
  consolidation_name: Schema.String,
  currency: Schema.String
})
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

export const VersionStatements = Schema.Struct({ ...Statements.fields, figures_revision })
export type VersionStatements = typeof VersionStatements.Type

export const VersionLineSources = Schema.Struct({ ...LineSources.fields, figures_revision }).annotate({
  identifier: "LineSources"
})

export const VersionGroupEntries = Schema.Struct({ ...Page(RevisedEntry).fields, figures_revision })

export class NotInThisVersion extends Problem<NotInThisVersion>()(
  "NotInThisVersion",
  { code: "NOT_IN_THIS_VERSION", status: 409, title: "Not in this version" },
  {}
) {}

export const hasNoStatements = ({ number }: Version): NotInThisVersion =>
  new NotInThisVersion({
    detail: `Version ${number} was verified before Svod made statements, and keeps the figures it had. Create a new version.`
  })

export const checkFiguresSeen = (seen: string | undefined, present: string): Result.Result<void, ChangedMeanwhile> =>
  seen === undefined || seen === present
    ? Result.void
    : Result.fail(
        new ChangedMeanwhile({
          detail:
            "The figures that would be frozen are not those that you read. Read them again, then verify with their figures_revision.",
          explanation: message("FIGURES_CHANGED")
        })
      )
