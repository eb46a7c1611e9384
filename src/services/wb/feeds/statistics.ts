import { Effect, Schema, Stream } from "effect"
import { likenessOf, Order, Sale } from "../../../domain/wb/imports/feeds.ts"
import { dayOfMoment, numberEqual, timeOfMoment } from "../../../domain/wb/wire.ts"
import { Database } from "../../../layers/database/database.ts"
import { decodeRows } from "../../../layers/wb/decoding.ts"
import { type Body, elements } from "../../../layers/wb/json.ts"
import { feedRequest } from "../../../layers/wb/requests.ts"
import { saveCursor, succeed } from "../imports/lease.ts"
import { paced, type Run } from "../imports/paced.ts"
import { pageTransaction } from "../imports/page.ts"

interface Feed<Row> {
  readonly call: "orders" | "sales"
  readonly table: string
  readonly key: string
  readonly keyOf: (row: Row) => string
  readonly decode: ReturnType<typeof decodeRows<Row>>
  readonly ownColumns: (row: Row) => object
}

const BATCH_ROWS = 1000

const upsert = Effect.fnUntraced(function* <Row extends Order | Sale>(
  run: Run,
  feed: Feed<Row>,
  rows: ReadonlyMap<string, Row>
) {
  const sql = yield* Database
  const records = [...rows].map(([key, row]) => ({
    [feed.key]: key.toWellFormed(),
    day: dayOfMoment(row.date),
    nm_id: row.nmId,
    price_with_disc: row.priceWithDisc,
    finished_price: row.finishedPrice,
    ...feed.ownColumns(row)
  }))
  const columns = (prefix: string) =>
    sql.literal(
      Object.keys(records[0] ?? {})
        .map((name) => prefix + name)
        .join(", ")
    )
  yield* sql`
    INSERT INTO ${sql(feed.table)} AS stored (account_id, ${columns("")})
    SELECT ${run.accountId}::uuid, ${columns("")}
    FROM json_populate_recordset(NULL::${sql(feed.table)}, ${JSON.stringify(records)}::json)
    ON CONFLICT (account_id, ${sql(feed.key)}) DO UPDATE SET (${columns("")}) = (${columns("excluded.")})
    WHERE (${columns("stored.")}) IS DISTINCT FROM (${columns("excluded.")})`
})

/** `dateFrom` is inclusive, so the rows of the last moment come again on the next page. `repeated` counts them. */
const Cursor = Schema.Struct({ dateFrom: Schema.String, repeated: Schema.Int })
type Cursor = typeof Cursor.Type

/** Stores a page and gives the next cursor, or nothing when the feed has ended. */
const storePage = Effect.fnUntraced(function* <Row extends Order | Sale>(
  run: Run,
  feed: Feed<Row>,
  cursor: Cursor,
  body: Body
) {
  const next = { dateFrom: cursor.dateFrom, repeated: 0 }
  const standInKey = numberEqual()
  let received = 0
  yield* feed.decode(elements(body)).pipe(
    Stream.grouped(BATCH_ROWS),
    Stream.runForEach((rows) => {
      received += rows.length
      for (const { lastChangeDate } of rows) {
        next.repeated = lastChangeDate === next.dateFrom ? next.repeated + 1 : 1
        next.dateFrom = lastChangeDate
      }
      return upsert(run, feed, new Map(rows.map((row) => [feed.keyOf(row) || standInKey(likenessOf(row)), row])))
    })
  )
  const lines = Math.max(0, received - cursor.repeated)
  const progress = { lines, pages: lines > 0 ? 1 : 0 }
  if (timeOfMoment(next.dateFrom) > timeOfMoment(cursor.dateFrom)) return yield* saveCursor(run, next, progress)
  yield* succeed(run, progress)
  return undefined
})

const importFeed = <Row extends Order | Sale>(feed: Feed<Row>) =>
  Effect.fnUntraced(function* (run: Run) {
    let cursor: Cursor | undefined = Schema.decodeUnknownSync(Cursor)(
      run.cursor ?? { dateFrom: run.period.from, repeated: 0 }
    )
    while (cursor !== undefined) {
      const from: Cursor = cursor
      cursor = yield* paced(run, feedRequest(feed.call, from.dateFrom), (body) =>
        pageTransaction(run, storePage(run, feed, from, body))
      )
    }
  })

export const importOrders = importFeed<Order>({
  call: "orders",
  table: "wb_orders",
  key: "srid",
  keyOf: (order) => order.srid,
  decode: decodeRows(Order),
  ownColumns: (order) => ({ is_cancel: order.isCancel })
})

export const importSales = importFeed<Sale>({
  call: "sales",
  table: "wb_sales",
  key: "sale_id",
  keyOf: (sale) => sale.saleID,
  decode: decodeRows(Sale),
  ownColumns: (sale) => ({ for_pay: sale.forPay })
})
