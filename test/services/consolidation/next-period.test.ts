import { expect, test } from "vitest"
import { trialBalanceFile } from "../../../src/demo/trial-balance/file.ts"
import { refusals } from "../../harness/books.ts"
import { addEntity, ok } from "../../harness/client.ts"
import { recognized } from "../../harness/files.ts"
import { allReports, openVersion, posted, type Entry } from "../../harness/group.ts"
import { useService } from "../../harness/service.ts"

const service = useService()
const refused = refusals(service)

const journals = (price: number): Array<Array<Entry>> => [
  [["62.01 Липа", "90.01", price]],
  [["41", "60.01 Кедр", price]]
]

const addBooks = async (entities, consolidation_id: string, period: string, price: number) => {
  for (const [index, { id, name }] of entities.entries()) {
    const reports = allReports(posted(journals(price)[index])).map((report) => ({ ...report, company: name, period }))
    const file = await recognized(service.admin, trialBalanceFile(reports), { legal_entity_id: id, consolidation_id })
    for (const document of file.document_ids) await ok(service.admin.post(`/documents/${document}/confirm`))
  }
}

/** A verified period with a sale that is partly in stock, and a bonus of 50 accrued by an adjustment. */
const closed = async (dates: object, printed: string) => {
  const { admin } = service
  const entities = [await addEntity(admin, { name: "ООО «Кедр»" }), await addEntity(admin, { name: "ООО «Липа»" })]
  const version = await openVersion(admin, entities, dates)
  await addBooks(entities, version.consolidationId, printed, 1000)
  const [{ id }] = (await version.read("group-entries")).items
  const typed = { vat_rate: "0", expense_line: "2210", opening_stock_profit: "10.00", closing_stock_profit: "200.00" }
  await ok(admin.patch(`${version.path}/group-entries/${id}`, { ...typed, status: "accepted" }))
  const lines = [
    { line: "2220", debit: "50.00" },
    { line: "1520", credit: "50.00" }
  ]
  await ok(admin.post(`${version.path}/adjustments`, { description: "Премия", lines }))
  await version.waiveAll()
  await ok(version.verify())
  const start = async (body: object, period: string) => {
    const next = await ok(admin.post(`${version.path}/next-period`, body))
    await addBooks(entities, next.consolidation_id, period, 3000)
    const items = async (route: string) => (await ok(admin.get(`/consolidations/versions/${next.id}/${route}`))).items
    return { next, items, consolidation: await ok(admin.get(`/consolidations/${next.consolidation_id}`)) }
  }
  return { ...version, entities, start }
}

test("January follows December, with its companies, decisions and adjustments", async () => {
  const december = await closed({ date_from: "2025-12-01", date_to: "2025-12-31" }, "Декабрь 2025 г.")
  const { next, consolidation, items } = await december.start({}, "Январь 2026 г.")
  expect(consolidation).toMatchObject({ name: "Группа «Лес»", date_from: "2026-01-01", date_to: "2026-01-31" })
  expect(next).toMatchObject({
    legal_entity_ids: december.entities.map(({ id }) => id),
    previous_version_id: december.id,
    is_previous_default: true
  })
  expect(await items("group-entries")).toMatchObject([
    { status: "proposed", amount: "3000.00", expense_line: "2210", opening_stock_profit: "200.00" }
  ])
  expect(await items("adjustments")).toEqual([])
  expect(await items("carried-adjustments")).toMatchObject([{ description: "Премия", applies_to: "opening" }])

  const later = await december.start({ name: "Март", date_from: "2026-03-01", date_to: "2026-03-31" }, "Март 2026 г.")
  expect(later.next).toMatchObject({ previous_version_id: december.id, is_previous_default: false })
  const overlapping = { date_from: "2025-10-01", date_to: "2025-12-31" }
  await refused("422 VALIDATION_ERROR", () => service.admin.post(`${december.path}/next-period`, overlapping))
  const colleague = await service.addUser("accountant", [december.entities[0].id])
  await refused("403 FORBIDDEN", () => colleague.post(`${december.path}/next-period`, {}))
})

test("nine months follow the half-year, and open as it did", async () => {
  const half = await closed({ period_year: 2025, period_quarter: "Q2", is_cumulative: true }, "1 полугодие 2025 г.")
  const { next, consolidation, items } = await half.start({}, "9 месяцев 2025 г.")
  expect(consolidation).toMatchObject({ period_quarter: "Q3", is_cumulative: true })
  expect(next.previous_version_id).toBeNull()
  expect(await items("group-entries")).toMatchObject([
    {
      status: "proposed",
      amount: "3000.00",
      expense_line: "2210",
      opening_stock_profit: "10.00",
      closing_stock_profit: "0.00"
    }
  ])
  expect(await items("adjustments")).toMatchObject([{ description: "Премия", applies_to: "turnover" }])
})
