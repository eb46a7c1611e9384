import { expect, it } from "vitest"
import { addEntity, ok } from "../../../harness/client.ts"
import { settled, uploadFile } from "../../../harness/files.ts"
import { openPair, openVersion, posted, Q3, type Entry } from "../../../harness/group.ts"
import { useService } from "../../../harness/service.ts"

const service = useService({ env: { ALLOW_PERIOD_MISMATCH: "true" } })

const capital: Array<Entry> = [["51", "80", 100]]
const rows = posted(capital)
const codes = (findings) => findings.map(({ code }) => code)

it("follows an entity across the board, from missing to confirmed", async () => {
  const group = await openPair(service.admin, capital)
  const row = async () => (await group.read("readiness")).board[1]
  expect((await row()).company.status).toBe("missing")
  expect((await group.verify()).body).toMatchObject({
    status: 409,
    code: "VERSION_NOT_READY",
    blockers: [{ code: "COMPANY_DOCUMENT_MISSING", legal_entity_ids: [group.lime.id] }]
  })

  const fields = { legal_entity_id: group.lime.id, consolidation_id: group.consolidationId }
  const file = await settled(service.admin, (await ok(uploadFile(service.admin, "%PDF-1.4", fields))).id)
  expect(await row()).toMatchObject({
    company: { status: "error", file_id: file.id },
    unread_files: [{ error_code: "UNSUPPORTED_FORMAT" }]
  })

  const ids = await group.upload(group.lime, { rows: posted([["41", "60.01", 5]]) })
  expect((await row()).company).toMatchObject({ status: "recognized", document_id: ids[0] })
  await group.confirm(ids)
  expect(await row()).toMatchObject({
    company: { status: "confirmed" },
    accounts: [{ account_code: "60", status: "missing" }]
  })
  await group.waiveAll()
  expect((await ok(group.verify())).status).toBe("VERIFIED")
})

it("blocks on debit against credit, which nobody can waive", async () => {
  const group = await openPair(service.admin, capital)
  const [document_id] = await group.add(group.lime, { rows: [{ account: "51", turnover_debit: "1.00" }] })
  const code = "DEBIT_DIFFERS_FROM_CREDIT"
  expect((await group.read("readiness")).blockers).toMatchObject([{ code, debit: "1.00", credit: "0.00" }])
  expect((await service.admin.post(`${group.path}/waivers`, { code, document_id, reason: "Please" })).status).toBe(422)
})

it.each([
  ["OTHER_COMPANY_PRINTED", { company: "АО «Липа»" }],
  ["OTHER_DATES_PRINTED", { period: "Июль 2025 г." }],
  ["COMPANY_REPORT_FILTERED", { filter: "Подразделение Равно Склад" }],
  [
    "SUMS_FAIL",
    {
      rows: [
        { ...rows[0]!, closing_debit: "90.00" },
        { ...rows[1]!, closing_credit: "90.00" }
      ]
    }
  ]
])("blocks on %s until someone waives it with a reason", async (code, fault) => {
  const { admin } = service
  const group = await openPair(admin, capital)
  const [document_id] = await group.upload(group.lime, { rows, ...fault })
  await ok(admin.patch(`/documents/${document_id}/osv-header`, Q3))
  await group.confirm([document_id!])
  expect((await group.verify()).body.blockers).toMatchObject([{ code, document_ids: [document_id] }])

  const waive = (reason: string) => admin.post(`${group.path}/waivers`, { code, document_id, reason })
  expect((await waive(" ")).status).toBe(422)
  const waiver = await ok(waive("Checked in 1C"))
  expect((await waive("Again")).body.code).toBe("NOTHING_TO_WAIVE")
  expect(await group.read("readiness")).toMatchObject({
    ready: true,
    blockers: [],
    waived: [{ waiver, blocker: { code } }]
  })

  await ok(admin.delete(`${group.path}/waivers/${waiver.id}`))
  expect((await group.verify()).status).toBe(409)
  expect((await ok(admin.get(`/audit-events?object_id=${waiver.id}`))).items).toMatchObject([
    { action: "WAIVER_DELETE" },
    { action: "WAIVER_CREATE", after_value: { reason: "Checked in 1C" } }
  ])
  await ok(waive("Checked again"))
  await ok(group.verify())
})

