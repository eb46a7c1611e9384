import { describe, expect, it } from "vitest"
import { inventToken } from "../../../src/demo/wb/token.ts"
import { takeToken } from "../../../src/services/wb/imports/buckets.ts"
import { apiClient, ok } from "../../harness/client.ts"
import { ADMIN_TOKEN, startService } from "../../harness/service.ts"
import { until } from "../../harness/until.ts"
import { sales, useWildberries } from "../../harness/wildberries.ts"

const HOUR = 3_600_000

describe("at Wildberries' real limits", () => {
  const { connect, service } = useWildberries({ rateScale: 1, env: { IMPORT_BACKOFF_MS: "60000" } })
  const waitAfterLastRequest = (job, seller) => Date.parse(job.next_attempt_at) - seller.requests().at(-1).at

  it("replicas share one token for each seller and call", async () => {
    await using replica = await startService({ env: service.env, streams: [] })
    const grant = { sellerId: "shared", type: "personal" }

    const waits = await Promise.all(
      [service, replica, service, replica].map((one) => one.run(takeToken(grant, "detailed")))
    )

    expect(waits.filter((wait) => wait === 0)).toHaveLength(1)
    expect(await replica.run(takeToken(grant, "orders"))).toBe(0)
    expect(await replica.run(takeToken({ ...grant, sellerId: "other" }, "detailed"))).toBe(0)
  })

  it("a reconciled week needs no wait, and the next import waits its minute without a request", async () => {
    const seller = await connect({ lines: sales(2) })
    expect(await seller.run()).toMatchObject({ status: "succeeded" })

    const next = await seller.reached(await seller.start(), ["waiting"])

    expect(next).toMatchObject({ waiting_for: "rate_limit", attempt: 1 })
    expect(Math.round(waitAfterLastRequest(next, seller) / 20_000)).toBe(3)
    expect(seller.requests()).toHaveLength(1)
    const metrics = String(
      (await apiClient(service.url, { authorization: `Bearer ${ADMIN_TOKEN}` }).get("/metrics")).body
    )
    expect(metrics).toMatch(/^svod_wb_imports_total\{kind="report",outcome="succeeded"\} 1$/mu)
    expect(metrics).toMatch(/^svod_wb_request_duration_seconds_count\{call="detailed"\} 1$/mu)
    expect(metrics).toMatch(/^svod_wb_bucket_wait_seconds_count\{call="detailed"\} 1$/mu)
  })

  it("a base token waits twelve hours, until a personal one replaces it", async () => {
    const seller = await connect({ lines: sales(2) }, { type: "base" })
    const job = await seller.reached(await seller.start(), ["waiting"])
    expect(Math.round(waitAfterLastRequest(job, seller) / HOUR)).toBe(12)

    await ok(service.admin.patch(`/wb/accounts/${seller.id}`, { token: inventToken({ sellerId: seller.sellerId }) }))

    expect(waitAfterLastRequest(await seller.reached(job, ["waiting"]), seller)).toBeLessThan(HOUR)
  })
})

describe("with pauses too long to keep the lease through", () => {
  const { connect, service } = useWildberries({ env: { WB_RATE_SCALE: "1", IMPORT_BACKOFF_MS: "60000" } })

  it("each repeat takes a token, and the third failure starts the back-off", async () => {
    const seller = await connect({ lines: sales(1) })
    seller.failNext("detailed", { kind: "reset" }, { kind: "reset" }, { kind: "reset" })
    const job = await seller.start()
    const waitingAfter = (requests: number) =>
      until(async () => seller.requests().length === requests && (await seller.reached(job, ["waiting"])))

    for (const requests of [1, 2]) {
      expect(await waitingAfter(requests)).toMatchObject({ waiting_for: "rate_limit", attempt: 1 })
      await service.sql("DELETE FROM wb_buckets")
      await service.sql("UPDATE wb_imports SET next_attempt_at = now() WHERE id = $1", job.id)
    }

    const backingOff = await waitingAfter(3)
    expect(backingOff).toMatchObject({ waiting_for: "retry", attempt: 1, error_code: "WB_NETWORK_ERROR" })
    expect(Date.parse(backingOff.next_attempt_at) - seller.requests()[2]!.at).toBeGreaterThanOrEqual(60_000)
  })
})
