import { Effect, Schema } from "effect"
import { Day } from "../../../domain/calendar.ts"
import { FIRST_REPORT_DAY } from "../../../domain/wb/imports/calls.ts"
import type { DetailKind } from "../../../domain/wb/imports/import.ts"
import { Database } from "../../../layers/database/database.ts"
import { optionalRow } from "../../../layers/database/rows.ts"
import type { AccountRow } from "../accounts/read.ts"
import { enqueue } from "./enqueue.ts"

// With a base token, a month of storage takes four hours, and an import that has begun keeps its turn.
const DAYS_A_NIGHT = { base: 31, other: 93 }

/**
 * Queues the latest of the days that have report lines and lack this detail: those of portal files, of an earlier
 * release, or of a token that had no such category.
 */
export const queueLackingDetail = Effect.fnUntraced(function* (account: AccountRow, kind: DetailKind, today: Day) {
  const sql = yield* Database
  const own = sql`account_id = ${account.id} AND kind = ${kind}`
  const period = yield* optionalRow(
    Schema.Struct({ from: Day, to: Day }),
    sql`
      WITH lacking AS (
        SELECT day FROM wb_account_days reported
        WHERE account_id = ${account.id} AND day >= ${FIRST_REPORT_DAY} AND day < ${today}
          AND NOT EXISTS (SELECT FROM wb_brought_days WHERE ${own} AND day = reported.day)
          AND NOT EXISTS (
            SELECT FROM wb_imports
            WHERE ${own} AND status IN ('queued', 'running', 'waiting') AND reported.day BETWEEN date_from AND date_to))
      SELECT min(day) AS "from", max(day) AS "to" FROM lacking
      WHERE day > (SELECT max(day) FROM lacking) - ${DAYS_A_NIGHT[account.token_type === "base" ? "base" : "other"]}::integer
      HAVING count(*) > 0`
  )
  if (period !== undefined) yield* enqueue(account.id, kind, period, "nightly")
})
