import { expect, it } from "vitest"
import { inventedSeller } from "../../../src/demo/wb/invented-seller.ts"
import { orderRow, saleRow } from "../../../src/demo/wb/rows.ts"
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

it("takes a period with no statistics for an empty one, and no other 400", async () => {
  const days = [{ day: "2025-10-05", nmId: 501, views: 10, clicks: 2, orders: 1, sum: 7.5 }]
  const seller = await connect({ campaigns: [{ advertId: 1, status: 9, days }] })
  const request = { date_from: "2025-09-01", date_to: "2025-10-10", kind: "adverts" }

  expect(await seller.run(request)).toMatchObject({ status: "succeeded", attempt: 1 })
  expect(seller.requests("fullstats").map(({ status }) => status)).toEqual([400, 200])
  expect(await seller.select("spend", "wb_advert_days")).toEqual([{ spend: "7.5" }])

  seller.failNext("fullstats", { kind: "status", status: 400 })
  expect(await seller.run(request)).toMatchObject({ status: "failed", error_code: "WB_BAD_REQUEST" })
})

it("does not ask for a finished campaign's statistics after its end", async () => {
  const campaign = (advertId: number, status: number, day: string) => ({
    advertId,
    status,
    days: [{ day, nmId: 501, views: 1, clicks: 1, orders: 0, sum: 1 }]
  })
  const seller = await connect({
    campaigns: [campaign(1, 7, "2025-08-31"), campaign(2, 7, "2025-09-01"), campaign(3, 11, "2025-03-01")]
  })

  await seller.run({ date_from: "2025-09-01", date_to: "2025-10-10", kind: "adverts" })

  expect(seller.requests("fullstats").map(({ input }) => input["ids"])).toEqual(["2,3", "3"])
})

it("counts each order and sale once when its id is missing or a number", async () => {
  const sold = { date: "2025-09-02T10:00:00", nmId: 501, saleID: undefined }
  const seller = await connect({
    orders: [
      order("", 10),
      order("", 10),
      order("", 11, { srid: null, isCancel: "true" }),
      order("", 12, { srid: 77 })
    ],
    sales: [saleRow({ ...sold, finishedPrice: 90 }), saleRow({ ...sold, finishedPrice: -90 })]
  })

  for (const kind of ["orders", "sales", "orders", "sales"]) {
    expect(await seller.run({ ...WEEK, kind })).toMatchObject({ status: "succeeded" })
  }

  expect(await seller.select("count(*)::int, sum(is_cancel::int)::int", "wb_orders")).toEqual([{ count: 4, sum: 1 }])
  expect(await seller.select("is_return", "wb_sales")).toEqual([{ is_return: false }, { is_return: true }])
})

it("takes every feed of the invented seller", async () => {
  const seller = await connect(inventedSeller({ from: WEEK.date_from, today: "2025-09-10", linesPerWeek: 200 }))

  for (const kind of ["orders", "sales", "adverts"]) {
    const job = await seller.run({ ...WEEK, kind })
    expect(job).toMatchObject({ status: "succeeded" })
    expect(job.lines).toBeGreaterThan(20)
  }
})
