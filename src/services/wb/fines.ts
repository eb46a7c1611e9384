import { Effect } from "effect"
import type { Statement } from "effect/sql"
import { requireEditor } from "../../domain/access/actor.ts"
import type { WbAccountId } from "../../domain/ids.ts"
import { message } from "../../domain/language/message.ts"
import { zeroMoney } from "../../domain/money.ts"
import { explained } from "../../domain/problem.ts"
import { FinesChanged, type FinesToMark, NewFines } from "../../domain/wb/fines.ts"
import { Database } from "../../layers/database/database.ts"
import { allRows } from "../../layers/database/rows.ts"
import { transaction } from "../../layers/database/transaction.ts"
import { recordChange } from "../audit/record.ts"
import { accountEvent } from "./accounts/event.ts"
import { findAccount } from "./accounts/read.ts"
import { lockFigures } from "./daily-sums.ts"

/** The days that were fined more than has been seen, each with the wording of its largest fine. */
const daysWithNewFines = (sql: Database["Service"], accountIds: ReadonlyArray<WbAccountId>): Statement.Fragment => sql`
  SELECT account_id, day, fined.amount, fined.amount - coalesce(seen.amount, 0) AS unseen, wording
  FROM (
    SELECT account_id, day, sum(amount) AS amount, (array_agg(wording ORDER BY amount DESC, wording))[1] AS wording
    FROM (
      SELECT account_id, day, wording, sum(amount) AS amount FROM wb_charge_days
      WHERE account_id = ANY(${accountIds}::uuid[]) AND figure = 'penalties'
      GROUP BY 1, 2, 3 HAVING sum(amount) > 0
    ) fine
    GROUP BY 1, 2
  ) fined
  LEFT JOIN wb_seen_fines seen USING (account_id, day)
  WHERE fined.amount > coalesce(seen.amount, 0)`

/** Of accounts that the caller is known to see. */
export const readNewFines = Effect.fnUntraced(function* (accountIds: ReadonlyArray<WbAccountId>) {
  const sql = yield* Database
  return yield* allRows(
    NewFines,
    sql`
      SELECT account_id, min(day) AS date_from, max(day) AS date_to, round(sum(unseen), 2) AS amount,
             (array_agg(wording ORDER BY unseen DESC, day DESC))[1] AS wording
      FROM (${daysWithNewFines(sql, accountIds)}) days GROUP BY account_id`
  )
})

export const markFinesSeen = Effect.fn("Fines.markSeen")(function* (accountId: WbAccountId, seen: FinesToMark) {
  const sql = yield* Database
  const account = yield* findAccount(accountId, "FOR KEY SHARE")
  yield* requireEditor
  yield* lockFigures(accountId)
  const [fines] = yield* readNewFines([accountId])
  const amount = fines?.amount ?? zeroMoney
  const hasChanged = fines !== undefined && seen.amount !== undefined && seen.amount !== amount
  if (hasChanged) return yield* new FinesChanged(explained(message("FINES_CHANGED")))
  yield* sql`
    INSERT INTO wb_seen_fines (account_id, day, amount)
    SELECT account_id, day, amount FROM (${daysWithNewFines(sql, [accountId])}) days
    ON CONFLICT (account_id, day) DO UPDATE SET amount = excluded.amount`
  yield* recordChange({
    ...accountEvent("WB_FINES_SEEN", account),
    after_value: { amount, ...(fines && { date_from: fines.date_from, date_to: fines.date_to }) }
  })
  return { amount }
}, transaction)
