import { describe, expect, it } from "vitest"
import { inventedSeller } from "../../../src/demo/wb/invented-seller.ts"
import { acceptanceRow, storageRow } from "../../../src/demo/wb/rows.ts"
import { startService } from "../../harness/service.ts"
import { until } from "../../harness/until.ts"
import { useWildberries, WEEK } from "../../harness/wildberries.ts"

const STORAGE = { ...WEEK, kind: "storage" }

const box = (date: string, warehousePrice: unknown, fields = {}) =>
  storageRow({ date, warehousePrice, nmId: 501, barcode: "2001", size: "M", ...fields })

/** More than a batch of equal rows, which come to 250.00. */
const boxes = Array.from({ length: 2500 }, () => box("2025-09-02", 0.1))

const totalOf = async (seller) =>
  (await seller.select("coalesce(sum(amount), 0)::numeric(12, 2) AS total", "wb_storage_days"))[0].total

const broughtDays = (seller) => seller.select("day", "wb_brought_days").then((rows) => rows.map(({ day }) => day))

describe("with a runner", () => {
  const { connect } = useWildberries()

  it("counts equal rows and discounts, and replaces whole days", async () => {
    const storage = [
      box("2025-09-02", 7.65),
      box("2025-09-02", 7.65),
      box("2025-09-02", -0.3),
      box("2025-09-02", 1.0005, { barcode: null, size: 44 }),
      box("2025-09-03", 2)
    ]
    const seller = await connect({ storage })
    const stored = () => seller.select("day, sku, tech_size, amount", "wb_storage_days", "1, 2")

    expect(await seller.run(STORAGE)).toMatchObject({ status: "succeeded", attempt: 1, pages: 1, lines: 5 })
    expect(await stored()).toEqual([
      { day: "2025-09-02", sku: "", tech_size: "44", amount: "1.0005" },
      { day: "2025-09-02", sku: "2001", tech_size: "M", amount: "15.00" },
      { day: "2025-09-03", sku: "2001", tech_size: "M", amount: "2" }
    ])
    expect(await broughtDays(seller)).toHaveLength(7)

    seller.serve({ storage: [box("2025-09-02", 7.65)] })
    await seller.run(STORAGE)
    expect(await stored()).toEqual([{ day: "2025-09-02", sku: "2001", tech_size: "M", amount: "7.65" }])
  })

  it("asks for eight days at a time, latest first, and keeps no row outside its window", async () => {
    const seller = await connect({ storage: [box("2025-09-01", 1), box("2025-09-02", 10), box("2025-09-17", 100)] })
    seller.failNext("storageRows", { kind: "rows", rows: [box("2025-09-17", 100), box("2025-09-18", 1000)] })

    await seller.run({ ...STORAGE, date_to: "2025-09-17" })

    expect(seller.requests("storageTask").map(({ input }) => input)).toEqual([
      { dateFrom: "2025-09-10", dateTo: "2025-09-17" },
      { dateFrom: "2025-09-02", dateTo: "2025-09-09" },
      { dateFrom: "2025-08-31", dateTo: "2025-09-01" }
    ])
    expect(await totalOf(seller)).toBe("111.00")
  })

  it("keeps acceptance by supply, 31 days at a time", async () => {
    const accepted = (shkCreateDate: string, incomeId: number) =>
      acceptanceRow({ shkCreateDate, incomeId, nmID: 501, total: 873.04 })
    const seller = await connect({
      acceptance: [accepted("2025-09-02", 11), accepted("2025-09-02", 11), accepted("2025-10-09", 12)]
    })

    await seller.run({ ...WEEK, date_to: "2025-10-10", kind: "acceptance" })

    expect(seller.requests("acceptanceTask").map(({ input }) => input["dateFrom"])).toEqual([
      "2025-09-10",
      "2025-09-01"
    ])
    expect(await seller.select("day, income_id::int, nm_id::int, amount", "wb_acceptance_days")).toEqual([
      { day: "2025-09-02", income_id: 11, nm_id: 501, amount: "1746.08" },
      { day: "2025-10-09", income_id: 12, nm_id: 501, amount: "873.04" }
    ])
  })

  it("waits for a task that is not done, at no cost of an attempt", async () => {
    const seller = await connect({ storage: boxes })
    seller.failNext("storageStatus", { kind: "task", status: "new" }, { kind: "task", status: "processing" })

    expect(await seller.run(STORAGE)).toMatchObject({ status: "succeeded", attempt: 1 })

    expect(seller.requests("storageTask")).toHaveLength(1)
    expect(seller.requests("storageStatus")).toHaveLength(3)
  })

  it.each([
    ["storageStatus", "purged"],
    ["storageStatus", "canceled"],
    ["storageRows", "purged"]
  ] as const)("creates the task again when %s finds it %s", async (call, status) => {
    const seller = await connect({ storage: boxes })
    seller.failNext(call, { kind: "task", status })

    expect(await seller.run(STORAGE)).toMatchObject({ status: "succeeded", attempt: 1, lines: 2500 })

    expect(seller.requests("storageTask")).toHaveLength(2)
    expect(await totalOf(seller)).toBe("250.00")
  })

  it("gives up on tasks that are always canceled, and takes none of their days for brought", async () => {
    const seller = await connect({ storage: boxes })
    seller.failNext(
      "storageStatus",
      ...Array.from({ length: 15 }, () => ({ kind: "task", status: "canceled" }) as const)
    )

    const job = await seller.run(STORAGE)

    expect(job).toMatchObject({ status: "failed", attempt: 5, error_code: "WB_TASK_FAILED" })
    expect(await broughtDays(seller)).toEqual([])
    expect(await seller.retry(job)).toMatchObject({ status: "succeeded", lines: 2500 })
  })

  it("downloads the same task again after a cut body, and counts no row twice", async () => {
    const seller = await connect({ storage: boxes })
    const cuts = [false, true, false].map((cleanly) => ({ kind: "cut", afterRows: 2400, cleanly }) as const)
    seller.failNext("storageRows", ...cuts)

    expect(await seller.run(STORAGE)).toMatchObject({ status: "succeeded", attempt: 2, lines: 2500 })

    expect(seller.requests("storageTask")).toHaveLength(1)
    expect(await totalOf(seller)).toBe("250.00")
  })

  it("refuses a row without its amount, and keeps the days as they were", async () => {
    const seller = await connect({ storage: boxes })
    await seller.run(STORAGE)
    seller.serve({ storage: [box("2025-09-02", 1), box("2025-09-02", undefined)] })

    expect(await seller.run(STORAGE)).toMatchObject({
      error_code: "WB_BAD_RESPONSE",
      error_message: expect.stringContaining("row 2, field warehousePrice")
    })
    expect(await totalOf(seller)).toBe("250.00")
  })

  it("does not take today for brought", async () => {
    const seller = await connect()
    const day = (ago: number) => new Date(Date.now() + (3 - 24 * ago) * 3_600_000).toISOString().slice(0, 10)

    await seller.run({ kind: "storage", date_from: day(2), date_to: day(0) })

    expect(await broughtDays(seller)).toEqual([day(2), day(1)])
  })

  it("finds the invented seller's detail in agreement with its reports", async () => {
    const seller = await connect(inventedSeller({ from: WEEK.date_from, today: "2025-09-10", linesPerWeek: 200 }))
    const total = async (column: string, table: string) => Number((await seller.select(`sum(${column})`, table))[0].sum)

    await seller.run()

    expect(await total("amount", "wb_storage_days")).toBe(await total("paid_storage", "wb_lines"))
    expect(await total("amount", "wb_acceptance_days")).toBe(await total("paid_acceptance", "wb_lines"))
    expect(await total("amount", "wb_acceptance_days")).toBeGreaterThan(0)
    const ratios = await seller.select(
      "(spend / amount)::float8 AS ratio",
      "wb_advert_days JOIN wb_advert_charges USING (account_id, day, advert_id)"
    )
    expect(ratios.length).toBeGreaterThan(15)
    expect(ratios.filter(({ ratio }) => ratio < 1.0099 || ratio > 1.0201)).toEqual([])
  })
})

describe("across a restart", () => {
  const { connect, service } = useWildberries({ streams: [] })
  const startWorker = () => startService({ env: service.env, streams: ["importRunner"] })

  it("goes on with the same task, and leaves the stored windows alone", async () => {
    const seller = await connect({ storage: [...boxes, box("2025-09-12", 5)] })
    seller.failNext("storageRows", { kind: "none" }, { kind: "stall", afterRows: 2400 })
    const job = await seller.start({ ...STORAGE, date_to: "2025-09-16" })

    const stopped = await startWorker()
    await until(async () => seller.requests("storageRows").length === 2)
    await stopped.stop()
    expect(await totalOf(seller)).toBe("5.00")
    expect((await seller.read(job)).work).toMatchObject({ status: "waiting", percent_done: 83 })
    await using _worker = await startWorker()

    expect(await seller.ended(job)).toMatchObject({ status: "succeeded", attempt: 1, pages: 2, lines: 2501 })
    expect(seller.requests("storageTask")).toHaveLength(2)
    expect(await totalOf(seller)).toBe("255.00")
  })
})
