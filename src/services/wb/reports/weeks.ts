import { Effect, Schema } from "effect"
import { Day } from "../../../domain/calendar.ts"
import type { WbAccountId } from "../../../domain/ids.ts"
import { Database } from "../../../layers/database/database.ts"
import { oneRow } from "../../../layers/database/rows.ts"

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

/** Notes where the lines of these reports lie, which can be outside their week. */
export const widenWeeks = Effect.fnUntraced(function* (
  accountId: WbAccountId,
  lines: ReadonlyArray<{ readonly dateFrom: Day; readonly rrDate: Day }>
) {
  const sql = yield* Database
  yield* sql`
    INSERT INTO wb_weeks AS known (account_id, week, first_day, last_day)
    SELECT ${accountId}::uuid, date_trunc('week', report_from)::date, min(day), max(day)
    FROM unnest(${lines.map((line) => line.dateFrom)}::date[], ${lines.map((line) => line.rrDate)}::date[])
      AS line (report_from, day)
    GROUP BY 2
    ON CONFLICT (account_id, week) DO UPDATE
    SET first_day = least(known.first_day, excluded.first_day), last_day = greatest(known.last_day, excluded.last_day)`
})

/** Notes that the API has given all that it had for these weeks on that day. */
export const markAsked = Effect.fnUntraced(function* (accountId: WbAccountId, weeks: ReadonlyArray<Day>, day: Day) {
  const sql = yield* Database
  yield* sql`
    INSERT INTO wb_weeks AS known (account_id, week, first_day, last_day, asked_on)
    SELECT ${accountId}::uuid, week, week, week, ${day}::date FROM unnest(${weeks}::date[]) AS week
    ON CONFLICT (account_id, week) DO UPDATE SET asked_on = greatest(known.asked_on, excluded.asked_on)`
})

/** A confirmation that nothing was sold speaks of the week as it was then, so it ends when the week's lines change. */
export const forgetEmptyWeeks = Effect.fnUntraced(function* (accountId: WbAccountId, weeks: ReadonlyArray<Day>) {
  const sql = yield* Database
  yield* sql`DELETE FROM wb_empty_weeks WHERE account_id = ${accountId} AND week = ANY(${weeks}::date[])`
})
