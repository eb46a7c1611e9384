import { expect, test } from "vitest"
import { dailyFileName } from "../../../../src/demo/wb/portal/file.ts"
import { acceptanceRow, chargeRow, reportLine, storageRow } from "../../../../src/demo/wb/rows.ts"
import type { GivenRows, Row } from "../../../../src/demo/wb/seller.ts"
import { warningsOn } from "../../../../src/domain/wb/profit/warnings.ts"
import { ok } from "../../../harness/client.ts"
import { openAccount, storage } from "../../../harness/profit.ts"
import { sale, useWildberries, WEEK } from "../../../harness/wildberries.ts"

const wildberries = useWildberries()

const PROMOTION = "Оказание услуг «WB Продвижение»"

const deduction = (rrdId: number, amount: string, bonusTypeName = PROMOTION, rrDate = "2025-09-07") =>
  reportLine({
    rrdId,
    rrDate,
    saleDt: `${rrDate}T09:00:00Z`,
    sellerOperName: "Удержание",
    bonusTypeName,
    deduction: amount
  })

const acceptance = (rrdId: number, paidAcceptance: string, giId: number) =>
  reportLine({ rrdId, rrDate: "2025-09-04", sellerOperName: "Платная приемка", paidAcceptance, giId })

const campaign = (advertId: number, day: string, spend: Record<number, number>) => ({
  advertId,
  status: 9,
  days: Object.entries(spend).map(([nmId, sum]) => ({ day, nmId: Number(nmId), views: 5, clicks: 1, orders: 0, sum }))
})

const charge = (advertId: number, day: string, updSum: number, paymentType = "Баланс") =>
  chargeRow({ advertId, updTime: `${day}T23:00:00+03:00`, updSum, paymentType })

const byArticle = ({ items }, figure: string) => Object.fromEntries(items.map((row) => [row.nm_id, row[figure]]))

const imported = async (rows: GivenRows) => {
  const account = await openAccount(wildberries, rows)
  await account.run()
  return account
}

test("an article that only looks profitable loses money after its advertising", async () => {
  const lines = [sale(1), storage(2, "7"), deduction(3, "95")]
  const account = await openAccount(wildberries, {
    campaigns: [campaign(7, "2025-09-02", { 501: 96 })],
    charges: [charge(7, "2025-09-02", 95)]
  })
  await account.upload(lines)
  await account.setCosts({ nm_id: "501", unit_cost: "30" })
  expect(await account.articles()).toMatchObject({
    items: [{ profit: "50.00", profit_lacks: ["advertising", "storage"] }, { profit: "-102.00" }],
    unshared: [
      { figure: "advertising", amount: "95.00", reason: "not_imported", import_kind: "adverts" },
      { figure: "storage", amount: "7.00", reason: "not_imported", import_kind: "storage" }
    ]
  })

  await account.run({ ...WEEK, kind: "adverts" })
  expect(await account.articles()).toMatchObject({
    items: [
      { advertising: "95.00", deductions: "95.00", payout: "-15.00", profit: "-45.00", profit_lacks: ["storage"] },
      { nm_id: "0", advertising: "0.00", storage: "7.00", profit: "-7.00" }
    ],
    unshared: [{ figure: "storage" }],
    losing: { rows: 1, loss: "45.00" }
  })
})

const adverts = {
  campaigns: [campaign(7, "2025-09-02", { 501: 76.5, 502: 25.5 }), campaign(8, "2025-09-03", { 502: 10, 503: 20 })],
  charges: [
    charge(7, "2025-09-02", 100),
    charge(7, "2025-09-02", 500, "Бонусы"),
    charge(7, "2025-09-05", 60),
    charge(8, "2025-09-03", 10, "Счёт")
  ]
}

test.each([
  ["less than the charges scales the shares down", "80", { 501: "37.50", 502: "12.50", 503: "0.00", 0: "41.00" }],
  ["more than the charges leaves the shares", "200", { 501: "75.00", 502: "25.00", 503: "0.00", 0: "111.00" }]
])("a deduction of %s", async (_, amount, expected) => {
  const lines = [sale(1), deduction(2, amount), deduction(3, "11", "Оказание услуг «WB Медиа»")]
  const page = await (await imported({ ...adverts, lines })).articles()
  expect(byArticle(page, "advertising")).toEqual(expected)
  expect(byArticle(page, "prepaid_advertising")).toEqual({ 501: "0.00", 502: "3.33", 503: "6.67", 0: "0.00" })
  expect(page.unshared).toMatchObject([{ figure: "advertising", amount: expected[0], reason: "no_detail" }])
})

const stored = (nmId: number, warehousePrice: number, date = "2025-09-01") => storageRow({ date, nmId, warehousePrice })
const accepted = (incomeId: number, nmID: number, total: number, shkCreateDate = "2025-09-03") =>
  acceptanceRow({ shkCreateDate, incomeId, nmID, total })

