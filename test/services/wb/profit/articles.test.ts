import { Effect } from "effect"
import { beforeAll, expect, test } from "vitest"
import { readWorkbook } from "../../../../src/formats/spreadsheet/workbook.ts"
import { ok } from "../../../harness/client.ts"
import { figuresOf, storage } from "../../../harness/profit.ts"
import { sale, useWildberries } from "../../../harness/wildberries.ts"

const { service, connect } = useWildberries()
let account: ReturnType<typeof figuresOf>

beforeAll(async () => {
  const seller = await connect({
    lines: [
      sale(1, { nmId: 9, vendorCode: "FIR", title: "Свеча «Ёлка»", retailAmount: "300", forPay: "10.004" }),
      sale(2, { nmId: 10, vendorCode: "=1+1", title: "Кружка 100%", retailAmount: "200", forPay: "20.004" }),
      sale(3, { nmId: 11, retailAmount: "100", forPay: "30.004" }),
      storage(4)
    ]
  })
  await seller.run()
  account = figuresOf(service.admin, seller.id)
  await account.setCosts({ nm_id: "9", unit_cost: "1" }, { nm_id: "10", unit_cost: "2" })
})

const ids = async (query: object) =>
  (await account.articles(query)).items.map(({ nm_id }: { nm_id: string }) => nm_id).join(" ")

const exported = async (path: string, query: object) =>
  Effect.runPromise(readWorkbook(await ok(service.admin.get(`${path}/export?${account.query(query)}`))))

test("the row of no article takes the kopeck that rounding leaves", async () => {
  const { items, summary } = await account.articles()
  expect(summary).toMatchObject({ for_pay: "60.01", articles_without_cost: 1 })
  expect(items).toMatchObject([
    { for_pay: "10.00", profit: "9.00" },
    { for_pay: "20.00", profit: "18.00" },
    { for_pay: "30.00", profit: null, articles_without_cost: 1 },
    { nm_id: "0", for_pay: "0.01", storage: "5.00", profit_with_known_costs: "-4.99", profit: "-4.99" }
  ])
})

test.each([
  [{}, "9 10 11 0"],
  [{ sort: "profit" }, "10 9 11 0"],
  [{ sort: "profit", order: "asc" }, "9 10 11 0"],
  [{ sort: "nm_id" }, "9 10 11 0"],
  [{ search: "елка СВЕЧА" }, "9"],
  [{ search: "%" }, "10"],
  [{ search: "11" }, "11"],
  [{ without_cost: true }, "11"]
])("%j lists %s", async (query, expected) => {
  expect(await ids(query)).toBe(expected)
})

test("pages join up", async () => {
  const { next_cursor, total } = await account.articles({ limit: 3 })
  expect([total, await ids({ limit: 3, cursor: next_cursor })]).toEqual([4, "0"])
})

test("the export has numbers as numbers, a seller's text as text, and a total", async () => {
  const [sheet] = await exported("/digitization/profit", { lang: "en" })
  const [header, ...rows] = sheet!.rows.slice(-6).map(({ cells }) => cells)
  const column = (name: string) => rows.map((cells) => cells[header!.indexOf(name)])
  expect(column("Seller's article")[1]).toBe("=1+1")
  expect(column("Due for goods")).toEqual([10, 20, 30, 0.01, 60.01])
  expect(column("Profit")).toEqual([9, 18, undefined, -4.99, undefined])
})

test("the exported summary lists its periods and the weeks that it lacks", async () => {
  const [summary, weeks] = await exported("/financial-report/summary", { date_to: "2025-09-14", group_by: "week" })
  expect(summary!.rows.slice(-3).map(({ cells }) => cells.slice(0, 3))).toEqual([
    ["2025-09-01", "2025-09-07", 4],
    ["2025-09-08", "2025-09-14", 0],
    ["2025-09-01", "2025-09-14", 4]
  ])
  expect(weeks!.rows.at(-1)!.cells).toEqual(["2025-09-08", "2025-09-14", "Магазин", "отчёт не загружен"])
})
