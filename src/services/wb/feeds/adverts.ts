import { Effect, Order, Schema } from "effect"
import {
  AdvertCharge,
  type AdvertRequest,
  advertRequests,
  Campaigns,
  CampaignStats,
  campaignsWithStats
} from "../../../domain/wb/feeds.ts"
import type { Period } from "../../../domain/wb/weeks.ts"
import { dayOfMoment } from "../../../domain/wb/wire.ts"
import { Database } from "../../../layers/database/database.ts"
import { document } from "../../../layers/wildberries/decoding.ts"
import type { Body } from "../../../layers/wildberries/json.ts"
import { advertRequest, campaignsRequest } from "../../../layers/wildberries/requests.ts"
import { saveCursor, succeed } from "../job.ts"
import { paced, type Run } from "../paced.ts"
import { pageTransaction, withPageSlot } from "../page.ts"

const Cursor = Schema.Struct({ campaigns: Schema.Array(Schema.String), done: Schema.Int })

const readCharges = document(Schema.NullOr(Schema.Array(AdvertCharge)))
const readStats = document(Schema.NullOr(Schema.Array(CampaignStats)))

const replaceCharges = Effect.fnUntraced(function* ({ accountId, period }: Run, { from, to }: Period, body: Body) {
  const sql = yield* Database
  const withinMonth = Order.clamp(Order.String)({ minimum: from, maximum: to })
  const charges = ((yield* readCharges(body)) ?? []).map(({ advertId, paymentType, updSum, updTime }) => ({
    // Kept inside the month even without a time, so that the month's next answer replaces it.
    day: withinMonth(updTime === null ? period.to : dayOfMoment(updTime)),
    advert_id: advertId,
    payment_type: paymentType.toWellFormed(),
    amount: updSum
  }))
  if (charges.length === 0) return 0
  yield* sql`DELETE FROM wb_advert_charges WHERE account_id = ${accountId} AND day BETWEEN ${from} AND ${to}`
  yield* sql`
    INSERT INTO wb_advert_charges (account_id, day, advert_id, payment_type, amount)
    SELECT ${accountId}::uuid, day, advert_id, payment_type, amount
    FROM json_populate_recordset(NULL::wb_advert_charges, ${JSON.stringify(charges)}::json)`
  return charges.length
})

const replaceStats = Effect.fnUntraced(function* ({ accountId }: Run, { from, to }: Period, body: Body) {
  const sql = yield* Database
  const campaigns = (yield* readStats(body)) ?? []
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
  return stats.length
})

const store = (run: Run, { call, period }: AdvertRequest, body: Body) =>
  call === "charges" ? replaceCharges(run, period, body) : replaceStats(run, period, body)

const listCampaigns = Effect.fnUntraced(function* (run: Run) {
  const campaigns = campaignsWithStats(yield* paced(run, campaignsRequest, document(Campaigns)))
  return yield* saveCursor(run, { campaigns, done: 0 })
})

export const importAdverts = Effect.fnUntraced(function* (run: Run) {
  const { campaigns, done } =
    run.cursor === null ? yield* listCampaigns(run) : Schema.decodeUnknownSync(Cursor)(run.cursor)
  for (const [index, request] of advertRequests(run.period, campaigns).entries()) {
    if (index < done) continue
    yield* paced(run, advertRequest(request), (body) =>
      pageTransaction(
        run,
        Effect.flatMap(store(run, request, body), (lines) =>
          saveCursor(run, { campaigns, done: index + 1 }, { pages: 1, lines })
        )
      )
    )
  }
  yield* withPageSlot(pageTransaction(run, succeed(run)))
})
