import { expect, test } from "vitest"
import { ok } from "../../../harness/client.ts"
import { figuresOf, storage } from "../../../harness/profit.ts"
import { sale, useWildberries } from "../../../harness/wildberries.ts"

const { service, connect } = useWildberries()

const ALL = { date_from: "2024-12-02", date_to: "2025-04-30" }

/** Profits by month, from December: −700, −300, 1000, −200, 500. */
const trader = async () => {
  const earning = (rrdId: number, rrDate: string, amount: string, nmId = 501) =>
    sale(rrdId, { rrDate, nmId, retailAmount: amount, forPay: amount })
  const seller = await connect({
    lines: [
      storage(1, "700", "2024-12-10"),
      storage(2, "300", "2025-01-10"),
      earning(3, "2025-02-10", "1000"),
      storage(4, "200", "2025-03-10"),
      earning(5, "2025-04-10", "500", 502)
    ]
  })
  await seller.run(ALL)
  await ok(service.admin.post(`/wb/accounts/${seller.id}/empty-weeks`, { ...ALL, date_from: "2024-01-01" }))
  const account = figuresOf(service.admin, seller.id)
  const path = `/legal-entities/${seller.entityId}/tax-settings`
  return {
    ...account,
    path,
    entityId: seller.entityId,
    costNothing: (...ids: Array<string>) => account.setCosts(...ids.map((nm_id) => ({ nm_id, unit_cost: "0" }))),
    setRates: (day: string, tax_base: string, tax_rate: string, vat_rate = "0") =>
      ok(service.admin.put(`${path}/${day}`, { vat_rate, tax_base, tax_rate })),
    monthly: async (figure: string) =>
      (await account.summary({ ...ALL, group_by: "month" })).periods.map(
        (period: Record<string, string>) => period[figure]
      )
  }
}

test("tax on profit accrues from the start of each year and never falls below zero", async () => {
  const account = await trader()
  await account.costNothing("501", "502")
  await account.setRates("2024-01-01", "profit", "15")
  expect(await account.monthly("tax")).toEqual(["0.00", "0.00", "105.00", "-30.00", "75.00"])
  expect(await account.summary(ALL)).toMatchObject({ profit: "300.00", tax: "150.00", net_profit: "150.00" })

  const february = { date_from: "2025-02-01", date_to: "2025-02-28" }
  expect((await account.summary(february)).tax).toBe("105.00")
  expect((await account.articles(february)).items).toMatchObject([
    { nm_id: "501", tax: "150.00" },
    { nm_id: "0", tax: "-45.00" }
  ])
})

test("a missing cost earlier in the year hides a tax on profit, not one on income", async () => {
  const account = await trader()
  const april = { date_from: "2025-04-01", date_to: "2025-04-30" }
  await account.costNothing("502")
  await account.setRates("2025-01-01", "profit", "15")
  expect(await account.summary(april)).toMatchObject({ profit: "500.00", vat: "0.00", tax: null, net_profit: null })
  await account.setRates("2025-01-01", "income", "6")
  expect(await account.summary(april)).toMatchObject({ tax: "30.00", net_profit: "470.00" })
})

test("each day takes the rates then in force, and days before the first have none", async () => {
  const account = await trader()
  await account.setRates("2025-02-01", "income", "6")
  await account.setRates("2025-04-10", "income", "1", "25")
  expect(await account.monthly("vat")).toEqual([null, null, "0.00", "0.00", "100.00"])
  expect(await account.monthly("tax")).toEqual([null, null, "60.00", "0.00", "4.00"])
  expect((await account.summary(ALL)).tax).toBeNull()

  await ok(service.admin.delete(`${account.path}/2025-04-10`))
  expect((await ok(service.admin.get(account.path))).items).toEqual([
    { valid_from: "2025-02-01", vat_rate: "0.00", tax_base: "income", tax_rate: "6.00", revision: expect.any(String) }
  ])
  const { items } = await ok(service.admin.get(`/audit-events?object_id=${account.entityId}`))
  expect(items[0]).toMatchObject({ action: "TAX_SETTING_DELETE", before_value: { vat_rate: "25.00" } })
})

test("rates are percentages, set by the entity's editors", async () => {
  const { path, entityId } = await trader()
  const rates = { vat_rate: "22", tax_base: "profit", tax_rate: "25" }
  const put = (client: typeof service.admin, changes = {}) => client.put(`${path}/2026-01-01`, { ...rates, ...changes })
  expect((await put(service.admin, { vat_rate: "101" })).status).toBe(422)
  expect((await put(await service.addUser("viewer", [entityId]))).status).toBe(403)
  expect((await put(await service.addUser("accountant"))).status).toBe(404)
  expect((await put(await service.addUser("accountant", [entityId]))).status).toBe(200)
})

test("one entity's gap does not hide the tax of another's articles", async () => {
  const [whole, gapped] = [await trader(), await connect({ lines: [sale(1, { rrDate: "2025-02-10", nmId: 777 })] })]
  await gapped.run({ date_from: "2025-02-10", date_to: "2025-02-10" })
  await whole.costNothing("501", "502")
  await figuresOf(service.admin, gapped.id).setCosts({ nm_id: "777", unit_cost: "0" })
  const rates = { vat_rate: "0", tax_base: "profit", tax_rate: "10" }
  const entityIds = [whole.entityId, gapped.entityId]
  for (const id of entityIds) await ok(service.admin.put(`/legal-entities/${id}/tax-settings/2025-01-01`, rates))

  const viewer = await service.addUser("viewer", entityIds)
  const { items, summary } = await ok(viewer.get("/digitization/profit?date_from=2025-02-10&date_to=2025-02-16"))
  expect(summary.tax).toBeNull()
  expect(items).toMatchObject([{ nm_id: "501", tax: "100.00" }, { nm_id: "777", tax: null }, { nm_id: "0" }])
})
