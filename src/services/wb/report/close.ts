import { Effect, Schema } from "effect"
import { Day } from "../../../domain/calendar.ts"
import { type ListedReport, sumNames } from "../../../domain/wb/reconciliation.ts"
import { isSettled, type JudgedReport, judgeWeek } from "../../../domain/wb/week-verdict.ts"
import { Database } from "../../../layers/database/database.ts"
import { allRows } from "../../../layers/database/rows.ts"
import { lockFigures, rebuildWeek } from "../daily-sums.ts"
import { succeed } from "../job.ts"
import type { Run } from "../paced.ts"
import { setWeekStatus, weekSpan } from "../weeks.ts"
import { gatherEvidence } from "./evidence.ts"

const reportColumns = [
  "report_type",
  "week",
  "date_from",
  "date_to",
  "currency",
  "reconciliation",
  "differences",
  ...sumNames
]
const columnList = (prefix: string): string => reportColumns.map((name) => prefix + name).join(", ")

const saveReports = Effect.fnUntraced(function* ({ accountId }: Run, week: Day, reports: ReadonlyArray<JudgedReport>) {
  const sql = yield* Database
  const ids = reports.map(({ reportId }) => reportId)
  yield* sql`
    DELETE FROM wb_reports
    WHERE account_id = ${accountId} AND source = 'api' AND week = ${week} AND report_id <> ALL(${ids}::bigint[])`
  for (const { currency, dateFrom, dateTo, differences, reconciliation, reportId, reportType, sums } of reports) {
    const row = {
      account_id: accountId,
      source: "api",
      report_id: reportId,
      report_type: reportType,
      week,
      date_from: dateFrom,
      date_to: dateTo,
      currency,
      reconciliation,
      differences: JSON.stringify(differences),
      ...sums
    }
    yield* sql`
      INSERT INTO wb_reports AS report ${sql.insert(row)}
      ON CONFLICT (account_id, source, report_id) DO UPDATE
      SET (${sql.literal(columnList(""))}) = (${sql.literal(columnList("excluded."))})
      WHERE (${sql.literal(columnList("report."))}) IS DISTINCT FROM (${sql.literal(columnList("excluded."))})`
  }
})

const removeUnseenLines = Effect.fnUntraced(function* (
  run: Run,
  weeks: ReadonlyArray<Day>,
  reportIds: ReadonlyArray<string>,
  standingIds: ReadonlyArray<string>
) {
  if (reportIds.length === 0) return
  const sql = yield* Database
  const span = yield* weekSpan(run.accountId, weeks)
  yield* sql`
    DELETE FROM wb_lines line
    WHERE account_id = ${run.accountId} AND rr_date BETWEEN ${span.from} AND ${span.to}
      AND file_report IS NULL AND report_id = ANY(${reportIds}::bigint[])
      AND (rr_date BETWEEN ${run.period.from} AND ${run.period.to} OR report_id <> ALL(${standingIds}::bigint[]))
      AND NOT EXISTS (
        SELECT FROM (SELECT unnest(rrd_ids) AS rrd_id FROM wb_seen_lines WHERE import_id = ${run.id}) seen
        WHERE seen.rrd_id = line.rrd_id)`
})

/** Also a file that was given the wrong week but names one of these reports. Gives the weeks that lost files. */
const removeFiles = Effect.fnUntraced(function* (
  { accountId }: Run,
  weeks: ReadonlyArray<Day>,
  reportIds: ReadonlyArray<string>
) {
  const sql = yield* Database
  const files = yield* allRows(
    Schema.Struct({ id: Schema.String, week: Day }),
    sql`
      DELETE FROM wb_reports
      WHERE account_id = ${accountId} AND source = 'file'
        AND (week = ANY(${weeks}::date[]) OR report_id = ANY(${reportIds}::bigint[]))
      RETURNING id, week`
  )
  for (const { id, week } of files) {
    yield* sql`
      DELETE FROM wb_lines
      WHERE account_id = ${accountId} AND rr_date BETWEEN ${week} AND ${week}::date + 6 AND file_report = ${id}`
  }
  return files.map(({ week }) => week)
})

/**
 * The run's closing transaction: reconciles the period, replaces the weeks that came whole and ends the job. Before
 * Wildberries has said that no page is left, it does so only on proof; without that it writes nothing and gives false.
 */
export const closeRun = Effect.fn("Report.close")(function* (
  run: Run,
  listed: ReadonlyArray<ListedReport>,
  { needsProof }: { readonly needsProof: boolean }
) {
  yield* lockFigures(run.accountId)
  const weeks = (yield* gatherEvidence(run, listed)).map((evidence) => ({ ...evidence, ...judgeWeek(evidence) }))
  if (needsProof && !weeks.every((week) => isSettled(week, week))) return false

  for (const { outcome, reports, week } of weeks) {
    yield* saveReports(run, week, reports)
    if (outcome !== "unchanged") yield* setWeekStatus(run.accountId, week, outcome)
  }

  const whole = weeks.filter(({ outcome }) => outcome === "whole")
  const unseen = whole.flatMap(({ parts, week }) =>
    parts.filter(({ seen }) => !seen).map(({ reportId }) => ({ week, reportId }))
  )
  const reissued = unseen.map(({ week }) => week)
  const standingIds = whole.flatMap(({ reports }) => reports.map(({ reportId }) => reportId))
  yield* removeUnseenLines(
    run,
    reissued,
    unseen.map(({ reportId }) => reportId),
    standingIds
  )
  const hadFiles = yield* removeFiles(
    run,
    whole.map(({ week }) => week),
    standingIds
  )
  for (const week of new Set([...reissued, ...hadFiles])) yield* rebuildWeek(run.accountId, week)

  yield* succeed(run)
  return true
})
