import { describe, expect, it } from "vitest"
import { listFor } from "../../../src/demo/wb/seller.ts"
import { sale, sales, useWildberries, WEEK } from "../../harness/wildberries.ts"

const { connect, service } = useWildberries()

const buyOut = (rrdId: number) => sale(rrdId, { reportId: 202509012, reportType: 2 })
const cursors = (seller: Awaited<ReturnType<typeof connect>>) => seller.requests().map(({ input }) => input["rrdId"])

describe("against Wildberries' totals", () => {
  it("shows a kopeck's difference for each figure, after waiting for the closing 204", async () => {
    const seller = await connect({ lines: sales(2), reports: listFor([sale(1), sale(2, { forPay: "80.01" })]) })

    expect(await seller.run()).toMatchObject({ status: "succeeded" })

    const difference = { lines: "160.00", wildberries: "160.01", difference: "-0.01" }
    expect(await seller.reports()).toMatchObject([
      {
        reconciliation: "mismatched",
        differences: [
          { figure: "for_pay", ...difference },
          { figure: "payout", ...difference }
        ]
      }
    ])
    expect(await seller.weeks()).toMatchObject([{ status: "mismatched" }])
    expect(cursors(seller)).toEqual([0, 2])
    const query = new URLSearchParams({ ...WEEK, account_id: seller.id })
    expect((await service.admin.get(`/financial-report/summary?${query}`)).body).toMatchObject({
      complete: false,
      gaps: [{ reason: "mismatched" }]
    })
  })

  it("matches totals that were rounded one by one", async () => {
    const seller = await connect({ lines: [sale(1, { additionalPayment: "1.004", cashbackAmount: "2.004" })] })

    await seller.run()

    expect(await seller.reports()).toMatchObject([{ payout: "76.99", reconciliation: "matched" }])
  })

  it("does not call a week whole while a listed report has no lines", async () => {
    const seller = await connect({ lines: [sale(1)], reports: listFor([sale(1), buyOut(2)]) })

    await seller.run()

    expect(await seller.reports()).toMatchObject([
      { report_type: 1, reconciliation: "matched" },
      { report_type: 2, reconciliation: "mismatched", lines: 0 }
    ])
    expect(await seller.weeks()).toMatchObject([{ status: "missing_report" }])
  })

  it("waits for the 204 when a report is unlisted, which leaves it unavailable", async () => {
    const seller = await connect({ lines: [sale(1), buyOut(2)], reports: listFor([sale(1)]) })

    await seller.run()

    expect((await seller.reports()).map((report) => report.reconciliation)).toEqual(["matched", "unavailable"])
    expect(cursors(seller)).toEqual([0, 2])
  })

  it("waits for the 204 when a finished week is unlisted, and records that week as empty", async () => {
    const seller = await connect({ lines: sales(1) })

    await seller.run({ date_from: "2025-09-01", date_to: "2025-09-14" })

    expect((await seller.weeks()).map(({ status }) => status)).toEqual(["whole", "empty"])
    expect(cursors(seller)).toEqual([0, 1])
  })

  it.each([500, 403])("succeeds unreconciled when the list answers %i", async (status) => {
    const seller = await connect({ lines: sales(1) })
    seller.failNext("list", ...Array.from({ length: 6 }, () => ({ kind: "status", status }) as const))

    expect(await seller.run()).toMatchObject({ status: "succeeded", attempt: 1 })

    expect(await seller.reports()).toMatchObject([{ reconciliation: "unavailable", differences: [] }])
    expect(await seller.weeks()).toMatchObject([{ status: "whole" }])
  })

  it("keeps a known mismatch when the list is not to be had", async () => {
    const seller = await connect({ lines: sales(1), reports: listFor(sales(2)) })
    await seller.run()
    seller.serve({ lines: sales(1), reports: [] })

    await seller.run()

    expect(await seller.weeks()).toMatchObject([{ status: "mismatched" }])
  })

  it("still awaits a listed report's lines when the list is not to be had", async () => {
    const seller = await connect({ lines: [sale(1)], reports: listFor([sale(1), buyOut(2)]) })
    await seller.run()
    seller.serve({ lines: [sale(1)], reports: [] })

    await seller.run()

    expect(await seller.weeks()).toMatchObject([{ status: "missing_report" }])
    expect(await seller.reports()).toMatchObject([{ report_type: 1 }, { report_type: 2, reconciliation: "mismatched" }])

    seller.serve({ lines: [sale(1), buyOut(2)], reports: [] })
    await seller.run()

    expect(await seller.weeks()).toMatchObject([{ status: "whole" }])
  })

  it("never asks for the list with a base token", async () => {
    const seller = await connect({ lines: sales(1) }, { type: "base" })

    await seller.run()

    expect(seller.requests("list")).toEqual([])
    expect(await seller.reports()).toMatchObject([{ reconciliation: "unavailable" }])
  })

  it("reads a list of more than a thousand reports", async () => {
    const lines = Array.from({ length: 1001 }, (_, index) => sale(index + 1, { reportId: index + 1 }))
    const seller = await connect({ lines })

    await seller.run()

    expect(seller.requests("list").map(({ input }) => input["offset"])).toEqual([0, 1000])
    expect(await seller.select("DISTINCT reconciliation", "wb_reports")).toEqual([{ reconciliation: "matched" }])
  })
})

