import { DateTime, Effect } from "effect"
import { type DateRange, moscowDay, weekOf } from "../../../domain/calendar.ts"
import type { WbAccountId } from "../../../domain/ids.ts"
import { FIRST_REPORT_DAY } from "../../../domain/wb/imports/calls.ts"
import { coverageOf, Opening, WeekFacts } from "../../../domain/wb/reports/coverage.ts"
import { Database } from "../../../layers/database/database.ts"
import { allRows } from "../../../layers/database/rows.ts"
import { readListings, readReportStates } from "./stored.ts"

/** Gives the coverage of any part of the period. */
export const readCoverage = Effect.fnUntraced(function* ({
  accountIds,
  period
}: {
  readonly accountIds: ReadonlyArray<WbAccountId>
  readonly period: DateRange
}) {
  const sql = yield* Database
  const ofAccounts = sql`account_id = ANY(${accountIds}::uuid[])`
  const chosen = sql`${ofAccounts} AND week BETWEEN ${weekOf(period.from)} AND ${period.to}`
  const weeks = yield* allRows(
    WeekFacts,
    sql`
      SELECT account_id, week, asked_on, confirmed_at IS NOT NULL AS is_confirmed_empty
      FROM (SELECT * FROM wb_weeks WHERE ${chosen}) asked
      FULL JOIN (SELECT * FROM wb_empty_weeks WHERE ${chosen}) confirmed USING (account_id, week)`
  )
  const openings = yield* allRows(
    Opening,
    sql`
      SELECT account_id, min(date_from) AS first_day, account_id IN (
        SELECT account_id FROM wb_weeks WHERE week = ${FIRST_REPORT_DAY} AND asked_on IS NOT NULL
      ) AS is_asked_from_start
      FROM (SELECT account_id, date_from FROM wb_reports UNION ALL SELECT account_id, date_from FROM wb_listed_reports) report
      WHERE ${ofAccounts} GROUP BY account_id`
  )
  const evidence = {
    weeks,
    reports: yield* readReportStates(chosen),
    listings: yield* readListings(chosen),
    openings
  }
  return coverageOf(accountIds, evidence, moscowDay(yield* DateTime.now))
})
