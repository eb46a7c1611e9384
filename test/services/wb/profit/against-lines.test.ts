import { Decimal } from "decimal.js"
import fc from "fast-check"
import { expect, test } from "vitest"
import { reportLine } from "../../../../src/demo/wb/rows.ts"
import { addDays } from "../../../../src/domain/calendar.ts"
import { ok } from "../../../harness/client.ts"
import { figuresOf } from "../../../harness/profit.ts"
import { useWildberries } from "../../../harness/wildberries.ts"

const { service, connect } = useWildberries()

const Exact = Decimal.clone({ precision: 100, rounding: Decimal.ROUND_HALF_UP })
const dayAt = (offset: number) => addDays("2025-08-25", offset)
const PROMOTION = "ВБ.Продвижение"
const LOAN = "Перевод на баланс заёмщика"

const kopecks = fc.integer({ min: -50_000, max: 900_000 }).map((count) => new Exact(count).div(100).toFixed())
const amount = fc.oneof(
  fc.constant("0"),
  kopecks,
  fc.integer({ min: 1, max: 999_999_999 }).map((digits) => new Exact(digits).div(1e7).toFixed())
)
const line = fc.record({
  offset: fc.nat(6),
  nmId: fc.constantFrom(0, 501, 502, 503),
  docTypeName: fc.constantFrom("", "Продажа", "Возврат"),
  sellerOperName: fc.constantFrom("Продажа", "Продажа", "Возврат", "Логистика", "Компенсация ущерба"),
  bonusTypeName: fc.constantFrom("", PROMOTION, LOAN),
  quantity: fc.nat(3),
  retailAmount: amount,
  forPay: amount,
  deliveryService: amount,
  paidStorage: amount,
  paidAcceptance: amount,
  penalty: amount,
  deduction: amount,
  additionalPayment: amount,
  cashbackAmount: kopecks,
  cashbackCommissionChange: kopecks,
  paymentSchedule: kopecks
})
type Drawn = typeof line extends fc.Arbitrary<infer Value> ? Value : never
type Dated = Drawn & { rrDate: string; rrdId: number; srid: string }

const week = fc.nat(2)
const lines = fc.array(line, { minLength: 1, maxLength: 8 })
const nmId = fc.constantFrom(501, 502, 503)
const step = fc.oneof(
  fc.record({ do: fc.constant("api" as const), week, lines }),
  fc.record({ do: fc.constant("file" as const), week, lines, mode: fc.constantFrom("add", "replace") }),
  fc.record({ do: fc.constant("file" as const), week, lines, mode: fc.constantFrom("add", "replace") }),
  fc.record({ do: fc.constant("again" as const) }),
  fc.record({ do: fc.constant("cost" as const), nmId, offset: fc.option(fc.nat(20)), cost: fc.nat(50_000) }),
  fc.record({ do: fc.constant("cost" as const), nmId, offset: fc.option(fc.nat(20)), cost: fc.nat(50_000) }),
  fc.record({ do: fc.constant("drop cost" as const) })
)

interface Cost {
  nmId: number
  from: string
  cost: Decimal
}

/** Straight from the lines, sharing no code with the product. */
const expectedFigures = (all: Array<Dated>, costs: Array<Cost>) => {
  const total = (value: (line: Dated) => Decimal.Value) => all.reduce((sum, one) => sum.plus(value(one)), new Exact(0))
  const signed = (field: "retailAmount" | "forPay" | "cashbackAmount" | "cashbackCommissionChange") => (one: Dated) =>
    new Exact(one[field]).times(one.docTypeName === "Возврат" ? -1 : 1)
  const units = (operation: string) => (one: Dated) => (one.sellerOperName === operation ? one.quantity : 0)
  const net = (one: Dated) => units("Продажа")(one) - units("Возврат")(one)
  const costOf = (one: Dated) =>
    costs
      .filter((cost) => cost.nmId === one.nmId && cost.from <= one.rrDate)
      .sort((a, b) => a.from.localeCompare(b.from))
      .at(-1)?.cost
  const lacksCost = (one: Dated) =>
    one.nmId !== 0 &&
    !costOf(one) &&
    !total((other) => (other.nmId === one.nmId && other.rrDate === one.rrDate ? net(other) : 0)).isZero()

  const charges = {
    logistics: total((one) => one.deliveryService),
    storage: total((one) => one.paidStorage),
    acceptance: total((one) => one.paidAcceptance),
    penalties: total((one) => one.penalty),
    deductions: total((one) => one.deduction),
    other_charges: total((one) =>
      Exact.sum(
        one.additionalPayment,
        signed("cashbackAmount")(one),
        signed("cashbackCommissionChange")(one),
        one.paymentSchedule
      )
    )
  }
  const [sales, for_pay] = [total(signed("retailAmount")), total(signed("forPay"))]
  const payout = for_pay.minus(Exact.sum(...Object.values(charges)))
  const loan_principal = total((one) => (one.bonusTypeName === LOAN ? one.deduction : 0))
  const cost_of_goods = total((one) => costOf(one)?.times(net(one)) ?? 0)
  const compensations = total((one) => (one.sellerOperName === "Компенсация ущерба" ? signed("forPay")(one) : 0))
  const amounts = {
    ...charges,
    sales,
    for_pay,
    payout,
    loan_principal,
    cost_of_goods,
    compensations,
    commission: sales.minus(for_pay).plus(compensations),
    advertising: total((one) => (one.bonusTypeName === PROMOTION ? one.deduction : 0)),
    profit_with_known_costs: payout.plus(loan_principal).minus(cost_of_goods),
    ...(all.length > 0 && { vat: sales.times(7).div(107) })
  }
  return {
    ...Object.fromEntries(Object.entries(amounts).map(([name, value]) => [name, value.toDecimalPlaces(2).toFixed(2)])),
    lines: all.length,
    units_sold: total(units("Продажа")).toNumber(),
    units_returned: total(units("Возврат")).toNumber(),
    articles_without_cost: new Set(all.filter(lacksCost).map((one) => one.nmId)).size
  }
}

