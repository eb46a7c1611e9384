import { describe, expect, it } from "vitest"
import { inventToken } from "../../../src/demo/wb/token.ts"
import { ok } from "../../harness/client.ts"
import { outcome } from "../../harness/race.ts"
import { until } from "../../harness/until.ts"
import { sales, useWildberries, WEEK } from "../../harness/wildberries.ts"

const statusesOf = (job) => Object.fromEntries([job, ...job.work.parts].map(({ kind, status }) => [kind, status]))

describe("with a runner", () => {
  const { connect, service } = useWildberries()
  const list = async (seller, query = "") =>
    (await ok(service.admin.get(`/wb/accounts/${seller.id}/imports${query}`))).items

  it("one request brings reports, advertising, storage and acceptance for the same weeks", async () => {
    const seller = await connect({ lines: sales(2) })

    const job = await seller.run({ date_from: "2025-09-03", date_to: "2025-09-04" })

    const part = { ...WEEK, status: "succeeded", part_of: job.id }
    expect(job).toMatchObject({ kind: "report", status: "succeeded", lines: 2, part_of: null })
    expect(job.work).toMatchObject({ status: "succeeded", percent_done: 100, seconds_left: null, left_out: [] })
    expect(job.work.parts).toMatchObject(["adverts", "storage", "acceptance"].map((kind) => ({ ...part, kind })))
    expect(await seller.select("count(*)::int", "wb_brought_days")).toEqual([{ count: 21 }])
    expect((await list(seller)).map(({ kind }) => kind)).toEqual(["report", "acceptance", "storage", "adverts"])
    expect(await list(seller, "?grouped=true")).toEqual([job])
  })

  it("a part's failure leaves the report's own status alone, and a retry takes up only that part", async () => {
    const seller = await connect({ lines: sales(2) })
    seller.failNext("storageTask", { kind: "status", status: 403 })

    const job = await seller.run()

    // Of eleven requests, the three of storage are left.
    expect(job).toMatchObject({ status: "succeeded", work: { status: "failed", percent_done: 72 } })
    expect((await seller.retry(job)).work.status).toBe("succeeded")
    expect([seller.requests().length, seller.requests("acceptanceTask").length]).toEqual([1, 1])
  })

  it("cancelling stops the parts that outlast the report", async () => {
    const seller = await connect({ lines: sales(2) })
    seller.failNext("storageTask", { kind: "throttle", retrySeconds: 3600 })
    const job = await seller.start()
    const waiting = await until(() =>
      seller.read(job).then((now) => {
        const { storage, ...others } = statusesOf(now)
        return storage === "waiting" && Object.values(others).every((status) => status === "succeeded") && now
      })
    )
    expect(waiting.work).toMatchObject({ status: "waiting", finished_at: null, may_take_longer: false })
    expect(Math.round(waiting.work.seconds_left / 600)).toBe(6)
    expect(waiting.revision).toBe(job.revision)

    const cancelled = await ok(service.admin.post(`/wb/imports/${job.id}/cancel`))

    expect(statusesOf(cancelled)).toMatchObject({ report: "succeeded", storage: "cancelled" })
    expect(cancelled.work).toMatchObject({ status: "cancelled", seconds_left: null })
    expect(outcome(await service.admin.post(`/wb/imports/${job.id}/cancel`))).toBe("409 IMPORT_FINISHED")
  })

  it("a token that lacks a category says which figures it leaves unknown", async () => {
    const seller = await connect({ lines: sales(2) }, { categories: ["finance", "statistics", "promotion"] })
    const lack = { category: "analytics", unknown_figures: ["article_storage", "article_acceptance"] }

    const job = await seller.run()

    expect(statusesOf(job)).toEqual({ report: "succeeded", adverts: "succeeded" })
    expect(job.work.left_out).toEqual(["storage", "acceptance"].map((kind) => ({ kind, ...lack })))
    expect((await ok(service.admin.get(`/wb/accounts/${seller.id}`))).token_lacks).toEqual([lack])
    const storage = await service.admin.post(`/wb/accounts/${seller.id}/imports`, { ...WEEK, kind: "storage" })
    expect(outcome(storage)).toBe("409 WB_TOKEN_UNFIT")
  })
})

describe("before any work is done, at the real limits", () => {
  const { connect, service } = useWildberries({ streams: [], rateScale: 1 })
  const MARCH = { date_from: "2025-03-03", date_to: "2025-03-30" }

  it("asking again queues only what is lacking", async () => {
    const seller = await connect({}, { categories: ["finance", "promotion"] })
    const adverts = await seller.start({ ...WEEK, kind: "adverts" })
    const first = await seller.start()
    await ok(service.admin.patch(`/wb/accounts/${seller.id}`, { token: inventToken({ sellerId: seller.sellerId }) }))

    const second = await seller.start()

    expect(second).toMatchObject({ id: first.id, work: { left_out: [], parts: [{ id: adverts.id }, {}, {}] } })
    expect((await seller.start()).work.parts).toEqual(second.work.parts)
    expect(await seller.select("count(*)::int", "wb_imports")).toEqual([{ count: 4 }])
  })

  it("the time left follows the token's limits and the imports ahead", async () => {
    const [personal, base] = [await connect(), await connect({}, { type: "base" })]
    const minutesOf = async (seller, request) => Math.floor((await seller.start(request)).work.seconds_left / 60)

    // Four windows of storage, with a pause before each but the first.
    expect(await minutesOf(personal, MARCH)).toBe(3)
    expect(await minutesOf(personal, WEEK)).toBe(4)
    expect(await minutesOf(base, { ...MARCH, kind: "storage" })).toBe(3 * 60 + 1)
    // The page, and twelve hours later the request that shows it to be the last.
    expect(await minutesOf(base, MARCH)).toBe(12 * 60)
  })
})
