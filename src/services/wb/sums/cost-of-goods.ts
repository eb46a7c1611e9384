import { Effect } from "effect"
import type { Statement } from "effect/sql"
import type { Day } from "../../../domain/calendar.ts"
import type { WbAccountId } from "../../../domain/ids.ts"
import { Database } from "../../../layers/database/database.ts"
import { eachSum, sumColumns } from "../figures-sql.ts"
import { countedLines } from "./counted-lines.ts"

type Sql = Database["Service"]

// These lists are also the conditions of the indexes wb_lines_sales and wb_lines_after_sale.
const SALES = "'Продажа', 'Корректная продажа'"
const GIVING_BACK = "'Возврат', 'Корректный возврат', 'Сторно продаж'"
const AFTER_SALE = `${GIVING_BACK}, 'Корректная продажа', 'Сторно возвратов'`

/** The units whose cost a line charges, or gives back if they are negative. */
export const UNITS_OUT = `CASE WHEN seller_oper_name IN (${SALES}, 'Сторно возвратов') THEN quantity
  WHEN seller_oper_name IN (${GIVING_BACK}) THEN -quantity ELSE 0 END`

/** Lines are dated by different rules, so a return can lie before its sale. This bounds the search for such returns. */
const DAYS_BEFORE_SALE = 31

/** Gives each row of a query with `nm_id`, `cost_day` and `cost_sku` its `unit_cost`, or null. */
export const withUnitCost = (sql: Sql, accountId: WbAccountId, rows: Statement.Fragment): Statement.Fragment => {
  const spans = (kind: string) => sql`(
    SELECT nm_id, barcode, unit_cost,
      daterange(valid_from, lead(valid_from) OVER (PARTITION BY nm_id, barcode ORDER BY valid_from NULLS FIRST)) AS days
    FROM wb_unit_costs WHERE account_id = ${accountId} AND ${sql.literal(kind)})`
  return sql`(
    SELECT units.*, coalesce(of_barcode.unit_cost, of_article.unit_cost) AS unit_cost
    FROM (${rows}) units
    LEFT JOIN ${spans("barcode = ''")} of_article ON of_article.nm_id = units.nm_id AND of_article.days @> cost_day
    LEFT JOIN ${spans("barcode <> ''")} of_barcode
      ON of_barcode.nm_id = units.nm_id AND of_barcode.barcode = cost_sku AND of_barcode.days @> cost_day
  ) costed`
}

/** A barcode and a size are part of a key, and an index refuses a long text. */
const VARIANT = `sku::varchar(100) COLLATE "C" AS sku, coalesce(tech_size, '')::varchar(100) COLLATE "C" AS tech_size`

const KEY = "day, nm_id, sku, tech_size"

/**
 * Costs again the returns and corrections of the `articles` (nm_id, since), and the daily sums that `others` names.
 * Only rows whose cost changes are written, and the month and the account's day get the difference.
 */
