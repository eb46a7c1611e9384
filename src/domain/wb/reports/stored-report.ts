import { Schema, Struct } from "effect"
import { type Dates, Day, overlap } from "../../calendar.ts"
import { WbAccountId } from "../../ids.ts"
import { type Decimal, toMoney } from "../../money.ts"
import { ImportSource } from "../imports/import.ts"
import { Listing, ReportSums } from "./reconciliation.ts"
import { BUYOUT_REPORT, Difference, MAIN_REPORT, Reconciliation } from "./report.ts"

/** What gave a report its dates, from the weakest evidence to the strongest. `week`: the request named only that. */
export const DatedBy = Schema.Literals(["guess", "week", "storage", "request", "wildberries"])
export type DatedBy = typeof DatedBy.Type

/** A report that has lines in the database, whether or not it counts. */
export const StoredReport = Schema.Struct({
  id: Schema.String,
  account_id: WbAccountId,
  source: ImportSource,
  report_id: Schema.NullOr(Schema.String),
  report_type: Schema.NullOr(Schema.Int),
  date_from: Day,
  date_to: Day,
  dated_by: DatedBy,
  currency: Schema.NullOr(Schema.String),
  is_daily: Schema.Boolean,
  /** The user said that it counts beside the reports that came before it. */
  is_added: Schema.Boolean,
  /** An import has changed its lines and has not closed, so its sums are out of date. */
  is_open: Schema.Boolean,
  has_storage: Schema.Boolean,
  has_unread_amounts: Schema.Boolean,
  /** A file whose report the API has brought into another account. */
  is_in_other_account: Schema.Boolean,
  /** Milliseconds since 1970: when its file was stored, or when the last import that brought it began. */
  arrived_at: Schema.Finite,
  is_counted: Schema.Boolean,
  /** It does not count, and nothing shows that the report which does is the right one. */
  is_ambiguous: Schema.Boolean,
  reconciliation: Reconciliation,
  differences: Schema.Array(Difference),
  sales: Schema.String,
  payout: Schema.String,
  ...ReportSums.fields,
  fingerprint: Schema.NullOr(Schema.String),
  workbook_fingerprints: Schema.Array(Schema.String)
})
export type StoredReport = typeof StoredReport.Type

/** All that coverage needs of a report. Reading a year's reports whole would take most of a summary's time. */
export const ReportState = Schema.Struct(
  Struct.omit(StoredReport.fields, [
    "id",
    "dated_by",
    "is_added",
    "arrived_at",
    "differences",
    "sales",
    "payout",
    "sums",
    "other_charge_parts",
    "fingerprint",
    "workbook_fingerprints"
  ])
)
export type ReportState = typeof ReportState.Type

export const StoredListing = Schema.Struct({ ...Listing.fields, account_id: WbAccountId, listed_at: Schema.Finite })
export type StoredListing = typeof StoredListing.Type

/** What the rules of counting need to know of a report, stored or about to be. */
export type Candidate = Pick<
  StoredReport,
  | "source"
  | "report_id"
  | "report_type"
  | "date_from"
  | "date_to"
  | "currency"
  | "is_daily"
  | "is_open"
  | "has_storage"
  | "sales"
  | "payout"
>

type Numbered = Pick<Candidate, "report_id">

export const sameNumber = (a: Numbered, b: Numbered): boolean => a.report_id !== null && a.report_id === b.report_id

/** Wildberries numbers its reports in the order in which it issues them. */
export const isIssuedAfter = (a: Numbered, b: Numbered): boolean =>
  a.report_id !== null && b.report_id !== null && BigInt(a.report_id) > BigInt(b.report_id)

type Totals = Readonly<Record<"sales" | "payout", Decimal | string>>

export const sameTotals = (a: Totals, b: Totals): boolean =>
  toMoney(a.sales) === toMoney(b.sales) && toMoney(a.payout) === toMoney(b.payout)

type Placed = Dates & Pick<Candidate, "currency">

export const sameDaysAndCurrency = (a: Placed, b: Placed): boolean =>
  overlap(a, b) && (!a.currency || !b.currency || a.currency === b.currency)

type Typed = Omit<Candidate, "sales" | "payout">

/** The type that was stated or listed. Failing that, only a main report has storage, so one beside it is the buy-outs. */
export const likelyType = (report: Typed, others: ReadonlyArray<Typed>): number | null => {
  if (report.report_type !== null) return report.report_type
  if (report.has_storage) return MAIN_REPORT
  const isMainBeside = (other: Typed): boolean =>
    other.has_storage && other.is_daily === report.is_daily && overlap(other, report) && !sameNumber(other, report)
  return others.some(isMainBeside) ? BUYOUT_REPORT : null
}

/** A report that shows nothing of its type is taken for a main one. */
export const isMainReport = (report: Typed, others: ReadonlyArray<Typed>): boolean =>
  (likelyType(report, others) ?? MAIN_REPORT) === MAIN_REPORT
