import { Effect, Exit } from "effect"
import { describe, expect, it } from "vitest"
import { Database } from "../../../src/layers/database/database.ts"
import { transaction } from "../../../src/layers/database/transaction.ts"
import { claimImports } from "../../../src/services/wb/imports/claim.ts"
import { enqueue } from "../../../src/services/wb/imports/enqueue.ts"
import { renewLease, saveCursor } from "../../../src/services/wb/imports/lease.ts"
import { BATCH_LINES } from "../../../src/services/wb/reports/store-page.ts"
import { ok } from "../../harness/client.ts"
import { type Service, startService } from "../../harness/service.ts"
import { until } from "../../harness/until.ts"
import { sales, useWildberries, WEEK } from "../../harness/wildberries.ts"

const expireLease = (service: Service, job: { id: string }) =>
  service.sql("UPDATE wb_imports SET lease_expires_at = now() WHERE id = $1", job.id)

/** The sessions that have written lines of the account and not committed them. */
const openPages = (service: Service, accountId: string) =>
  service.sql(
    "SELECT pid FROM pg_stat_activity WHERE application_name LIKE $1 AND backend_xid IS NOT NULL",
    `%${accountId}%`
  )

const LINES = BATCH_LINES + 500

describe("with a runner", () => {
  const { connect, service } = useWildberries()

  /** An import that has written a batch of its first page and is held there until `resume`. */
  const heldInPage = async () => {
    const seller = await connect({ lines: sales(LINES) })
    const { promise, resolve } = Promise.withResolvers<void>()
    seller.failNext("detailed", { kind: "stall", afterRows: LINES - 100, until: promise })
    const job = await seller.start()
    await until(async () => (await openPages(service, seller.id)).length === 1)
    return { seller, job, resume: resolve }
  }

  it("a takeover ends the old page, whose rows would block it", async () => {
    const { job, resume, seller } = await heldInPage()

    await expireLease(service, job)

    expect(await seller.ended(job)).toMatchObject({ status: "succeeded", attempt: 2, pages: 1, lines: LINES })
    resume()
    expect(await seller.forPay()).toBe(String(LINES * 80))
  })

  it("a worker whose lease went to another commits nothing of its page", async () => {
    const { job, resume, seller } = await heldInPage()
    await service.sql("UPDATE wb_imports SET lease = gen_random_uuid() WHERE id = $1", job.id)

    resume()
    await expect.poll(() => openPages(service, seller.id)).toEqual([])

    expect(await seller.lineIds()).toEqual([])
    expect(await seller.read(job)).toMatchObject({ status: "running", attempt: 1, pages: 0, error_code: null })
  })

  it("cancelling drops the open page, and a retry brings it", async () => {
    const { job, resume, seller } = await heldInPage()

    expect(await ok(service.admin.post(`/wb/imports/${job.id}/cancel`))).toMatchObject({ status: "cancelled" })

    await expect.poll(() => openPages(service, seller.id)).toEqual([])
    resume()
    expect(await seller.lineIds()).toEqual([])
    expect(await seller.retry(job)).toMatchObject({ status: "succeeded", lines: LINES })
  })

  it("removing the account in the middle of a page leaves nothing of it", async () => {
    const { resume, seller } = await heldInPage()

    await ok(service.admin.delete(`/wb/accounts/${seller.id}`))
    resume()

    await expect.poll(() => openPages(service, seller.id)).toEqual([])
    expect(await seller.lineIds()).toEqual([])
  })

  it("an account runs one import of a kind, a user's before a nightly one, and holds up nobody else", async () => {
    const { job, resume, seller } = await heldInPage()
    const nightly = await service.run(
      transaction(enqueue(seller.id, "report", { from: "2025-09-08", to: "2025-09-14" }, "nightly"))
    )
    const second = await seller.start({ date_from: "2025-09-15", date_to: "2025-09-21" })

    expect(second).toMatchObject({ status: "queued", waiting_for: "another_import" })
    expect((await seller.start({ date_from: "2025-09-16", date_to: "2025-09-17" })).id).toBe(second.id)
    expect((await seller.start()).id).toBe(job.id)
    expect(await seller.run({ ...WEEK, kind: "orders" })).toMatchObject({ status: "succeeded" })
    expect(await (await connect({ lines: sales(1) })).run()).toMatchObject({ status: "succeeded" })

    resume()
    await seller.ended(nightly)
    expect(seller.requests().map(({ input }) => input["dateFrom"])).toEqual(["2025-09-01", "2025-09-15", "2025-09-08"])
  })
})

describe("with no runner of its own", () => {
  const { connect, service } = useWildberries({ streams: [] })
  const claim = async (job: { id: string }) => (await service.run(claimImports(10))).find(({ id }) => id === job.id)

  it("a replica that shuts down hands its import back, at no cost of an attempt", async () => {
    const seller = await connect({ lines: sales(4) }, { pageRows: 2 })
    seller.failNext("detailed", { kind: "none" }, { kind: "stall", afterRows: 1 })
    const job = await seller.start()
    const first = await startService({ env: service.env })
    await expect.poll(() => seller.requests()).toHaveLength(2)

    await first.stop()

    expect(await seller.read(job)).toMatchObject({ status: "waiting", waiting_for: "worker", attempt: 1, lines: 2 })
    await using _second = await startService({ env: service.env })
    expect(await seller.ended(job)).toMatchObject({ status: "succeeded", attempt: 1, lines: 4 })
  })

  it("a renewed lease is not taken over", async () => {
    const job = await (await connect()).start()
    const held = await claim(job)
    await expireLease(service, job)

    await service.run(renewLease(held!))

    expect(await claim(job)).toBeUndefined()
  })

  it("a worker frozen just before its commit is taken over all the same", async () => {
    const seller = await connect()
    const job = await seller.start()
    const held = await claim(job)
    await expireLease(service, job)

    const frozen = await service.run(
      Effect.gen(function* () {
        const sql = yield* Database
        yield* sql`SELECT set_config('application_name', ${`svod ${seller.id} report api`}, true)`
        yield* saveCursor(held!, {}, { pages: 1 })
        yield* Effect.promise(() => until(() => claim(job)))
      }).pipe(transaction, Effect.exit)
    )

    expect(Exit.isFailure(frozen)).toBe(true)
    expect(await seller.read(job)).toMatchObject({ status: "running", attempt: 2, pages: 0 })
  })

  it("an import that kills every worker ends", async () => {
    const seller = await connect()
    const job = await seller.start()

    for (let attempt = 1; attempt <= 5; attempt++) {
      expect(await claim(job)).toMatchObject({ attempt })
      await expireLease(service, job)
    }

    expect(await claim(job)).toBeUndefined()
    expect(await seller.read(job)).toMatchObject({ status: "failed", error_code: "IMPORT_WORKER_LOST" })
  })
})
