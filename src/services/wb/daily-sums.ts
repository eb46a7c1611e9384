import { Effect, Schema } from "effect"
import type { Statement } from "effect/sql"
import { Day, daysOf } from "../../domain/calendar.ts"
import type { WbAccountId } from "../../domain/ids.ts"
import { Database } from "../../layers/database/database.ts"
import { advisoryLock } from "../../layers/database/locks.ts"
import { allRows } from "../../layers/database/rows.ts"
import { addCharges, dropCharges } from "./charge-days.ts"
import { eachSum, lineSums, sumColumns } from "./figures-sql.ts"
import { type IdArray, joinIdArrays } from "./line-batch.ts"
import { weekSpan } from "./reports/weeks.ts"

/** Take this before changing an account's sums. It lasts until the commit, so the next change sees all of this one. */
export const lockFigures = (accountId: WbAccountId): ReturnType<typeof advisoryLock> =>
  advisoryLock(`wb-figures ${accountId}`)

/** The condition on wb_lines for those of an account's lines that count. */
export const countedLines = (sql: Database["Service"], accountId: WbAccountId): Statement.Fragment => {
  const uncounted = sql`wb_reports WHERE account_id = ${accountId} AND NOT is_counted`
  return sql`
    NOT is_set_aside
    AND CASE WHEN file_report IS NULL
      THEN report_id <> ALL(ARRAY(SELECT report_id FROM ${uncounted} AND source = 'api'))
      ELSE file_report <> ALL(ARRAY(SELECT id FROM ${uncounted})) END`
}

const addLines = Effect.fnUntraced(function* (accountId: WbAccountId, which: Statement.Fragment) {
  const sql = yield* Database
  const lines = sql`${which} AND ${countedLines(sql, accountId)}`
  yield* addCharges(accountId, lines)
  yield* sql`
    INSERT INTO wb_article_days AS sums (account_id, day, nm_id, ${sql.literal(sumColumns)})
    SELECT ${accountId}::uuid, rr_date, nm_id, ${sql.literal(lineSums)}
    FROM wb_lines
    WHERE ${lines}
    GROUP BY rr_date, nm_id
    ON CONFLICT (account_id, day, nm_id) DO UPDATE
    SET ${sql.literal(eachSum((name) => `${name} = sums.${name} + excluded.${name}`))}`
})

/** Works out the account's sums for these days from its articles' sums. */
const rollUp = Effect.fnUntraced(function* (accountId: WbAccountId, days: ReadonlyArray<Day>) {
  const sql = yield* Database
  yield* sql`DELETE FROM wb_account_days WHERE account_id = ${accountId} AND day = ANY(${days}::date[])`
  yield* sql`
    INSERT INTO wb_account_days (account_id, day, ${sql.literal(sumColumns)}, cost_of_goods, lacks_cost)
    SELECT account_id, day, ${sql.literal(eachSum((name) => `sum(${name})`))}, sum(cost_of_goods), bool_or(lacks_cost)
    FROM wb_costed_article_days
    WHERE account_id = ${accountId} AND day = ANY(${days}::date[])
    GROUP BY account_id, day`
})

/** Needs `lockFigures`. */
export const rebuildDailySums = Effect.fn("DailySums.rebuild")(function* (
  accountId: WbAccountId,
  days: ReadonlyArray<Day>
) {
  if (days.length === 0) return
  const sql = yield* Database
  yield* sql`DELETE FROM wb_article_days WHERE account_id = ${accountId} AND day = ANY(${days}::date[])`
  yield* dropCharges(accountId, days)
  yield* addLines(accountId, sql`account_id = ${accountId} AND rr_date = ANY(${days}::date[])`)
  yield* rollUp(accountId, days)
})

/** Needs `lockFigures`. */
export const rebuildWeek = Effect.fnUntraced(function* (accountId: WbAccountId, week: Day) {
  yield* rebuildDailySums(accountId, daysOf(yield* weekSpan(accountId, [week])))
})

/**
 * Adds lines that the sums do not hold yet. Rebuilding their days instead would read a large week again for every
 * one of its pages. Needs `lockFigures`.
 */
export const addToDailySums = Effect.fn("DailySums.add")(function* (
  accountId: WbAccountId,
  rrdIds: ReadonlyArray<IdArray>,
  days: ReadonlyArray<Day>
) {
  if (rrdIds.length === 0) return
  const sql = yield* Database
  // IS TRUE hides the account from the planner, which has no statistics on fresh lines and would read all of them.
  yield* addLines(
    accountId,
    sql`rrd_id = ANY(${joinIdArrays(rrdIds)}::bigint[]) AND (account_id = ${accountId}) IS TRUE`
  )
  yield* rollUp(accountId, days)
})

/** A cost of the article, or of one of its barcodes, that was set, changed or removed. */
export interface CostChange {
  readonly nm_id: string
  readonly valid_from: Day | null
}

/** Call it after any change to wb_unit_costs. Needs `lockFigures`. */
export const refreshCostOfGoods = Effect.fnUntraced(function* (
  accountId: WbAccountId,
  changes: ReadonlyArray<CostChange>
) {
  const sql = yield* Database
  const days = yield* allRows(
    Schema.Struct({ day: Day }),
    sql`
      SELECT DISTINCT day FROM wb_article_days
      WHERE account_id = ${accountId} AND nm_id = ANY(${changes.map(({ nm_id }) => nm_id)}::bigint[])
        AND units_sold <> units_returned`
  )
  yield* rollUp(
    accountId,
    days.map(({ day }) => day)
  )
})
