import { Decimal } from "decimal.js"
import { Effect } from "effect"
import { beforeAll, expect, test } from "vitest"
import { reportLine } from "../../../../src/demo/wb/rows.ts"
import { figureTable } from "../../../../src/domain/wb/figures.ts"
import { readWorkbook } from "../../../../src/formats/spreadsheet/workbook.ts"
import { ok } from "../../../harness/client.ts"
import { figuresOf, storage } from "../../../harness/profit.ts"
import { quietWeeks, sale, useWildberries } from "../../../harness/wildberries.ts"

const { service, connect } = useWildberries()
let account: ReturnType<typeof figuresOf>

// One whole month, and some days on either side of it.
const RANGE = { date_from: "2025-08-25", date_to: "2025-10-05" }
const SEPTEMBER = { date_from: "2025-09-01", date_to: "2025-09-30" }
const AGAINST_AUGUST = { ...SEPTEMBER, compare_from: "2025-08-25", compare_to: "2025-08-31" }

const coat = { nmId: 1, vendorCode: "COAT-10", title: "Пальто", brandName: "Север", subjectName: "Одежда" }
const scarf = {
  nmId: 2,
  vendorCode: "coat-9",
  title: "Шарф тёплый".normalize("NFD"),
  brandName: "Север",
  subjectName: "Аксессуары"
}
const hat = { nmId: 3, vendorCode: "HAT", title: "Шапка", brandName: "Юг", subjectName: "Аксессуары" }
const belt = { nmId: 4, vendorCode: "BELT", title: "Ремень", brandName: "", subjectName: "Аксессуары" }

const paid = (retailPriceWithDisc: string, retailAmount: string, forPay: string) => ({
  retailPriceWithDisc,
  retailAmount,
  forPay,
  acquiringFee: new Decimal(retailAmount).div(50).toFixed()
})
const delivery = (rrdId: number, article: object, deliveryService: string, deliveryAmount: number) =>
  reportLine({ rrdId, rrDate: "2025-09-03", ...article, sellerOperName: "Логистика", deliveryService, deliveryAmount })

beforeAll(async () => {
  const seller = await connect({
    lines: [
      sale(1, { ...belt, rrDate: "2025-08-26", ...paid("55", "50", "40.004") }),
      sale(2, { ...hat, rrDate: "2025-08-27", ...paid("30", "20", "15.004") }),
      sale(3, { ...coat, techSize: "S", ...paid("500", "400", "300.004") }),
      sale(4, { ...coat, techSize: "XL", rrDate: "2025-09-20", ...paid("500", "450", "330") }),
      sale(5, { ...scarf, techSize: "S", ...paid("190", "120", "100.004") }),
      sale(6, { ...hat, ...paid("30", "30", "20") }),
      sale(7, { ...hat, rrDate: "2025-10-02", ...paid("30", "10", "7") }),
      delivery(8, { ...coat, techSize: "XL" }, "60", 4),
      delivery(9, hat, "45", 3),
      storage(10),
      ...quietWeeks(RANGE)
    ]
  })
  await seller.run(RANGE)
  account = figuresOf(service.admin, seller.id)
  await account.setCosts(...["100", "20", "5", "10"].map((unit_cost, index) => ({ nm_id: `${index + 1}`, unit_cost })))
  const taxes = `/legal-entities/${seller.entityId}/tax-settings`
  await ok(service.admin.put(`${taxes}/2025-01-01`, { vat_rate: "5", tax_base: "income", tax_rate: "6" }))
  await ok(service.admin.put(`${taxes}/2025-09-15`, { vat_rate: "20", tax_base: "income", tax_rate: "1" }))
})

const rows = async (query: object) => (await account.articles({ ...RANGE, ...query })).items
const ids = async (query: object) => (await rows(query)).map(({ nm_id }) => nm_id).join(" ")

test.each([undefined, "brand", "category", "size"])("rows by %s add up to the summary", async (group_by) => {
  const { items, summary } = await account.articles({ ...RANGE, ...(group_by && { group_by }) })
  expect(summary).toMatchObject({ sales: "1080.00", profit: "457.02" })
  expect(items.at(-1).nm_id).toBe("0")
  for (const [name, { unit }] of Object.entries(figureTable)) {
    if (unit === "percent") continue
    const total = Decimal.sum(...items.map((row) => row[name]))
    expect([name, total.toFixed(2)]).toEqual([name, new Decimal(summary[name]).toFixed(2)])
  }
})

test("most of a month gives the figures of its own days", async () => {
  expect(await rows({ date_from: "2025-09-03", date_to: "2025-09-29", sort: "nm_id" })).toMatchObject([
    { nm_id: "1", sales: "450.00", profit: "170.00" },
    { nm_id: "3", sales: "0.00", profit: "-45.00" },
    { nm_id: "0" }
  ])
  // October is all under one tax setting, so it is read whole, less 1 and 2 October.
  expect(await ids({ date_from: "2025-10-03", date_to: "2025-10-30" })).toBe("")
  expect(await rows({ date_from: "2025-08-02", date_to: "2025-08-26" })).toMatchObject([
    { nm_id: "4", sales: "50.00", profit: "30.00", vat: "2.38" },
    { nm_id: "0", sales: "0.00" }
  ])
})

