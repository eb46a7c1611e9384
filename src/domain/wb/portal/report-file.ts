import { Record, Schema } from "effect"
import { type Dates, Day } from "../../calendar.ts"
import { WbAccountId } from "../../ids.ts"
import type { Message } from "../../language/message.ts"
import { explained, Problem } from "../../problem.ts"
import { Name } from "../../text.ts"
import { WbId } from "../costs/costs.ts"
import { ReplacedReports } from "../imports/import.ts"
import { type Line, portalFields } from "../line.ts"
import { Listing } from "../reports/reconciliation.ts"
import { ColumnMeaning } from "../reports/report.ts"
import { rowsWhere, rowsWith } from "../table.ts"

export const MAX_REPORT_FILE_BYTES = 200 * 1024 * 1024

export const ReportFileOptions = Schema.Struct({
  report_id: Schema.optionalKey(WbId.annotate({ description: "By default, the number after № in the file's name" })),
  report_type: Schema.optionalKey(
    Schema.Literals(["1", "2"]).annotate({ description: "1 is the main report, 2 the buy-outs" })
  ),
  date_from: Schema.optionalKey(Day),
  date_to: Schema.optionalKey(Day),
  mode: Schema.optionalKey(Schema.Literals(["add", "replace"]))
})
export type ReportFileOptions = typeof ReportFileOptions.Type

const details = rowsWith(portalFields, "isDetail")

/** A row of a portal file. Amounts are plain decimal text; `saleDay` is empty where the file has none. */
export const PortalLine = Schema.Struct({
  saleDay: Schema.String,
  ...Record.map(portalFields, () => Schema.String),
  ...Record.map(rowsWhere(portalFields, "kind", "count"), () => Schema.Int),
  ...Record.map(details, () => Schema.NullOr(Schema.String)),
  ...Record.map(rowsWhere(details, "kind", "count"), () => Schema.NullOr(Schema.Int)),
  /** By header, its amounts in columns that Svod does not know. */
  unknownAmounts: Schema.optionalKey(Schema.Record(Schema.String, Schema.String))
})
export type PortalLine = typeof PortalLine.Type

export const portalLineFields = Record.keys(PortalLine.fields).filter((field) => field !== "unknownAmounts")

const noValues = Object.fromEntries(portalLineFields.map((field) => [field, null]))

/** A line to fill in. An object that gets this many fields one by one is slow to read and to copy. */
export const blankPortalLine = (): Record<string, unknown> => ({ ...noValues })

/** What reading a workbook found. Its lines wait on disk until the report's week is known. */
export const PortalWorkbook = Schema.Struct({
  /** Its own name, then those of the archives that it lies in, innermost first. */
  names: Schema.Array(Schema.String),
  lines: Schema.Int,
  /** The sum of the lines' hashes, so neither their order nor their split into workbooks changes it. */
  fingerprint: Schema.BigInt,
  /** Of its latest line. Empty if it has no storage or logistics, since sales alone can all be old. */
  lastDay: Schema.String,
  /** The days of its «Хранение» lines, which are the only ones that never lie outside their report. */
  storageDays: Schema.Array(Day),
  /** The first few `srid` of its sales in alphabetical order. A reissue of the report has them too. */
  firstSales: Schema.Array(Schema.String),
  totals: Schema.Struct({ sales: Schema.String, storage: Schema.String, payout: Schema.String }),
  lackingColumns: Schema.Array(ColumnMeaning),
  /** By header, the totals of unknown columns that have amounts. Only a layout that lacks a money column has any. */
  unknownTotals: Schema.Record(Schema.String, Schema.String),
  batches: Schema.Array(Schema.String)
})
export type PortalWorkbook = typeof PortalWorkbook.Type

/** The portal's list of weekly reports. */
export const PortalList = Schema.Struct({ listings: Schema.Array(Listing) })
export type PortalList = typeof PortalList.Type

export const PortalContent = Schema.Union([PortalWorkbook, PortalList])
export type PortalContent = typeof PortalContent.Type

export const workbooksIn = (content: ReadonlyArray<PortalContent>): Array<PortalWorkbook> =>
  content.filter((found) => "lines" in found)

/** Of two lists in one archive, the later one's entry stands. */
export const listingsIn = (content: ReadonlyArray<PortalContent>): Array<Listing> => {
  const listings = content.flatMap((found) => ("listings" in found ? found.listings : []))
  return [...new Map(listings.map((listing) => [listing.report_id, listing])).values()]
}

export interface PlacedLine extends Line, Pick<PortalLine, "saleDay" | "unknownAmounts"> {}

/** A file has no accounting days: the sale's day stands in, moved into the report's days. */
export const placeLine = (line: PortalLine, reportId: string | null, { date_from, date_to }: Dates): PlacedLine => ({
  ...line,
  rrdId: null,
  reportId,
  reportType: null,
  currency: null,
  saleDt: line.saleDay,
  dateFrom: date_from,
  dateTo: date_to,
  rrDate: line.saleDay < date_from ? date_from : line.saleDay > date_to ? date_to : line.saleDay
})

export const ColumnChoice = Schema.Struct({ header: Name, meaning: ColumnMeaning }).annotate({
  identifier: "WbColumnChoice"
})
export type ColumnChoice = typeof ColumnChoice.Type

export class NotAWbReport extends Problem<NotAWbReport>()(
  "NotAWbReport",
  { code: "NOT_A_WB_REPORT", status: 422, title: "Not a Wildberries report" },
  {}
) {}

export class InvalidReportFile extends Problem<InvalidReportFile>()(
  "InvalidReportFile",
  { code: "INVALID_REPORT_FILE", status: 422, title: "The report file cannot be read" },
  {}
) {}

export const invalidReportFile = (explanation: Message): InvalidReportFile =>
  new InvalidReportFile(explained(explanation))

export class WeekUnknown extends Problem<WeekUnknown>()(
  "WeekUnknown",
  { code: "WEEK_UNKNOWN", status: 422, title: "The report's week is unknown" },
  {}
) {}

export class WeekHasReport extends Problem<WeekHasReport>()(
  "WeekHasReport",
  { code: "WEEK_HAS_REPORT", status: 409, title: "The week already has a report" },
  { replaces: Schema.optionalKey(ReplacedReports) }
) {}

export class SeveralWeeks extends Problem<SeveralWeeks>()(
  "SeveralWeeks",
  { code: "SEVERAL_WEEKS", status: 422, title: "The file holds several weeks" },
  { weeks: Schema.Array(Day).annotate({ description: "Their Mondays" }) }
) {}

export class ReportDiffers extends Problem<ReportDiffers>()(
  "ReportDiffers",
  { code: "REPORT_DIFFERS", status: 409, title: "A report with this number has other lines" },
  { report_id: Schema.String, replaces: Schema.optionalKey(ReplacedReports) }
) {}

export class ReportInOtherAccount extends Problem<ReportInOtherAccount>()(
  "ReportInOtherAccount",
  { code: "REPORT_IN_OTHER_ACCOUNT", status: 409, title: "Another account has this report" },
  {
    account_id: Schema.optionalKey(WbAccountId),
    account_name: Schema.optionalKey(Schema.String.annotate({ description: "Only for a caller who may see it" }))
  }
) {}

export class ReportNotRemovable extends Problem<ReportNotRemovable>()(
  "ReportNotRemovable",
  { code: "REPORT_NOT_REMOVABLE", status: 409, title: "The report came from the API" },
  {}
) {}
