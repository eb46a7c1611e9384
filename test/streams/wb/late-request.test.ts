import { expect, it } from "vitest"
import { startProxy } from "../../harness/proxy.ts"
import { startService } from "../../harness/service.ts"
import { until } from "../../harness/until.ts"
import { sales, useWildberries } from "../../harness/wildberries.ts"

const { connect, service, simulator } = useWildberries({ rateScale: 1, streams: [] })

it("a request that is held up on its way is still followed by a whole pause", async () => {
  await using proxy = await startProxy(simulator.url)
  await using _runner = await startService({ env: { ...service.env, WB_BASE_URL: proxy.url } })
  const seller = await connect({ lines: sales(4) }, { pageRows: 2 })
  proxy.silence()
  const job = await seller.start()
  const longAgo = "SELECT 1 FROM wb_buckets WHERE taken_at < now() - interval '1 second'"
  await until(async () => (await service.sql(longAgo)).length > 0)
  proxy.restore()

  const { next_attempt_at } = await seller.reached(job, ["waiting"])
  expect(Date.parse(next_attempt_at) - simulator.requests[0]!.at).toBeGreaterThanOrEqual(60_000)
})
