import { Effect, Schema } from "effect"
import { Day } from "../../domain/calendar.ts"
import type { WbAccountId } from "../../domain/ids.ts"
import { Database } from "../../layers/database/database.ts"
import { oneRow } from "../../layers/database/rows.ts"

/** The accounting days that the reports of these weeks can touch. */
export const weekSpan = Effect.fnUntraced(function* (accountId: WbAccountId, weeks: ReadonlyArray<Day>) {
  const sql = yield* Database
  return yield* oneRow(
    Schema.Struct({ from: Day, to: Day }),
    sql`
      SELECT min(least(asked.week, first_day)) AS "from", max(greatest(asked.week + 6, last_day)) AS "to"
      FROM unnest(${weeks}::date[]) AS asked (week)
      LEFT JOIN wb_weeks known ON known.account_id = ${accountId} AND known.week = asked.week`
  )
})

/** A week whose lines have just changed is not whole, whatever it was, until a run closes it. */
export const markPartial = Effect.fnUntraced(function* (
  accountId: WbAccountId,
  lines: ReadonlyArray<{ readonly dateFrom: Day; readonly rrDate: Day }>
) {
  const sql = yield* Database
  yield* sql`
    INSERT INTO wb_weeks AS known (account_id, week, status, first_day, last_day)
    SELECT ${accountId}::uuid, date_trunc('week', report_from)::date, 'partial', min(day), max(day)
    FROM unnest(${lines.map((line) => line.dateFrom)}::date[], ${lines.map((line) => line.rrDate)}::date[])
      AS line (report_from, day)
    GROUP BY 2
    ON CONFLICT (account_id, week) DO UPDATE
    SET status = 'partial',
        first_day = least(known.first_day, excluded.first_day),
        last_day = greatest(known.last_day, excluded.last_day)`
})

export const setWeekStatus = Effect.fnUntraced(function* (
  accountId: WbAccountId,
  week: Day,
  status: "whole" | "mismatched" | "empty"
) {
  const sql = yield* Database
  yield* sql`
    INSERT INTO wb_weeks AS known (account_id, week, status, first_day, last_day, brought_whole_at)
    VALUES (${accountId}, ${week}, ${status}, ${week}, ${week}, CASE WHEN ${status === "whole"} THEN now() END)
    ON CONFLICT (account_id, week) DO UPDATE
    SET status = excluded.status, brought_whole_at = coalesce(excluded.brought_whole_at, known.brought_whole_at)`
  if (status === "whole") yield* sql`DELETE FROM wb_week_repairs WHERE account_id = ${accountId} AND week = ${week}`
})
