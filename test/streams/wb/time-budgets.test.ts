import { Effect } from "effect"
import { expect, it } from "vitest"
import { orderRow } from "../../../src/demo/wb/rows.ts"
import { Database } from "../../../src/layers/database/database.ts"
import { transaction } from "../../../src/layers/database/transaction.ts"
import { enqueue } from "../../../src/services/wb/imports/enqueue.ts"
import { BATCH_LINES } from "../../../src/services/wb/reports/store-page.ts"
import { sales, useWildberries, WEEK } from "../../harness/wildberries.ts"

const BUDGET_MS = 3000
const { connect, service } = useWildberries({
  env: { WB_REPORT_REQUEST_TIMEOUT_MS: String(BUDGET_MS), WB_API_TIMEOUT_MS: String(BUDGET_MS) }
})

const LINES = BATCH_LINES + 300

it.each(["user", "nightly"] as const)("a report body that stalls fails a %s import at once", async (origin) => {
  const seller = await connect({ lines: sales(LINES) })
  seller.failNext("detailed", { kind: "rows", rows: sales(2) }, { kind: "stall", afterRows: LINES - 10 })

  const period = { from: WEEK.date_from, to: WEEK.date_to }
  const job = await seller.ended(await service.run(transaction(enqueue(seller.id, "report", period, origin))))

  expect(job).toMatchObject({ status: "failed", origin, attempt: 1, lines: 2, error_code: "WB_RESPONSE_TIMEOUT" })
  expect(job.error_message).toMatch(/answered 200.*did not arrive in time.*WB_REPORT_REQUEST_TIMEOUT_MS/u)
  expect(job.error_message).not.toMatch(/network/iu)
  expect(seller.requests()).toHaveLength(2)
  expect(await seller.lineIds()).toEqual([1, 2])

  expect(await seller.retry(job)).toMatchObject({ status: "succeeded", pages: 2, lines: LINES, error_code: null })
  expect(seller.requests().map(({ input }) => input["rrdId"])).toEqual([0, 2, 2])
  expect(await seller.weeks()).toMatchObject([{ status: "whole" }])
})

it.concurrent("a feed body that stalls once is repeated", async () => {
  const orders = ["a", "b"].map((srid) => orderRow({ srid, date: "2025-09-02T10:00:00" }))
  const seller = await connect({ orders })
  seller.failNext("orders", { kind: "stall", afterRows: 1 })

  expect(await seller.run({ ...WEEK, kind: "orders" })).toMatchObject({ status: "succeeded", attempt: 1, lines: 2 })

  expect(seller.requests("orders").map(({ input }) => input["dateFrom"])).toEqual([
    "2025-09-01",
    "2025-09-01",
    "2025-09-02T10:00:00"
  ])
  expect(await seller.select("srid", "wb_orders")).toHaveLength(2)
})

it.concurrent("a report request with no answer at all is repeated", async () => {
  const seller = await connect({ lines: sales(1) })
  seller.failNext("detailed", { kind: "silence" })

  expect(await seller.run()).toMatchObject({ status: "succeeded", attempt: 1 })

  expect(seller.requests()).toHaveLength(2)
})

it("waiting for the database does not count against the budget", async () => {
  const seller = await connect({ lines: sales(4 * BATCH_LINES) })

  const job = await service.run(
    transaction(
      Effect.gen(function* () {
        const sql = yield* Database
        yield* sql`LOCK TABLE wb_lines`
        const started = yield* Effect.promise(() => seller.start())
        yield* Effect.promise(() => expect.poll(() => seller.requests()).toHaveLength(1))
        yield* sql`SELECT pg_sleep(${BUDGET_MS / 1000 + 0.5})`
        return started
      })
    )
  )

  expect(await seller.ended(job)).toMatchObject({ status: "succeeded", lines: 4 * BATCH_LINES })
  expect(seller.requests()).toHaveLength(1)
})
