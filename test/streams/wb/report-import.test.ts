import { describe, expect, it } from "vitest"
import { inventedSeller } from "../../../src/demo/wb/invented-seller.ts"
import { lineFields, projectedFields } from "../../../src/domain/wb/line.ts"
import { BATCH_LINES } from "../../../src/services/wb/reports/store-page.ts"
import { sale, sales, useWildberries, WEEK } from "../../harness/wildberries.ts"

const { connect, service } = useWildberries()

describe("importing a report", () => {
  it("needs one detail request for a period that reconciles, and asks for whole weeks", async () => {
    const seller = await connect({
      lines: [...sales(3), sale(4, { docTypeName: "Возврат", sellerOperName: "Возврат" })]
    })

    const job = await seller.run({ date_from: "2025-09-03", date_to: "2025-09-04" })

    expect(job).toMatchObject({ ...WEEK, status: "succeeded", attempt: 1, pages: 1, lines: 4, error_code: null })
    expect(seller.requests().map(({ input }) => input)).toEqual([
      {
        dateFrom: "2025-09-01",
        dateTo: "2025-09-07",
        period: "weekly",
        limit: 100_000,
        rrdId: 0,
        fields: projectedFields
      }
    ])
    expect(await seller.reports()).toMatchObject([
      { ...WEEK, report_id: "202509011", source: "api", lines: 4, payout: "160.00", reconciliation: "matched" }
    ])
    expect(await seller.select("units_sold::int, units_returned::int, sales", "wb_account_days")).toEqual([
      { units_sold: 3, units_returned: 1, sales: "200" }
    ])
    expect(await seller.weeks()).toEqual([{ week: "2025-09-01", status: "whole" }])
    expect(await service.sql("SELECT FROM wb_seen_lines WHERE import_id = $1", job.id)).toEqual([])
  })

  it("fills every column from a row cut down to the requested fields", async () => {
    const sample = { bigint: 77, integer: 2, date: "2025-09-01", text: "текст", numeric: "1.5" }
    const filled = Object.fromEntries(Object.entries(lineFields).map(([field, { type }]) => [field, sample[type]]))
    const seller = await connect({ lines: [sale(1, { ...filled, ppvzSupplierName: "Перевозчик" })] })

    await seller.run()

    const [{ line }] = await seller.select("to_jsonb(wb_lines) AS line", "wb_lines")
    const { account_id, file_report, deduction_kind, is_compensation, ...rest } = line
    const { unknown_amounts, is_set_aside, ...columns } = rest
    expect([unknown_amounts, is_set_aside]).toEqual([null, false])
    expect([account_id, file_report, deduction_kind, is_compensation]).toEqual([seller.id, null, "other", false])
    expect(columns).toEqual(
      Object.fromEntries(
        Object.values(lineFields).map(({ column, type }) => [column, type === "numeric" ? 1.5 : sample[type]])
      )
    )
  })

  it("follows the cursor over pages and batches, and its sums equal those of the lines", async () => {
    const invented = inventedSeller({ from: "2025-09-01", today: "2025-09-15", linesPerWeek: 2600 })
    const seller = await connect(invented, { pageRows: 2100, gzip: true })

    const job = await seller.run({ date_from: "2025-09-01", date_to: "2025-09-14" })

    expect(job).toMatchObject({ status: "succeeded", pages: 3, lines: 5200 })
    expect(seller.requests()).toHaveLength(3)
    expect((await seller.reports()).map((report) => report.reconciliation)).toEqual(Array(4).fill("matched"))
    const fromLines = await service.sql(
      `SELECT rr_date AS day, nm_id, count(*) AS lines, sum(delivery_service) AS logistics FROM wb_lines
       WHERE account_id = $1 GROUP BY 1, 2 ORDER BY 1, 2`,
      seller.id
    )
    expect(await seller.select("day, nm_id, lines, logistics", "wb_article_days", "1, 2")).toEqual(fromLines)
    expect(await seller.select("title", "wb_articles")).toHaveLength(10)
  })

  it("rewrites no row when the same lines come again", async () => {
    const seller = await connect({ lines: sales(5, 1, { title: "Кружка" }) })
    const versions = () =>
      Promise.all(
        ["wb_lines", "wb_article_days", "wb_account_days", "wb_reports", "wb_articles"].map((table) =>
          seller.select("ctid::text, xmin::text", table)
        )
      )
    await seller.run()
    const before = await versions()

    expect(await seller.run()).toMatchObject({ status: "succeeded", lines: 5 })

    expect(await versions()).toEqual(before)
  })

  it("keeps the last of the lines that share an id, within a batch and across batches", async () => {
    const count = BATCH_LINES + 200
    const lines = [sale(1), sale(1, { forPay: "7" }), ...sales(count, 2), sale(2, { forPay: "3" }), sale(count + 9)]
    const seller = await connect({ lines, reports: [] })

    await seller.run()

    expect(await seller.lineIds()).toHaveLength(count + 2)
    expect(await seller.forPay()).toBe(String(7 + 3 + count * 80))
  })

  it("keeps long ids, long decimals, numbers and awkward text exactly", async () => {
    const reportId = JSON.rawJSON("9007199254740993")
    const text = 'a "quoted" \\ {x,y} NULL "reportId":12345678901234567890'
    const seller = await connect(
      {
        lines: [
          sale(JSON.rawJSON("9007199254740995"), { reportId, forPay: "0.1234567890123456", title: text, sku: "NULL" }),
          sale(JSON.rawJSON("9007199254740997"), {
            reportId,
            forPay: JSON.rawJSON("1234.1234567890123456"),
            title: "a\0b"
          }),
          sale(JSON.rawJSON("9007199254740999"), {
            reportId,
            forPay: 0.1,
            penalty: 1e-7,
            nmId: "",
            sellerOperName: "Новая",
            extra: 1
          })
        ]
      },
      { pageRows: 2 }
    )

    expect(await seller.run()).toMatchObject({ status: "succeeded" })

    expect(seller.requests().map(({ input }) => input["rrdId"])).toEqual([0, 9007199254740997n])
    expect(await seller.select("rrd_id, nm_id, for_pay, penalty, title, sku", "wb_lines")).toMatchObject([
      { rrd_id: 9007199254740995n, for_pay: "0.1234567890123456", title: text, sku: "NULL" },
      { rrd_id: 9007199254740997n, for_pay: "1234.1234567890123456", title: "ab" },
      { nm_id: 0n, for_pay: "0.1", penalty: "0.0000001" }
    ])
    expect(await seller.forPay()).toBe("1234.3469135780246912")
    expect(await seller.reports()).toMatchObject([{ report_id: "9007199254740993", reconciliation: "matched" }])
  })
})