describe("a week that is already stored", () => {
  const nextWeek = sale(50, { rrDate: "2025-09-09" })
  const stored = async () => {
    const seller = await connect({ lines: [...sales(3), nextWeek] })
    await seller.run({ date_from: "2025-09-01", date_to: "2025-09-14" })
    return seller
  }

  it("is replaced by a reissued report, and its neighbour is left alone", async () => {
    const seller = await stored()
    seller.serve({ lines: sales(2, 101, { reportId: 7, forPay: "10" }) })

    await seller.run()

    expect(await seller.lineIds()).toEqual([50, 101, 102])
    expect(await seller.forPay()).toBe("100")
    expect(await seller.reports()).toMatchObject([
      { date_from: "2025-09-08" },
      { report_id: "7", reconciliation: "matched" }
    ])
  })

  it("follows a line that changes its amount and day, and drops one that is gone", async () => {
    const seller = await stored()
    seller.serve({ lines: [sale(1), sale(2, { rrDate: "2025-09-05", forPay: "5" })] })

    await seller.run()

    expect(await seller.select("day, for_pay", "wb_account_days")).toEqual([
      { day: "2025-09-02", for_pay: "80" },
      { day: "2025-09-05", for_pay: "5" },
      { day: "2025-09-09", for_pay: "80" }
    ])
  })

  it.each([
    ["an empty answer", { lines: [], reports: [] }],
    ["an empty answer that the list contradicts", { lines: [], reports: listFor(sales(3)) }],
    ["an answer with a line missing", { lines: sales(2), reports: listFor(sales(3)) }]
  ])("loses nothing to %s", async (_, rows) => {
    const seller = await stored()
    seller.serve(rows)

    expect(await seller.run()).toMatchObject({ status: "succeeded" })

    expect(await seller.lineIds()).toEqual([1, 2, 3, 50])
    expect((await seller.reports()).map((report) => report.reconciliation)).toEqual(["matched", "matched"])
    expect((await seller.weeks()).map(({ status }) => status)).toEqual(["whole", "whole"])
  })

  it("is replaced whole by a reissue that keeps only some of its line ids", async () => {
    const seller = await connect({ lines: sales(3) })
    await seller.run()
    seller.serve({ lines: sales(2, 1, { reportId: 202509019 }) })
    await seller.run()
    expect(await seller.reports()).toMatchObject([{ report_id: "202509019", payout: "160.00" }])
    expect(await seller.weeks()).toMatchObject([{ status: "whole" }])
  })

  it("loses nothing to a reissue that does not add up, and is no longer whole", async () => {
    const seller = await stored()
    seller.serve({ lines: sales(1, 101, { reportId: 7 }), reports: listFor(sales(2, 101, { reportId: 7 })) })

    await seller.run()

    expect(await seller.lineIds()).toEqual([1, 2, 3, 50, 101])
    expect((await seller.weeks()).map(({ status }) => status)).toEqual(["mismatched", "whole"])
  })

  it("keeps its buy-outs when an answer with no totals lacks them", async () => {
    const seller = await connect({ lines: [sale(1), buyOut(2)] }, { type: "base" })
    await seller.run()
    seller.serve({ lines: [sale(1)] })

    await seller.run()

    expect(await seller.lineIds()).toEqual([1, 2])
    expect(await seller.reports()).toHaveLength(2)
  })

  it.each(["base", "personal"] as const)("keeps a line on a day that a %s token did not ask for", async (type) => {
    const stray = { ...sale(3), rrDate: "2025-09-08" }
    const seller = await connect({ lines: [...sales(2), stray] }, { type })
    await seller.run({ ...WEEK, date_to: "2025-09-14" })
    seller.serve({ lines: [sale(1), stray] })

    await seller.run()

    expect(await seller.lineIds()).toEqual([1, 3])
    expect(await seller.weeks()).toMatchObject([{ status: "whole" }, { status: "empty" }])

    seller.serve({ lines: [sale(9, { reportId: 7 })] })
    await seller.run()

    expect(await seller.lineIds()).toEqual([9])
    expect(await seller.forPay()).toBe("80")
  })

  it("is not cut back by an old run that is retried after a newer one", async () => {
    const seller = await connect({ lines: sales(2, 11) }, { type: "base" })
    seller.failNext("detailed", { kind: "none" }, { kind: "status", status: 401 })
    const old = await seller.run()
    seller.serve({ lines: [...sales(2), ...sales(2, 11)] })
    await seller.run()

    expect(await seller.retry(old)).toMatchObject({ status: "succeeded" })

    expect(await seller.lineIds()).toEqual([1, 2, 11, 12])
  })
})
