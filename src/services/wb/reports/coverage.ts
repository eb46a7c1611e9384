import { DateTime, Effect, Schema } from "effect"
import { type DateRange, Day, moscowDay, weekOf } from "../../../domain/calendar.ts"
import type { WbAccountId } from "../../../domain/ids.ts"
import { coverageOf, WeekFacts } from "../../../domain/wb/reports/coverage.ts"
import { Database } from "../../../layers/database/database.ts"
import { allRows } from "../../../layers/database/rows.ts"
import { readListings, readStoredReports } from "./stored.ts"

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
  const firstDays = yield* allRows(
    Schema.Struct({ account_id: Schema.String, day: Day }),
    sql`
      SELECT account_id, min(date_from) AS day
      FROM (SELECT account_id, date_from FROM wb_reports UNION ALL SELECT account_id, date_from FROM wb_listed_reports) report
      WHERE ${ofAccounts} GROUP BY account_id`
  )
  const evidence = {
    weeks,
    reports: yield* readStoredReports(chosen),
    listings: yield* readListings(chosen),
    firstDays: new Map(firstDays.map(({ account_id, day }) => [account_id, day]))
  }
  return coverageOf(accountIds, evidence, moscowDay(yield* DateTime.now))
})
