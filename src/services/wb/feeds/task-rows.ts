import { Effect, Stream } from "effect"
import { type DateRange, type Day, daysOf } from "../../../domain/calendar.ts"
import type { AcceptanceRow, StorageRow } from "../../../domain/wb/imports/tasks.ts"
import { dayOfMoment } from "../../../domain/wb/wire.ts"
import { Database } from "../../../layers/database/database.ts"
import type { Rows } from "../../../layers/wb/client.ts"
import { refreshShares } from "../daily-sums.ts"
import type { Run } from "../imports/paced.ts"
import { markBrought } from "./brought-days.ts"

export interface TaskTable<Row> {
  readonly feed: "storage" | "acceptance"
  readonly table: string
  /** The columns that a day's rows are summed by. */
  readonly key: string
  readonly recordOf: (row: Row) => { readonly day: Day; readonly amount: string }
}

export const storageTable: TaskTable<StorageRow> = {
  feed: "storage",
  table: "wb_storage_days",
  key: "nm_id, sku, tech_size",
  recordOf: ({ barcode, date, nmId, size, warehousePrice }) => ({
    day: dayOfMoment(date),
    nm_id: nmId,
    sku: barcode.toWellFormed(),
    tech_size: size.toWellFormed(),
    amount: warehousePrice
  })
}

export const acceptanceTable: TaskTable<AcceptanceRow> = {
  feed: "acceptance",
  table: "wb_acceptance_days",
  key: "income_id, nm_id",
  recordOf: ({ incomeId, nmID, shkCreateDate, total }) => ({
    day: dayOfMoment(shkCreateDate),
    income_id: incomeId,
    nm_id: nmID,
    amount: total
  })
}

const BATCH_ROWS = 2000

/**
 * Replaces the window's days with a task's rows as they arrive, and gives their number. Rows have no key, and equal
 * ones all count. A row of another day belongs to that day's window, which would count it again.
 */
export const replaceDays = Effect.fnUntraced(function* <Row>(
  run: Run,
  { feed, key, recordOf, table }: TaskTable<Row>,
  window: DateRange,
  rows: Rows<Row>
) {
  const sql = yield* Database
  const inWindow = sql`day BETWEEN ${window.from} AND ${window.to}`
  const columns = sql.literal(`day, ${key}`)
  yield* sql`DELETE FROM ${sql(table)} WHERE account_id = ${run.accountId} AND ${inWindow}`
  let received = 0
  yield* Stream.runForEach(Stream.grouped(rows, BATCH_ROWS), (batch) => {
    received += batch.length
    return sql`
      INSERT INTO ${sql(table)} AS stored (account_id, ${columns}, amount)
      SELECT ${run.accountId}::uuid, ${columns}, sum(amount)
      FROM json_populate_recordset(NULL::${sql(table)}, ${JSON.stringify(batch.map(recordOf))}::json)
      WHERE ${inWindow} GROUP BY ${columns}
      ON CONFLICT (account_id, ${columns}) DO UPDATE SET amount = stored.amount + excluded.amount`
  })
  yield* markBrought(run, window)
  yield* refreshShares(run.accountId, feed, daysOf(window))
  return received
})
