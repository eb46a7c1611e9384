import { describe, expect, it } from "vitest"
import type { Fault } from "../../../src/demo/wb/faults.ts"
import { BATCH_LINES } from "../../../src/services/wb/reports/store-page.ts"
import { sale, sales, useWildberries } from "../../harness/wildberries.ts"

const { connect, service } = useWildberries()

const fine: Fault = { kind: "none" }
const times = (count: number, fault: Fault) => Array.from({ length: count }, () => fault)

describe("a passing fault", () => {
  const passing: Array<[string, Fault, string]> = [
    ["a 500", { kind: "status", status: 500 }, "WB_SERVER_ERROR"],
    ["an HTML error page", { kind: "html", status: 502 }, "WB_SERVER_ERROR"],
    ["a reset", { kind: "reset" }, "WB_NETWORK_ERROR"],
    ["a body cut in a row", { kind: "cut", afterRows: 2 }, "WB_NETWORK_ERROR"],
    ["a body that ends in a row", { kind: "cut", afterRows: 2, cleanly: true }, "WB_NETWORK_ERROR"]
  ]

  it.each(passing)("%s is repeated twice within one attempt", async (_, fault) => {
    const seller = await connect({ lines: sales(3) })
    seller.failNext("detailed", fault, fault)

    expect(await seller.run()).toMatchObject({ status: "succeeded", attempt: 1, lines: 3 })

    expect(seller.requests()).toHaveLength(3)
    expect(await seller.lineIds()).toEqual([1, 2, 3])
  })

  it.each(passing)("%s that lasts ends the import after five attempts of three requests", async (_, fault, code) => {
    const seller = await connect({ lines: sales(3) })
    seller.failNext("detailed", ...times(20, fault))

    expect(await seller.run()).toMatchObject({ status: "failed", attempt: 5, error_code: code, next_attempt_at: null })

    expect(seller.requests()).toHaveLength(15)
    expect(await seller.lineIds()).toEqual([])
  })

  it("takes back the batches already written when a long body is cut", async () => {
    const seller = await connect({ lines: sales(2 * BATCH_LINES + 500) }, { gzip: true })
    seller.failNext(
      "detailed",
      { kind: "cut", afterRows: 2 * BATCH_LINES + 400, cleanly: true },
      { kind: "status", status: 401 }
    )

    expect(await seller.run()).toMatchObject({ status: "failed", pages: 0, lines: 0 })

    expect(await seller.lineIds()).toEqual([])
    expect(await seller.weeks()).toEqual([])
  })

  it("resumes the next attempt at the cursor, and then shows no error", async () => {
    const seller = await connect({ lines: sales(4) }, { pageRows: 2 })
    seller.failNext("detailed", fine, ...times(3, { kind: "reset" }))

    expect(await seller.run()).toMatchObject({ status: "succeeded", attempt: 2, pages: 2, lines: 4, error_code: null })

    expect(seller.requests().map(({ input }) => input["rrdId"])).toEqual([0, 2, 2, 2, 2])
  })
})

