import { expect, test } from "vitest"
import { ok } from "../harness/client.ts"
import { openAccount } from "../harness/profit.ts"
import { useWildberries } from "../harness/wildberries.ts"
import { corpusFile } from "./corpus.ts"

const wildberries = useWildberries()
const { service } = wildberries

const ARTICLE = "111000111"
const OCTOBER_WEEK = { date_from: "2026-10-05", date_to: "2026-10-11" }

const caseFile = (name: string) => corpusFile(`../cases/wb/${name}`)
const json = (file: string) => JSON.parse(corpusFile(file).toString())

/** What the simulator needs to give a case's answers. */
const answersOf = (name: string) => {
  const { detailed, list, fullstats = [], upd = {} } = json(`../cases/wb/${name}`)
  const campaigns = fullstats.map(({ advertId, days }) => ({
    advertId,
    status: 9,
    days: days.flatMap(({ date, apps }) =>
      apps.flatMap(({ nms }) => nms.map((nm) => ({ ...nm, day: date.slice(0, 10) })))
    )
  }))
  return { lines: detailed, reports: list, campaigns, charges: Object.values(upd).flat() }
}

const open = async (answers = {}, ...files: Array<string>) => {
  const account = await openAccount(wildberries, answers)
  const rates = { vat_rate: "5", tax_base: "income", tax_rate: "6" }
  await ok(service.admin.put(`/legal-entities/${account.entityId}/tax-settings/2024-01-01`, rates))
  await account.setCosts({ nm_id: ARTICLE, unit_cost: "300" })
  for (const file of files) expect(await account.upload(caseFile(file))).toMatchObject({ status: "succeeded" })
  return account
}

test.each([
  ["june", "july"],
  ["july", "june"]
])("an advance for reviews costs what its refund leaves, with %s before %s", async (...months) => {
  const account = await open({}, ...months.map((month) => `06-review-advance/${month}.xlsx`))
  expect((await account.summary({ date_from: "2026-06-22", date_to: "2026-06-28" })).profit).toBe("79690.00")
  expect((await account.summary({ date_from: "2026-07-20", date_to: "2026-07-26" })).profit).toBe("-1010.00")
})

test("compensations are outside the commission, and are taxed", async () => {
  const account = await open({}, "07-compensations.xlsx")
  const right = { commission: "200.00", compensations: "2700.00", tax: "219.14", payout: "3490.00" }
  expect(await account.summary(OCTOBER_WEEK)).toMatchObject(right)
})

test("a return gives back the cost at which its unit was sold", async () => {
  const account = await open({}, "08-return-after-cost-change.xlsx")
  await account.setCosts({ nm_id: ARTICLE, unit_cost: "500", valid_from: "2026-10-08" })
  expect((await account.summary(OCTOBER_WEEK)).profit).toBe("-10.00")
})

test("so does a storno", async () => {
  const account = await open({}, "09-storno.xlsx")
  expect((await account.summary({ date_from: "2024-03-04", date_to: "2024-03-10" })).profit).toBe("-10.00")
})

test.each([
  ["10-cost-list-short-headers", [{ nm_id: ARTICLE, unit_cost: "300.00" }]],
  [
    "11-cost-list-by-size",
    [
      { barcode: "2000000000015", unit_cost: "300.00" },
      { barcode: "2000000000022", unit_cost: "380.00" }
    ]
  ],
  [
    "12-cost-list-whole-catalogue",
    [
      { nm_id: ARTICLE, unit_cost: "310.00" },
      { is_waiting: true, unit_cost: "200.00" }
    ]
  ]
])("%s is taken whole", async (name, costs) => {
  const account = await openAccount(wildberries)
  await account.upload(caseFile("07-compensations.xlsx"))
  const path = `/wb/accounts/${account.id}/costs`
  await ok(service.admin.upload(path, `${name}.xlsx`, caseFile(`${name}.xlsx`)))
  expect((await ok(service.admin.get(path))).items).toMatchObject(costs)
})

test("one import shows that the article loses money after its advertising", async () => {
  const account = await open(answersOf("13-article-profit-without-advertising.api.json"))
  await account.run(OCTOBER_WEEK)
  expect((await account.articles(OCTOBER_WEEK)).items).toMatchObject([
    { nm_id: ARTICLE, advertising: "900.00", profit: "-400.00", profit_lacks: ["storage"] },
    { nm_id: "0", advertising: "0.00", storage: "100.00", profit: "-100.00" }
  ])
})

test.each(["API", "file"])("a month's last charge for advertising stays in it, by %s", async (source) => {
  const february = { date_from: "2026-02-23", date_to: "2026-02-28" }
  const account = await open(answersOf("15-month-end-advertising.api.json"))
  await (source === "API" ? account.run(february) : account.upload(caseFile("15-month-end-advertising.xlsx")))
  expect((await account.summary(february)).profit).toBe("100.00")
})

// Added up from the workbooks' own columns.
const AUGUST_2025 = {
  sales_at_seller_price: "102960.00",
  wb_discount: "19834.00",
  commission: "11822.32",
  acquiring: "1283.12",
  wb_share: "30.75",
  buyout_rate: "25.93",
  advertising_share: "4.34"
}
const MARCH_2024 = {
  sales_at_seller_price: "21134.30",
  wb_discount: "3031.59",
  commission: "983.91",
  acquiring: "111.85",
  wb_share: "19.00",
  buyout_rate: "83.10"
}

test.each([
  ["weekly-2025-08-25.api.json", { date_from: "2025-08-25", date_to: "2025-08-31" }, AUGUST_2025],
  ["weekly-2025-08-25.xlsx", { date_from: "2025-08-25", date_to: "2025-08-31" }, AUGUST_2025],
  ["weekly-2024-03-25.xlsx", { date_from: "2024-03-25", date_to: "2024-03-31" }, MARCH_2024]
])("the real week %s shows what Wildberries kept of the seller's price", async (name, week, figures) => {
  const isAnswer = name.endsWith(".json")
  const account = await openAccount(wildberries, isAnswer ? { lines: json(`wb/${name}`) } : {})
  await (isAnswer ? account.run(week) : account.upload(corpusFile(`wb/${name}`)))
  expect(await account.summary(week)).toMatchObject({ ...figures, detail_gaps: [] })
})
