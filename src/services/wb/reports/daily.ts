import { Effect } from "effect"
import { type DateRange, overlap, weekOf, weeksOf, weeksOfDays } from "../../../domain/calendar.ts"
import type { WbAccountId } from "../../../domain/ids.ts"
import { daysForDailyReports, withdrawnAmong } from "../../../domain/wb/reports/daily.ts"
import { type Listing, reconcile, reconcileNothing } from "../../../domain/wb/reports/reconciliation.ts"
import { isRunProven, judgeReport } from "../../../domain/wb/reports/run-verdict.ts"
import { Database } from "../../../layers/database/database.ts"
import { lockFigures } from "../daily-sums.ts"
import type { Run } from "../imports/paced.ts"
import { dropReport, saveReport, sortLines } from "./close.ts"
import { firstDayOf, gatherEvidence } from "./evidence.ts"
import { recordOutcome } from "./outcome.ts"
import { settleWeeks } from "./settle.ts"
import { readStoredReports } from "./stored.ts"

/** For a run that has closed its weekly reports: gives the days whose daily reports it goes on to, if there are any. */
export const planDailyRun = Effect.fnUntraced(function* (run: Run) {
  // A base token's two calls a day are all needed for the weekly reports.
  if (run.grant.type === "base") return undefined
  const sql = yield* Database
  const { accountId, period } = run
  const reports = yield* readStoredReports(
    sql`account_id = ${accountId} AND week BETWEEN ${period.from} AND ${period.to}`
  )
  // Daily lines have the ids of weekly ones, so having seen those says nothing of these.
  yield* sql`DELETE FROM wb_seen_lines WHERE import_id = ${run.id}`
  return daysForDailyReports(period, reports, firstDayOf(run))
})

/** A listed report whose lines have not come is stored empty, so that its day is not taken for whole. */
const noteAwaited = Effect.fnUntraced(function* (accountId: WbAccountId, listing: Listing) {
  const sql = yield* Database
  const { report_id, report_type, date_from, date_to, currency } = listing
  const { reconciliation, differences } = reconcileNothing(listing)
  if (reconciliation === "matched" || date_from !== date_to) return
  yield* sql`
    INSERT INTO wb_reports (account_id, source, report_id, report_type, week, date_from, date_to, currency, is_daily,
                            reconciliation, differences)
    VALUES (${accountId}, 'api', ${report_id}, ${report_type}, ${weekOf(date_from)}, ${date_from}, ${date_to},
            ${currency}, true, ${reconciliation}, ${JSON.stringify(differences)}::jsonb)
    ON CONFLICT (account_id, source, report_id) DO NOTHING`
})

/** As `closeRun`, for the daily reports of these days. `listed` is undefined if the list could not be had. */
export const closeDailyRun = Effect.fn("Report.closeDaily")(function* (
  wholeRun: Run,
  days: DateRange,
  listed: ReadonlyArray<Listing> | undefined,
  { mayHaveMorePages }: { readonly mayHaveMorePages: boolean }
) {
  const sql = yield* Database
  const run = { ...wholeRun, period: days }
  const { accountId } = run
  yield* lockFigures(accountId)
  const judged = (yield* gatherEvidence(run, listed ?? []))
    .filter(({ report, parts }) => {
      const isAsked = overlap(report, { date_from: days.from, date_to: days.to })
      return report.is_daily && (isAsked || parts.some((part) => part.is_seen))
    })
    .map((evidence) => ({ ...evidence, ...judgeReport(evidence) }))
  if (mayHaveMorePages && !isRunProven(judged, listed ?? [], days, firstDayOf(run))) return false

  const withdrawn = withdrawnAmong(judged, listed)
  for (const { report } of withdrawn) yield* dropReport(report)
  const standing = judged.filter((one) => !withdrawn.includes(one))
  const changed = yield* Effect.filter(standing, (one) => sortLines(run, one))
  for (const one of standing) {
    yield* saveReport(run, one)
    const keepsVerdict = listed === undefined && !one.report.is_open && !changed.includes(one)
    if (keepsVerdict) continue
    const { reconciliation, differences } = reconcile(one, one.listing)
    yield* sql`
      UPDATE wb_reports SET reconciliation = ${reconciliation}, differences = ${JSON.stringify(differences)}::jsonb
      WHERE id = ${one.report.id}`
  }
  for (const listing of listed ?? []) yield* noteAwaited(accountId, listing)

  const changedWeeks = weeksOfDays([...withdrawn, ...changed].map(({ report }) => report))
  for (const report of yield* settleWeeks(accountId, weeksOf(days), changedWeeks)) yield* dropReport(report)
  yield* recordOutcome(run, wholeRun.period, [])
  return true
})