describe("a final fault", () => {
  const final: Array<[string, Fault, string, RegExp]> = [
    ["401", { kind: "status", status: 401 }, "WB_UNAUTHORIZED", /replace the account's token/u],
    ["402", { kind: "status", status: 402 }, "WB_PAYMENT_REQUIRED", /personal or base/u],
    ["403", { kind: "status", status: 403 }, "WB_FORBIDDEN", /categories/u],
    ["an HTML page with status 200", { kind: "html", status: 200 }, "WB_BAD_RESPONSE", /not JSON/u],
    [
      "a row without forPay",
      { kind: "rows", rows: [sale(1), sale(2, { forPay: undefined })] },
      "WB_BAD_RESPONSE",
      /row 2, field forPay/u
    ],
    ["an empty amount", { kind: "rows", rows: [sale(1, { penalty: "" })] }, "WB_BAD_RESPONSE", /row 1, field penalty/u],
    [
      "a decimal comma",
      { kind: "rows", rows: [sale(1, { forPay: "1,5" })] },
      "WB_BAD_RESPONSE",
      /row 1, field forPay/u
    ],
    [
      "a day that does not exist",
      { kind: "rows", rows: [{ ...sale(1), rrDate: "2025-02-30" }] },
      "WB_BAD_RESPONSE",
      /field rrDate/u
    ],
    ["a line without an id", { kind: "rows", rows: [sale(0), sale(2)] }, "WB_BAD_RESPONSE", /row 1, field rrdId/u]
  ]

  it.each(final)("%s fails the import after one request", async (_, fault, code, message) => {
    const seller = await connect({ lines: sales(3) })
    seller.failNext("detailed", fault)

    const job = await seller.run()

    expect(job).toMatchObject({ status: "failed", attempt: 1, error_code: code })
    expect(job.error_message).toMatch(message)
    const [, row, field] = /row (\d), field (\w+)/u.exec(job.error_message) ?? []
    expect(job.error_explanation).toEqual(
      field ? { code: "WB_BAD_VALUE", fields: { row: Number(row), field } } : { code, fields: {} }
    )
    expect(seller.requests()).toHaveLength(1)
    expect(await seller.lineIds()).toEqual([])
  })

  it("a cursor that does not move fails the import and keeps the pages before it", async () => {
    const seller = await connect({ lines: sales(4) }, { pageRows: 2 })
    seller.failNext("detailed", fine, { kind: "ignoreCursor" })

    const job = await seller.run()

    expect(job).toMatchObject({ status: "failed", error_code: "WB_BAD_RESPONSE", pages: 1 })
    expect(job.error_message).toMatch(/row 2, field rrdId/u)
    expect(seller.requests()).toHaveLength(2)
    expect(await seller.lineIds()).toEqual([1, 2])
    expect(await seller.weeks()).toMatchObject([{ status: "partial" }])
  })
})

it("a report with missing and oddly typed names is imported whole", async () => {
  const odd = { title: 1984, srid: null, brandName: undefined, vendorCode: ["a"], bonusTypeName: 7, currency: null }
  const seller = await connect({ lines: [sale(1, odd), sale(2)] })

  expect(await seller.run()).toMatchObject({ status: "succeeded", lines: 2 })

  expect(await seller.select("title, srid", "wb_lines", "rrd_id")).toMatchObject([{ title: "1984", srid: "" }, {}])
  expect(await seller.reports()).toMatchObject([{ payout: "160.00", reconciliation: "matched", currency: "RUB" }])
})

describe("the field projection", () => {
  const projected = (seller: Awaited<ReturnType<typeof connect>>) =>
    seller.requests().map(({ input }) => "fields" in input)

  it.each(["refuseFields", "misreadFields"] as const)("is dropped for the whole run after %s", async (kind) => {
    const seller = await connect({ lines: sales(4) }, { pageRows: 2 })
    seller.failNext("detailed", { kind }, fine, ...times(3, { kind: "reset" }))

    expect(await seller.run()).toMatchObject({ status: "succeeded", attempt: 2, pages: 2, lines: 4 })

    expect(projected(seller)).toEqual([true, false, false, false, false, false])
    expect(await seller.forPay()).toBe("320")
  })

  it("stays when every amount is zero", async () => {
    const seller = await connect({ lines: sales(2, 1, { retailAmount: "0", forPay: 0 }) })

    expect(await seller.run()).toMatchObject({ status: "succeeded" })

    expect(projected(seller)).toEqual([true])
  })

  it("stays when a row far down the page has money, and the first row is then at fault", async () => {
    const seller = await connect()
    const moneyless = Array.from({ length: 20_000 }, (_, index) => ({ rrdId: index + 1 }))
    seller.failNext("detailed", { kind: "rows", rows: [...moneyless, sale(20_001)] })

    const job = await seller.run()

    expect(job).toMatchObject({ status: "failed", error_code: "WB_BAD_RESPONSE" })
    expect(job.error_message).toMatch(/row 1, /u)
    expect(projected(seller)).toEqual([true])
  })

  it("never lets an import succeed without money", async () => {
    const seller = await connect()
    seller.failNext("detailed", ...times(2, { kind: "rows", rows: [{ rrdId: 1 }] }))

    expect(await seller.run()).toMatchObject({ status: "failed", error_code: "WB_BAD_RESPONSE" })

    expect(projected(seller)).toEqual([true, false])
  })

  it.each([
    ["refuseFields", "WB_BAD_REQUEST"],
    ["misreadFields", "WB_BAD_RESPONSE"]
  ] as const)("is not dropped for %s on a later page", async (kind, code) => {
    const seller = await connect({ lines: sales(4) }, { pageRows: 2 })
    seller.failNext("detailed", fine, { kind })

    expect(await seller.run()).toMatchObject({ status: "failed", attempt: 1, error_code: code })

    expect(projected(seller)).toEqual([true, true])
    expect(await seller.lineIds()).toEqual([1, 2])
  })
})

describe("a 429", () => {
  it("waits as long as it says, and uses neither an attempt nor a repeat", async () => {
    const seller = await connect({ lines: sales(1) })
    seller.failNext("detailed", { kind: "reset" }, { kind: "reset" }, { kind: "throttle", retrySeconds: 2 })

    expect(await seller.run()).toMatchObject({ status: "succeeded", attempt: 1 })

    const [, , refused, next] = seller.requests()
    expect(next!.at - refused!.at).toBeGreaterThanOrEqual(2000)
  })

  it("shows why the import waits, and fails it once the same page has been refused for 25 hours", async () => {
    const seller = await connect({ lines: sales(1) })
    seller.failNext("detailed", ...times(3, { kind: "throttle", retrySeconds: 3600 }))
    const job = await seller.start()
    const afterHours = async (hours: number) => {
      await service.sql("UPDATE wb_buckets SET blocked_until = NULL WHERE seller_id = $1", seller.sellerId)
      await service.sql(
        "UPDATE wb_imports SET refused_since = refused_since - make_interval(hours => $2), next_attempt_at = now() WHERE id = $1",
        job.id,
        hours
      )
    }

    const waiting = await seller.reached(job, ["waiting"])
    expect(waiting).toMatchObject({ waiting_for: "rate_limit", attempt: 1, error_code: null })
    expect(Date.parse(waiting.next_attempt_at) - seller.requests()[0]!.at).toBeGreaterThanOrEqual(3_600_000)

    await afterHours(24)
    await expect.poll(() => seller.requests()).toHaveLength(2)
    expect(await seller.reached(job, ["waiting", "failed"])).toMatchObject({ status: "waiting", attempt: 1 })

    await afterHours(1)
    expect(await seller.ended(job)).toMatchObject({ status: "failed", attempt: 1, error_code: "WB_RATE_LIMITED" })
    expect(await seller.lineIds()).toEqual([])
  })
})