it("waives nothing in advance, and drops the blocker once the printed name is an alias", async () => {
  const group = await openPair(service.admin, capital)
  const [document_id] = await group.add(group.lime, { rows, company: "Липа Трейд" })
  const early = await service.admin.post(`${group.path}/waivers`, { code: "SUMS_FAIL", document_id, reason: "In case" })
  expect(early.body.code).toBe("NOTHING_TO_WAIVE")
  await ok(service.admin.patch(`/legal-entities/${group.lime.id}`, { aliases: ["Липа Трейд"] }))
  expect((await group.read("readiness")).blockers).toEqual([])
})

it("blocks on missing detail and another period, and warns of detail that differs or is filtered", async () => {
  const group = await openPair(service.admin, capital, [
    ["41", "60.01", 100],
    ["58.01", "75.01", 5]
  ])
  const detail = (amount: number) => ({ account: "60", rows: posted([["41", "60.01 Поставщик", amount]]) })
  const [missing, ...others] = (await group.read("readiness")).blockers
  expect(others).toEqual([])
  expect(missing).toMatchObject({
    code: "ACCOUNT_DOCUMENT_MISSING",
    account_codes: ["58", "60", "75"],
    subaccounts: ["58.01", "60.01", "75.01"],
    message: expect.stringContaining("«По субсчетам»"),
    waive_with: { code: "ACCOUNT_DOCUMENT_MISSING", legal_entity_ids: [group.lime.id] }
  })
  const waivers = `${group.path}/waivers`
  expect((await service.admin.post(waivers, { code: missing.code, reason: "Of nobody" })).status).toBe(422)
  expect(await ok(service.admin.post(waivers, { ...missing.waive_with, reason: "Outsiders" }))).toMatchObject({
    document_id: null,
    legal_entity_ids: [group.lime.id]
  })

  await group.add(group.lime, { ...detail(70), filter: "Контрагент Равно Поставщик" })
  const filtered = await group.read("readiness")
  expect(filtered).toMatchObject({ ready: true, waived: [{ blocker: { account_codes: ["58", "75"] } }] })
  expect(codes(filtered.warnings)).toEqual(["ACCOUNT_REPORT_FILTERED", "ACCOUNT_DIFFERS_FROM_COMPANY"])
  await group.add(group.lime, detail(100))
  expect((await group.read("readiness")).warnings).toEqual([])

  await group.add(group.cedar, { account: "51", rows, period: "2 квартал 2025 г." })
  expect((await group.verify()).body.blockers).toMatchObject([{ code: "OTHER_PERIOD_BOUND", date_from: "2025-04-01" }])
  await group.waiveAll()
  await ok(group.verify())
})

it("blocks on accounts that cannot be read or have no line, and asks a lone entity for no detail", async () => {
  const entity = await addEntity(service.admin)
  const version = await openVersion(service.admin, [entity])
  await version.add(entity, {
    rows: posted([
      ["62.01", "90", 100],
      ["79.02", "80", 5],
      ["000", "80", 7, "opening"]
    ])
  })
  const { blockers, warnings } = await version.read("readiness")
  expect(blockers).toMatchObject([
    { code: "SUBACCOUNTS_NEEDED", account_codes: ["90"] },
    { code: "ACCOUNT_UNMAPPED", account_codes: ["000", "79.02"] }
  ])
  expect(warnings.map(({ sign }) => sign)).toEqual(["result_not_closed", "opening_balances_unfinished"])
})

it("blocks on a sale until it is reviewed, and warns that the buyer booked less of it", async () => {
  const sale: Array<Entry> = [
    ["62.01 Липа", "90.01", 1000],
    ["51", "62.01 Липа", 1000],
    ["90.09", "99", 1000]
  ]
  const purchase: Array<Entry> = [
    ["51", "80", 5000],
    ["90.02", "60.01 Кедр", 700],
    ["60.01 Кедр", "51", 700],
    ["99", "90.09", 700],
    ["08.04", "76.07.1 Кедр", 40]
  ]
  const group = await openPair(service.admin, sale, purchase)
  const { blockers, warnings } = await group.read("readiness")
  expect(blockers).toMatchObject([{ code: "ENTRY_NOT_REVIEWED", kind: "sales", amount: "1000.00" }])
  expect(warnings).toMatchObject([
    { code: "INTERCOMPANY_NEEDS_ADJUSTMENT", kind: "lease", amount: "40.00" },
    { code: "INTERCOMPANY_MISMATCH", differences: [{ stage: "turnover", amounts: ["1000.00", "700.00"] }] },
    { code: "ENTRY_EXCEEDS_LINE", line: "2120" }
  ])
  await group.acceptEntries()
  expect((await group.read("readiness")).ready).toBe(true)
})

