import { DateTime, Effect } from "effect"
import { moscowDay } from "../../../domain/calendar.ts"
import { FEED_HISTORY_DAYS } from "../../../domain/wb/imports/calls.ts"
import { type DailyQuery, FeedDay } from "../../../domain/wb/profit/daily.ts"
import { Database } from "../../../layers/database/database.ts"
import { pageOfRows } from "../../../layers/database/rows.ts"
import { snapshot } from "../../../layers/database/transaction.ts"
import { select } from "./selection.ts"

type Feed = "orders" | "sales" | "adverts"

/** Every day of the range up to today, oldest first. */
export const listFeedDays = Effect.fn("Profit.daily")(function* (query: DailyQuery) {
  const sql = yield* Database
  const { accountIds, period, currency } = yield* select(query)
  const today = moscowDay(yield* DateTime.now)
  const ofAccounts = sql`account_id = ANY(${accountIds}::uuid[])`
  const chosen = sql`${ofAccounts} AND day BETWEEN ${period.from} AND ${period.to}`
  const ofArticle = sql`nm_id = coalesce(${query.nm_id ?? null}::bigint, nm_id)`

  // Orders and sales come by their last change, so an import also brings a few rows of earlier days, which do not make
  // those days known. It runs on to the present, past its date_to; but only on the days that it asked for, and that
  // Wildberries still kept, does the lack of rows mean zero. The day on which it ran was not over yet.
  const imported = sql`
    SELECT account_id, kind, range_agg(brought) AS brought, range_agg(brought * asked) AS asked
    FROM wb_imports,
      LATERAL (SELECT (finished_at AT TIME ZONE 'Europe/Moscow')::date AS ran_on, kind <> 'adverts' AS is_live) run,
      LATERAL (
        SELECT daterange(date_from, CASE WHEN NOT is_live THEN date_to END, '[]')
            * daterange(NULL, CASE WHEN ran_on < ${today} THEN ran_on END) AS brought,
          daterange(CASE WHEN is_live THEN ran_on - ${FEED_HISTORY_DAYS}::integer END, NULL, '()')
            * daterange(date_from, date_to, '[]') AS asked
      ) days
    WHERE ${ofAccounts} AND kind <> 'report' AND status = 'succeeded'
    GROUP BY account_id, kind`
  const isKnown = (feed: Feed) => sql`EXISTS (
    SELECT FROM imported WHERE imported.account_id = account.account_id AND kind = ${feed}
      AND (asked @> days.day OR brought @> days.day AND ${sql(feed)}.day IS NOT NULL))`

  const total = (feed: Feed, value: string) =>
    sql`CASE WHEN bool_and(known.${sql(feed)}) THEN sum(coalesce(${sql.literal(value)}, 0)) END`
  const count = (feed: Feed, column: string) => sql`(${total(feed, `${feed}.${column}`)})::integer`
  // Rounded for each account, so that the accounts add up to the kopeck.
  const amount = (feed: Feed, column: string) => sql`round(${total(feed, `round(${feed}.${column}, 2)`)}, 2)`

  const page = yield* pageOfRows(
    FeedDay,
    { limit: 1000, ...query },
    (cursor, limit) => sql`
      WITH imported AS MATERIALIZED (${imported}),
      days AS (
        SELECT seq, day
        FROM generate_series(0, least(${period.to}::date, ${today}::date) - ${period.from}::date) later,
          LATERAL (SELECT ${period.from}::date + later AS day) dated,
          LATERAL (SELECT to_char(day, 'YYYYMMDD')::bigint AS seq) numbered
        WHERE seq > ${cursor ?? "0"} ORDER BY seq LIMIT ${limit}
      )
      SELECT seq, days.day AS date,
        ${count("orders", "placed")} AS orders,
        ${amount("orders", "amount")} AS orders_amount,
        ${count("orders", "cancelled")} AS cancelled_orders,
        ${count("sales", "sold")} AS units_sold,
        ${count("sales", "returned")} AS units_returned,
        ${amount("sales", "amount")} AS sales,
        ${amount("sales", "for_pay")} AS for_pay,
        ${amount("adverts", "spend")} AS advertising_spend,
        ${count("adverts", "views")} AS advertising_views,
        ${count("adverts", "clicks")} AS advertising_clicks,
        ${count("adverts", "orders")} AS advertising_orders,
        bool_and(EXISTS (
          SELECT FROM wb_reports report
          WHERE report.account_id = account.account_id AND days.day BETWEEN report.date_from AND report.date_to
            AND coalesce(report.report_type, 1) = 1 AND report.is_counted
        )) AS has_report
      FROM days CROSS JOIN unnest(${accountIds}::uuid[]) AS account (account_id)
      LEFT JOIN (
        SELECT account_id, day, count(*) FILTER (WHERE ${ofArticle}) AS placed,
          count(*) FILTER (WHERE ${ofArticle} AND is_cancel) AS cancelled,
          sum(price_with_disc) FILTER (WHERE ${ofArticle}) AS amount
        FROM wb_orders WHERE ${chosen} GROUP BY account_id, day
      ) orders USING (account_id, day)
      LEFT JOIN (
        SELECT account_id, day, count(*) FILTER (WHERE ${ofArticle} AND NOT is_return) AS sold,
          count(*) FILTER (WHERE ${ofArticle} AND is_return) AS returned,
          sum(CASE WHEN is_return THEN -abs(finished_price) ELSE finished_price END) FILTER (WHERE ${ofArticle}) AS amount,
          sum(CASE WHEN is_return THEN -abs(for_pay) ELSE for_pay END) FILTER (WHERE ${ofArticle}) AS for_pay
        FROM wb_sales WHERE ${chosen} GROUP BY account_id, day
      ) sales USING (account_id, day)
      LEFT JOIN (
        SELECT account_id, day, sum(spend) AS spend, sum(views) AS views, sum(clicks) AS clicks, sum(orders) AS orders
        FROM wb_advert_days WHERE ${chosen} AND ${ofArticle} GROUP BY account_id, day
      ) adverts USING (account_id, day),
      LATERAL (
        SELECT ${isKnown("orders")} AS orders, ${isKnown("sales")} AS sales, ${isKnown("adverts")} AS adverts
      ) known
      GROUP BY seq, days.day ORDER BY seq`
  )
  return { ...page, currency }
}, snapshot)