const everything = {
  report: [
    sale(1, { techSize: "S", quantity: 3 }),
    sale(2, { techSize: "M" }),
    storage(3, "30", "2025-09-02"),
    storage(4, "10"),
    deduction(5, "160"),
    acceptance(6, "90", 41),
    acceptance(7, "14", 0)
  ],
  storage: { storage: [stored(501, 2), stored(501, 2), stored(501, -1), stored(502, 1, "2025-09-06")] },
  // The first supply came a week before the line that charges it.
  acceptance: {
    acceptance: [accepted(41, 501, 10, "2025-08-29"), accepted(41, 502, 20, "2025-08-29"), accepted(42, 503, 5)]
  },
  adverts
}

test.each([
  [["report", "adverts", "storage", "acceptance"]],
  [["acceptance", "storage", "adverts", "report"]],
  [["storage", "report", "acceptance", "adverts"]]
] as const)("the shares are the same when %j arrive in turn", async (order) => {
  const account = await openAccount(wildberries, { ...adverts, ...everything.storage, ...everything.acceptance })
  for (const kind of order) {
    if (kind === "report") await account.upload(everything.report)
    else await account.run({ ...WEEK, date_from: "2025-08-25", kind })
  }
  for (const range of [WEEK, { date_from: "2025-09-01", date_to: "2025-09-30" }]) {
    const page = await account.articles(range)
    expect(byArticle(page, "advertising")).toEqual({ 501: "75.00", 502: "25.00", 503: "0.00", 0: "60.00" })
    expect(byArticle(page, "storage")).toEqual({ 501: "30.00", 502: "10.00", 503: "0.00", 0: "0.00" })
    expect(byArticle(page, "acceptance")).toEqual({ 501: "30.00", 502: "60.00", 503: "14.00", 0: "0.00" })
  }
})

test("shares lie on the days of their lines, follow the sizes sold, and go with their report", async () => {
  const account = await openAccount(wildberries, everything.storage)
  await account.upload(everything.report)
  await account.run({ ...WEEK, kind: "storage" })
  expect(byArticle(await account.articles({ date_from: "2025-09-07" }), "storage")).toEqual({
    501: "7.50",
    502: "2.50",
    0: "0.00"
  })
  expect((await account.articles({ group_by: "size", sort: "storage" })).items).toMatchObject([
    { tech_size: "S", storage: "22.50" },
    { tech_size: "", storage: "10.00" },
    { tech_size: "M", storage: "7.50" },
    { nm_id: "0", storage: "0.00" }
  ])

  const [report] = await account.reports()
  await ok(wildberries.service.admin.delete(`/wb/accounts/${account.id}/reports/${report.id}`))
  expect(await account.articles({ date_to: "2025-09-30" })).toMatchObject({ items: [], unshared: [] })
})

test("a day's storage and acceptance wait for an import of that day", async () => {
  const account = await openAccount(wildberries, {
    storage: [stored(501, 2), stored(502, 6, "2025-09-06")],
    acceptance: [accepted(42, 501, 5, "2025-09-01"), accepted(43, 502, 9, "2025-09-04")]
  })
  await account.upload([sale(1), storage(2, "30", "2025-09-01"), storage(3, "10"), acceptance(4, "14", 0)])
  for (const kind of ["storage", "acceptance"]) await account.run({ ...WEEK, date_to: "2025-09-02", kind })
  const page = await account.articles()
  expect(byArticle(page, "storage")).toEqual({ 501: "30.00", 0: "10.00" })
  expect(page.unshared).toMatchObject([
    { figure: "storage", amount: "10.00", reason: "not_imported" },
    { figure: "acceptance", amount: "14.00", reason: "not_imported" }
  ])
})

test("provisional days say what their campaigns cost until a report deducts it", async () => {
  const account = await openAccount(wildberries, adverts)
  await account.run({ ...WEEK, kind: "adverts" })
  const undeducted = async (dates = {}) => (await account.summary(dates)).undeducted_advertising
  const sendDay = (day: string, line: Row) => account.upload([line], { name: dailyFileName(day) })

  await sendDay("2025-09-02", sale(1))
  expect(await undeducted()).toBe("100.00")
  expect(await undeducted({ date_from: "2025-09-03" })).toBeNull()
  await sendDay("2025-09-07", deduction(2, "160"))
  expect(await undeducted()).toBeNull()
})

test("provisional days whose advertising was never imported do not pass for days without any", async () => {
  const account = await openAccount(wildberries, adverts)
  await account.upload([sale(1)], { name: dailyFileName("2025-09-02") })
  expect(warningsOn(await account.summary(), "advertising")).toEqual(["unknownProvisionalAdvertising"])
  await account.run({ ...WEEK, kind: "adverts" })
  expect(warningsOn(await account.summary(), "advertising")).toEqual(["undeductedAdvertising"])
})
