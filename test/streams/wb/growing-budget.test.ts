import { expect, it } from "vitest"
import { orderRow } from "../../../src/demo/wb/rows.ts"
import { grownBudgetMs } from "../../../src/domain/wb/imports/retry.ts"
import { until } from "../../harness/until.ts"
import { useWildberries, WEEK } from "../../harness/wildberries.ts"

const { connect } = useWildberries({
  env: { WB_API_TIMEOUT_MS: "100", WB_REPORT_REQUEST_TIMEOUT_MS: "60000", IMPORT_BACKOFF_MS: "3600000" }
})

it("the shared budget triples up to the report's, and is never cut down to it", () => {
  expect([0, 1, 2, 3, 900].map((timeouts) => grownBudgetMs(10, timeouts, 120))).toEqual([10, 30, 90, 120, 120])
  expect(grownBudgetMs(200, 1, 120)).toBe(200)
})

it("a repeat after a timeout gets three times the budget, also when a wait gave up the lease in between", async () => {
  const seller = await connect({ orders: [orderRow({ srid: "a", date: "2025-09-02T10:00:00" })] })
  const silence = { kind: "silence" } as const
  seller.failNext("orders", silence, { kind: "throttle", retrySeconds: 2 }, { kind: "stall", afterRows: 0 }, silence)

  const job = await seller.start({ ...WEEK, kind: "orders" })
  const waiting = await until(() => seller.read(job).then((now) => now.waiting_for === "retry" && now))
  expect(waiting.error_message).toContain("900 ms")
})
