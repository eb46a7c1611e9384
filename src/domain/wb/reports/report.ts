import { Record, Schema } from "effect"
import { Day, Timestamp } from "../../calendar.ts"
import { Uuid } from "../../ids.ts"
import { Money } from "../../money.ts"
import { pageQuery } from "../../page.ts"
import { Revision } from "../../revision.ts"
import { listedFigures } from "../figures.ts"
import { ImportSource } from "../imports/import.ts"
import { lineFields, moneyFields } from "../line.ts"

export const Reconciliation = Schema.Literals(["matched", "mismatched", "unavailable"])
export type Reconciliation = typeof Reconciliation.Type

export const ReconciledFigure = Schema.Literals(Record.keys(listedFigures))
export type ReconciledFigure = typeof ReconciledFigure.Type

export const Difference = Schema.Struct({
  figure: ReconciledFigure,
  lines: Money.annotate({ description: "The sum of the stored lines" }),
  wildberries: Money,
  difference: Money.annotate({ description: "lines less wildberries" })
}).annotate({ identifier: "WbReportDifference" })
export type Difference = typeof Difference.Type

export const MAIN_REPORT = 1
export const BUYOUT_REPORT = 2

/** What a user can say of a column with an unknown header: which money column it is, or that it is none of them. */
export const ColumnMeaning = Schema.Literals([...moneyFields.map((field) => lineFields[field].column), "none"])
export type ColumnMeaning = typeof ColumnMeaning.Type

export const UnknownColumn = Schema.Struct({
  header: Schema.String,
  total: Money,
  meaning: Schema.NullOr(ColumnMeaning).annotate({ description: "Null until a user has said" })
}).annotate({ identifier: "WbUnknownColumn" })
export type UnknownColumn = typeof UnknownColumn.Type

export const KeptFile = Schema.Struct({ id: Uuid, name: Schema.String }).annotate({ identifier: "WbReportFile" })
export type KeptFile = typeof KeptFile.Type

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
    description: "False while another report stands for its days, and for a listed report with no lines"
  }),
  is_daily: Schema.Boolean.annotate({ description: "Provisional, until a weekly report covers its day" }),
  has_unread_amounts: Schema.Boolean.annotate({
    description: "The file may have money in a column that was not read, and no list has shown otherwise"
  }),
  lacking_columns: Schema.Array(ColumnMeaning).annotate({ description: "What an unknown column of the file can be" }),
  unknown_columns: Schema.Array(UnknownColumn),
  lacks_fields: Schema.Boolean.annotate({
    description: "Some lines lack the seller's price, acquiring or deliveries, so the figures that need those are null"
  }),
  files: Schema.Array(KeptFile).annotate({ description: "The portal files that it came from, oldest first" }),
  revision: Revision
}).annotate({ identifier: "WbReport" })
export type Report = typeof Report.Type

export const reportQuery = { ...pageQuery, date_from: Schema.optionalKey(Day), date_to: Schema.optionalKey(Day) }
export type ReportQuery = Schema.Struct.Type<typeof reportQuery>

export const EmptyWeek = Schema.Struct({
  date_from: Day,
  date_to: Day,
  confirmed_at: Timestamp,
  revision: Revision
}).annotate({
  identifier: "WbEmptyWeek",
  description: "A user has confirmed that its days without a report had no sales"
})
export type EmptyWeek = typeof EmptyWeek.Type

export const ConfirmedWeeks = Schema.Struct({ items: Schema.Array(EmptyWeek) })
