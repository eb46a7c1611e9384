import { DateTime, Effect, Schema } from "effect"
import { addDays, Day, moscowDay, weeksOf, weeksOfDays, wholeWeeks } from "../../../domain/calendar.ts"
import { FIRST_REPORT_DAY } from "../../../domain/wb/imports/calls.ts"
import { olderWeeks, periodsOf, Repair, weeksToRefill, weeksToRepair } from "../../../domain/wb/imports/nightly.ts"
import { affordableWeeks } from "../../../domain/wb/imports/spare-calls.ts"
import { Database } from "../../../layers/database/database.ts"
import { allRows, oneRow } from "../../../layers/database/rows.ts"
import { Settings } from "../../../layers/settings/settings.ts"
import type { AccountRow } from "../accounts/read.ts"
import { readCoverage } from "../reports/coverage.ts"
import { enqueue } from "./enqueue.ts"

const readQueued = ({ id }: AccountRow) =>
  Database.use((sql) =>
    allRows(
      Schema.Struct({ from: Day, to: Day }),
      sql`
        SELECT date_from AS "from", date_to AS "to" FROM wb_imports
        WHERE account_id = ${id} AND kind = 'report' AND source = 'api' AND status IN ('queued', 'running', 'waiting')`
    )
  )

const withinSpareCalls = Effect.fnUntraced(function* (account: AccountRow, weeks: ReadonlyArray<Day>) {
  if (account.token_type !== "base") return weeks
  const sql = yield* Database
  const now = yield* DateTime.now
  const weekAgo = addDays(moscowDay(now), -7)
  const period = wholeWeeks({ from: weekAgo, to: weekAgo })
  const { lines, asked_on } = yield* oneRow(
    Schema.Struct({ lines: Schema.Int, asked_on: Schema.NullOr(Day) }),
    sql`
      SELECT coalesce(max(lines), 0)::int AS lines,
             (SELECT asked_on FROM wb_weeks WHERE account_id = ${account.id} AND week = ${period.from}) AS asked_on
      FROM (SELECT sum(lines) AS lines FROM wb_reports WHERE account_id = ${account.id} AND is_counted GROUP BY week) week`
  )
  const { gaps } = (yield* readCoverage({ accountIds: [account.id], period }))(period)
  return affordableWeeks(weeks, {
    now,
    rateScale: (yield* Settings).wbRateScale,
    queued: yield* readQueued(account),
    linesPerWeek: lines,
    lastWeek: { gaps, askedOn: asked_on }
  })
})

/** Queues those of the weeks, most wanted first, that are not on their way, and counts the night against each. */
const askAgain = Effect.fnUntraced(function* (
  account: AccountRow,
  wanted: ReadonlyArray<Day>,
  tally: "wb_week_repairs" | "wb_week_refills",
  today: Day
) {
  const sql = yield* Database
  const onTheirWay = new Set((yield* readQueued(account)).flatMap(weeksOf))
  const weeks = yield* withinSpareCalls(
    account,
    wanted.filter((week) => !onTheirWay.has(week))
  )
  for (const period of periodsOf(weeks.toSorted())) yield* enqueue(account.id, "report", period, "nightly")
  yield* sql`
    INSERT INTO ${sql(tally)} AS asked (account_id, week, nights, asked_on)
    SELECT ${account.id}::uuid, unnest(${weeks}::date[]), 1, ${today}::date
    ON CONFLICT (account_id, week) DO UPDATE SET nights = asked.nights + 1, asked_on = excluded.asked_on`
})

const queueRepairs = Effect.fnUntraced(function* (account: AccountRow, today: Day) {
  const sql = yield* Database
  const { first } = yield* oneRow(
    Schema.Struct({ first: Schema.NullOr(Day) }),
    sql`
      SELECT min(date_from) AS first FROM wb_imports
      WHERE account_id = ${account.id} AND kind = 'report' AND source = 'api' AND status <> 'cancelled'`
  )
  if (first === null) return
  const period = olderWeeks(first, today)
  const coverage = (yield* readCoverage({ accountIds: [account.id], period }))(period)
  const repairs = yield* allRows(Repair, sql`SELECT * FROM wb_week_repairs WHERE account_id = ${account.id}`)
  yield* askAgain(account, weeksToRepair(coverage, repairs, today).toReversed(), "wb_week_repairs", today)
  // A week that has become whole gets its nights anew, should it be reissued.
  yield* sql`
    DELETE FROM wb_week_repairs
    WHERE account_id = ${account.id} AND week <> ALL(${weeksOfDays([...coverage.gaps, ...coverage.unconfirmed_weeks])}::date[])`
})

const queueRefills = Effect.fnUntraced(function* (account: AccountRow, today: Day) {
  // Its imports would fail, and each failure would put a week off for longer.
  if (account.token_rejected) return
  const sql = yield* Database
  const { from, to } = olderWeeks(FIRST_REPORT_DAY, today)
  const lacking = yield* allRows(
    Schema.Struct({ week: Day }),
    sql`
      SELECT DISTINCT week FROM wb_reports
      WHERE account_id = ${account.id} AND week BETWEEN ${from} AND ${to} AND is_counted AND lines_without_details > 0`
  )
  const weeks = lacking.map(({ week }) => week)
  const refills = yield* allRows(Repair, sql`SELECT * FROM wb_week_refills WHERE account_id = ${account.id}`)
  yield* askAgain(account, weeksToRefill(weeks, refills, today), "wb_week_refills", today)
  yield* sql`DELETE FROM wb_week_refills WHERE account_id = ${account.id} AND week <> ALL(${weeks}::date[])`
})

/** Call it once the recent weeks are queued. Missing money comes before missing fields. */
export const queueOlderWeeks = Effect.fnUntraced(function* (account: AccountRow, today: Day) {
  yield* queueRepairs(account, today)
  yield* queueRefills(account, today)
})
