import { Effect } from "effect"
import { type DailyQuery, FeedDay } from "../../domain/profit/daily.ts"
import { Database } from "../../layers/database/database.ts"
import { pageOfRows } from "../../layers/database/rows.ts"
import { snapshot } from "../../layers/database/transaction.ts"
import { select } from "./selection.ts"

/** The days on which any feed has something, oldest first. */
export const listFeedDays = Effect.fn("Profit.daily")(function* (query: DailyQuery) {
  const sql = yield* Database
  const { accountIds, period, currency } = yield* select(query)
  const ofAccounts = sql`account_id = ANY(${accountIds}::uuid[])`
  const chosen = sql`${ofAccounts} AND day BETWEEN ${period.from} AND ${period.to}
    AND nm_id = coalesce(${query.nm_id ?? null}::bigint, nm_id)`
  // Wildberries keeps orders and sales for 90 days, so an import proves nothing about earlier ones.
  const zeroIfImported = (kind: string) => sql`(
    SELECT 0 FROM wb_imports
    WHERE ${ofAccounts} AND kind = ${kind} AND status = 'succeeded' AND day BETWEEN date_from AND date_to
      AND (kind = 'adverts' OR day > finished_at::date - 90)
    LIMIT 1)`

  const page = yield* pageOfRows(
    FeedDay,
    { limit: 1000, ...query },
    (cursor, limit) => sql`
      SELECT seq, day AS date,
        coalesce(orders.count, no_orders)::integer AS orders,
        round(coalesce(orders.amount, no_orders), 2) AS orders_amount,
        coalesce(orders.cancelled, no_orders)::integer AS cancelled_orders,
        coalesce(sales.sold, no_sales)::integer AS units_sold,
        coalesce(sales.returned, no_sales)::integer AS units_returned,
        round(coalesce(sales.amount, no_sales), 2) AS sales,
        round(coalesce(sales.for_pay, no_sales), 2) AS for_pay,
        round(coalesce(adverts.spend, no_adverts), 2) AS advertising_spend,
        coalesce(adverts.views, no_adverts)::integer AS advertising_views,
        coalesce(adverts.clicks, no_adverts)::integer AS advertising_clicks,
        coalesce(adverts.orders, no_adverts)::integer AS advertising_orders,
        (SELECT count(DISTINCT account_id) FROM wb_reports WHERE ${ofAccounts} AND week = date_trunc('week', day)::date)
          = ${accountIds.length} AS has_report
      FROM (
        SELECT day, count(*), sum(price_with_disc) AS amount, count(*) FILTER (WHERE is_cancel) AS cancelled
        FROM wb_orders WHERE ${chosen} GROUP BY day
      ) orders
      FULL JOIN (
        SELECT day, count(*) FILTER (WHERE NOT is_return) AS sold, count(*) FILTER (WHERE is_return) AS returned,
          sum(CASE WHEN is_return THEN -abs(finished_price) ELSE finished_price END) AS amount,
          sum(CASE WHEN is_return THEN -abs(for_pay) ELSE for_pay END) AS for_pay
        FROM wb_sales WHERE ${chosen} GROUP BY day
      ) sales USING (day)
      FULL JOIN (
        SELECT day, sum(spend) AS spend, sum(views) AS views, sum(clicks) AS clicks, sum(orders) AS orders
        FROM wb_advert_days WHERE ${chosen} GROUP BY day
      ) adverts USING (day),
      LATERAL (
        SELECT to_char(day, 'YYYYMMDD')::bigint AS seq, ${zeroIfImported("orders")} AS no_orders,
          ${zeroIfImported("sales")} AS no_sales, ${zeroIfImported("adverts")} AS no_adverts
      ) known
      WHERE seq > ${cursor ?? "0"} ORDER BY seq LIMIT ${limit}`
  )
  return { ...page, currency }
}, snapshot)
