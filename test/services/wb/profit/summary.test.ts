import { Effect } from "effect"
import { expect, test } from "vitest"
import { chargeRow, orderRow, reportLine, saleRow } from "../../../../src/demo/wb/rows.ts"
import { addDays, weekOf } from "../../../../src/domain/calendar.ts"
import { rowText } from "../../../../src/formats/spreadsheet/sheet.ts"
import { readWorkbook } from "../../../../src/formats/spreadsheet/workbook.ts"
import { ok } from "../../../harness/client.ts"
import { figuresOf, storage } from "../../../harness/profit.ts"
import { sale, sales, useWildberries, WEEK } from "../../../harness/wildberries.ts"

const { service, connect } = useWildberries()

const open = async (...rows: Parameters<typeof connect>) => {
  const seller = await connect(...rows)
  return { ...seller, ...figuresOf(service.admin, seller.id) }
}

const charge = (rrdId: number, fields: object) => reportLine({ rrdId, rrDate: "2025-09-04", ...fields })
const RETURN = { docTypeName: "Возврат", sellerOperName: "Возврат" }
const PRICES = { retailPriceWithDisc: "1500", retailAmount: "1200", acquiringFee: "18", forPay: "900" }
const RANGE = new URLSearchParams(WEEK).toString()

test("every figure follows from the lines, the costs, prepaid advertising and the rates", async () => {
  const account = await open({
    lines: [
      ...sales(3, 1, PRICES),
      sale(4, { ...RETURN, ...PRICES }),
      sale(5, { sellerOperName: "Добровольная компенсация при возврате", retailAmount: "0", forPay: "100" }),
      charge(6, { deliveryAmount: 4, deliveryService: "50", paidStorage: "20", paidAcceptance: "10", penalty: "-5" }),
      charge(7, { deduction: "200", bonusTypeName: "Оказание услуг «WB Продвижение»" }),
      charge(8, { deduction: "300", bonusTypeName: "Перевод на баланс заёмщика для оплаты основного долга" }),
      charge(9, { deduction: "30", bonusTypeName: "Перевод на баланс заёмщика для оплаты процентов" }),
      charge(10, { additionalPayment: "1", cashbackAmount: "2", cashbackCommissionChange: "3", paymentSchedule: "4" })
    ],
    charges: ["Счёт", "Счет", "Баланс"].map((paymentType) =>
      chargeRow({ updTime: "2025-09-03T10:00:00+03:00", updSum: 40, paymentType })
    )
  })
  await account.run()
  expect(await account.summary()).toMatchObject({
    articles_without_cost: 1,
    profit_with_known_costs: "1505.00",
    profit: null,
    margin: null,
    vat: null
  })

  await account.setCosts({ nm_id: "501", unit_cost: "300.00", valid_from: "2025-01-01" })
  const rates = { vat_rate: "20", tax_base: "income", tax_rate: "6" }
  await ok(service.admin.put(`/legal-entities/${account.entityId}/tax-settings/2025-01-01`, rates))
  expect(await account.summary()).toEqual({
    ...WEEK,
    currency: "RUB",
    advertising_gaps: [],
    lines: 10,
    units_sold: 3,
    units_returned: 1,
    sales: "2400.00",
    for_pay: "1900.00",
    commission: "600.00",
    sales_at_seller_price: "3000.00",
    wb_discount: "600.00",
    acquiring: "36.00",
    wb_share: "40.00",
    buyout_rate: "50.00",
    advertising_share: "11.67",
    advances: "0.00",
    spent_advances: "0.00",
    deducted_compensations: "0.00",
    compensations: "100.00",
    logistics: "50.00",
    storage: "20.00",
    acceptance: "10.00",
    penalties: "-5.00",
    deductions: "530.00",
    advertising: "200.00",
    loan_principal: "300.00",
    other_charges: "10.00",
    payout: "1285.00",
    cost_of_goods: "600.00",
    prepaid_advertising: "80.00",
    articles_without_cost: 0,
    profit_with_known_costs: "905.00",
    profit: "905.00",
    margin: "37.71",
    // 400 on sales, less a sixth of 600 + 50 + 20 + 10 + 200 + 80.
    vat: "240.00",
    tax: "126.00",
    net_profit: "539.00",
    detail_gaps: [],
    open_advances: [],
    unmatched_refunds: [],
    undeducted_advertising: null,
    uncounted_expenses: 0,
    expenses: "0.00",
    is_taxed_on_profit: false,
    tax_gaps: [],
    partly_chosen_entities: [],
    net_profit_waits_for: [],
    complete: true,
    gaps: [],
    unconfirmed_weeks: [],
    provisional_from: null,
    unreported_from: null
  })
})

