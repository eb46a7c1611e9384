import { expect, test } from "vitest"
import { addEntity, ok } from "../../harness/client.ts"
import { allReports, openPair, openVersion, posted, type Entry } from "../../harness/group.ts"
import { useService } from "../../harness/service.ts"

const service = useService()

const cedar: Array<Entry> = [
  ["62.01 Липа", "90.01", 1000],
  ["51", "90.01", 300]
]
const lime = (sales: number): Array<Entry> => [
  ["41", "60.01 Кедр", 1000],
  ["51", "90.01", sales]
]
const accrual = (description: string, amount: string) => ({
  description,
  lines: [
    { line: "1230", debit: amount },
    { line: "2110", credit: amount }
  ]
})
const figure = (amount: number, other: number) => ({
  amount: amount.toFixed(2),
  other: other.toFixed(2),
  change: (amount - other).toFixed(2)
})
const lineOf = (rows, line: string) => rows.find((row) => row.line === line)

const verifiedPair = async () => {
  const first = await openPair(service.admin, cedar, lime(900))
  await ok(service.admin.post(`${first.path}/adjustments`, accrual("Отгрузка 30-го", "40.00")))
  await first.waiveAll()
  await ok(first.verify())
  return first
}

test("a second version's change in revenue leads to the document, the entry and the adjustment that made it", async () => {
  const { admin } = service
  const first = await verifiedPair()
  const second = await ok(first.addVersion({ copy_adjustments_from: first.id }))
  const path = `/consolidations/versions/${second.id}`
  const [replacement] = await first.add(first.lime, { rows: posted(lime(1400)) })
  const [entry] = (await ok(admin.get(`${path}/group-entries`))).items
  await ok(admin.patch(`${path}/group-entries/${entry.id}`, { amount: "800.00" }))
  const late = await ok(admin.post(`${path}/adjustments`, accrual("Отгрузка 31-го", "7.00")))

  const { comparison, headline, cash_flow } = await ok(admin.get(`${path}/statements?compare_with=${first.id}`))
  expect(headline.revenue).toBe("1947.00")
  expect(comparison).toMatchObject({ version_id: first.id, perimeter_changed: false, length_changed: false })
  expect(lineOf(comparison.income_statement, "2110").period).toEqual(figure(1947, 1240))
  expect(lineOf(comparison.balance_sheet, "1250").closing).toEqual(figure(1700, 1200))
  expect(comparison.cash_flow.map(({ line }) => line)).toEqual(cash_flow.map(({ line }) => line))
  expect(comparison.cash_flow.at(-1).period).toEqual(figure(1700, 1200))

  const traced = await ok(admin.get(`${path}/statements/changes?compare_with=${first.id}&line=2110&column=period`))
  expect(traced).toMatchObject(figure(1947, 1240))
  expect(traced.changes).toMatchObject([
    { legal_entity_id: first.lime.id, account_code: "90.01", ...figure(1400, 900), documents: [{ id: replacement }] },
    { source: "sales", id: entry.id, other_id: expect.any(String), ...figure(-800, -1000) },
    { source: "adjustment", id: late.id, other_id: null, description: "Отгрузка 31-го", ...figure(7, 0) }
  ])
  expect(traced.changes[0].other_documents).toMatchObject([{ kind: "COMPANY" }])
  expect(await ok(admin.get(`${path}/statements`))).not.toHaveProperty("comparison")
})

test("a month is compared with the quarter before, with all that differs flagged, for whoever sees both", async () => {
  const { admin } = service
  const quarter = await verifiedPair()
  const month = await openVersion(admin, [quarter.cedar], { date_from: "2025-10-01", date_to: "2025-10-31" })
  await month.add(
    quarter.cedar,
    ...allReports(posted([["51", "90.01", 70]])).map((report) => ({ ...report, period: "Октябрь 2025 г." }))
  )
  const { comparison } = await month.read(`statements?compare_with=${quarter.id}`)
  expect(comparison).toMatchObject({
    perimeter_changed: true,
    added_entities: [],
    removed_entities: [{ id: quarter.lime.id }],
    length_changed: true,
    currency_changed: false
  })
  expect(lineOf(comparison.balance_sheet, "1210").closing).toEqual(figure(0, 1000))
  expect((await month.read("predecessors")).items).toMatchObject([
    { version_id: quarter.id, period_quarter: "Q3", revenue: "1240.00" }
  ])

  await ok(admin.patch(month.path, { previous_version_id: quarter.id }))
  const [partial, stranger] = [
    await service.addUser("viewer", [quarter.cedar.id]),
    await addEntity(admin, { chart: "KZ" })
  ]
  const abroad = await openVersion(admin, [stranger])
  for (const route of ["statements?", "export?", "statements/changes?line=2110&column=period&"]) {
    const statuses = [quarter, abroad].map(
      async ({ id }) => (await partial.get(`${month.path}/${route}compare_with=${id}`)).status
    )
    expect(await Promise.all(statuses), route).toEqual([403, 404])
  }
  expect((await ok(partial.get(`${month.path}/predecessors`))).items).toEqual([])

  const inTenge = (await month.read(`statements?compare_with=${abroad.id}`)).comparison
  expect(inTenge).toMatchObject({ currency: "KZT", currency_changed: true })
  expect(inTenge.headline.revenue).toEqual({ amount: "70.00", other: "0.00", change: null })
})
