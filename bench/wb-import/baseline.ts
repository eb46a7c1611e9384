// The usual way to import a page. Takes an account id, and prints its milliseconds and peak memory.
import { Array as Arr, Effect } from "effect"
import { inventToken } from "../../src/demo/wb/token.ts"
import { daysOf } from "../../src/domain/calendar.ts"
import { WbAccountId } from "../../src/domain/ids.ts"
import { Decimal } from "../../src/domain/money.ts"
import { calls } from "../../src/domain/wb/imports/calls.ts"
import { type Line, projectedFields } from "../../src/domain/wb/line.ts"
import { Database } from "../../src/layers/database/database.ts"
import { transaction } from "../../src/layers/database/transaction.ts"
import { rebuildDailySums } from "../../src/services/wb/daily-sums.ts"
import { lineColumns } from "../../src/services/wb/line-batch.ts"
import { connect, peakMegabytes, weeks } from "./stand.ts"

const accountId = WbAccountId.make(process.argv[2]!)
const { date_from: from, date_to: to } = weeks(1)
const database = connect(process.env as Record<string, string>)
await database.context()

const toRow = (line: Line) => {
  const row: Record<string, unknown> = { account_id: accountId }
  for (const { name, of, type } of lineColumns) {
    row[name] = type === "numeric" ? new Decimal(of(line) as string).toString() : of(line)
  }
  return row
}

const start = performance.now()
const response = await fetch(process.env["WB_BASE_URL"] + calls.detailed.path, {
  method: "POST",
  headers: { authorization: inventToken() },
  body: JSON.stringify({
    rrdId: 0,
    dateFrom: from,
    dateTo: to,
    period: "weekly",
    limit: 100_000,
    fields: projectedFields
  })
})
const rows = ((await response.json()) as Array<Line>).map(toRow)
await database.runPromise(
  Effect.gen(function* () {
    const sql = yield* Database
    const updates = sql.literal(lineColumns.map(({ name }) => `${name} = excluded.${name}`).join(", "))
    for (const batch of Arr.chunksOf(rows, 1000)) {
      yield* sql`INSERT INTO wb_lines ${sql.insert(batch)} ON CONFLICT (rrd_id, account_id) DO UPDATE SET ${updates}`
    }
    // The daily sums get the same planner settings as in the service.
    yield* sql`SET LOCAL enable_nestloop = off`
    yield* sql`SET LOCAL enable_sort = off`
    yield* sql`SET LOCAL work_mem = '32MB'`
    yield* rebuildDailySums(accountId, daysOf({ from, to }))
  }).pipe(transaction)
)
const milliseconds = performance.now() - start

console.log(JSON.stringify({ milliseconds, megabytes: await peakMegabytes(process.pid) }))
await database.dispose()