it("waives only the accounts that the blocker named, and blocks again when a later file brings another", async () => {
  const entity = await addEntity(service.admin)
  const version = await openVersion(service.admin, [entity])
  const bring = (...accounts: Array<string>) =>
    version.add(entity, { rows: posted([...capital, ...accounts.map((account): Entry => [account, "80", 5])]) })
  const blockers = async () => (await version.read("readiness")).blockers
  await bring("79.01")
  await version.waiveAll()
  await bring("79.01", "79.02")
  expect(await blockers()).toMatchObject([{ code: "ACCOUNT_UNMAPPED", account_codes: ["79.01", "79.02"] }])
  await version.waiveAll()
  expect((await version.read("waivers")).items).toMatchObject([{ account_codes: ["79.01", "79.02"] }])
  await bring("79.02")
  expect(await blockers()).toEqual([])
})

it("blocks while dividends within the group may hide in detail without subaccounts", async () => {
  const group = await openPair(
    service.admin,
    [...capital, ["76.03 Липа", "91.01", 30]],
    [...capital, ["84", "75 Кедр", 30]]
  )
  expect((await group.verify()).body.blockers).toMatchObject([
    { code: "DETAIL_WITHOUT_SUBACCOUNTS", account_codes: ["75"], legal_entity_ids: [group.lime.id] }
  ])
  await group.waiveAll()
  await ok(group.verify())
})

it("only warns of a loan without subaccounts, whose interest would leave profit as it is", async () => {
  const group = await openPair(
    service.admin,
    [...capital, ["58.03 Липа", "51", 30]],
    [...capital, ["51", "66 Кедр", 30]]
  )
  const { blockers, warnings } = await group.read("readiness")
  expect(blockers).toEqual([])
  expect(warnings.filter(({ code }) => code === "INTEREST_NOT_SEPARATED")).toMatchObject([
    { account_codes: ["66"], legal_entity_ids: [group.lime.id] }
  ])
})

it("warns of sales that were accepted with no profit in stock, until one is typed", async () => {
  const group = await openPair(service.admin, [["62.01 Липа", "90.01", 1000]], [["41", "60.01 Кедр", 1000]])
  const warned = async () =>
    (await group.read("readiness")).warnings.filter(({ code }) => code === "STOCK_PROFIT_NOT_ENTERED")
  expect(await warned()).toEqual([])
  await group.acceptEntries()
  const [warning] = await warned()
  expect(warning).toMatchObject({ buyer_stock: "1000.00", legal_entity_ids: [group.cedar.id, group.lime.id] })
  await ok(service.admin.patch(`${group.path}/group-entries/${warning.entry_id}`, { closing_stock_profit: "0.00" }))
  expect(await warned()).toEqual([])
})

it("warns that a Belarusian company's investments and dividends get no entries", async () => {
  const owner = await addEntity(service.admin, { chart: "BY", currency: "RUB" })
  const version = await openVersion(service.admin, [owner, await addEntity(service.admin)])
  await version.add(owner, { rows: posted([...capital, ["06", "51", 40], ["84", "75", 10]]) })
  const { warnings } = await version.read("readiness")
  expect(warnings.filter(({ code }) => code === "ENTRIES_NOT_PROPOSED")).toMatchObject([
    { account_codes: ["06", "75"] }
  ])
})

it("compares opening balances with the period before, as deep as both print", async () => {
  const group = await openPair(service.admin, capital, [
    ["51", "80", 90, "opening"],
    ["10.01", "80", 15, "opening"]
  ])
  expect((await group.read("readiness")).warnings).toEqual([])
  const before = await openVersion(service.admin, [group.lime], { ...Q3, period_quarter: "Q2", is_cumulative: true })
  await before.add(group.lime, {
    period: "1 полугодие 2025 г.",
    rows: posted([
      ["51", "80", 100],
      ["10", "80", 15]
    ])
  })
  expect((await group.read("readiness")).warnings).toMatchObject([
    {
      code: "OPENING_DIFFERS_FROM_PREVIOUS",
      accounts: [
        { account_code: "51", previous_closing: "100.00", opening: "90.00" },
        { account_code: "80", previous_closing: "-115.00", opening: "-105.00" }
      ]
    }
  ])
})
