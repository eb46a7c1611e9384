import { Array as Arr, DateTime, Effect, Schema } from "effect"
import { type Day, moscowDay, weekOf, weeksOf, weeksOfDays } from "../../../domain/calendar.ts"
import type { Listing } from "../../../domain/wb/reports/reconciliation.ts"
import { type ReportEvidence, ReportPart } from "../../../domain/wb/reports/run-verdict.ts"
import type { StoredReport } from "../../../domain/wb/reports/stored-report.ts"
import { Database } from "../../../layers/database/database.ts"
import { allRows } from "../../../layers/database/rows.ts"
import { lineSums, otherChargeParts, sumsAsJson } from "../figures-sql.ts"
import type { Run } from "../imports/paced.ts"
import { readListings, readStoredReports } from "./stored.ts"
import { weekSpan } from "./weeks.ts"

const Part = Schema.Struct({ ...ReportPart.fields, report_id: Schema.String, is_asked: Schema.Boolean })

const readParts = Effect.fnUntraced(function* (run: Run) {
  const sql = yield* Database
  const span = yield* weekSpan(run.accountId, weeksOf(run.period))
  const parts = yield* allRows(
    Part,
    sql`
      SELECT report_id::text, is_seen, is_asked, is_set_aside, other_charge_parts, ${sql.literal(sumsAsJson)} AS sums
      FROM (
        SELECT report_id, seen.rrd_id IS NOT NULL AS is_seen,
               rr_date BETWEEN ${run.period.from} AND ${run.period.to} AS is_asked, is_set_aside,
               ${sql.literal(otherChargeParts)}::text[] AS other_charge_parts, ${sql.literal(lineSums)}
        FROM wb_lines
        LEFT JOIN (SELECT DISTINCT unnest(rrd_ids) AS rrd_id FROM wb_seen_lines WHERE import_id = ${run.id}) seen
          USING (rrd_id)
        WHERE account_id = ${run.accountId} AND rr_date BETWEEN ${span.from} AND ${span.to} AND file_report IS NULL
        GROUP BY 1, 2, 3, 4
      ) part`
  )
  // Dates select lines, so a line on a day outside the period could not come. It stands or falls with its report.
  const cameAgain = new Set(parts.filter((part) => part.is_seen).map((part) => part.report_id))
  return parts.map((part) =>
    part.is_asked ? part : { ...part, is_seen: cameAgain.has(part.report_id) && !part.is_set_aside }
  )
})

/** A report that ended since this day was not finished when the run's first page was read. */
export const firstDayOf = ({ startedAt }: Run): Day => moscowDay(DateTime.makeUnsafe(startedAt))

/** What is stored, what this run has seen and what Wildberries lists, for each API report of the run's period. */
export const gatherEvidence = Effect.fnUntraced(function* (run: Run, listed: ReadonlyArray<Listing>) {
  const sql = yield* Database
  const parts = Arr.groupBy(yield* readParts(run), ({ report_id }) => report_id)
  const ofPeriod = sql`account_id = ${run.accountId} AND week BETWEEN ${weekOf(run.period.from)} AND ${run.period.to}`
  // An earlier list still holds where this run has none: a failure of `list` must not hide a mismatch.
  const listings = new Map([...(yield* readListings(ofPeriod)), ...listed].map((one) => [one.report_id, one]))
  const stored = yield* readStoredReports(ofPeriod)
  const disputedWeeks = weeksOfDays(stored.filter(({ source, is_counted }) => source === "file" || !is_counted))
  const reports = stored.filter(({ source }) => source === "api")
  return reports.map((report): ReportEvidence & { readonly report: StoredReport; readonly isDisputed: boolean } => ({
    isDisputed: disputedWeeks.includes(weekOf(report.date_from)),
    report,
    parts: parts[report.report_id ?? ""] ?? [],
    listing: listings.get(report.report_id ?? ""),
    isFinished: report.date_to < firstDayOf(run),
    isOvertaken: report.arrived_at > Date.parse(run.startedAt) + 1
  }))
})
