import { Effect } from "effect"
import { beforeAll, expect, it } from "vitest"
import { portalFile } from "../../../../src/demo/wb/portal/file.ts"
import { weekOf } from "../../../../src/domain/calendar.ts"
import { addEntity, ok } from "../../../harness/client.ts"
import { allReports, openVersion, posted, type Entry, type OpenVersion } from "../../../harness/group.ts"
import { quietWeeks, sale, useWildberries } from "../../../harness/wildberries.ts"

const { service, connect } = useWildberries()

const QUARTER = { date_from: "2025-07-01", date_to: "2025-09-30" }
const revenue = { name: "Revenue", field: "sales", accounts: ["90.01"], side: "credit", buyouts: "exclude" }
const shared = { ...revenue, comparison: "at_least" }

// Powers of two, so that each sum has one explanation. By end date the quarter has 63, and by day 126.
const sales = [
  { rrDate: "2025-06-30", retailAmount: "1" },
  { rrDate: "2025-07-01", retailAmount: "2" },
  { rrDate: "2025-07-15", retailAmount: "4" },
  { rrDate: "2025-08-05", retailAmount: "8" },
  { rrDate: "2025-08-06", retailAmount: "16", reportId: 7 },
  { rrDate: "2025-09-02", retailAmount: "32" },
  { rrDate: "2025-09-30", retailAmount: "64" },
  { rrDate: "2025-10-01", retailAmount: "128" },
  { rrDate: "2025-09-03", retailAmount: "512", reportId: 8, reportType: 2 }
].map((fields, index) => sale(index + 1, { ...fields, forPay: "0.5" }))
const lines = [...sales, ...quietWeeks(QUARTER)]

let seller: { id: string; name: string }
beforeAll(async () => {
  const shop = await connect({ lines })
  await shop.run(QUARTER)
  seller = await ok(service.admin.get(`/legal-entities/${shop.entityId}`))
})

let version: OpenVersion
const wbWarnings = async () => (await version.read("readiness")).warnings.filter(({ code }) => code.startsWith("WB_"))

const compare = async (entries: Array<Entry>, rules?: Array<object>, entity = seller) => {
  const path = `/legal-entities/${entity.id}/wb-rules`
  await ok(rules === undefined ? service.admin.delete(path) : service.admin.put(path, { rules }))
  version = await openVersion(service.admin, [entity])
  if (entries.length > 0) await version.add(entity, ...allReports(posted(entries)))
  return (await version.read("wb-reconciliation")).rows
}

const sold = (amount: number): Array<Entry> => [["62.01", "90.01.1", amount]]

it("counts reports whole by their end date, with the buy-outs", async () => {
  const [row] = await compare(sold(575))
  expect(row).toMatchObject({ status: "matched", wb: "575.00", books: "575.00", buyouts: "512.00", likely_causes: [] })
  expect(row.reports.map((report) => report.amount)).toEqual(["3.00", "4.00", "16.00", "8.00", "32.00", "512.00"])
  expect(row.lines).toMatchObject([{ account_code: "90.01.1" }])
})

it("counts by day if the rule says so", async () => {
  const [row] = await compare(sold(126), [{ ...revenue, count_by: "day" }])
  expect(row).toMatchObject({ status: "matched", wb: "126.00", buyouts: "512.00" })
})

it("compares any figure of a report", async () => {
  const rules = ["commission", "payout"].map((field) => ({ ...revenue, field }))
  expect((await compare(sold(1), rules)).map((row) => row.wb)).toEqual(["60.00", "3.00"])
})

it("asks once whether a surplus comes from other channels, and keeps the answer", async () => {
  const answer = (is_only_channel) =>
    ok(service.admin.patch(`/legal-entities/${seller.id}/wb-rules`, { is_only_channel }))
  expect((await compare(sold(1000)))[0]).toMatchObject({ status: "not_proven", difference: "-425.00" })
  expect(await wbWarnings()).toMatchObject([{ code: "WB_NOT_PROVEN", is_only_channel: null }])
  await answer(false)
  expect(await wbWarnings()).toMatchObject([{ code: "WB_NOT_PROVEN", is_only_channel: false }])
  await answer(true)
  expect((await compare(sold(1000)))[0]).toMatchObject({ status: "mismatched", is_only_channel: true })
  expect(await wbWarnings()).toMatchObject([{ code: "WB_DIFFERS_FROM_BOOKS" }])
  await answer(null)
  expect((await compare(sold(1000), [revenue]))[0].status).toBe("mismatched")
})

const toOthers = (amount: number): Entry => ["62.01 Озон", "90.01", amount]
const toWb = (amount: number, account = "76.09"): Entry => [`${account} РВБ ООО`, "90.01", amount]

