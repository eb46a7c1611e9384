import { DateTime, Effect, Result, Schema } from "effect"
import { Day, moscowDay, weeksOfDays } from "../../../domain/calendar.ts"
import type { WbAccountId } from "../../../domain/ids.ts"
import { DetailKind, grantFor, ImportKind } from "../../../domain/wb/imports/import.ts"
import {
  feedPeriod,
  olderWeeks,
  periodsOf,
  recentReports,
  Repair,
  weeksToRepair
} from "../../../domain/wb/imports/nightly.ts"
import { Database } from "../../../layers/database/database.ts"
import { allRows, oneRow } from "../../../layers/database/rows.ts"
import { transaction } from "../../../layers/database/transaction.ts"
import { AccountRow, grantOf } from "../accounts/read.ts"
import { readCoverage } from "../reports/coverage.ts"
import { enqueue } from "./enqueue.ts"
import { queueLackingDetail } from "./lacking-detail.ts"

const MaybeDay = Schema.Struct({ day: Schema.NullOr(Day) })

const queueRepairs = Effect.fnUntraced(function* (accountId: WbAccountId, today: Day) {
  const sql = yield* Database
  const { day: first } = yield* oneRow(
    MaybeDay,
    sql`
      SELECT min(date_from) AS day FROM wb_imports
      WHERE account_id = ${accountId} AND kind = 'report' AND source = 'api' AND status <> 'cancelled'`
  )
  if (first === null) return
  const period = olderWeeks(first, today)
  const coverage = (yield* readCoverage({ accountIds: [accountId], period }))(period)
  const repairs = yield* allRows(Repair, sql`SELECT * FROM wb_week_repairs WHERE account_id = ${accountId}`)
  const onTheirWay = yield* allRows(
    Schema.Struct({ week: Day }),
    sql`
      SELECT date_from + generate_series(0, date_to - date_from, 7) AS week FROM wb_imports
      WHERE account_id = ${accountId} AND kind = 'report' AND source = 'api' AND status IN ('queued', 'running', 'waiting')`
  )
  const weeks = weeksToRepair(coverage, repairs, today).filter(
    (week) => !onTheirWay.some((other) => other.week === week)
  )
  for (const run of periodsOf(weeks)) yield* enqueue(accountId, "report", run, "nightly")
  yield* sql`
    INSERT INTO wb_week_repairs AS repair (account_id, week, nights, asked_on)
    SELECT ${accountId}::uuid, unnest(${weeks}::date[]), 1, ${today}::date
    ON CONFLICT (account_id, week) DO UPDATE SET nights = repair.nights + 1, asked_on = excluded.asked_on`
  // A week that has become whole gets its nights anew, should it be reissued.
  yield* sql`
    DELETE FROM wb_week_repairs
    WHERE account_id = ${accountId} AND week <> ALL(${weeksOfDays([...coverage.gaps, ...coverage.unconfirmed_weeks])}::date[])`
})

const queueKind = Effect.fnUntraced(function* (accountId: WbAccountId, kind: ImportKind, today: Day) {
  if (kind === "report") {
    yield* enqueue(accountId, kind, recentReports(today), "nightly")
    return yield* queueRepairs(accountId, today)
  }
  const sql = yield* Database
  const { day } = yield* oneRow(
    MaybeDay,
    sql`SELECT max(date_to) AS day FROM wb_imports WHERE account_id = ${accountId} AND kind = ${kind} AND status = 'succeeded'`
  )
  yield* enqueue(accountId, kind, feedPeriod(today, day), "nightly")
})

/** Queues a slot's imports, unless a replica has already run this slot or a later one. */
export const runSlot = Effect.fn("Nightly.runSlot")(function* (slot: Date) {
  const sql = yield* Database
  const taken = yield* sql`
    INSERT INTO wb_sync_slots (slot)
    SELECT ${slot}::timestamptz WHERE NOT EXISTS (SELECT FROM wb_sync_slots WHERE slot >= ${slot})
    ON CONFLICT DO NOTHING RETURNING slot`
  if (taken.length === 0) return
  yield* sql`DELETE FROM wb_sync_slots WHERE slot < ${slot}`

  const now = yield* DateTime.now
  const accounts = yield* allRows(
    AccountRow,
    sql`SELECT * FROM wb_accounts WHERE created_at <= ${slot} ORDER BY seq FOR KEY SHARE`
  )
  for (const account of accounts) {
    for (const kind of ImportKind.literals) {
      const allowed = Result.isSuccess(grantFor(kind, grantOf(account), DateTime.toDate(now)))
      if (allowed) yield* queueKind(account.id, kind, moscowDay(now))
      if (allowed && Schema.is(DetailKind)(kind)) yield* queueLackingDetail(account, kind, moscowDay(now))
    }
  }
}, transaction)
