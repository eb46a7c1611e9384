import { Schema } from "effect"
import { Day } from "../calendar.ts"
import { Problem } from "../problem.ts"
import type { Line } from "../wb/report-line.ts"
import type { Period } from "../wb/weeks.ts"
import { WbId } from "./costs.ts"

export const MAX_REPORT_FILE_BYTES = 200 * 1024 * 1024

export const ReportFileOptions = Schema.Struct({
  report_id: Schema.optionalKey(WbId.annotate({ description: "By default, the number after № in the file's name" })),
  date_from: Schema.optionalKey(Day),
  date_to: Schema.optionalKey(Day),
  mode: Schema.optionalKey(Schema.Literals(["add", "replace"]))
})
export type ReportFileOptions = typeof ReportFileOptions.Type

/** A row of a portal file. Amounts are plain decimal text; `saleDay` is empty where the file has none. */
export const PortalLine = Schema.Struct({
  saleDay: Schema.String,
  nmId: Schema.String,
  vendorCode: Schema.String,
  title: Schema.String,
  brandName: Schema.String,
  subjectName: Schema.String,
  sku: Schema.String,
  srid: Schema.String,
  docTypeName: Schema.String,
  sellerOperName: Schema.String,
  bonusTypeName: Schema.String,
  quantity: Schema.Int,
  retailAmount: Schema.String,
  forPay: Schema.String,
  deliveryService: Schema.String,
  paidStorage: Schema.String,
  paidAcceptance: Schema.String,
  penalty: Schema.String,
  deduction: Schema.String,
  additionalPayment: Schema.String,
  cashbackAmount: Schema.String,
  cashbackDiscount: Schema.String,
  cashbackCommissionChange: Schema.String,
  paymentSchedule: Schema.String
})
export type PortalLine = typeof PortalLine.Type

/** What reading a workbook found. Its lines wait on disk until the report's week is known. */
export const PortalWorkbook = Schema.Struct({
  /** Its own name, then those of the archives that it lies in, innermost first. */
  names: Schema.Array(Schema.String),
  lines: Schema.Int,
  /** The sum of the lines' hashes, so neither their order nor their split into workbooks changes it. */
  fingerprint: Schema.BigInt,
  /** Of the latest storage or logistics line; empty without one. */
  lastChargeDay: Schema.String,
  batches: Schema.Array(Schema.String)
})
export type PortalWorkbook = typeof PortalWorkbook.Type

/** A file has no accounting days: the sale's day stands in, moved into the report's week. */
export const placeLine = (line: PortalLine, reportId: string | null, { from, to }: Period): Line => ({
  ...line,
  rrdId: null,
  reportId,
  reportType: null,
  currency: null,
  dateFrom: from,
  dateTo: to,
  rrDate: line.saleDay < from ? from : line.saleDay > to ? to : line.saleDay
})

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

export class WeekUnknown extends Problem<WeekUnknown>()(
  "WeekUnknown",
  { code: "WEEK_UNKNOWN", status: 422, title: "The report's week is unknown" },
  {}
) {}

export class WeekHasReport extends Problem<WeekHasReport>()(
  "WeekHasReport",
  { code: "WEEK_HAS_REPORT", status: 409, title: "The week already has a report" },
  {}
) {}

export class ReportNotRemovable extends Problem<ReportNotRemovable>()(
  "ReportNotRemovable",
  { code: "REPORT_NOT_REMOVABLE", status: 409, title: "The report came from the API" },
  {}
) {}