it.each<[string, Array<Entry>, string, Array<string>]>([
  ["right books", [toWb(63), toWb(512, "62.01"), toOthers(9000)], "matched", []],
  ["an offset of fees", [toWb(575), ["76.05 РВБ ООО", "76.09 РВБ ООО", 77], toOthers(9000)], "matched", []],
  ["a missed week", [toWb(571), toOthers(9000)], "mismatched", ["REPORT_NOT_POSTED"]],
  ["a missed week that other sales make up for", [toWb(571), toOthers(4)], "mismatched", ["REPORT_NOT_POSTED"]],
  ["a wrong amount", [toWb(300), toOthers(9000)], "mismatched", []],
  ["buy-outs on an account with no detail", [toWb(63), ...sold(9512)], "not_proven", []]
])("judges %s by the turnover with Wildberries, whatever the other channels", async (_, entries, status, causes) => {
  const [row] = await compare(entries)
  expect([row.status, row.likely_causes.map(({ code }) => code)]).toEqual([status, causes])
  expect(await wbWarnings()).toHaveLength(status === "matched" ? 0 : 1)
})

it("warns where the books have no revenue at all", async () => {
  await compare([["51", "80", 1]])
  expect(await wbWarnings()).toMatchObject([{ code: "WB_NOT_COMPARED", missing: [{ code: "ACCOUNT_NOT_IN_BOOKS" }] }])
})

it.each([
  [59, "REPORT_NOT_POSTED", ["2025-07-14"]],
  [67, "REPORT_POSTED_TWICE", ["2025-07-14"]],
  [39, "WEEK_NOT_POSTED", ["2025-08-04", "2025-08-04"]],
  [87, "WEEK_POSTED_TWICE", ["2025-08-04", "2025-08-04"]],
  [126, "PERIOD_EDGES", ["2025-06-30", "2025-09-29"]],
  [252, "PERIOD_EDGES", ["2025-06-30", "2025-09-29"]],
  [255, "PERIOD_EDGES", ["2025-09-29"]],
  [575, "BUYOUTS_POSTED", ["2025-09-01"]]
])("explains books of %i by %s", async (amount, code, weeks) => {
  const [row] = await compare(sold(amount), [shared])
  expect(row.likely_causes.map((cause) => [cause.code, cause.reports.map(({ week }) => week)])).toEqual([[code, weeks]])
})

it("reads settlements with Wildberries alone, and only informs until the subaccount is chosen", async () => {
  const entries: Array<Entry> = [
    ['76.09 ООО "Вайлдберриз"', "90.01", 23],
    ["76.09 РВБ ООО", "90.01", 40],
    ["76.АВ РВБ ООО", "68.02", 9],
    ["62.01 Озон", "90.01", 500]
  ]
  const [, row] = await compare(entries)
  expect(row).toMatchObject({ status: "informational", books: "63.00", difference: "512.00" })
  const [chosen] = await compare(entries, [
    { ...row.rule, accounts: ["76.09"], comparison: "exact", buyouts: "exclude" }
  ])
  expect(chosen.status).toBe("matched")
})

it.each([
  [[], 0, "COMPANY_DOCUMENT_NEEDED", []],
  [[["62.01", "90", 63]], 0, "SUBACCOUNTS_NEEDED", ["90.01"]],
  [sold(63), 1, "ACCOUNT_DOCUMENT_NEEDED", ["62"]],
  [[["51", "80", 1]], 0, "ACCOUNT_NOT_IN_BOOKS", ["90.01"]],
  [[["51", "80", 1]], 1, "ACCOUNT_NOT_IN_BOOKS", ["62", "76"]],
  [[["62.01 Озон", "90.01", 1]], 1, "COUNTERPARTY_NOT_IN_BOOKS", ["62", "76"]]
])("shows no difference where the books lack data (%#)", async (entries, index, code, account_codes) => {
  const row = (await compare(entries as Array<Entry>))[index]
  expect(row).toMatchObject({
    status: "no_data",
    wb: "575.00",
    books: null,
    difference: null,
    missing: [{ code, account_codes }]
  })
})

it("names the weeks to import", async () => {
  const shop = await connect({ lines })
  const entity = { ...seller, id: shop.entityId }
  expect((await compare(sold(63), undefined, entity))[0].missing[0].weeks).toHaveLength(13)
  await shop.run({ ...QUARTER, date_to: "2025-09-14" })
  expect((await compare(sold(63), undefined, entity))[0]).toMatchObject({
    status: "no_data",
    wb: null,
    difference: null,
    missing: [{ code: "WB_WEEKS_NEEDED", wb_account_id: shop.id, weeks: ["2025-09-15", "2025-09-22"] }]
  })
})

