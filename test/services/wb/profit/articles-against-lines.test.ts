import { Decimal } from "decimal.js"
import fc from "fast-check"
import { expect, test } from "vitest"
import { acceptanceRow, chargeRow, reportLine, storageRow } from "../../../../src/demo/wb/rows.ts"
import { addDays } from "../../../../src/domain/calendar.ts"
import { ok } from "../../../harness/client.ts"
import { figuresOf } from "../../../harness/profit.ts"
import { useWildberries } from "../../../harness/wildberries.ts"

const { service, connect } = useWildberries()

const Exact = Decimal.clone({ precision: 100, rounding: Decimal.ROUND_HALF_UP })
const total = <Row>(rows: Array<Row>, value: (row: Row) => Decimal.Value) => Exact.sum(0, ...rows.map(value))

// Three weeks, the last of which runs into the next month.
const dayAt = (offset: number) => addDays("2025-09-15", offset)
const weekAt = (offset: number) => Math.floor(offset / 7)
const ARTICLES = [501, 502, 503]
const SIGNS = { Продажа: 1, "Корректная продажа": 1, "Сторно возвратов": 1, Возврат: -1, "Сторно продаж": -1 }

const offset = fc.nat(20)
const nmId = fc.constantFrom(...ARTICLES)
const size = fc.constantFrom("S", "M")
const roubles = fc.integer({ min: 1, max: 90_000 }).map((kopecks) => kopecks / 100)
const some = <Row>(row: fc.Arbitrary<Row>, minLength: number) => fc.array(row, { minLength, maxLength: minLength * 2 })
const advertDay = fc.record({ offset: fc.constantFrom(0, 8, 15, 17), advertId: fc.constantFrom(7, 8) })

const shop = fc.record({
  trades: some(
    fc.record({
      offset,
      nmId,
      size,
      operation: fc.constantFrom("Продажа", "Продажа", ...Object.keys(SIGNS)),
      srid: fc.constantFrom("", "a", "b"),
      amount: roubles
    }),
    14
  ),
  charged: some(
    fc.record({
      offset,
      kind: fc.constantFrom("storage", "acceptance", "WB Продвижение", "WB Продвижение", "WB Медиа"),
      supply: fc.nat(2),
      amount: roubles
    }),
    12
  ),
  charges: some(fc.record({ on: advertDay, from: fc.constantFrom("Баланс", "Счёт", "Бонусы"), amount: roubles }), 10),
  statistics: some(fc.record({ on: advertDay, nmId, amount: roubles }), 8),
  stored: some(fc.record({ offset, nmId, amount: roubles }), 5),
  accepted: some(fc.record({ offset, nmId, supply: fc.integer({ min: 1, max: 4 }), amount: roubles }), 4),
  costs: fc.uniqueArray(fc.record({ nmId, size: fc.option(size), offset: fc.option(offset), amount: roubles }), {
    minLength: 6,
    selector: (cost) => `${cost.nmId} ${cost.size} ${cost.offset}`
  })
})
type Shop = typeof shop extends fc.Arbitrary<infer Value> ? Value : never

const amountOf = ({ amount }: { amount: number }) => amount
const barcodeOf = (row: { nmId: number; size: string }) => `46000000${row.nmId}0${row.size === "S" ? 1 : 2}`

