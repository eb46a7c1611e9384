// A Russian owner of 75% of a Kazakh company, over two runs of months. Every expected figure is worked out by hand.
import { expect, it } from "vitest"
import { trialBalanceFile } from "../../../../src/demo/trial-balance/file.ts"
import { addEntity, ok } from "../../../harness/client.ts"
import { recognized } from "../../../harness/files.ts"
import { acceptEntries, allReports, type Entry, figuresOf, openVersion, posted } from "../../../harness/group.ts"
import { useService } from "../../../harness/service.ts"

const service = useService()

const asOpening = (entries: Array<Entry>) =>
  entries.map(([debit, credit, amount]): Entry => [debit, credit, amount, "opening"])
const flowsOf = ({ cash_flow }) => Object.fromEntries(cash_flow.map(({ line, amount }) => [line, amount]))

const RUSSIAN_SPRING: Array<Entry> = [
  ["51", "80", 1_000_000, "opening"],
  ["51", "84", 5_800_000, "opening"],
  ["58.01 ТОО «Арча»", "51", 1_800_000, "opening"],
  ["58.03 ТОО «Арча»", "51", 900_000],
  ["76.09 ТОО «Арча»", "91.01", 38_000],
  ["62.01 ТОО «Арча»", "90.01", 1_900_000],
  ["51", "62.01 ТОО «Арча»", 1_900_000],
  ["90.02", "51", 1_400_000]
]

const KAZAKH_SPRING: Array<Entry> = [
  ["1030", "5030", 10e6, "opening"],
  ["1030", "5620", 6e6, "opening"],
  ["2410", "1030", 12e6, "opening"],
  ["1030", "2420", 2e6, "opening"],
  ["1030", "3010 ООО «Кедр»", 4_500_000],
  ["7430", "3010 ООО «Кедр»", 500_000],
  ["7310", "3050 ООО «Кедр»", 200_000],
  ["1330", "3310 ООО «Кедр»", 10e6],
  ["3310 ООО «Кедр»", "1030", 10e6],
  ["1030", "6010", 12e6],
  ["7010", "1330", 8e6],
  ["7210", "2420", 1e6]
]

const RUSSIAN_SUMMER: Array<Entry> = [...asOpening(RUSSIAN_SPRING), ["51", "91.01", 127_500]]

const KAZAKH_SUMMER: Array<Entry> = [
  ...asOpening(KAZAKH_SPRING),
  ["1030", "6010", 3e6],
  ["7010", "1330", 2e6],
  ["7210", "2420", 1e6],
  ["7430", "3010 ООО «Кедр»", 625_000],
  ["1030", "3010 АО «Банк»", 2e6],
  ["5620", "3040 ООО «Кедр»", 750_000],
  ["5620", "3040 ТОО «Саксаул»", 250_000],
  ["3040 ООО «Кедр»", "1030", 750_000],
  ["3040 ТОО «Саксаул»", "1030", 250_000]
]

const reportsOf = (entries: Array<Entry>, period: string) =>
  allReports(posted(entries)).map((report) => ({ ...report, period }))

it("translates a partly owned subsidiary, and carries it into the next months", async () => {
  const { admin } = service
  const cedar = await addEntity(admin, { name: "ООО «Кедр»" })
  const juniper = await addEntity(admin, { name: "ТОО «Арча»", chart: "KZ" })
  const spring = await openVersion(admin, [cedar, juniper], { date_from: "2025-01-01", date_to: "2025-04-30" })
  await spring.add(cedar, ...reportsOf(RUSSIAN_SPRING, "Январь 2025 г. - Апрель 2025 г."))
  await spring.add(juniper, ...reportsOf(KAZAKH_SPRING, "Январь 2025 г. - Апрель 2025 г."))
  await ok(admin.put(`${spring.path}/rates/KZT`, { units: 100, opening: "20", average: "19", closing: "18" }))
  const [sales, , investment] = (await spring.read("group-entries")).items
  await ok(admin.patch(`${spring.path}/group-entries/${sales.id}`, { closing_stock_profit: "100000.00" }))
  await ok(admin.patch(`${spring.path}/group-entries/${investment.id}`, { share: "75" }))
  await ok(spring.verify())

  // Арча ends with 18.3m tenge, or 3,294,000, against 3,200,000 at the start and 437,000 of profit.
  const first = await spring.read("statements")
  expect(figuresOf(first)).toMatchObject({
    opening: { 1105: "300000.00", 1370: "6700000.00", NCI: "800000.00" },
    closing: { 1210: "260000.00", IC_ASSET: "2000.00", 1370: "7465750.00", FX: "-257250.00", NCI: "823500.00" },
    period: { 2110: "2280000.00", 2330: "0.00", 2400: "875000.00", "2400_NCI": "109250.00" }
  })
  expect(flowsOf(first)).toMatchObject({ 4100: "835000.00", 4200: "0.00", 4300: "0.00", 4490: "-185000.00" })

  const summer = await ok(admin.post(`${spring.path}/next-period`, {}))
  const path = `/consolidations/versions/${summer.id}`
  for (const [entity, entries] of [
    [cedar, RUSSIAN_SUMMER],
    [juniper, KAZAKH_SUMMER]
  ]) {
    const reports = reportsOf(entries, "Май 2025 г. - Август 2025 г.")
    const bytes = trialBalanceFile(reports.map((one) => ({ company: entity.name, rows: [], ...one })))
    await recognized(admin, bytes, { legal_entity_id: entity.id, consolidation_id: summer.consolidation_id })
  }
  expect((await ok(admin.post(`${path}/waiting-documents/confirm`))).waiting).toEqual([])
  await ok(admin.put(`${path}/rates/KZT`, { units: 100, average: "17", closing: "16" }))
  await acceptEntries(admin, path)

  // It loses 106,250, pays out 170,000, and ends with 16.675m tenge, or 2,668,000.
  const second = await ok(admin.get(`${path}/statements?compare_with=${spring.id}`))
  expect(figuresOf(second)).toMatchObject({
    closing: { 1105: "300000.00", 1310: "1000000.00", 1370: "7486062.50", FX: "-519562.50", NCI: "667000.00" },
    period: { 2340: "0.00", 2400: "-6250.00", "2400_NCI": "-26562.50" }
  })
  expect(flowsOf(second)).toMatchObject({ 4100: "510000.00", 4200: "0.00", 4300: "297500.00", 4490: "-290000.00" })
  expect(second.comparison.cash_flow.at(-1).period).toEqual({
    amount: "517500.00",
    other: "650000.00",
    change: "-132500.00"
  })
  const { warnings } = await ok(admin.get(`${path}/readiness`))
  expect(warnings.map(({ code }) => code)).not.toContain("OPENING_DIFFERS_FROM_PREVIOUS")
})
