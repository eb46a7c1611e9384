import { expect, test } from "vitest"
import { ok } from "../../../harness/client.ts"
import { figuresOf, storage } from "../../../harness/profit.ts"
import { sale, useWildberries } from "../../../harness/wildberries.ts"

const { service, connect } = useWildberries()

const [SMALL, LARGE] = ["4600000000011", "4600000000028"]
const coats = [
  sale(1, { nmId: 123456789, vendorCode: "Пальто-7", sku: SMALL }),
  sale(2, { nmId: 123456789, vendorCode: "Пальто-7", sku: LARGE })
]
const scarf = sale(3, { nmId: 502, vendorCode: "Шарф  Синий", sku: "4600000000035" })

const open = async (lines = coats) => {
  const seller = await connect({ lines })
  if (lines.length > 0) await seller.run()
  const path = `/wb/accounts/${seller.id}/costs`
  const figures = figuresOf(service.admin, seller.id)
  return {
    ...seller,
    ...figures,
    path,
    sendList: (file, fields = {}) => service.admin.upload(path, "costs.csv", file, fields),
    costs: async () => (await ok(service.admin.get(path))).items,
    costOfGoods: async () => (await figures.summary()).cost_of_goods
  }
}

test.each([
  ["Склад;АртикулВБ;Артикул пост.;Цена;Себес, руб;Проч.затр, руб\nЮг;123456789;пальто-7;900;70;5", "140.00"],
  ["Артикул;Себестоимость\n123 456 789;70", "140.00"],
  [`Артикул WB;Баркод;Размер;Себестоимость\n123456789;${SMALL};S;70\n123456789;${LARGE};XL;95`, "165.00"],
  [`Артикул продавца;Баркод;Себестоимость\nПальто-7;;70\n;${LARGE};95`, "165.00"],
  [`SKU;Cost\n${SMALL};70\n${LARGE};95`, "165.00"]
])("%j gives a cost of goods of %s", async (list, expected) => {
  const account = await open()
  expect(await ok(account.sendList(list))).toMatchObject({ waiting: 0, articles_without_cost: 0 })
  expect(await account.costOfGoods()).toBe(expected)
})

test("a barcode of another article is a fault, in JSON too", async () => {
  const account = await open([...coats, scarf])
  const items = [{ nm_id: "502", barcode: SMALL, unit_cost: "1" }]
  expect((await service.admin.post(account.path, { items })).body).toMatchObject({ reason: "codes_disagree" })
})

test.each([
  ["api", "Артикул продавца;Себестоимость\nПальто-7;70\nшарф синий;9"],
  ["file", "Артикул продавца;Себестоимость\nПальто-7;70\nшарф синий;9"],
  ["api", "Артикул;Баркод;Себестоимость\nПальто-7;;70\n;4600000000035;9"]
])("a row waits, and takes effect when a report by %s names it: %j", async (source, list) => {
  const account = await open([])
  const first = await ok(account.sendList(list))
  expect(first).toMatchObject({ saved: 0, waiting: 2 })
  expect(await account.costs()).toMatchObject([{ nm_id: null, vendor_code: "Пальто-7", is_waiting: true }, {}])

  const lines = [...coats, scarf, storage(9)]
  account.serve({ lines })
  await (source === "api" ? account.run() : account.upload(lines))
  expect(await account.summary()).toMatchObject({ cost_of_goods: "149.00", articles_without_cost: 0, units_sold: 3 })
  expect((await account.costs()).map(({ is_waiting }) => is_waiting)).toEqual([false, false])
})

test("a number under a bare «Артикул» waits as either kind, and the cost that was set last stays", async () => {
  const account = await open([])
  await account.setCosts({ nm_id: "502", unit_cost: "1" })
  await ok(account.sendList("Артикул;Себестоимость\n123 456 789;70\n700100;9\n700200;2"))
  await account.setCosts({ nm_id: "503", unit_cost: "400" })
  account.serve({
    lines: [...coats, sale(3, { nmId: 502, vendorCode: "700100" }), sale(4, { nmId: 503, vendorCode: "700200" })]
  })
  await account.run()
  expect(await account.costOfGoods()).toBe("549.00")
})

test("a list goes to several accounts, or to none of them", async () => {
  const [first, second] = [await open(), await open([sale(1, { nmId: 777, vendorCode: "Пальто-7" })])]
  const list = "Артикул WB;Артикул продавца;Себестоимость\n123456789;Пальто-7;70\n777;Пальто-7;80"
  const accountant = await service.addUser("accountant", [first.entityId])
  expect((await accountant.upload(first.path, "costs.csv", list, { account_ids: second.id })).status).toBe(404)
  expect(await first.costs()).toEqual([])

  await ok(first.sendList(list, { account_ids: second.id }))
  expect([await first.costOfGoods(), await second.costOfGoods()]).toEqual(["140.00", "80.00"])
})

test("unknown headers give the top of the sheet, and the columns can then be named", async () => {
  const account = await open()
  const list = "Мой склад\nЧто;Почём продаём;Почём брали\nПальто-7;900;70"
  expect((await account.sendList(list)).body).toMatchObject({
    reason: "no_header",
    sheets: [{ columns: ["A", "B", "C"], rows: [{}, {}, { number: 3, cells: ["Пальто-7", "900", "70"] }] }]
  })
  await ok(account.sendList(list, { first_row: "3", vendor_code_column: "A", cost_column: "C" }))
  expect(await account.costOfGoods()).toBe("140.00")
})

test.each(["ru", "en"])("the template of all articles reads back unchanged, in %s", async (lang) => {
  const account = await open([...coats, scarf])
  const list = [
    "Артикул WB;Артикул продавца;Баркод;Себестоимость;Дата",
    "123456789;;;0;",
    `123456789;;${LARGE};1234,56;03.02.2025`,
    "999;;;999999999999,99;",
    ";0075;;5;",
    ";;0460000000009;6;"
  ]
  expect(await ok(account.sendList(list.join("\n")))).toMatchObject({ saved: 3, waiting: 3 })
  const before = await account.costs()
  const template = await ok(service.admin.get(`${account.path}/template?all=true&lang=${lang}`))
  expect(await ok(account.sendList(template))).toMatchObject({ saved: 0, unchanged: 3, waiting: 3, skipped: 1 })
  expect(await account.costs()).toEqual(before)
})

test("a long list leaves a small event, and every change in rows that only its entity's users can page", async () => {
  const account = await open([])
  const listAt = (cost) => Array.from({ length: 2500 }, (_, index) => `${index + 1};${cost}`).join("\n")
  for (const cost of [5, 6]) await ok(account.sendList(`nm_id;cost\n${listAt(cost)}`))
  const [event] = (await ok(service.admin.get(`/audit-events?object_id=${account.id}`))).items
  expect(event.after_value.changed_rows).toBe(2500)
  expect(JSON.stringify(event).length).toBeLessThan(3000)

  const rows = `/audit-events/${event.id}/rows`
  expect(await ok(service.admin.get(`${rows}?cursor=2499`))).toMatchObject({
    items: [{ before_value: { nm_id: "2500", unit_cost: "5.00" }, after_value: { nm_id: "2500", unit_cost: "6.00" } }],
    next_cursor: null
  })
  expect((await (await service.addUser("accountant")).get(rows)).status).toBe(404)
})