it("does not take a week that Wildberries answered empty for a week with no sales", async () => {
  const shop = await connect({ lines: lines.filter((line) => line["dateFrom"] !== "2025-07-14") })
  await shop.run(QUARTER)
  expect((await compare(sold(63), undefined, { ...seller, id: shop.entityId }))[0]).toMatchObject({
    status: "no_data",
    wb: null,
    difference: null,
    missing: [{ code: "WB_WEEKS_EMPTY", weeks: ["2025-07-14"] }]
  })
})

it("compares the quarter in which a shop began to sell", async () => {
  const shop = await connect({ lines: lines.filter((line) => String(line["dateFrom"]) >= "2025-08-04") })
  await shop.run(QUARTER)
  const [row] = await compare(sold(568), undefined, { ...seller, id: shop.entityId })
  expect(row).toMatchObject({ status: "matched", wb: "568.00", missing: [] })
})

it("shows no difference for weeks that have not ended", async () => {
  const period = { period_year: 2100, period_quarter: "Q1", is_cumulative: false }
  const rules = [revenue, { ...revenue, count_by: "day" }]
  await ok(service.admin.put(`/legal-entities/${seller.id}/wb-rules`, { rules }))
  const { rows } = await (await openVersion(service.admin, [seller], period)).read("wb-reconciliation")
  expect(rows.map(({ wb, missing: [{ code, weeks }] }) => [wb, code, weeks.at(-1)])).toEqual([
    [null, "WB_WEEKS_UNFINISHED", weekOf("2100-03-24")],
    [null, "WB_WEEKS_UNFINISHED", weekOf("2100-03-31")]
  ])
})

const settlements = { ...revenue, accounts: ["62", "76"], side: "debit", counterparties: ["РВБ"] }

it("passes no verdict on settlements while one of the rule's accounts has no detail", async () => {
  const entries: Array<Entry> = [
    ["62.01 РВБ", "90.01", 23],
    ["76.09", "90.01", 40]
  ]
  expect(await compare(entries, [settlements, { ...settlements, comparison: "inform" }])).toMatchObject([
    { status: "no_data", difference: null, missing: [{ code: "ACCOUNT_DOCUMENT_NEEDED", account_codes: ["76"] }] },
    { status: "informational", books: "23.00" }
  ])
})

it("does not read an account's report that has no counterparties as no settlements", async () => {
  await ok(service.admin.put(`/legal-entities/${seller.id}/wb-rules`, { rules: [settlements] }))
  version = await openVersion(service.admin, [seller])
  const rows = posted(sold(63))
  await version.add(seller, { rows }, { rows, account: "62" })
  expect((await version.read("wb-reconciliation")).rows).toMatchObject([
    { status: "no_data", books: null, missing: [{ code: "ACCOUNT_DOCUMENT_NEEDED", account_codes: ["62"] }] }
  ])
})

it("counts a week that came as a portal file, and says that it is unconfirmed", async () => {
  const shop = await connect({ lines })
  await shop.run({ ...QUARTER, date_from: "2025-07-07" })
  const file = await Effect.runPromise(portalFile(lines.slice(0, 2)))
  const path = `/wb/accounts/${shop.id}/report-files`
  await shop.ended(await ok(service.admin.upload(path, "report.xlsx", file, { date_from: "2025-06-30" })))
  const rules = [revenue, { ...revenue, count_by: "day" }]
  expect(await compare(sold(63), rules, { ...seller, id: shop.entityId })).toMatchObject([
    { status: "matched", wb: "63.00", unconfirmed_weeks: ["2025-06-30"] },
    { wb: "126.00" }
  ])
})

it("does not compare amounts in different currencies, nor guess rules for another chart", async () => {
  const shop = await connect({ lines })
  await shop.run(QUARTER)
  const entity = await ok(service.admin.patch(`/legal-entities/${shop.entityId}`, { chart: "BY", currency: "BYN" }))
  version = await openVersion(service.admin, [entity, await addEntity(service.admin, { chart: "BY" })])
  expect(await version.read("wb-reconciliation")).toMatchObject({ rows: [], entities_without_rules: [entity.id] })
  expect((await compare(sold(63), [revenue], entity))[0].missing).toMatchObject([{ code: "WB_CURRENCY_DIFFERS" }])
})

it("lets only the entity's editors change its rules, and audits that", async () => {
  const { id } = await addEntity(service.admin)
  const put = async (role: string, ids: Array<string>) =>
    (await (await service.addUser(role, ids)).put(`/legal-entities/${id}/wb-rules`, { rules: [revenue] })).status
  expect([await put("accountant", []), await put("viewer", [id]), await put("accountant", [id])]).toEqual([
    404, 403, 200
  ])
  expect((await ok(service.admin.get(`/audit-events?object_id=${id}&action=WB_RULES_UPDATE`))).items).toHaveLength(1)
})
