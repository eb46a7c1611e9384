import { DateTime, Effect } from "effect"
import { type DateRange, moscowDay } from "../../../domain/calendar.ts"
import { Database } from "../../../layers/database/database.ts"
import type { Run } from "../imports/paced.ts"

/** Records that the import has brought these days. One that was not over when it began may still get charges. */
export const markBrought = Effect.fnUntraced(function* ({ accountId, kind, startedAt }: Run, { from, to }: DateRange) {
  const sql = yield* Database
  yield* sql`
    INSERT INTO wb_brought_days (account_id, kind, day)
    SELECT ${accountId}::uuid, ${kind}, ${from}::date + later FROM generate_series(0, ${to}::date - ${from}::date) later
    WHERE ${from}::date + later < ${moscowDay(DateTime.makeUnsafe(startedAt))}::date
    ON CONFLICT DO NOTHING`
})
