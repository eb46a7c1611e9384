import { DateTime, Effect, Result, Schema } from "effect"
import { type DateRange, moscowDay } from "../../../domain/calendar.ts"
import { ImportId } from "../../../domain/ids.ts"
import { DetailKind, grantFor } from "../../../domain/wb/imports/import.ts"
import { Database } from "../../../layers/database/database.ts"
import { allRows } from "../../../layers/database/rows.ts"
import { type AccountRow, grantOf } from "../accounts/read.ts"
import { enqueue, lockQueues } from "./enqueue.ts"

/** The parts that an equal unfinished import of reports has already, and that need not be queued again. */
const partsUnderWay = Effect.fnUntraced(function* ({ id }: AccountRow, { from, to }: DateRange) {
  const sql = yield* Database
  return yield* allRows(
    Schema.Struct({ id: ImportId, kind: DetailKind }),
    sql`
      SELECT part.id, part.kind
      FROM wb_imports report JOIN wb_import_parts ON import_id = report.id JOIN wb_imports part ON part.id = part_id
      WHERE report.account_id = ${id} AND report.date_from = ${from} AND report.date_to = ${to}
        AND report.status IN ('queued', 'running', 'waiting') AND part.status NOT IN ('failed', 'cancelled')`
  )
})

/** Queues a user's import of reports with the advertising, storage and acceptance of its weeks that the token allows. */
export const enqueueWithParts = Effect.fnUntraced(function* (account: AccountRow, weeks: DateRange) {
  const sql = yield* Database
  const now = yield* DateTime.now
  const today = moscowDay(now)
  const days = { from: weeks.from, to: weeks.to < today ? weeks.to : today }
  const isAllowed = (kind: DetailKind) => Result.isSuccess(grantFor(kind, grantOf(account), DateTime.toDate(now)))

  yield* lockQueues(account.id)
  const kept = yield* partsUnderWay(account, weeks)
  const lacking = DetailKind.literals.filter((kind) => !kept.some((part) => part.kind === kind))
  // Before the report's own, so that the import which the caller is given is also the newest in a list.
  const added = yield* Effect.forEach(lacking.filter(isAllowed), (kind) => enqueue(account.id, kind, days, "user"))
  const report = yield* enqueue(account.id, "report", weeks, "user")

  yield* sql`DELETE FROM wb_import_parts WHERE import_id = ${report.id}`
  yield* sql`
    INSERT INTO wb_import_parts (import_id, part_id)
    SELECT ${report.id}::uuid, unnest(${[...kept, ...added].map(({ id }) => id)}::uuid[])`
  yield* sql`
    UPDATE wb_imports SET left_out = ${lacking.filter((kind) => !isAllowed(kind))}::text[] WHERE id = ${report.id}`
  return { id: report.id, isNew: [report, ...added].some(({ isNew }) => isNew) }
})