test("the summary equals the sums of the lines after any imports, repeats, replacements and costs", async () => {
  const history = fc.array(step, { minLength: 6, maxLength: 12 })
  const property = fc.asyncProperty(history, fc.nat(6), fc.nat(6), async (steps, head, tail) => {
    const seller = await connect()
    const account = figuresOf(service.admin, seller.id)
    const rates = { vat_rate: "7", tax_base: "income", tax_rate: "6" }
    await ok(service.admin.put(`/legal-entities/${seller.entityId}/tax-settings/2025-01-01`, rates))
    const range = { date_from: dayAt(head), date_to: dayAt(20 - tail) }
    const weeks = new Map<number, { source: string; lines: Array<Dated> }>()
    let costs: Array<Cost> = []
    let again: (() => Promise<unknown>) | undefined

    const bring = (next: Extract<(typeof steps)[number], { lines: unknown }>, serial: number) => {
      // A week's line ids recur, so that a reissue changes some lines, adds some and drops others.
      const dated = next.lines.map((one, index) => ({
        ...one,
        rrDate: dayAt(next.week * 7 + one.offset),
        rrdId: next.week * 100 + index + 1,
        srid: `${serial}.${index}`
      }))
      const [rows, date_from] = [dated.map(reportLine), dayAt(next.week * 7)]
      const before = weeks.get(next.week)
      if (next.do === "api") {
        weeks.set(next.week, { source: "api", lines: dated })
        seller.serve({ lines: rows })
        return () => seller.run({ date_from, date_to: date_from })
      }
      const kept = next.mode === "add" ? (before?.lines ?? []) : []
      if (before?.source !== "api") weeks.set(next.week, { source: "file", lines: [...kept, ...dated] })
      return () => account.upload(rows, { date_from, mode: next.mode })
    }

    for (const [serial, next] of steps.entries()) {
      if (next.do === "api" || next.do === "file") again = bring(next, serial)
      if (next.do === "cost") {
        const cost = {
          nmId: next.nmId,
          from: next.offset === null ? "" : dayAt(next.offset),
          cost: new Exact(next.cost).div(100)
        }
        costs = [...costs.filter((other) => other.nmId !== cost.nmId || other.from !== cost.from), cost]
        await account.setCosts({
          nm_id: `${cost.nmId}`,
          unit_cost: cost.cost.toFixed(2),
          valid_from: cost.from || null
        })
      } else if (next.do === "drop cost") {
        const [first] = (await ok(service.admin.get(`/wb/accounts/${seller.id}/costs`))).items
        if (first) await ok(service.admin.delete(`/wb/accounts/${seller.id}/costs/${first.id}`))
        costs = costs.filter((cost) => `${cost.nmId}` !== first.nm_id || cost.from !== (first.valid_from ?? ""))
      } else if (again) expect(await again()).toMatchObject({ status: "succeeded" })

      const within = ({ date_from, date_to }: typeof range) =>
        [...weeks.values()].flatMap((one) => one.lines).filter(({ rrDate }) => rrDate >= date_from && rrDate <= date_to)
      const summary = await account.summary({ ...range, group_by: "week" })
      for (const period of [summary, ...summary.periods])
        expect(period).toMatchObject(expectedFigures(within(period), costs))

      const { items, summary: whole } = await account.articles(range)
      for (const row of items.filter((one: { nm_id: string }) => one.nm_id !== "0")) {
        expect(row).toMatchObject(
          expectedFigures(
            within(range).filter((one) => `${one.nmId}` === row.nm_id),
            costs
          )
        )
      }
      expect(whole).toEqual({ ...summary, periods: undefined })
      for (const name of [...Object.keys(expectedFigures([], [])), "profit", "vat", "tax", "net_profit"]) {
        if (whole[name] === null) continue
        expect([name, Exact.sum(0, ...items.map((row: typeof whole) => row[name])).toFixed(2)]).toEqual([
          name,
          new Exact(whole[name]).toFixed(2)
        ])
      }
    }
  })
  await fc.assert(property, { seed: 20_250_825, numRuns: 10, endOnFailure: true })
})
