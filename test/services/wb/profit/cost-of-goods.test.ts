import { expect, test } from "vitest"
import { openAccount, storage } from "../../../harness/profit.ts"
import { sale, useWildberries, WEEK } from "../../../harness/wildberries.ts"

const wildberries = useWildberries()
const { service } = wildberries

const NEXT_WEEK = { date_from: "2025-09-08", date_to: "2025-09-14" }
const RISING_COST = [
  { nm_id: "501", unit_cost: "30" },
  { nm_id: "501", unit_cost: "45", valid_from: "2025-09-04" }
]

const givingBack = (rrdId: number, sellerOperName: string, fields: object) =>
  sale(rrdId, { docTypeName: "Возврат", sellerOperName, rrDate: "2025-09-05", ...fields })

const charging = (rrdId: number, sellerOperName: string, fields: object) =>
  sale(rrdId, { sellerOperName, rrDate: "2025-09-06", ...fields })

test.each([
  ["a return gives back the cost of its sale", [givingBack(2, "Возврат", { srid: "s1" })], "0.00"],
  ["so does a storno", [givingBack(2, "Сторно продаж", { srid: "s1" })], "0.00"],
  ["so does a corrected return", [givingBack(2, "Корректный возврат", { srid: "s1" })], "0.00"],
  ["a return with no stored sale gives back its own day's cost", [givingBack(2, "Возврат", { srid: "s2" })], "-15.00"],
  ["an empty srid finds no sale", [sale(2, { srid: "" }), givingBack(3, "Возврат", { srid: "" })], "15.00"],
  [
    "a corrected sale charges the first sale's cost again",
    [givingBack(2, "Сторно продаж", { srid: "s1" }), charging(3, "Корректная продажа", { srid: "s1" })],
    "30.00"
  ],
  [
    "so does the storno of a return",
    [givingBack(2, "Возврат", { srid: "s1" }), charging(3, "Сторно возвратов", { srid: "s1" })],
    "30.00"
  ]
])("%s", async (_, later, cost_of_goods) => {
  const account = await openAccount(wildberries)
  await account.setCosts(...RISING_COST)
  await account.upload([sale(1, { srid: "s1" }), ...later, storage(9)])
  const { items, summary } = await account.articles()
  expect([summary, items[0]]).toMatchObject([{ cost_of_goods }, { cost_of_goods }])
})

test("a return follows its sale when that comes later, changes its cost, and goes", async () => {
  const [sold, returned] = [sale(1, { srid: "s1" }), givingBack(2, "Возврат", { srid: "s1", rrDate: "2025-09-10" })]
  const account = await openAccount(wildberries, { lines: [sold, returned] })
  const costs = async () => [
    (await account.summary(NEXT_WEEK)).cost_of_goods,
    (await account.articles({ date_from: "2025-09-01", date_to: "2025-09-30" })).items[0].cost_of_goods
  ]
  await account.setCosts(...RISING_COST)
  await account.run(NEXT_WEEK)
  expect(await costs()).toEqual(["-45.00", "-45.00"])
  await account.run(WEEK)
  expect(await costs()).toEqual(["-30.00", "0.00"])
  await account.setCosts({ nm_id: "501", unit_cost: "32" })
  expect(await costs()).toEqual(["-32.00", "0.00"])
  account.serve({ lines: [sale(1, { srid: "s3" }), returned] })
  await account.run(WEEK)
  expect(await costs()).toEqual(["-45.00", "-13.00"])
})

test("a barcode's cost beats the article's, from its own day, and a return takes its sale's barcode", async () => {
  const [small, large] = ["4600000000017", "4600000000024"]
  const lines = [
    sale(1, { sku: small, techSize: "S" }),
    sale(2, { sku: large, techSize: "XL" }),
    sale(3, { sku: large, techSize: "XL", rrDate: "2025-09-04", srid: "s1", quantity: 2 }),
    givingBack(4, "Возврат", { techSize: "XL", srid: "s1" })
  ]
  const account = await openAccount(wildberries, { lines })
  await account.run()
  const bySize = async () => (await account.articles({ group_by: "size", sort: "tech_size" })).items.slice(0, 2)
  await account.setCosts({ nm_id: "501", barcode: large, unit_cost: "42", valid_from: "2025-09-03" })
  expect(await account.summary({ date_from: "2025-09-03" })).toMatchObject({ cost_of_goods: "42.00", profit: "-42.00" })
  expect(await bySize()).toMatchObject([{ profit: null }, { profit: null }])
  await account.setCosts({ nm_id: "501", unit_cost: "30" }, { nm_id: "501", unit_cost: "35", valid_from: "2025-09-04" })
  expect(await bySize()).toMatchObject([{ cost_of_goods: "30.00" }, { cost_of_goods: "72.00" }])
})

test("the return of a unit that was sold before its first cost has no known cost", async () => {
  const lines = [sale(1, { srid: "s1" }), givingBack(2, "Возврат", { srid: "s1" })]
  const account = await openAccount(wildberries, { lines })
  await account.run()
  await account.setCosts({ nm_id: "501", unit_cost: "45", valid_from: "2025-09-04" })
  expect(await account.summary({ date_from: "2025-09-05" })).toMatchObject({ articles_without_cost: 1, profit: null })
})

test("a new cost rewrites only its article's sums, from its day on", async () => {
  const lines = [sale(1), sale(2, { rrDate: "2025-09-06" }), sale(3, { nmId: 502, rrDate: "2025-09-06" })]
  const account = await openAccount(wildberries, { lines })
  await account.run()
  await account.setCosts({ nm_id: "501", unit_cost: "30" }, { nm_id: "502", unit_cost: "10" })
  const versions = () =>
    service.sql(
      `SELECT xmin::text, nm_id || ' ' || day AS name FROM wb_article_days WHERE account_id = $1
       UNION ALL SELECT xmin::text, nm_id || ' ' || month FROM wb_article_months WHERE account_id = $1
       UNION ALL SELECT xmin::text, 'all ' || day FROM wb_account_days WHERE account_id = $1 ORDER BY 2`,
      account.id
    )
  const before = await versions()
  await account.setCosts({ nm_id: "501", unit_cost: "45", valid_from: "2025-09-06" })
  const rewritten = (await versions()).filter(({ xmin }, index) => xmin !== before[index]!["xmin"])
  expect(rewritten.map(({ name }) => name)).toEqual(["501 2025-09-01", "501 2025-09-06", "all 2025-09-06"])
  expect(await account.summary()).toMatchObject({
    cost_of_goods: "85.00"
  })
})
