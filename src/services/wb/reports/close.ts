import { Effect, Equal, Struct } from "effect"
import { weekOf, weeksOf, weeksOfDays } from "../../../domain/calendar.ts"
import type { Listing } from "../../../domain/wb/reports/reconciliation.ts"
import {
  isRunProven,
  judgeReport,
  type ReportPart,
  type ReportVerdict
} from "../../../domain/wb/reports/run-verdict.ts"
import type { StoredReport } from "../../../domain/wb/reports/stored-report.ts"
import { Database } from "../../../layers/database/database.ts"
import { lockFigures } from "../daily-sums.ts"
import type { Run } from "../imports/paced.ts"
import { firstDayOf, gatherEvidence } from "./evidence.ts"
import { saveListings } from "./listings.ts"
import { recordOutcome } from "./outcome.ts"
import { settleWeeks } from "./settle.ts"
import { markAsked, weekSpan } from "./weeks.ts"

export const linesOfApiReport = Effect.fnUntraced(function* ({ account_id, report_id, date_from }: StoredReport) {
  const sql = yield* Database
  const { from, to } = yield* weekSpan(account_id, [weekOf(date_from)])
  return sql`
    account_id = ${account_id} AND rr_date BETWEEN ${from} AND ${to} AND file_report IS NULL AND report_id = ${report_id}`
})

export const dropReport = Effect.fnUntraced(function* (report: StoredReport) {
  const sql = yield* Database
  yield* sql`DELETE FROM wb_lines WHERE ${yield* linesOfApiReport(report)}`
  yield* sql`DELETE FROM wb_reports WHERE id = ${report.id}`
})

export interface Judged extends ReportVerdict {
  readonly report: StoredReport
  readonly parts: ReadonlyArray<ReportPart>
  readonly isDisputed: boolean
}

/** Gives whether any line was removed, set aside or taken back. */
export const sortLines = Effect.fnUntraced(function* (run: Run, { report, parts, unseenLines }: Judged) {
  const sql = yield* Database
  const takesBack = parts.some((part) => part.is_seen && part.is_set_aside)
  const losesLines = unseenLines !== "keep" && parts.some((part) => !part.is_seen)
  if (!takesBack && !losesLines) return false

  const lines = yield* linesOfApiReport(report)
  const seen = sql`EXISTS (
    SELECT FROM (SELECT unnest(rrd_ids) AS rrd_id FROM wb_seen_lines WHERE import_id = ${run.id}) seen
    WHERE seen.rrd_id = line.rrd_id)`
  const unseen = sql`${lines} AND (is_set_aside OR rr_date BETWEEN ${run.period.from} AND ${run.period.to}) AND NOT ${seen}`
  if (takesBack) yield* sql`UPDATE wb_lines line SET is_set_aside = false WHERE ${lines} AND is_set_aside AND ${seen}`
  if (unseenLines === "remove") yield* sql`DELETE FROM wb_lines line WHERE ${unseen}`
  if (unseenLines === "set_aside") yield* sql`UPDATE wb_lines line SET is_set_aside = true WHERE ${unseen}`
  return true
})

export const saveReport = Effect.fnUntraced(function* (
  run: Run,
  { report, parts, sums, other_charge_parts, isClosed, isDisputed }: Judged
) {
  const sql = yield* Database
  // A reissue may keep its lines' ids, and so take all of them from the old report.
  if (parts.length === 0) return yield* dropReport(report)
  const isSeen = parts.some((part) => part.is_seen)
  const figures = { ...sums, other_charge_parts, is_open: report.is_open && !isClosed }
  const isSame = Equal.equals(figures, { ...report.sums, ...Struct.pick(report, ["other_charge_parts", "is_open"]) })
  if (!isSame) {
    yield* sql`
      UPDATE wb_reports
      SET ${sql.update(sums)}, other_charge_parts = ${other_charge_parts}::numeric[], is_open = ${figures.is_open}
      WHERE id = ${report.id}`
  }
  // Coming again unchanged is news only where another report disputes its place.
  if (isSeen && (report.is_open || !isSame || isDisputed)) {
    yield* sql`UPDATE wb_reports SET arrived_at = greatest(arrived_at, ${run.startedAt}::timestamptz) WHERE id = ${report.id}`
  }
})

/**
 * The run's closing transaction: reconciles the period and removes what was reissued. While more pages may follow, it
 * does so only if Wildberries' totals show that every line has come; otherwise it writes nothing and gives false.
 */
export const closeRun = Effect.fn("Report.close")(function* (
  run: Run,
  listed: ReadonlyArray<Listing>,
  { mayHaveMorePages }: { readonly mayHaveMorePages: boolean }
) {
  const { accountId, period } = run
  yield* lockFigures(accountId)
  const judged = (yield* gatherEvidence(run, listed)).map((evidence) => ({ ...evidence, ...judgeReport(evidence) }))
  if (mayHaveMorePages && !isRunProven(judged, listed, period, firstDayOf(run))) return false

  const changed = yield* Effect.filter(judged, (report) => sortLines(run, report))
  for (const report of judged) yield* saveReport(run, report)
  yield* markAsked(accountId, weeksOf(period), firstDayOf(run))
  const weeks = [...weeksOf(period), ...(yield* saveListings(accountId, listed))]
  const replaced = yield* settleWeeks(accountId, weeks, weeksOfDays(changed.map(({ report }) => report)))
  for (const report of replaced) yield* dropReport(report)

  yield* recordOutcome(run, period, [])
  return true
})
