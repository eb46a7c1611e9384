import { Effect } from "effect"
import { expect, test } from "vitest"
import { portalWorkbook } from "../../../../src/demo/wb/portal/file.ts"
import { readWorkbook } from "../../../../src/formats/spreadsheet/workbook.ts"
import { ok } from "../../../harness/client.ts"
import { figuresOf, storage, workbook } from "../../../harness/profit.ts"
import { sale, useWildberries } from "../../../harness/wildberries.ts"

const { service, connect } = useWildberries()

const lines = [
  sale(1, { vendorCode: "MUG", rrDate: "2025-09-01" }),
  sale(2, { vendorCode: "MUG", rrDate: "2025-09-04", quantity: 3 }),
  sale(3, { vendorCode: "MUG", rrDate: "2025-09-06", docTypeName: "Возврат", sellerOperName: "Возврат" }),
  sale(4, { nmId: 502, vendorCode: "700100", title: "Плед" })
]

const open = async () => {
  const seller = await connect({ lines })
  await seller.run()
  const path = `/wb/accounts/${seller.id}/costs`
  return {
    ...seller,
    ...figuresOf(service.admin, seller.id),
    path,
    sendList: (file: string | Uint8Array) => service.admin.upload(path, "costs.csv", file),
    costs: async () => (await ok(service.admin.get(path))).items
  }
}

test("each day's net units take the cost then in force, as costs come, change and go", async () => {
  const account = await open()
  const state = async () => {
    const { cost_of_goods, articles_without_cost } = await account.summary()
    return [cost_of_goods, articles_without_cost]
  }
  await account.setCosts(
    { nm_id: "501", unit_cost: "10.00", valid_from: "2025-09-04" },
    { nm_id: "502", unit_cost: "0" }
  )
  expect(await state()).toEqual(["20.00", 1])
  await account.setCosts({ nm_id: "501", unit_cost: "1.50" })
  expect(await state()).toEqual(["21.50", 0])
  const again = await account.setCosts(
    { nm_id: "501", unit_cost: "1.5" },
    { nm_id: "501", unit_cost: "100", valid_from: "2025-09-04" }
  )
  expect(again).toEqual({ saved: 1, unchanged: 1, waiting: 0, skipped: 0, articles_without_cost: 0 })
  expect(await state()).toEqual(["201.50", 0])

  const [dated] = await account.costs()
  expect(dated).toMatchObject({ nm_id: "501", vendor_code: "MUG", unit_cost: "100.00", valid_from: "2025-09-04" })
  await ok(service.admin.delete(`${account.path}/${dated.id}`))
  expect(await state()).toEqual(["4.50", 0])
  const { items } = await ok(service.admin.get(`/audit-events?object_id=${account.id}`))
  expect(items.slice(0, 2)).toMatchObject([
    { action: "WB_COST_DELETE" },
    {
      action: "WB_COSTS_SET",
      before_value: { costs: [{ unit_cost: "10.00" }] },
      after_value: { costs: [{ unit_cost: "100.00" }] }
    }
  ])
})

test("the template lists the articles that lack a cost, and can be sent back partly filled", async () => {
  const account = await open()
  const template = async (lang: string) => {
    const [sheet] = await Effect.runPromise(
      readWorkbook(await ok(service.admin.get(`${account.path}/template?lang=${lang}`)))
    )
    return sheet!.rows.map(({ cells }) => Array.from(cells, (cell) => String(cell ?? "")))
  }
  const fillLastRow = async (lang: string) => {
    const table = await template(lang)
    const [nmId = "", vendorCode = ""] = table.pop()!
    return ok(account.sendList(await Effect.runPromise(portalWorkbook([...table, [nmId, vendorCode, "", 12.5]]))))
  }
  expect(await fillLastRow("ru")).toEqual({ saved: 1, unchanged: 0, waiting: 0, skipped: 1, articles_without_cost: 1 })
  expect((await template("ru")).at(-1)).toEqual(["502", "700100", "Плед"])
  expect(await fillLastRow("en")).toMatchObject({ saved: 1, skipped: 0, articles_without_cost: 0 })
})

test.each([
  ["Артикул продавца;Себестоимость\nmug;10\n700100;20", "501 502"],
  ["Артикул;Себестоимость\nMUG;10\n502;20", "501 502"],
  ["Артикул;Себестоимость\n501;10\n999 001;20\n501;10,00", "501 999001"],
  ["Артикул WB;Артикул продавца;Себестоимость\n;MUG;10\n503;NEW;20", "501 503"]
])("%j finds the articles %s", async (list, expected) => {
  const account = await open()
  await ok(account.sendList(list))
  expect((await account.costs()).map(({ nm_id }: { nm_id: string }) => nm_id).join(" ")).toBe(expected)
})

test("one bad row refuses the whole list, naming it", async () => {
  const account = await open()
  for (const [list, cause] of [
    ["Артикул WB;Артикул продавца;Себестоимость\n501;MUG;10\n502;MUG;20", /Row 3.*«502» and «MUG»/u],
    ["nm_id,unit_cost\n501,10\n5.02E+08,20", /Row 3.*not a Wildberries article/u],
    ["nm_id,unit_cost\n501,10\n502,ten", /Row 3.*«ten»/u],
    ["nm_id,unit_cost\n501,10\n501,11", /Row 3.*Row 2/u],
    ["nm_id,unit_cost\n501,", /No row has a cost/u],
    [await workbook([storage(1)]), /Wildberries report, not a cost list/u]
  ] as const) {
    expect((await account.sendList(list)).body).toMatchObject({
      code: "INVALID_COST_LIST",
      detail: expect.stringMatching(cause)
    })
  }
  expect((await account.sendList("nm_id;cost;date\n501;5;soon")).body).toMatchObject({
    reason: "bad_date",
    place: { row: 2 }
  })
  expect(await account.costs()).toEqual([])
})

test("JSON is not coerced, and only the entity's editors change costs", async () => {
  const account = await open()
  const items = [{ nm_id: "501", unit_cost: "10.00" }]
  const wrong = await service.admin.post(account.path, { items: [...items, { nm_id: 502, unit_cost: "-1" }] })
  expect(wrong.body.errors).toMatchObject([{ path: "items.1.nm_id" }, { path: "items.1.unit_cost" }])
  const [viewer, stranger] = [await service.addUser("viewer", [account.entityId]), await service.addUser("accountant")]
  expect((await viewer.post(account.path, { items })).status).toBe(403)
  expect((await viewer.upload(account.path, "costs.csv", "nm_id,cost\n1,1")).status).toBe(403)
  for (const path of [account.path, `${account.path}/template`]) expect((await stranger.get(path)).status).toBe(404)
  expect(await account.costs()).toEqual([])
})