test("groups carry their name, and a search chooses the articles that they add up", async () => {
  expect(await rows({ group_by: "brand" })).toMatchObject([
    { nm_id: "", brand_name: "Север", articles: 2, sales: "970.00", profit: "450.01" },
    { brand_name: "Юг", articles: 1, sales: "60.00" },
    { brand_name: "", sales: "50.00" },
    { nm_id: "0", storage: "5.00" }
  ])
  expect(await rows({ group_by: "size", search: "север", sort: "tech_size" })).toMatchObject([
    { tech_size: "S", articles: 2, sales: "520.00" },
    { tech_size: "XL", articles: 1, logistics: "60.00", profit: "170.00" }
  ])
})

test("an article's taxes follow the setting of each day, within a month too", async () => {
  // 400 × 5/105 + (450 − 120) × 20/120, and 6% of 400 × 100/105 + 1% of 375.
  expect((await rows({}))[0]).toMatchObject({ nm_id: "1", vat: "74.05", tax: "26.61" })
})

test.each(Object.keys(figureTable))("sorting by %s follows the figures that are shown", async (sort) => {
  const shown = (await rows({ sort, order: "asc" })).slice(0, -1).map((row) => row[sort])
  const known = shown.filter((value) => value !== null).toSorted((a, b) => Number(a) - Number(b))
  expect(shown).toHaveLength(4)
  expect(shown).toEqual([...known, ...shown.filter((value) => value === null)])
})

test.each([
  [{ sort: "vendor_code" }, "4 2 1 3 0"],
  [{ sort: "title", order: "desc" }, "2 3 4 1 0"],
  [{ losing: true }, "3"],
  [{ brand: "Север" }, "1 2"],
  [{ category: "Аксессуары", brand: "" }, "4"],
  [{ search: "(.*" }, ""],
  [{ search: "ТЕПЛЫЙ" }, "2"],
  [{ ...AGAINST_AUGUST, sort: "profit_change", order: "asc" }, "3 4 2 1 0"]
])("%j lists %s", async (query, expected) => {
  expect(await ids(query)).toBe(expected)
})

test("ABC classes are among all articles, whatever the search", async () => {
  // Sales are 850, 120, 60 and 50; profits 370, 80, −18 and 30.
  const classes = async (query: object) => (await rows(query)).map((row) => `${row.abc_sales} ${row.abc_profit}`)
  expect(await classes({})).toEqual(["A A", "A A", "B C", "C B", "null null"])
  expect(await classes({ search: "ремень" })).toEqual(["C B"])
  expect((await account.articles(RANGE)).losing).toEqual({ rows: 1, loss: "18.00" })
})

test("a comparison also lists what sold only on the other dates", async () => {
  const { items, summary } = await account.articles(AGAINST_AUGUST)
  expect(summary.compared).toMatchObject({ sales: "70.00", for_pay: "55.01" })
  expect(items).toMatchObject([
    { nm_id: "1", sales: "850.00", compared: { sales: "0.00", profit: "0.00" } },
    { nm_id: "2" },
    { nm_id: "3", profit: "-30.00", compared: { profit: "10.00" } },
    { nm_id: "4", title: "Ремень", sales: "0.00", compared: { sales: "50.00" } },
    { nm_id: "0", compared: { for_pay: "0.01" } }
  ])
  const unsortable = await service.admin.get(`/digitization/profit?${account.query({ sort: "sales_change" })}`)
  expect(unsortable.status).toBe(422)
})

test("an article's page has its weeks, its sizes and one unit's way to profit", async () => {
  const article = await ok(service.admin.get(`/digitization/profit/1?${account.query(SEPTEMBER)}`))
  expect(article).toMatchObject({
    title: "Пальто",
    profit: "370.00",
    abc_profit: "A",
    per_unit: {
      sales_at_seller_price: "500.00",
      wb_discount: "75.00",
      commission: "110.00",
      logistics: "30.00",
      cost_of_goods: "100.00",
      profit: "185.00"
    },
    sizes: [{ tech_size: "XL" }, { tech_size: "S", profit: "200.00" }]
  })
  expect(article.weeks.map(({ date_to, profit }) => `${date_to} ${profit}`)).toEqual([
    "2025-09-07 140.00",
    "2025-09-14 0.00",
    "2025-09-21 230.00",
    "2025-09-28 0.00",
    "2025-09-30 0.00"
  ])
  const status = async (id: string) =>
    (await service.admin.get(`/digitization/profit/${id}?${account.query(SEPTEMBER)}`)).status
  expect([await status("4"), await status("5")]).toEqual([200, 404])
})

test("a grouped export names its groups and says what their profits lack", async () => {
  const query = account.query({ ...AGAINST_AUGUST, compare_from: "2025-07-01", group_by: "brand", lang: "en" })
  const [sheet] = await Effect.runPromise(
    readWorkbook(await ok(service.admin.get(`/digitization/profit/export?${query}`)))
  )
  const firstCells = sheet!.rows.map(({ cells }) => cells[0])
  expect(firstCells.slice(-5)).toEqual(["Север", "Юг", "Not given", "No article", "Total"])
  expect(firstCells).toContainEqual(expect.stringMatching(/^Storage \(5\.00, .*\) is not in the articles' profits/u))
  expect(firstCells).toContain("The figures of the period to compare with are incomplete.")
})