/** One article's figures for some days, straight from the events, sharing no code with the product. */
const expectedFigures = (all: Shop, article: number, first: number, last: number) => {
  const within = ({ offset: day }: { offset: number }) => day >= first && day <= last
  const partOf = (rows: Array<{ nmId: number; amount: number }>) =>
    rows.length === 0
      ? new Exact(0)
      : total(rows, (row) => (row.nmId === article ? row.amount : 0)).div(total(rows, amountOf))
  const ofWeek = (line: { offset: number }) => (row: { offset: number }) => weekAt(row.offset) === weekAt(line.offset)
  const lines = (kind: string) => all.charged.filter((line) => line.kind === kind)
  const charges = (from: string) => all.charges.filter((one) => one.from === from).map((one) => ({ ...one, ...one.on }))
  const ownCharge = (charge: ReturnType<typeof charges>[number]) =>
    partOf(all.statistics.filter(({ on }) => on.offset === charge.offset && on.advertId === charge.advertId)).times(
      charge.amount
    )

  const advertising = total(lines("WB Продвижение").filter(within), (line) => {
    const paid = charges("Баланс").filter(ofWeek(line))
    const deducted = total(lines("WB Продвижение").filter(ofWeek(line)), amountOf)
    const scale = paid.length === 0 ? 0 : Exact.min(1, deducted.div(total(paid, amountOf)))
    return total(paid, ownCharge).times(scale).times(line.amount).div(deducted)
  })
  const prepaid_advertising = total(charges("Счёт").filter(within), ownCharge)
  const storage = total(lines("storage").filter(within), (line) =>
    partOf(all.stored.filter(ofWeek(line))).times(line.amount)
  )
  const acceptance = total(lines("acceptance").filter(within), (line) => {
    const ofSupply = all.accepted.filter(({ supply }) => supply === line.supply)
    const unnamed = all.accepted.filter(({ supply }) => lines("acceptance").every((one) => one.supply !== supply))
    return partOf(ofSupply.length > 0 ? ofSupply : unnamed.filter(ofWeek(line))).times(line.amount)
  })

  const trades = all.trades.filter((trade) => trade.nmId === article)
  const firstOf = (operation: string, srid: string) =>
    trades
      .filter((trade) => trade.operation === operation && trade.srid === srid && srid !== "")
      .toSorted((a, b) => a.offset - b.offset || barcodeOf(a).localeCompare(barcodeOf(b)))[0]
  const unitCost = (trade: (typeof trades)[number]) => {
    const found = firstOf("Продажа", trade.srid) ?? firstOf("Корректная продажа", trade.srid)
    const sale = trade.operation === "Продажа" ? trade : (found ?? trade)
    const latest = (ofSize: string | null) =>
      all.costs
        .filter((cost) => cost.nmId === article && cost.size === ofSize && (cost.offset ?? -1) <= sale.offset)
        .toSorted((a, b) => (b.offset ?? -1) - (a.offset ?? -1))[0]
    return (latest(sale.size) ?? latest(null))?.amount ?? 0
  }
  const cost_of_goods = total(trades.filter(within), (trade) => SIGNS[trade.operation] * unitCost(trade))
  const for_pay = total(trades.filter(within), (trade) => SIGNS[trade.operation] * trade.amount)
  const payout = for_pay.minus(advertising).minus(storage).minus(acceptance)
  const profit_with_known_costs = payout.minus(cost_of_goods).minus(prepaid_advertising)
  const amounts = {
    advertising,
    prepaid_advertising,
    storage,
    acceptance,
    cost_of_goods,
    payout,
    profit_with_known_costs
  }
  return Object.fromEntries(Object.entries(amounts).map(([name, value]) => [name, value.toDecimalPlaces(2).toFixed(2)]))
}

const linesOf = ({ trades, charged }: Shop, week: number) =>
  [
    ...trades.map((trade) => ({
      offset: trade.offset,
      nmId: trade.nmId,
      sku: barcodeOf(trade),
      techSize: trade.size,
      brandName: trade.nmId === 501 ? "Север" : "Юг",
      srid: trade.srid,
      docTypeName: SIGNS[trade.operation] > 0 ? "Продажа" : "Возврат",
      sellerOperName: trade.operation,
      quantity: 1,
      retailAmount: String(trade.amount),
      forPay: String(trade.amount)
    })),
    ...charged.map(({ offset: day, kind, supply, amount }) => ({
      offset: day,
      giId: supply,
      bonusTypeName: kind,
      [{ storage: "paidStorage", acceptance: "paidAcceptance" }[kind] ?? "deduction"]: String(amount)
    }))
  ].flatMap(({ offset: day, ...fields }, index) =>
    weekAt(day) === week
      ? [reportLine({ ...fields, rrdId: index + 1, rrDate: dayAt(day), saleDt: `${dayAt(day)}T09:00:00Z` })]
      : []
  )

