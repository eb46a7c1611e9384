import { Result, Schema } from "effect"
import { Day, Timestamp } from "../calendar.ts"
import { invalidField, type ValidationError } from "../errors.ts"
import { ConsolidationId, VersionId } from "../ids.ts"
import { message } from "../language/message.ts"
import {
  changedPeriod,
  FIRST_YEAR,
  LAST_YEAR,
  periodOf,
  Quarter,
  quarterFields,
  type Period,
  type PeriodChanges,
  type PeriodFields
} from "../ledger/period.ts"
import { Currency } from "../legal-entity.ts"
import { Problem } from "../problem.ts"
import { Revision } from "../revision.ts"
import { Name } from "../text.ts"

export const NewConsolidation = Schema.Struct({
  name: Name,
  period_year: Schema.optionalKey(Schema.Int.check(Schema.isBetween({ minimum: FIRST_YEAR, maximum: LAST_YEAR }))),
  period_quarter: Schema.optionalKey(Quarter),
  is_cumulative: Schema.optionalKey(Schema.Boolean),
  date_from: Schema.optionalKey(Day).annotateKey({
    description: "With `date_to`, in place of year, quarter and flag: whole months of one year."
  }),
  date_to: Schema.optionalKey(Day),
  currency: Schema.optionalKey(Schema.NullOr(Currency)).annotateKey({
    description: "Of the statements. Without it each version takes its entities' common one, or else RUB."
  })
})
export type NewConsolidation = typeof NewConsolidation.Type

export const ConsolidationChanges = Schema.Struct({ ...NewConsolidation.fields, name: Schema.optionalKey(Name) })
export type ConsolidationChanges = typeof ConsolidationChanges.Type

export const Consolidation = Schema.Struct({
  id: ConsolidationId,
  name: Name,
  ...quarterFields,
  date_from: Day,
  date_to: Day,
  currency: Schema.NullOr(Currency),
  current_version_id: Schema.NullOr(VersionId).annotate({
    description: "The verified version with the highest number. Null if there is none, or if you cannot see it."
  }),
  created_at: Timestamp,
  revision: Revision
}).annotate({ identifier: "Consolidation" })
export type Consolidation = typeof Consolidation.Type

/** Unlike a document, a consolidation cannot be without a period. */
export const consolidationPeriod = (
  present: PeriodFields,
  changes: PeriodChanges
): Result.Result<PeriodFields & Period, ValidationError> => {
  const fields = changedPeriod(present, changes)
  if (Result.isFailure(fields))
    return Result.fail(invalidField(fields.failure.field, fields.failure.explanation, fields.failure.detail))
  const period = periodOf(fields.success)
  return period === undefined
    ? Result.fail(
        invalidField(
          "period_year",
          message("PERIOD_REQUIRED"),
          "Give a year, a quarter and the cumulative flag, or date_from and date_to."
        )
      )
    : Result.succeed({ ...fields.success, ...period })
}

export class ConsolidationInUse extends Problem<ConsolidationInUse>()(
  "ConsolidationInUse",
  { code: "CONSOLIDATION_IN_USE", status: 409, title: "Consolidation in use" },
  {}
) {}
