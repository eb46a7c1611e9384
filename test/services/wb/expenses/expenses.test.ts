import { expect, test } from "vitest"
import { sum } from "../../../../src/domain/money.ts"
import { ok } from "../../../harness/client.ts"
import { figuresOf, storage } from "../../../harness/profit.ts"
import { sale, useWildberries, WEEK } from "../../../harness/wildberries.ts"

const { service, connect } = useWildberries()

const open = async () => {
  const seller = await connect({ lines: [sale(1, { vendorCode: "MUG", retailAmount: "3000", forPay: "2400" })] })
  await seller.run()
  const path = `/legal-entities/${seller.entityId}/expenses`
  const inWeek = (filter: object) => new URLSearchParams({ ...WEEK, ...filter }).toString()
  return {
    ...seller,
    ...figuresOf(service.admin, seller.id),
    path,
    add: (expense: object) => ok(service.admin.post(path, { category: "Аренда", ...expense })),
    sendTable: (table, fields = {}) => service.admin.upload(path, "расходы.csv", table, fields),
    list: async () => (await ok(service.admin.get(path))).items,
    categories: (filter: object = { account_id: seller.id }) =>
      ok(service.admin.get(`/financial-report/expenses?${inWeek(filter)}`)),
    addAccount: async (line: object) => {
      const { id } = await ok(service.admin.post("/wb/accounts", { legal_entity_id: seller.entityId, name: "Второй" }))
      const figures = figuresOf(service.admin, id)
      await figures.upload([sale(1, { nmId: 502, srid: id, ...line }), storage(2, "0.01")])
      return { id, ...figures }
    }
  }
}

test("an expense is added, changed and removed by its entity's editors, and each step is audited", async () => {
  const entity = await open()
  const given = { category: " Аренда ", amount: "3000", date_from: "2025-01-01", repeats: "monthly" }
  const created = await service.admin.post(entity.path, given)
  expect(created).toMatchObject({
    status: 201,
    body: { category: "Аренда", amount: "3000.00", currency: "RUB", is_counted: true }
  })
  const own = `${entity.path}/${created.body.id}`
  expect((await entity.categories()).total).toBe("700.00")
  await ok(service.admin.patch(own, { date_to: "2025-09-02" }))
  expect((await entity.categories()).total).toBe("200.00")

  const other = await open()
  for (const [change, status] of [
    [{ date_from: "2025-09-03" }, 422],
    [{ amount: "0.00" }, 422],
    [{ amount: "-1" }, 422],
    [{ account_id: other.id }, 404]
  ]) {
    expect((await service.admin.patch(own, change)).status).toBe(status)
  }
  expect((await service.admin.get(`${other.path}/${created.body.id}`)).status).toBe(404)
  const viewer = await service.addUser("viewer", [entity.entityId])
  expect((await viewer.upload(entity.path, "a.csv", "a")).status).toBe(403)

  await ok(service.admin.delete(own))
  expect(await entity.list()).toEqual([])
  const { items } = await ok(service.admin.get(`/audit-events?object_id=${entity.entityId}`))
  expect(items.slice(0, 3)).toMatchObject([
    { action: "EXPENSE_DELETE" },
    { action: "EXPENSE_UPDATE", before_value: { date_to: null }, after_value: { date_to: "2025-09-02" } },
    { action: "EXPENSE_CREATE" }
  ])
})

test("one with no account is shared by sales among all the entity's accounts, chosen or not", async () => {
  const entity = await open()
  const second = await entity.addAccount({ retailAmount: "1000" })
  await entity.add({ amount: "1000", ...WEEK })
  await entity.add({ category: "Фото", amount: "90", date_from: WEEK.date_from, nm_id: "502" })
  await entity.add({ category: "аренда", amount: "5", date_from: WEEK.date_to, account_id: second.id })
  expect((await entity.categories()).items).toEqual([{ category: "Аренда", amount: "750.00" }])
  expect((await entity.categories({ account_id: second.id })).items).toEqual([
    { category: "Аренда", amount: "255.00" },
    { category: "Фото", amount: "90.00" }
  ])
  expect((await entity.categories({ legal_entity_id: entity.entityId })).total).toBe("1095.00")
})

