import { Effect, Stream } from "effect"
import { likenessOf, type Order, type Sale } from "../../../domain/wb/imports/feeds.ts"
import { dayOfMoment, numberEqual } from "../../../domain/wb/wire.ts"
import { Database } from "../../../layers/database/database.ts"
import type { Rows } from "../../../layers/wb/client.ts"
import type { Run } from "../imports/paced.ts"

export interface FeedTable<Row> {
  readonly table: string
  readonly key: string
  readonly keyOf: (row: Row) => string
  readonly ownColumns: (row: Row) => object
}

export const ordersTable: FeedTable<Order> = {
  table: "wb_orders",
  key: "srid",
  keyOf: (order) => order.srid,
  ownColumns: (order) => ({ is_cancel: order.isCancel })
}

export const salesTable: FeedTable<Sale> = {
  table: "wb_sales",
  key: "sale_id",
  keyOf: (sale) => sale.saleID,
  ownColumns: (sale) => ({ for_pay: sale.forPay })
}

const BATCH_ROWS = 1000

const upsert = Effect.fnUntraced(function* <Row extends Order | Sale>(
  run: Run,
  feed: FeedTable<Row>,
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

/** Writes a page's rows as they arrive. Gives their number, the last one's moment, and how many rows share it. */
export const storeFeedPage = Effect.fnUntraced(function* <Row extends Order | Sale>(
  run: Run,
  feed: FeedTable<Row>,
  page: Rows<Row>
) {
  const standInKey = numberEqual()
  let received = 0
  let lastChange: string | undefined
  let rowsOfLastChange = 0
  yield* Stream.runForEach(Stream.grouped(page, BATCH_ROWS), (rows) => {
    received += rows.length
    for (const { lastChangeDate } of rows) {
      rowsOfLastChange = lastChangeDate === lastChange ? rowsOfLastChange + 1 : 1
      lastChange = lastChangeDate
    }
    return upsert(run, feed, new Map(rows.map((row) => [feed.keyOf(row) || standInKey(likenessOf(row)), row])))
  })
  return { received, lastChange, rowsOfLastChange }
})