const feedsOf = ({ charges, statistics, stored, accepted }: Shop) => ({
  adverts: {
    charges: charges.map(({ on, from, amount }) =>
      chargeRow({
        advertId: on.advertId,
        updTime: `${dayAt(on.offset)}T12:00:00+03:00`,
        updSum: amount,
        paymentType: from
      })
    ),
    campaigns: [7, 8].map((advertId) => ({
      advertId,
      status: 9,
      days: statistics
        .filter(({ on }) => on.advertId === advertId)
        .map((row) => ({ day: dayAt(row.on.offset), nmId: row.nmId, views: 1, clicks: 1, orders: 0, sum: row.amount }))
    }))
  },
  storage: {
    storage: stored.map((row) => storageRow({ date: dayAt(row.offset), nmId: row.nmId, warehousePrice: row.amount }))
  },
  acceptance: {
    acceptance: accepted.map((row) =>
      acceptanceRow({ shkCreateDate: dayAt(row.offset), incomeId: row.supply, nmID: row.nmId, total: row.amount })
    )
  }
})

const STEPS = [0, 1, 2, "adverts", "storage", "acceptance", "some costs", "other costs"] as const

test("each article's shares and costs follow from the events in whatever order they arrive, and every grouping adds up", async () => {
  const order = fc.shuffledSubarray([...STEPS], { minLength: STEPS.length })
  const property = fc.asyncProperty(shop, order, fc.nat(6), fc.nat(6), async (all, steps, head, tail) => {
    const seller = await connect()
    const account = figuresOf(service.admin, seller.id)
    const feeds = feedsOf(all)
    // A report's import also asks for the feeds, so Wildberries knows each only from its turn on.
    let known = {}
    for (const step of steps) {
      if (typeof step === "number") {
        seller.serve({ ...known, lines: linesOf(all, step) })
        await seller.run({ date_from: dayAt(step * 7), date_to: dayAt(step * 7 + 6) })
      } else if (step in feeds) {
        seller.serve((known = Object.assign(known, feeds[step])))
        await seller.run({ date_from: dayAt(0), date_to: dayAt(20), kind: step })
      } else {
        const costs = all.costs.filter((_, index) => index % 2 === (step === "some costs" ? 0 : 1))
        await account.setCosts(
          ...costs.map((cost) => ({
            nm_id: String(cost.nmId),
            barcode: cost.size && barcodeOf(cost),
            valid_from: cost.offset === null ? null : dayAt(cost.offset),
            unit_cost: cost.amount.toFixed(2)
          }))
        )
      }
    }

    // Days alone, whole months, and a month less its first days.
    for (const [first, last] of [
      [head, 20 - tail],
      [-14, 46],
      [-head - 2, 14]
    ] as const) {
      const range = { date_from: dayAt(first), date_to: dayAt(last) }
      const { items, summary } = await account.articles(range)
      for (const article of ARTICLES) {
        const expected = expectedFigures(all, article, first, last)
        const row = items.find(({ nm_id }) => nm_id === String(article))
        if (row === undefined) expect(new Set(Object.values(expected))).toEqual(new Set(["0.00"]))
        else expect(row).toMatchObject(expected)
      }
      const grouped = await Promise.all(["brand", "size"].map((group_by) => account.articles({ ...range, group_by })))
      for (const rows of [items, ...grouped.map((page) => page.items)]) {
        for (const name of Object.keys(expectedFigures(all, 501, first, last))) {
          expect([name, total(rows, (row) => row[name]).toFixed(2)]).toEqual([name, summary[name]])
        }
      }
    }
    await ok(service.admin.delete(`/wb/accounts/${seller.id}`))
  })
  await fc.assert(property, { seed: 20_250_915, numRuns: 4, endOnFailure: true })
})
