import { Effect, Schema } from "effect"
import { type DateRange, Day, daysOf } from "../../../domain/calendar.ts"
import { type AdvertCharge, keyCharges, monthsOf } from "../../../domain/wb/imports/advert-charges.ts"
import type { CampaignStats } from "../../../domain/wb/imports/feeds.ts"
import { Database } from "../../../layers/database/database.ts"
import { allRows } from "../../../layers/database/rows.ts"
import { lockFigures, refreshShares } from "../daily-sums.ts"
import type { Run } from "../imports/paced.ts"

/** A charge stays for as long as the latest answer for any month lists it. */
export const replaceCharges = Effect.fnUntraced(function* (
  { accountId, period }: Run,
  month: DateRange,
  answer: ReadonlyArray<AdvertCharge>
) {
  const sql = yield* Database
  const charges = keyCharges(answer, month, period.to)
  const thisMonth = sql`ARRAY[${month.from}::date]`
  yield* lockFigures(accountId)
  const replaced = yield* allRows(
    Schema.Struct({ day: Day }),
    sql`
      SELECT DISTINCT day FROM wb_advert_charges
      WHERE account_id = ${accountId}
        AND (listed_in @> ${thisMonth} OR charge_key = ANY(${charges.map(({ charge_key }) => charge_key)}::text[]))`
  )
  yield* sql`DELETE FROM wb_advert_charges WHERE account_id = ${accountId} AND listed_in = ${thisMonth}`
  yield* sql`
    UPDATE wb_advert_charges SET listed_in = array_remove(listed_in, ${month.from}::date)
    WHERE account_id = ${accountId} AND listed_in @> ${thisMonth}`
  yield* sql`
    INSERT INTO wb_advert_charges AS stored (account_id, charge_key, day, advert_id, payment_type, amount, listed_in)
    SELECT ${accountId}::uuid, charge_key, day, advert_id, payment_type, amount, ${thisMonth}
    FROM json_populate_recordset(NULL::wb_advert_charges, ${JSON.stringify(charges)}::json)
    ON CONFLICT (account_id, charge_key) DO UPDATE
    SET listed_in = stored.listed_in || excluded.listed_in, day = greatest(stored.day, excluded.day)`
  yield* refreshShares(
    accountId,
    "adverts",
    [...replaced, ...charges].map(({ day }) => day)
  )
  return charges.length
})

export const replaceStats = Effect.fnUntraced(function* (
  { accountId }: Run,
  { from, to }: DateRange,
  campaigns: ReadonlyArray<CampaignStats>
) {
  const sql = yield* Database
  const stats = campaigns.flatMap(({ advertId, days }) =>
    (days ?? []).flatMap(({ apps, date }) =>
      (apps ?? [])
        .flatMap(({ nms }) => nms ?? [])
        .map(({ nmId, sum, ...counts }) => ({
          day: date.slice(0, 10),
          advert_id: advertId,
          nm_id: nmId,
          spend: sum,
          ...counts
        }))
    )
  )
  yield* lockFigures(accountId)
  yield* sql`
    DELETE FROM wb_advert_days
    WHERE account_id = ${accountId} AND day BETWEEN ${from} AND ${to}
      AND advert_id = ANY(${campaigns.map(({ advertId }) => advertId)}::bigint[])`
  yield* sql`
    INSERT INTO wb_advert_days (account_id, day, advert_id, nm_id, views, clicks, orders, spend)
    SELECT ${accountId}::uuid, day, advert_id, nm_id, sum(views), sum(clicks), sum(orders), sum(spend)
    FROM json_populate_recordset(NULL::wb_advert_days, ${JSON.stringify(stats)}::json)
    WHERE day BETWEEN ${from} AND ${to}
    GROUP BY day, advert_id, nm_id`
  yield* refreshShares(accountId, "adverts", daysOf({ from, to }))
  return stats.length
})

/**
 * The months to ask for beside the period's own. One that also lists a charge of theirs would keep it after it was
 * withdrawn. And a charge stored without a key, at either end of a month, may be in the wrong month or in both.
 */
export const monthsInDoubt = Effect.fnUntraced(function* ({ accountId, period }: Run) {
  const sql = yield* Database
  const rows = yield* allRows(
    Schema.Struct({ month: Day }),
    sql`
      SELECT DISTINCT unnest(listed_in) AS month FROM wb_advert_charges
      WHERE account_id = ${accountId} AND (
        listed_in && ${monthsOf(period)}::date[]
        OR charge_key IS NULL AND 1 IN (extract(day FROM day), extract(day FROM day + 1))
      )`
  )
  return rows.map(({ month }) => month)
})