const recost = Effect.fnUntraced(function* (
  accountId: WbAccountId,
  articles: Statement.Fragment,
  others: Statement.Fragment
) {
  const sql = yield* Database
  const key = sql.literal(KEY)
  const counted = countedLines(sql, accountId)
  // OFFSET 0 and the upserts make each row a look into an index, whatever the planner believes of fresh rows.
  yield* sql`
    WITH articles AS MATERIALIZED (${articles}),
    after_sale AS (
      SELECT line.*, coalesce(sale.rr_date, day) AS sold_on, coalesce(nullif(sale.sku, ''), line.sku) AS sold_sku
      FROM articles, LATERAL (
        SELECT rr_date AS day, nm_id, ${sql.literal(VARIANT)}, srid, ${sql.literal(UNITS_OUT)} AS units FROM wb_lines
        WHERE account_id = ${accountId} AND nm_id = articles.nm_id AND rr_date >= since - ${DAYS_BEFORE_SALE}::integer
          AND seller_oper_name IN (${sql.literal(AFTER_SALE)}) AND srid <> '' AND ${counted}
        OFFSET 0
      ) line
      LEFT JOIN LATERAL (
        SELECT rr_date, sku FROM wb_lines
        WHERE srid::varchar(100) COLLATE "C" = line.srid::varchar(100) AND seller_oper_name IN (${sql.literal(SALES)})
          AND srid <> '' AND ${counted}
          AND (account_id = ${accountId} AND nm_id = line.nm_id AND srid = line.srid
               AND rr_date <= line.day + ${DAYS_BEFORE_SALE}::integer) IS TRUE
        ORDER BY seller_oper_name <> 'Продажа', rr_date, sku LIMIT 1
      ) sale ON true
    ), stored AS (
      SELECT sums.* FROM (SELECT ${key} FROM after_sale UNION ${others}) chosen, LATERAL (
        SELECT ${key}, units_out, cost_of_goods, uncosted_units FROM wb_article_days
        WHERE account_id = ${accountId} AND (${key}) = (chosen.day, chosen.nm_id, chosen.sku, chosen.tech_size)
        OFFSET 0
      ) sums
    ), parts AS (
      SELECT ${key}, day AS cost_day, sku AS cost_sku, units_out AS units, cost_of_goods AS old_cost,
        uncosted_units AS old_uncosted
      FROM stored
      UNION ALL SELECT ${key}, day, sku, -units, 0, 0 FROM after_sale
      UNION ALL SELECT ${key}, sold_on, sold_sku, units, 0, 0 FROM after_sale
    ), fresh AS (
      SELECT ${key}, sum(old_cost) AS old_cost, sum(old_uncosted) AS old_uncosted,
        coalesce(sum(units * unit_cost), 0) AS cost, coalesce(sum(units) FILTER (WHERE unit_cost IS NULL), 0) AS uncosted
      FROM ${withUnitCost(sql, accountId, sql`TABLE parts`)} GROUP BY ${key}
    ), changed AS (
      SELECT *, cost - old_cost AS more_cost, (uncosted <> 0)::integer - (old_uncosted <> 0)::integer AS more_uncosted
      FROM fresh WHERE (cost, uncosted) <> (old_cost, old_uncosted)
    ), days AS (
      INSERT INTO wb_article_days (account_id, ${key}, ${sql.literal(sumColumns)}, cost_of_goods, uncosted_units)
      SELECT ${accountId}::uuid, ${key}, ${sql.literal(eachSum(() => "0"))}, cost, uncosted FROM changed
      ON CONFLICT (account_id, ${key}) DO UPDATE
      SET cost_of_goods = excluded.cost_of_goods, uncosted_units = excluded.uncosted_units
    ), months AS (
      INSERT INTO wb_article_months AS sums (account_id, month, nm_id, cost_of_goods, uncosted_sums)
      SELECT ${accountId}::uuid, date_trunc('month', day::timestamp)::date, nm_id, sum(more_cost), sum(more_uncosted)
      FROM changed GROUP BY 2, 3
      ON CONFLICT (account_id, month, nm_id) DO UPDATE
      SET cost_of_goods = sums.cost_of_goods + excluded.cost_of_goods, profit = sums.profit - excluded.cost_of_goods,
        uncosted_sums = sums.uncosted_sums + excluded.uncosted_sums
    )
    UPDATE wb_account_days sums
    SET cost_of_goods = cost_of_goods + more_cost, uncosted_sums = uncosted_sums + more_uncosted,
      lacks_cost = uncosted_sums + more_uncosted > 0
    FROM (SELECT day, sum(more_cost) AS more_cost, sum(more_uncosted) AS more_uncosted FROM changed GROUP BY day) more
    WHERE account_id = ${accountId} AND sums.day = more.day`
})

/** A cost of the article, or of one of its barcodes, that was set, changed or removed. */
export interface CostChange {
  readonly nm_id: string
  readonly valid_from: Day | null
}

export const applyCostChanges = Effect.fnUntraced(function* (
  accountId: WbAccountId,
  changes: ReadonlyArray<CostChange>
) {
  const sql = yield* Database
  yield* recost(
    accountId,
    sql`
      SELECT nm_id, min(coalesce(valid_from, '-infinity')) AS since
      FROM unnest(${changes.map(({ nm_id }) => nm_id)}::bigint[], ${changes.map(({ valid_from }) => valid_from)}::date[])
        AS change (nm_id, valid_from)
      GROUP BY nm_id`,
    sql`
      SELECT sums.* FROM articles, LATERAL (
        SELECT ${sql.literal(KEY)} FROM wb_article_days
        WHERE account_id = ${accountId} AND nm_id = articles.nm_id AND day >= since AND units_out <> 0 OFFSET 0
      ) sums`
  )
})

/**
 * New sums have every unit at the cost of its own day. This gives returns the cost of their sales, which may have come
 * or gone with the lines of these days. An article with one cost for all days and barcodes needs nothing.
 */
export const matchReturnsToSales = Effect.fnUntraced(function* (accountId: WbAccountId, days: ReadonlyArray<Day>) {
  const sql = yield* Database
  yield* recost(
    accountId,
    sql`
      SELECT DISTINCT nm_id, ${days.toSorted()[0] ?? null}::date AS since FROM wb_unit_costs
      WHERE account_id = ${accountId} AND (valid_from IS NOT NULL OR barcode <> '')`,
    sql`SELECT ${sql.literal(KEY)} FROM after_sale`
  )
})
