import { describe, expect, test } from "vitest"
import { reportLine } from "../../../../src/demo/wb/rows.ts"
import { warningsOn } from "../../../../src/domain/wb/profit/warnings.ts"
import { ok } from "../../../harness/client.ts"
import { openAccount, storage, workbook } from "../../../harness/profit.ts"
import { sale, useWildberries, WEEK } from "../../../harness/wildberries.ts"

const wildberries = useWildberries()
const { service } = wildberries

const NEXT_WEEK = { date_from: "2025-09-08", date_to: "2025-09-14" }
const BOTH = { ...WEEK, date_to: NEXT_WEEK.date_to }

const deduction = (rrdId: number, rrDate: string, bonusTypeName: string, amount: string, more = {}) =>
  reportLine({ rrdId, rrDate, sellerOperName: "Удержание", bonusTypeName, deduction: amount, ...more })

const open = async (lines, rates = {}) => {
  const account = await openAccount(wildberries, { lines })
  const setting = { vat_rate: "5", tax_base: "income", tax_rate: "6", ...rates }
  await ok(service.admin.put(`/legal-entities/${account.entityId}/tax-settings/2025-01-01`, setting))
  const bring = async (source: string, dates = WEEK, rows = lines) => {
    const job = source === "api" ? await account.run(dates) : await account.upload(rows, { date_from: dates.date_from })
    expect(job.status).toBe("succeeded")
    await account.setCosts({ nm_id: "501", unit_cost: "200" })
  }
  return { ...account, bring }
}

test("an advance that is marked as used up is a cost on that day, and takes no other advance's refund", async () => {
  const advance = 'Аванс за услугу "Баллы за отзывы"'
  const refund = 'Возврат неиспользованного остатка аванса за услугу "Баллы за отзывы"'
  const first = [deduction(1, "2025-09-02", advance, "4000"), deduction(2, "2025-09-03", advance, "9000")]
  const account = await open([...first, deduction(3, "2025-09-10", refund, "-1500")])
  await account.bring("api")
  const path = `/wb/accounts/${account.id}/used-advances`
  const mark = { paid_on: "2025-09-02", amount: "4000.00", used_up_on: "2025-09-06" }
  for (const used_up_on of ["2025-09-01", "2099-01-01"]) {
    expect((await service.admin.post(path, { ...mark, used_up_on })).status).toBe(422)
  }
  const used = await ok(service.admin.post(path, mark))
  expect((await service.admin.post(path, mark)).status).toBe(404)
  expect(await account.summary()).toMatchObject({
    payout: "-13000.00",
    spent_advances: "4000.00",
    profit: "-4000.00",
    open_advances: [{ amount: "9000.00" }]
  })
  expect((await account.summary({ date_to: "2025-09-05" })).spent_advances).toBe("0.00")
  expect((await account.articles()).items).toMatchObject([{ nm_id: "0", profit: "-4000.00" }])

  await account.bring("api", NEXT_WEEK)
  expect(await account.summary(BOTH)).toMatchObject({ profit: "-11500.00", open_advances: [] })

  await ok(service.admin.delete(`${path}/${used.id}`))
  expect(await account.summary(BOTH)).toMatchObject({ profit: "-2500.00", open_advances: [{ amount: "9000.00" }] })
})

describe.each(["api", "file"])("by %s", (source) => {
  test("an advance for reviews is no cost until its refund shows what was spent", async () => {
    const first = [
      sale(1, { retailAmount: "50000", forPay: "41000" }),
      deduction(2, "2025-09-03", 'Аванс за услугу "Баллы за отзывы"', "30000"),
      storage(3, "20")
    ]
    const second = [
      deduction(4, "2025-09-10", 'Возврат неиспользованного остатка аванса за услугу "Баллы за отзывы"', "-27500"),
      storage(5, "20", "2025-09-14")
    ]
    const account = await open([...first, ...second])
    await account.bring(source, WEEK, first)
    expect(await account.summary()).toMatchObject({
      payout: "10980.00",
      advances: "30000.00",
      profit: "40780.00",
      open_advances: [{ account_id: account.id, date: "2025-09-03", amount: "30000.00" }]
    })
    const early = await account.summary()
    const marked = ["payout", "profit", "tax", "net_profit"].filter((name) =>
      warningsOn(early, name).includes("openAdvances")
    )
    expect(marked).toEqual(["profit", "net_profit"])

    await account.bring(source, NEXT_WEEK, second)
    const { periods, ...whole } = await account.summary({ ...BOTH, group_by: "week" })
    expect(whole).toMatchObject({ profit: "38260.00", open_advances: [], unmatched_refunds: [] })
    expect(periods).toMatchObject([
      { profit: "40780.00", spent_advances: "0.00" },
      { payout: "27480.00", advances: "-27500.00", spent_advances: "2500.00", profit: "-2520.00" }
    ])
    expect((await account.articles(NEXT_WEEK)).items).toMatchObject([{ nm_id: "0", profit: "-2520.00" }])
  })

  test("compensations are a figure of their own, outside the commission, and are taxed as income", async () => {
    const account = await open([
      sale(1, { retailAmount: "2100", forPay: "1600" }),
      sale(2, { sellerOperName: "Компенсация ущерба", retailAmount: "0", forPay: "900" }),
      deduction(3, "2025-09-04", "Добровольная выплата за товары, утраченные при пожаре", "-3000"),
      storage(4, "20")
    ])
    await account.bring(source)
    expect(await account.summary()).toMatchObject({
      commission: "500.00",
      compensations: "3900.00",
      deductions: "-3000.00",
      deducted_compensations: "-3000.00",
      payout: "5480.00",
      vat: "100.00",
      tax: "354.00"
    })
  })

  test("a month's last charge for advertising stays in that month", async () => {
    const dates = { date_from: "2025-04-28", date_to: "2025-05-04" }
    const account = await open([
      sale(1, { rrDate: "2025-04-29", retailAmount: "2000", forPay: "1500" }),
      deduction(2, "2025-05-01", "Оказание услуг «WB Продвижение»", "600", { saleDt: "2025-04-30T19:45:00Z" }),
      deduction(3, "2025-05-02", "Оказание услуг «WB Медиа»", "70")
    ])
    await account.bring(source, dates)
    expect((await account.summary({ ...dates, group_by: "month" })).periods).toMatchObject([
      { advertising: "600.00", advertising_share: "30.00", profit: "700.00" },
      { advertising: "70.00", advertising_share: null, profit: "-70.00" }
    ])
  })

  test("a figure whose field is missing is null in the summary, its period and its article", async () => {
    const priced = { retailPriceWithDisc: "125", acquiringFee: "2", deliveryAmount: 2 }
    const [first, second] = [sale(1, priced), sale(2, { ...priced, rrDate: "2025-09-09", nmId: 502 })]
    const account = await open([first, { ...second, retailPriceWithDisc: undefined, deliveryAmount: "много" }])
    await account.bring(source, WEEK, [first])
    const renamed = { retailPriceWithDisc: "Код скидки", deliveryAmount: "Номер рейса" }
    await account.bring(source, NEXT_WEEK, await workbook([second], renamed))

    const known = { sales_at_seller_price: "125.00", wb_discount: "25.00", wb_share: "36.00", buyout_rate: "50.00" }
    const unknown = { sales_at_seller_price: null, wb_discount: null, wb_share: null, buyout_rate: null }
    expect(await account.summary({ ...BOTH, group_by: "week" })).toMatchObject({
      ...unknown,
      acquiring: "4.00",
      detail_gaps: [{ account_id: account.id, date_from: "2025-09-09", date_to: "2025-09-09" }],
      periods: [known, unknown]
    })
    const { items } = await account.articles({ ...BOTH, sort: "nm_id" })
    expect(items.filter(({ nm_id }) => nm_id !== "0")).toMatchObject([known, unknown])
  })
})

