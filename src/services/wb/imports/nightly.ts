import { DateTime, Effect, Result, Schema } from "effect"
import { Day, moscowDay } from "../../../domain/calendar.ts"
import { DetailKind, grantFor, ImportKind } from "../../../domain/wb/imports/import.ts"
import { feedPeriod, recentReports } from "../../../domain/wb/imports/nightly.ts"
import { Database } from "../../../layers/database/database.ts"
import { allRows, oneRow } from "../../../layers/database/rows.ts"
import { transaction } from "../../../layers/database/transaction.ts"
import { AccountRow, grantOf } from "../accounts/read.ts"
import { enqueue } from "./enqueue.ts"
import { queueLackingDetail } from "./lacking-detail.ts"
import { queueOlderWeeks } from "./older-weeks.ts"

const MaybeDay = Schema.Struct({ day: Schema.NullOr(Day) })

const queueKind = Effect.fnUntraced(function* (account: AccountRow, kind: ImportKind, today: Day) {
  const accountId = account.id
  if (kind === "report") {
    yield* enqueue(accountId, kind, recentReports(today), "nightly")
    return yield* queueOlderWeeks(account, today)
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
      if (allowed) yield* queueKind(account, kind, moscowDay(now))
      if (allowed && Schema.is(DetailKind)(kind)) yield* queueLackingDetail(account, kind, moscowDay(now))
    }
  }
}, transaction)