test("the export has the warnings of the screen, missing advertising among them", async () => {
  const account = await open({ lines: sales(1) })
  account.failNext("campaigns", { kind: "status", status: 403 })
  await account.run()
  expect((await account.summary()).advertising_gaps).toMatchObject([{ account_id: account.id }])
  const textOfExport = async (path: string) => {
    const { body } = await service.admin.get(`${path}/export?${account.query({ lang: "en" })}`)
    return (await Effect.runPromise(readWorkbook(body))).flatMap(({ rows }) => rows.map(rowText)).join("\n")
  }
  for (const path of ["/financial-report/summary", "/digitization/profit"]) {
    expect(await textOfExport(path)).toMatch(/Advertising has not been imported[^]*advertising is not imported/u)
  }
  await account.run({ ...WEEK, kind: "adverts" })
  expect(await textOfExport("/financial-report/summary")).not.toContain("not been imported")
})

test("no data is never a profit of zero, but a quiet day of a whole week is", async () => {
  const account = await open({ lines: [storage(1)] })
  expect(await account.summary()).toMatchObject({
    profit: null,
    complete: false,
    gaps: [{ ...WEEK, account_id: account.id, reason: "not_imported" }]
  })
  await account.run({ ...WEEK, date_to: "2025-09-14" })
  const { periods, gaps } = await account.summary({ date_from: "2025-09-06", date_to: "2025-09-08", group_by: "day" })
  expect(periods).toMatchObject([{ profit: "0.00" }, { profit: "-5.00" }, { profit: null, complete: false }])
  expect(gaps).toMatchObject([{ date_from: "2025-09-08", reason: "empty" }])

  const nextWeek = addDays(weekOf(new Date().toISOString().slice(0, 10)), 7)
  expect(await account.summary({ date_from: nextWeek, date_to: nextWeek })).toMatchObject({
    profit: null,
    gaps: [],
    unreported_from: nextWeek
  })
})

test("periods are calendar weeks or months, cut to the range", async () => {
  const account = await open()
  const edges = async (group_by: string) =>
    (await account.summary({ date_from: "2024-02-22", date_to: "2024-03-05", group_by })).periods.map(
      (period: typeof WEEK) => `${period.date_from.slice(5)} ${period.date_to.slice(5)}`
    )
  expect(await edges("week")).toEqual(["02-22 02-25", "02-26 03-03", "03-04 03-05"])
  expect(await edges("month")).toEqual(["02-22 02-29", "03-01 03-05"])
})

test.each([
  ["date_from=2025-09-02&date_to=2025-09-01", "date_to"],
  ["date_from=1000-01-01&date_to=2999-01-01", "date_to"],
  ["date_from=2000-01-01&date_to=2025-01-01&group_by=day", "group_by"]
])("%s is refused", async (query, path) => {
  expect((await service.admin.get(`/financial-report/summary?${query}`)).body).toMatchObject({ errors: [{ path }] })
})

