import { Effect, Schema } from "effect"
import type { Order, Sale } from "../../../domain/wb/imports/feeds.ts"
import { timeOfMoment } from "../../../domain/wb/wire.ts"
import { type Rows, type WbRequest, Wildberries } from "../../../layers/wb/client.ts"
import { type FeedTable, ordersTable, salesTable, storeFeedPage } from "../../../services/wb/feeds/statistics.ts"
import type { Run } from "../../../services/wb/imports/paced.ts"
import { fetchPage, finish, goOn, paginate } from "../paging.ts"

/** `dateFrom` is inclusive, so the rows of the last moment come again on the next page. `repeated` counts them. */
const Cursor = Schema.Struct({ dateFrom: Schema.String, repeated: Schema.Int })
type Cursor = typeof Cursor.Type

const resume = (run: Run) =>
  Effect.sync(() => Schema.decodeUnknownSync(Cursor)(run.cursor ?? { dateFrom: run.period.from, repeated: 0 }))

const importPage = <Row extends Order | Sale>(
  run: Run,
  cursor: Cursor,
  request: WbRequest<Rows<Row>>,
  table: FeedTable<Row>
) =>
  fetchPage(run, request, (page) =>
    Effect.map(storeFeedPage(run, table, page), ({ lastChange = cursor.dateFrom, received, rowsOfLastChange }) => {
      const lines = Math.max(0, received - cursor.repeated)
      const progress = { lines, pages: lines > 0 ? 1 : 0 }
      const hasAdvanced = timeOfMoment(lastChange) > timeOfMoment(cursor.dateFrom)
      return hasAdvanced ? goOn({ dateFrom: lastChange, repeated: rowsOfLastChange }, progress) : finish(progress)
    })
  )

export const importOrders = paginate({
  resume,
  step: (run, cursor) => Wildberries.use(({ orders }) => importPage(run, cursor, orders(cursor.dateFrom), ordersTable))
})

export const importSales = paginate({
  resume,
  step: (run, cursor) => Wildberries.use(({ sales }) => importPage(run, cursor, sales(cursor.dateFrom), salesTable))
})
