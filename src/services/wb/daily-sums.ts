import { Effect } from "effect"
import type { Statement } from "effect/sql"
import { type Day, daysOf, sundayOf, weekOf } from "../../domain/calendar.ts"
import type { WbAccountId } from "../../domain/ids.ts"
import { lineSumNames } from "../../domain/wb/figures.ts"
import { Database } from "../../layers/database/database.ts"
import { advisoryLock } from "../../layers/database/locks.ts"
import { addCharges, dropCharges } from "./charge-days.ts"
import { eachSum, lineSums, sumColumns } from "./figures-sql.ts"
import { type IdArray, joinIdArrays } from "./line-batch.ts"
import { weekSpan } from "./reports/weeks.ts"
import { rebuildMonths } from "./sums/article-rows.ts"
import {
  applyCostChanges,
  type CostChange,
  matchReturnsToSales,
  UNITS_OUT,
  withUnitCost
} from "./sums/cost-of-goods.ts"
import { countedLines } from "./sums/counted-lines.ts"
import { type SharedFigure, storeShares } from "./sums/shares.ts"

/** Take this before changing an account's sums. It lasts until the commit, so the next change sees all of this one. */
export const lockFigures = (accountId: WbAccountId): ReturnType<typeof advisoryLock> =>
  advisoryLock(`wb-figures ${accountId}`)

/** The planner knows nothing of rows that were just written, and would pair thousands of them one by one. */
const planForFreshRows = Database.use(
  (sql) => sql`SELECT set_config('enable_nestloop', 'off', true), set_config('work_mem', '64MB', true)`
)

const addLines = Effect.fnUntraced(function* (accountId: WbAccountId, which: Statement.Fragment) {
  const sql = yield* Database
  yield* planForFreshRows
  const lines = sql`${which} AND ${countedLines(sql, accountId)}`
  yield* addCharges(accountId, lines)
  const added = sql`
    SELECT rr_date AS cost_day, nm_id, sku::varchar(100) AS cost_sku, coalesce(tech_size, '')::varchar(100) AS size,
      sum(${sql.literal(UNITS_OUT)}) AS units_out, ${sql.literal(lineSums)}
    FROM wb_lines WHERE ${lines} GROUP BY 1, 2, 3, 4`
  const columns = [...lineSumNames, "units_out", "cost_of_goods", "uncosted_units"]
  yield* sql`
    INSERT INTO wb_article_days AS sums (account_id, day, nm_id, sku, tech_size, ${sql.literal(columns.join(", "))})
    SELECT ${accountId}::uuid, cost_day, nm_id, cost_sku, size, ${sql.literal(sumColumns)}, units_out,
      coalesce(units_out * unit_cost, 0), CASE WHEN unit_cost IS NULL AND nm_id <> 0 THEN units_out ELSE 0 END
    FROM ${withUnitCost(sql, accountId, added)}
    ON CONFLICT (account_id, day, nm_id, sku, tech_size) DO UPDATE
    SET ${sql.literal(columns.map((name) => `${name} = sums.${name} + excluded.${name}`).join(", "))}`
})

/** Gives the days on which any share has changed. */
const shareOut = Effect.fnUntraced(function* (
  accountId: WbAccountId,
  figures: ReadonlyArray<SharedFigure>,
  days: ReadonlyArray<Day>
) {
  const inWholeWeeks = [...new Set([...new Set(days)].map(weekOf))].flatMap((from) =>
    daysOf({ from, to: sundayOf(from) })
  )
  const changed = yield* Effect.forEach(figures, (figure) => storeShares(accountId, figure, inWholeWeeks))
  return changed.flat()
})

/** Brings up to date everything that is built on the articles' sums for these days. */
const rollUp = Effect.fnUntraced(function* (accountId: WbAccountId, days: ReadonlyArray<Day>) {
  const sql = yield* Database
  yield* sql`DELETE FROM wb_account_days WHERE account_id = ${accountId} AND day = ANY(${days}::date[])`
  yield* sql`
    INSERT INTO wb_account_days (account_id, day, ${sql.literal(sumColumns)}, cost_of_goods, uncosted_sums, lacks_cost)
    SELECT account_id, day, ${sql.literal(eachSum((name) => `sum(${name})`))}, sum(cost_of_goods),
      count(*) FILTER (WHERE lacks_cost), bool_or(lacks_cost)
    FROM wb_article_days
    WHERE account_id = ${accountId} AND day = ANY(${days}::date[])
    GROUP BY account_id, day`
  const reshared = yield* shareOut(accountId, ["advertising", "storage", "acceptance"], days)
  yield* rebuildMonths(accountId, [...days, ...reshared])
  // Last, since it adds its differences to the sums above.
  yield* matchReturnsToSales(accountId, days)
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

/** Call it after any change to wb_unit_costs. Needs `lockFigures`. */
export const refreshCostOfGoods = Effect.fnUntraced(function* (
  accountId: WbAccountId,
  changes: ReadonlyArray<CostChange>
) {
  if (changes.length === 0) return
  yield* planForFreshRows
  yield* applyCostChanges(accountId, changes)
})

const sharedByFeed = {
  adverts: ["advertising", "prepaid_advertising", "advertising_spend"],
  storage: ["storage"],
  acceptance: ["acceptance"]
} as const

/** Call it after a feed's rows for these days have changed, in the same transaction. It takes `lockFigures`. */
export const refreshShares = Effect.fn("DailySums.share")(function* (
  accountId: WbAccountId,
  feed: keyof typeof sharedByFeed,
  days: ReadonlyArray<Day>
) {
  yield* lockFigures(accountId)
  yield* planForFreshRows
  yield* rebuildMonths(accountId, yield* shareOut(accountId, sharedByFeed[feed], days))
})
