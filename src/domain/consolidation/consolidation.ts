import { Schema, Struct } from "effect"
import { Timestamp } from "../calendar.ts"
import { ConsolidationId, VersionId } from "../ids.ts"
import { FIRST_YEAR, LAST_YEAR, Quarter } from "../ledger/period.ts"
import { Problem } from "../problem.ts"
import { Revision } from "../revision.ts"
import { Name } from "../text.ts"

export const NewConsolidation = Schema.Struct({
  name: Name,
  period_year: Schema.Int.check(Schema.isBetween({ minimum: FIRST_YEAR, maximum: LAST_YEAR })),
  period_quarter: Quarter,
  is_cumulative: Schema.Boolean
})
export type NewConsolidation = typeof NewConsolidation.Type

export const ConsolidationChanges = NewConsolidation.mapFields(Struct.map(Schema.optionalKey))
export type ConsolidationChanges = typeof ConsolidationChanges.Type

export const Consolidation = Schema.Struct({
  id: ConsolidationId,
  ...NewConsolidation.fields,
  current_version_id: Schema.NullOr(VersionId).annotate({
    description: "The verified version with the highest number. Null if there is none, or if you cannot see it."
  }),
  created_at: Timestamp,
  revision: Revision
}).annotate({ identifier: "Consolidation" })
export type Consolidation = typeof Consolidation.Type

export class ConsolidationInUse extends Problem<ConsolidationInUse>()(
  "ConsolidationInUse",
  { code: "CONSOLIDATION_IN_USE", status: 409, title: "Consolidation in use" },
  {}
) {}
