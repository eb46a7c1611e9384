import { DateTime } from "effect"
import { expect, test } from "vitest"
import { inventedSeller } from "../../../src/demo/wb/invented-seller.ts"
import { asDaily } from "../../../src/demo/wb/issuing.ts"
import { listFor, type Row } from "../../../src/demo/wb/seller.ts"
import { addDays, datesOfWeek, daysOf, moscowDay, weekOf } from "../../../src/domain/calendar.ts"
import { readWbSide } from "../../../src/services/wb/for-books.ts"
import { runSlot } from "../../../src/services/wb/imports/nightly.ts"
import { ok } from "../../harness/client.ts"
import { openAccount, storage } from "../../harness/profit.ts"
import { sale, useWildberries } from "../../harness/wildberries.ts"

const wildberries = useWildberries()
const { service } = wildberries

const today = moscowDay(DateTime.nowUnsafe())
const yesterday = addDays(today, -1)
const lastWeek = datesOfWeek(addDays(today, -7))
const days = daysOf({ from: lastWeek.date_from, to: lastWeek.date_to })
const [monday, tuesday] = days

/** A sale on each day pays out 560, storage on two days takes 10, and Tuesday's buy-out pays 30. */
const main = [
  ...days.map((rrDate, index) => sale(index + 1, { rrDate })),
  storage(8, "5", monday),
  storage(9, "5", days[6])
]
const buyouts = [sale(10, { rrDate: tuesday, reportId: 77, reportType: 2, forPay: "30" })]
const daily = [...main, ...buyouts].map(asDaily)

const open = async (...details: Parameters<typeof wildberries.connect>) => {
  const account = await openAccount(wildberries, ...details)
  const state = async () => {
    const { payout, provisional_from, gaps } = await account.summary(lastWeek)
    return { payout, provisional_from, reasons: [...new Set(gaps.map(({ reason }) => reason))] }
  }
  const bring = async (rows: object) => {
    account.serve(rows)
    expect(await account.run(lastWeek)).toMatchObject({ status: "succeeded" })
    return state()
  }
  const dailyRequests = () => account.requests().filter(({ input }) => input["period"] === "daily")
  return { ...account, state, bring, dailyRequests }
}

const WHOLE = { payout: "580.00", provisional_from: null, reasons: [] }
const PROVISIONAL = { payout: "580.00", provisional_from: monday, reasons: ["provisional"] }

test("an import up to today brings yesterday's profit, and so does the night", async () => {
  const dailyLines = [asDaily(sale(1, { rrDate: yesterday }))]
  const range = { date_from: yesterday, date_to: today }
  const [asking, sleeping] = [await open({ dailyLines }), await open({}, { categories: ["finance"] })]
  await asking.run(range)
  expect(await asking.summary(range)).toMatchObject({ payout: "80.00", provisional_from: yesterday })
  expect(await asking.reports()).toMatchObject([
    { is_daily: true, reconciliation: "matched", report_id: `409155261${yesterday.replaceAll("-", "")}` }
  ])
  expect(asking.dailyRequests()).toMatchObject([{ input: { dateFrom: weekOf(yesterday), dateTo: yesterday } }])

  sleeping.serve({ dailyLines })
  await service.run(runSlot(new Date(Date.now() + 1000)))
  await sleeping.ended((await ok(service.admin.get(`/wb/accounts/${sleeping.id}/imports`))).items[0])
  expect(await sleeping.payout(range)).toBe("80.00")
})

test("none are asked for with a base token, or for days that a weekly report covers", async () => {
  const base = await open({}, { type: "base" })
  expect(await base.bring({ dailyLines: daily })).toMatchObject({ payout: "0.00" })
  const covered = await open()
  expect(await covered.bring({ lines: [...main, ...buyouts], dailyLines: daily })).toEqual(WHOLE)
  expect([...base.dailyRequests(), ...covered.dailyRequests()]).toEqual([])
})

test.each([
  ["buy-outs", buyouts, monday],
  ["main report", main, tuesday]
])("they give way by type when the weekly %s come first, and never take a weekly line", async (_, first, from) => {
  const account = await open({}, { pageRows: 4 })
  expect(await account.bring({ dailyLines: daily })).toEqual(PROVISIONAL)
  const altered = daily.map((line, index) =>
    first.some(({ rrdId }) => rrdId === index + 1) ? { ...line, forPay: "1" } : line
  )
  expect(await account.bring({ lines: first, dailyLines: altered })).toEqual({ ...PROVISIONAL, provisional_from: from })
  expect(await account.bring({ lines: [...main, ...buyouts], dailyLines: daily })).toEqual(WHOLE)
  expect(await account.reports()).toMatchObject(Array(2).fill({ is_daily: false, reconciliation: "matched" }))
})

