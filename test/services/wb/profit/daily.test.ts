import { DateTime } from "effect"
import { expect, it } from "vitest"
import { orderRow } from "../../../../src/demo/wb/rows.ts"
import { addDays, moscowDay, weekOf } from "../../../../src/domain/calendar.ts"
import { ok } from "../../../harness/client.ts"
import { sale, useWildberries } from "../../../harness/wildberries.ts"

const { connect, service } = useWildberries()

const today = moscowDay(DateTime.nowUnsafe())
const monday = addDays(weekOf(today), -14)
const day = (later: number) => addDays(monday, later)
const between = (first: number, last: number) => ({ date_from: day(first), date_to: day(last) })

const order = (placed: number, priceWithDisc: number, changed = placed) =>
  orderRow({
    srid: crypto.randomUUID(),
    date: `${day(placed)}T12:00:00`,
    lastChangeDate: `${day(changed)}T12:00:00`,
    priceWithDisc
  })

const daily = (query: object) => ok(service.admin.get(`/digitization/daily?${new URLSearchParams({ ...query })}`))
const column = async (name: string, query: object) => (await daily(query)).items.map((item) => item[name])

it("a day before the import is unknown, even with an order that changed later, and a quiet day in it is zero", async () => {
  const seller = await connect({ orders: [order(1, 500), order(1, 70, 2), order(3, 20)] })

  await seller.run({ ...between(2, 3), kind: "orders" })

  const query = { ...between(0, 3), account_id: seller.id }
  expect(await column("orders_amount", query)).toEqual([null, null, "0.00", "20.00"])
  expect(await column("sales", query)).toEqual([null, null, null, null])
})

it("the pages of an import that failed make no day known", async () => {
  const seller = await connect({ orders: [order(0, 1), order(0, 2, 1), order(0, 3, 2)] }, { pageRows: 2 })
  seller.failNext("orders", { kind: "none" }, { kind: "status", status: 403 })

  await seller.run({ ...between(0, 2), kind: "orders" })

  expect(await column("orders", { ...between(0, 0), account_id: seller.id })).toEqual([null])
})

it("a past day that was last imported before it ended is unknown, and today is shown so far", async () => {
  const seller = await connect({ orders: [order(0, 10), order(1, 20)] })
  await seller.run({ date_from: monday, date_to: today, kind: "orders" })
  expect(await column("orders", { date_from: today, date_to: addDays(today, 3), account_id: seller.id })).toEqual([0])

  await service.sql("UPDATE wb_imports SET finished_at = $1 WHERE account_id = $2", `${day(1)}T13:00+03`, seller.id)

  expect(await column("orders", { ...between(0, 2), account_id: seller.id })).toEqual([1, null, null])
})

it("accounts add up to the kopeck, and a day that one of them lacks is unknown", async () => {
  const currency = "UZS"
  const first = await connect({ orders: [order(0, 100), order(1, 10.005)] })
  const second = await connect({ orders: [order(0, 200), order(1, 20.005)] })
  await service.sql(
    "UPDATE legal_entities SET currency = $1 WHERE id IN ($2, $3)",
    currency,
    first.entityId,
    second.entityId
  )
  const amounts = (query: object) => column("orders_amount", { ...between(0, 1), ...query })

  await first.run({ ...between(0, 1), kind: "orders" })
  expect(await amounts({ currency })).toEqual([null, null])
  await second.run({ ...between(1, 1), kind: "orders" })

  expect(await amounts({ account_id: first.id })).toEqual(["100.00", "10.01"])
  expect(await amounts({ account_id: second.id })).toEqual([null, "20.01"])
  expect(await amounts({ currency })).toEqual([null, "30.02"])
})

it("only a main report's own days have a report, and the days come in pages", async () => {
  const seller = await connect({
    lines: [sale(1, { rrDate: day(0), dateTo: day(4) }), sale(2, { rrDate: day(5), reportId: 2, reportType: 2 })]
  })
  await seller.run(between(0, 6))
  const query = { ...between(3, 6), account_id: seller.id, limit: 3 }

  const { items, next_cursor: cursor } = await daily(query)

  expect(items.map(({ has_report }) => has_report)).toEqual([true, true, false])
  expect(await column("date", { ...query, cursor })).toEqual([day(6)])
})
