import { Array as Arr, DateTime, Effect, Schema } from "effect"
import { Day } from "../../../domain/calendar.ts"
import { LineSums, type ListedReport, sumNames } from "../../../domain/wb/reconciliation.ts"
import { Difference, Reconciliation } from "../../../domain/wb/report.ts"
import type { WeekEvidence } from "../../../domain/wb/week-verdict.ts"
import { finishedWeeks, moscowDay, weekOf, weeksOf } from "../../../domain/wb/weeks.ts"
import { Database } from "../../../layers/database/database.ts"
import { allRows } from "../../../layers/database/rows.ts"
import { lineSums, otherChargeSums } from "../daily-sums.ts"
import type { Run } from "../paced.ts"
import { weekSpan } from "../weeks.ts"

const sumsAsJson = `json_build_object(${sumNames.map((name) => `'${name}', ${name}::text`).join(", ")})`

const reportSums = {
  reportId: Schema.String,
  reportType: Schema.Int,
  dateFrom: Day,
  dateTo: Day,
  currency: Schema.String,
  sums: LineSums
}

const Part = Schema.Struct({
  ...reportSums,
  seen: Schema.Boolean,
  asked: Schema.Boolean,
  otherCharges: Schema.Array(Schema.String)
})

const Earlier = Schema.Struct({ ...reportSums, reconciliation: Reconciliation, differences: Schema.Array(Difference) })

const readParts = Effect.fnUntraced(function* (run: Run) {
  const sql = yield* Database
  const span = yield* weekSpan(run.accountId, weeksOf(run.period))
  const parts = yield* allRows(
    Part,
    sql`
      SELECT report_id::text AS "reportId", report_type AS "reportType", report_from AS "dateFrom",
             report_to AS "dateTo", currency, seen, asked, "otherCharges", ${sql.literal(sumsAsJson)} AS sums
      FROM (
        SELECT report_id, seen.rrd_id IS NOT NULL AS seen,
               rr_date BETWEEN ${run.period.from} AND ${run.period.to} AS asked, min(report_type) AS report_type,
               min(report_from) AS report_from, max(report_to) AS report_to, max(currency COLLATE "C") AS currency,
               ARRAY[${sql.literal(otherChargeSums.join(", "))}]::text[] AS "otherCharges", ${sql.literal(lineSums)}
        FROM wb_lines
        LEFT JOIN (SELECT DISTINCT unnest(rrd_ids) AS rrd_id FROM wb_seen_lines WHERE import_id = ${run.id}) seen
          USING (rrd_id)
        WHERE account_id = ${run.accountId} AND rr_date BETWEEN ${span.from} AND ${span.to} AND file_report IS NULL
        GROUP BY 1, 2, 3
      ) part`
  )
  // Dates select lines, so a line on a day outside the period could not come. It stands or falls with its report.
  const cameAgain = new Set(parts.filter(({ seen }) => seen).map(({ reportId }) => reportId))
  return parts.map(({ asked, ...part }) => ({ ...part, seen: asked ? part.seen : cameAgain.has(part.reportId) }))
})

/** What is stored, what this run has seen and what Wildberries lists, for each week of the run's period. */
export const gatherEvidence = Effect.fnUntraced(function* (run: Run, listed: ReadonlyArray<ListedReport>) {
  const sql = yield* Database
  const parts = Arr.groupBy(yield* readParts(run), ({ dateFrom }) => weekOf(dateFrom))
  const listedByWeek = Arr.groupBy(listed, ({ dateFrom }) => weekOf(dateFrom))
  const ofPeriod = sql`account_id = ${run.accountId} AND week BETWEEN ${run.period.from} AND ${run.period.to}`
  const earlier = yield* allRows(
    Earlier,
    sql`SELECT report_id::text AS "reportId", report_type AS "reportType", date_from AS "dateFrom", date_to AS "dateTo",
               currency, reconciliation, differences, ${sql.literal(sumsAsJson)} AS sums
        FROM wb_reports WHERE ${ofPeriod} AND source = 'api'`
  )
  const overtaken = yield* allRows(
    Schema.Struct({ week: Day }),
    sql`SELECT week FROM wb_weeks WHERE ${ofPeriod} AND brought_whole_at > ${run.startedAt}`
  )
  // By the day the run began: a week that ended since then was still open when its first page was read.
  const finished = finishedWeeks(run.period, moscowDay(DateTime.makeUnsafe(run.startedAt)))

  return weeksOf(run.period).map((week): WeekEvidence & { readonly week: Day } => ({
    week,
    parts: parts[week] ?? [],
    listed: listedByWeek[week] ?? [],
    earlier: earlier.filter(({ dateFrom }) => weekOf(dateFrom) === week),
    finished: finished.includes(week),
    overtaken: overtaken.some((other) => other.week === week)
  }))
})