test("what a report pays above its sales is income on its last day and on no article", async () => {
  const buyOuts = { reportId: 7, reportType: 2 }
  const account = await open(
    [sale(1, { retailAmount: "1000", forPay: "1300" }), sale(2, { ...buyOuts, retailAmount: "500", forPay: "100" })],
    { vat_rate: "0" }
  )
  await account.bring("api")
  const { tax, periods } = await account.summary({ group_by: "day" })
  expect([tax, periods.at(-1).tax]).toEqual(["108.00", "18.00"])
  expect((await account.articles()).items).toMatchObject([{ tax: "90.00" }, { nm_id: "0", tax: "18.00" }])
})

test("a general VAT rate is less the VAT in services, at 20% and from 2026 at 22%", async () => {
  const dates = { date_from: "2025-12-29", date_to: "2026-01-04" }
  const amounts = { retailAmount: "1100", penalty: "50" }
  const account = await open(
    [
      sale(1, { ...amounts, rrDate: "2025-12-30", forPay: "980", deliveryService: "60" }),
      sale(2, { ...amounts, rrDate: "2026-01-02", forPay: "978", paidStorage: "61" })
    ],
    { vat_rate: "10" }
  )
  await account.bring("api", dates)
  expect((await account.summary({ ...dates, group_by: "month" })).periods).toMatchObject([
    { vat: "70.00", tax: "60.00" },
    { vat: "67.00", tax: "60.00" }
  ])
})

test("a null net profit names the week or the article that it waits for", async () => {
  const lines = [sale(1, { nmId: 502, vendorCode: "cup" }), sale(2, { rrDate: "2025-09-09", forPay: "300" })]
  const account = await open(lines, { vat_rate: "0", tax_base: "profit", tax_rate: "10" })
  await account.bring("api", NEXT_WEEK)
  const confirmEmpty = { date_from: "2025-01-01", date_to: "2025-08-31" }
  await ok(service.admin.post(`/wb/accounts/${account.id}/empty-weeks`, confirmEmpty))
  expect(await account.summary(NEXT_WEEK)).toMatchObject({
    complete: true,
    profit: "100.00",
    tax: null,
    net_profit_waits_for: [{ kind: "week", account_id: account.id, ...WEEK }]
  })
  expect((await account.articles(NEXT_WEEK)).items[0]).toMatchObject({ nm_id: "501", tax: null })

  await account.bring("api")
  expect((await account.summary(NEXT_WEEK)).net_profit_waits_for).toEqual([
    { kind: "unit_cost", account_id: account.id, nm_id: "502", vendor_code: "cup", date: lines[0].rrDate }
  ])
  await account.setCosts({ nm_id: "502", unit_cost: "1" })
  expect(await account.summary(NEXT_WEEK)).toMatchObject({ net_profit: "90.00", net_profit_waits_for: [] })
})

test("the summary is compared with other dates, given both ends", async () => {
  const account = await open([sale(1), sale(2, { rrDate: "2025-09-09", retailAmount: "130" })])
  await account.bring("api", BOTH)
  const earlier = { compare_from: WEEK.date_from, compare_to: WEEK.date_to }
  expect(await account.summary({ ...NEXT_WEEK, ...earlier })).toMatchObject({
    sales: "130.00",
    compared: { ...WEEK, sales: "100.00", complete: true }
  })
  for (const bad of [{ compare_from: WEEK.date_from }, { ...earlier, compare_to: "2025-08-01" }]) {
    expect((await service.admin.get(`/financial-report/summary?${account.query(bad)}`)).status).toBe(422)
  }
})