test("callers get the sum of their own entities, and never of two currencies", async () => {
  const [first, second, kazakh] = [
    await open({ lines: sales(1) }),
    await open({ lines: sales(2) }),
    await open({ lines: sales(4, 1, { currency: "KZT" }) })
  ]
  for (const account of [first, second, kazakh]) await account.run()
  const viewerOf = (...accounts: Array<typeof first>) =>
    service.addUser(
      "viewer",
      accounts.map(({ entityId }) => entityId)
    )
  const [ofNone, ofTwo, ofAll] = [
    await viewerOf(),
    await viewerOf(first, second),
    await viewerOf(first, second, kazakh)
  ]
  const summary = `/financial-report/summary?${RANGE}`

  expect(await ok(ofNone.get(summary))).toMatchObject({ lines: 0, profit: null, complete: false, currency: null })
  expect(await ok(ofTwo.get(summary))).toMatchObject({ sales: "300.00", currency: "RUB", articles_without_cost: 1 })
  expect(await ok(ofAll.get(`${summary}&currency=KZT`))).toMatchObject({ sales: "400.00", currency: "KZT" })
  for (const path of [
    "/financial-report/summary",
    "/financial-report/summary/export",
    "/digitization/profit",
    "/digitization/profit/export",
    "/digitization/daily"
  ]) {
    expect((await ofAll.get(`${path}?${RANGE}`)).body).toMatchObject({
      code: "MIXED_CURRENCIES",
      currencies: ["RUB", "KZT"]
    })
    expect((await ofTwo.get(`${path}?${RANGE}&account_id=${kazakh.id}`)).status).toBe(404)
    expect((await ofTwo.get(`${path}?${RANGE}&legal_entity_id=${kazakh.entityId}`)).status).toBe(404)
  }
})

test("an account that changed its currency is read in that of the dates, and never across the change", async () => {
  const account = await open({ lines: [sale(1), sale(2, { rrDate: "2025-09-09", currency: "KZT" })] })
  const both = { ...WEEK, date_to: "2025-09-14" }
  await account.run(both)
  const summary = async (range: typeof WEEK) =>
    (await service.admin.get(`/financial-report/summary?${account.query(range)}`)).body

  expect(await summary(WEEK)).toMatchObject({ currency: "RUB", sales: "100.00" })
  expect(await summary(both)).toMatchObject({ code: "MIXED_CURRENCIES", currencies: ["KZT", "RUB"] })
})

test("the feeds show by day and stay out of the summary", async () => {
  const day = addDays(new Date().toISOString().slice(0, 10), -2)
  const row = { date: `${day}T12:00:00`, nmId: 501, priceWithDisc: 120, finishedPrice: 100, forPay: 80 }
  const account = await open({
    orders: [orderRow({ ...row, srid: "a" }), orderRow({ ...row, srid: "b", nmId: 502, isCancel: true })],
    sales: [
      saleRow({ ...row, saleID: "S1" }),
      saleRow({ ...row, saleID: "S2" }),
      saleRow({ ...row, saleID: "R1", finishedPrice: -100, forPay: -80 })
    ],
    campaigns: [{ advertId: 7, status: 9, days: [{ day, nmId: 501, views: 90, clicks: 9, orders: 1, sum: 45.5 }] }]
  })
  const range = { date_from: day, date_to: day }
  const daily = async (extra = {}) =>
    (await ok(service.admin.get(`/digitization/daily?${account.query({ ...range, ...extra })}`))).items

  await account.run({ ...range, kind: "orders" })
  expect(await daily()).toMatchObject([
    { date: day, has_report: false, orders: 2, orders_amount: "240.00", cancelled_orders: 1, sales: null }
  ])
  for (const kind of ["sales", "adverts"]) await account.run({ ...range, kind })
  expect(await daily()).toMatchObject([
    { units_sold: 2, units_returned: 1, sales: "100.00", for_pay: "80.00", advertising_spend: "45.50" }
  ])
  expect(await daily({ nm_id: "502" })).toMatchObject([{ orders: 1, sales: "0.00", advertising_spend: "0.00" }])
  expect(await account.summary(range)).toMatchObject({ sales: "0.00", profit_with_known_costs: "0.00", profit: null })
  expect((await account.articles(range)).items).toMatchObject([
    { nm_id: "501", advertising_spend: "45.50", profit: null }
  ])
})
