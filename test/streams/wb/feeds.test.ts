import { expect, it } from "vitest"
import { inventedSeller } from "../../../src/demo/wb/invented-seller.ts"
import { chargeRow, orderRow, saleRow } from "../../../src/demo/wb/rows.ts"
import { useWildberries, WEEK } from "../../harness/wildberries.ts"

const { connect } = useWildberries()

const order = (srid: string, hour: number, fields = {}) =>
  orderRow({ srid, date: `2025-09-02T${hour}:00:00`, nmId: 501, priceWithDisc: 990.1, ...fields })

it("pages orders by their last change, and stops when that no longer moves", async () => {
  const orders = [order("a", 10), order("b", 11), order("c", 11), order("d", 12), order("e", 13)]
  const seller = await connect({ orders }, { pageRows: 3 })

  expect(await seller.run({ ...WEEK, kind: "orders" })).toMatchObject({ status: "succeeded", lines: 5 })

  expect(seller.requests("orders").map(({ input }) => input["dateFrom"])).toEqual([
    "2025-09-01",
    "2025-09-02T11:00:00",
    "2025-09-02T12:00:00",
    "2025-09-02T13:00:00"
  ])
  expect(await seller.select("sum(price_with_disc)", "wb_orders")).toEqual([{ sum: "4950.5" }])
})

it("keeps the latest state of an order, on its Moscow day", async () => {
  const placed = order("a", 10, { date: "2025-09-01T22:30:00Z", lastChangeDate: "2025-09-02T01:30:00" })
  const seller = await connect({ orders: [placed] })
  await seller.run({ ...WEEK, kind: "orders" })
  seller.serve({ orders: [placed, { ...placed, isCancel: true, lastChangeDate: "2025-09-04T09:00:00" }] })

  await seller.run({ ...WEEK, kind: "orders" })

  expect(await seller.select("day, is_cancel", "wb_orders")).toEqual([{ day: "2025-09-02", is_cancel: true }])
})

it("tells a sale from the return of the same order", async () => {
  const row = { srid: "a", date: "2025-09-02T10:00:00" }
  const seller = await connect({
    sales: [saleRow({ ...row, saleID: "S1", forPay: 80.5 }), saleRow({ ...row, saleID: "R1", forPay: -80.5 })]
  })

  await seller.run({ ...WEEK, kind: "sales" })

  expect(await seller.select("for_pay, is_return", "wb_sales")).toEqual([
    { for_pay: "-80.5", is_return: true },
    { for_pay: "80.5", is_return: false }
  ])
})

it("asks for statistics 50 campaigns and 31 days at a time, and only where there are any", async () => {
  const days = ["2025-09-01", "2025-10-05"].map((day) => ({
    day,
    nmId: 501,
    views: 10,
    clicks: 2,
    orders: 1,
    sum: 1.1
  }))
  const campaigns = Array.from({ length: 53 }, (_, index) => ({
    advertId: index + 1,
    status: index < 2 ? 8 : [7, 9, 11][index % 3]!,
    days
  }))
  const seller = await connect({ campaigns })
  seller.failNext("fullstats", { kind: "none" }, { kind: "status", status: 401 })

  const job = await seller.run({ date_from: "2025-09-01", date_to: "2025-10-10", kind: "adverts" })
  expect(await seller.retry(job)).toMatchObject({ status: "succeeded" })

  expect(seller.requests("fullstats").map(({ input }) => [input["ids"].split(",").length, input["endDate"]])).toEqual([
    [50, "2025-10-01"],
    [1, "2025-10-01"],
    [1, "2025-10-01"],
    [50, "2025-10-10"],
    [1, "2025-10-10"]
  ])
  expect(seller.requests("campaigns")).toHaveLength(1)
  expect(await seller.select("sum(spend)", "wb_advert_days")).toEqual([{ sum: "112.2" }])
})

it("keeps equal charges, and doubles none when periods overlap", async () => {
  const charge = chargeRow({ updTime: "2025-09-03T12:00:00.060536+03:00", updSum: 500, paymentType: "Счёт" })
  const seller = await connect()
  const rows = [charge, charge, { ...charge, paymentType: "Баланс" }, chargeRow({ updSum: 7, paymentType: "Счет" })]
  seller.failNext("charges", { kind: "rows", rows }, { kind: "rows", rows })

  await seller.run({ ...WEEK, kind: "adverts" })
  await seller.run({ date_from: "2025-09-03", date_to: "2025-09-20", kind: "adverts" })

  expect(await seller.select("sum(amount) FILTER (WHERE is_prepaid), count(*)::int", "wb_advert_charges")).toEqual([
    { sum: "1007", count: 4 }
  ])
  expect(seller.requests("fullstats")).toEqual([])
})

it("takes every feed of the invented seller", async () => {
  const seller = await connect(inventedSeller({ from: WEEK.date_from, today: "2025-09-10", linesPerWeek: 200 }))

  for (const kind of ["orders", "sales", "adverts"]) {
    const job = await seller.run({ ...WEEK, kind })
    expect(job).toMatchObject({ status: "succeeded" })
    expect(job.lines).toBeGreaterThan(20)
  }
})