test("net profit and tax on profit are after expenses, and every grouping adds up", async () => {
  const entity = await open()
  await entity.run({ date_from: "2024-12-30", date_to: WEEK.date_to })
  const rates = { vat_rate: "0", tax_base: "profit", tax_rate: "10" }
  await ok(service.admin.put(`/legal-entities/${entity.entityId}/tax-settings/2025-09-01`, rates))
  await entity.setCosts({ nm_id: "501", unit_cost: "400" })
  await entity.add({ amount: "3000", date_from: "2025-09-01", repeats: "monthly" })
  await entity.add({ category: "Фото", amount: "100", ...WEEK, nm_id: "501" })
  await entity.add({ category: "Образец", amount: "50", date_from: "2025-09-03", nm_id: "777" })

  const { periods, ...summary } = await entity.summary({ group_by: "day" })
  expect(summary).toMatchObject({ profit: "2000.00", expenses: "850.00", tax: "115.00", net_profit: "1035.00" })
  expect(periods.map(({ expenses }) => expenses).join(" ")).toBe("114.29 114.28 164.29 114.28 114.29 114.28 114.29")
  expect((await entity.articles({ sort: "net_profit" })).items).toMatchObject([
    { nm_id: "501", profit: "2000.00", expenses: "100.00", net_profit: "1710.00" },
    { nm_id: "777", profit: "0.00", expenses: "50.00", net_profit: "-45.00" },
    { nm_id: "0", profit: "0.00", expenses: "700.00", net_profit: "-630.00" }
  ])
  for (const group_by of ["brand", "size"]) {
    const { items } = await entity.articles({ group_by })
    expect([sum(items.map(({ expenses }) => expenses)).toFixed(2), items.at(-1).expenses]).toEqual(["850.00", "700.00"])
  }
})

test("an account in another currency gets no share of the entity's expenses", async () => {
  const entity = await open()
  const second = await entity.addAccount({ retailAmount: "9000" })
  await service.sql("UPDATE wb_reports SET currency = 'KZT' WHERE account_id = $1", second.id)
  await entity.add({ amount: "1000", ...WEEK })
  expect(await entity.add({ amount: "70", ...WEEK, account_id: second.id })).toMatchObject({ currency: "KZT" })
  expect(await entity.categories()).toMatchObject({ currency: "RUB", total: "1000.00" })
  expect(await entity.categories({ account_id: second.id })).toMatchObject({ currency: "KZT", total: "70.00" })

  await service.sql("UPDATE wb_reports SET currency = 'KZT' WHERE account_id = $1", entity.id)
  expect(await entity.list()).toMatchObject([{ is_counted: false }, { is_counted: true }])
  expect(await entity.summary()).toMatchObject({ expenses: "0.00", uncounted_expenses: 1 })
  const refused = await service.admin.post(entity.path, { category: "Связь", amount: "1", ...WEEK })
  expect(refused.body.errors).toMatchObject([{ path: "account_id" }])
})

test("a table that is sent again adds only its new rows, and a changed row is asked about", async () => {
  const entity = await open()
  const header = "Статья;Сумма;Дата;Кабинет;Артикул"
  const rows = ["Курьер;10;01.09.2025;;", "Курьер;10;01.09.2025;;", "Фото;300;02.09.2025;магазин;mug", "Связь;;;;"]
  const send = async (given, fields = {}) => (await entity.sendTable([header, ...given].join("\n"), fields)).body
  expect(await send(rows)).toEqual({ added: 3, replaced: 0, unchanged: 0, skipped: 1 })
  expect((await entity.list())[2]).toMatchObject({ account_id: entity.id, nm_id: "501" })
  expect(await send([...rows, "Курьер;4;01.09.2025;;"])).toMatchObject({ added: 1, unchanged: 3 })
  expect((await entity.categories()).total).toBe("324.00")

  const corrected = ["Фото;350;02.09.2025;Магазин;501"]
  expect(await send(corrected)).toMatchObject({ reason: "differs_from_stored", place: { row: 2 } })
  expect(await send(corrected, { mode: "replace" })).toMatchObject({ added: 0, replaced: 1 })
  expect(await send(["Фото;1;02.09.2025;Магазин;501"], { mode: "add" })).toMatchObject({ added: 1 })
  expect(await send(["Чай;1;02.09.2025;;", "Чай;1;03.09.2025;Чужой;"])).toMatchObject({ reason: "unknown_account" })
  expect((await entity.categories()).total).toBe("375.00")

  await entity.add({ amount: "0.01", date_from: "2025-01-01", date_to: "2025-01-31", repeats: "monthly" })
  for (const lang of ["ru", "en"]) {
    const template = await ok(service.admin.get(`${entity.path}/template?lang=${lang}`))
    expect(await ok(entity.sendTable(template))).toMatchObject({ added: 0, replaced: 0, unchanged: 6 })
  }
})