test("a daily line that the weekly report lacks goes with its report", async () => {
  const account = await open()
  await account.bring({ dailyLines: [...daily, asDaily(sale(50, { rrDate: monday }))] })
  expect(await account.bring({ lines: [...main, ...buyouts] })).toEqual(WHOLE)
  expect(await account.lineIds()).not.toContain(50)
})

test.each(["before", "after"])(
  "a weekly file with no number that comes %s them replaces its own type",
  async (order) => {
    const account = await open()
    if (order === "after") await account.bring({ dailyLines: daily })
    expect(await account.upload(main)).toMatchObject({ outcomes: [{ code: order === "after" ? "replaced" : "added" }] })
    await account.upload(buyouts, { report_type: "2", date_from: tuesday! })
    expect(await account.state()).toEqual(WHOLE)
    expect(await account.bring({ dailyLines: daily })).toEqual(WHOLE)
  }
)

test("they follow Wildberries when it changes, issues again and withdraws them", async () => {
  const account = await open()
  const [first, second] = [sale(1, { rrDate: monday }), sale(2, { rrDate: monday })].map(asDaily) as [Row, Row]
  const other = asDaily(sale(3, { rrDate: tuesday }))
  const payoutOf = async (...dailyLines: Array<Row>) => (await account.bring({ dailyLines })).payout
  expect(await payoutOf(first, second, other)).toBe("240.00")
  expect(await payoutOf({ ...first, forPay: "70" }, other)).toBe("150.00")
  expect(await payoutOf(other, { ...first, rrdId: 4, reportId: 5, forPay: "60" })).toBe("140.00")
  expect(await payoutOf(other)).toBe("80.00")

  account.failNext("list", ...Array(6).fill({ kind: "status", status: 503 }))
  expect(await payoutOf()).toBe("80.00")
  expect(await account.reports()).toMatchObject([{ reconciliation: "matched" }])
  expect(await account.bring({})).toEqual({ payout: "0.00", provisional_from: null, reasons: ["empty"] })
})

test("a day with no daily report, only buy-outs or too few lines is not called provisional", async () => {
  const account = await open()
  const given = [main[0]!, main[2]!, buyouts[0]!].map(asDaily)
  const lost = [sale(20, { rrDate: days[2] }), main[3]!].map(asDaily)
  await account.bring({ dailyLines: given, dailyReports: listFor([...given, ...lost]) })
  expect((await account.summary(lastWeek)).gaps).toMatchObject([
    { date_from: monday, date_to: monday, reason: "provisional" },
    { date_from: tuesday, reason: "partial" },
    { date_from: days[2], reason: "mismatched" },
    { date_from: days[3], reason: "mismatched" },
    { date_from: days[4], date_to: days[6], reason: "partial" }
  ])
  expect((await account.reports())[0]).toMatchObject({ date_from: days[3], lines: 0, is_daily: true })
})

test("an import goes on from its daily page after a fault, and succeeds if they are refused", async () => {
  const account = await open()
  const weekly = { kind: "none" } as const
  account.failNext("detailed", weekly, ...Array(2).fill({ kind: "status", status: 400 }))
  expect(await account.bring({ dailyLines: daily })).toMatchObject({ payout: "0.00", reasons: ["empty"] })
  account.failNext("detailed", weekly, ...Array(4).fill({ kind: "status", status: 503 }))
  expect(await account.bring({ dailyLines: daily })).toEqual(PROVISIONAL)
  expect(account.requests().length - account.dailyRequests().length).toBe(2)
})

test("they never count against the books", async () => {
  const account = await open()
  await account.bring({ dailyLines: daily })
  const side = await service.run(readWbSide([account.entityId], { from: lastWeek.date_from, to: lastWeek.date_to }))
  expect(side).toMatchObject({ reports: [], coverage: { complete: false } })
})

test("the invented seller's daily reports add up to its weekly ones", async () => {
  const seller = { from: monday!, linesPerWeek: 120 }
  const account = await open({}, { pageRows: 50 })
  const provisional = await account.bring({ daily: inventedSeller(seller).daily, lines: () => [], reports: () => [] })
  expect(provisional.reasons).toEqual(["provisional"])
  expect(await account.bring(inventedSeller(seller))).toEqual({ ...WHOLE, payout: provisional.payout })
})
