import { Schema } from "effect"
import { Day } from "../calendar.ts"
import { Uuid } from "../ids.ts"
import { Money } from "../money.ts"
import { pageQuery } from "../page.ts"
import { Revision } from "../revision.ts"
import { ImportSource } from "./import.ts"

export const Reconciliation = Schema.Literals(["matched", "mismatched", "unavailable"])
export type Reconciliation = typeof Reconciliation.Type

export const ReconciledFigure = Schema.Literals([
  "sales",
  "for_pay",
  "logistics",
  "storage",
  "acceptance",
  "penalties",
  "deductions",
  "other_charges",
  "payout"
])
export type ReconciledFigure = typeof ReconciledFigure.Type

export const Difference = Schema.Struct({
  figure: ReconciledFigure,
  lines: Money.annotate({ description: "The sum of the stored lines" }),
  wildberries: Money,
  difference: Money.annotate({ description: "lines less wildberries" })
}).annotate({ identifier: "WbReportDifference" })
export type Difference = typeof Difference.Type

export const Report = Schema.Struct({
  id: Uuid,
  report_id: Schema.NullOr(Schema.String),
  report_type: Schema.NullOr(Schema.Int).annotate({ description: "1 is the main report, 2 the buy-outs" }),
  date_from: Day,
  date_to: Day,
  source: ImportSource,
  currency: Schema.NullOr(Schema.String),
  lines: Schema.Int,
  sales: Money,
  payout: Money,
  reconciliation: Reconciliation,
  differences: Schema.Array(Difference),
  is_counted: Schema.Boolean.annotate({
    description: "False for an API report while its week's files stand in for it"
  }),
  revision: Revision
}).annotate({ identifier: "WbReport" })
export type Report = typeof Report.Type

export const reportQuery = { ...pageQuery, date_from: Schema.optionalKey(Day), date_to: Schema.optionalKey(Day) }
export type ReportQuery = Schema.Struct.Type<typeof reportQuery>
