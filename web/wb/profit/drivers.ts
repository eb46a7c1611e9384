import { Record } from "effect"
import { Decimal, type Money, sum, toMoney } from "../../../src/domain/money.ts"
import type { Figures } from "../../../src/domain/wb/figures.ts"

const less = (...amounts: ReadonlyArray<Decimal | string>): Decimal => sum(amounts).negated()

/** What each thing adds to the profit. All advertising is one, and what is no expense is in none. */
const effectsOf = (of: Figures) => ({
  sales: new Decimal(of.sales),
  commission: less(of.commission),
  compensations: new Decimal(of.compensations),
  cost_of_goods: less(of.cost_of_goods),
  logistics: less(of.logistics),
  advertising: less(of.advertising, of.prepaid_advertising),
  storage: less(of.storage),
  acceptance: less(of.acceptance),
  penalties: less(of.penalties),
  deductions: less(of.deductions, of.spent_advances).plus(
    sum([of.advertising, of.loan_principal, of.advances, of.deducted_compensations])
  ),
  other_charges: less(of.other_charges)
})

export type DriverName = keyof ReturnType<typeof effectsOf>

export const allAdvertising = (figures: Figures): Money => toMoney(effectsOf(figures).advertising.negated())

export const difference = (now: Money, before: Money): Money => toMoney(new Decimal(now).minus(before))

export interface Driver {
  readonly name: DriverName
  readonly before: Money
  readonly now: Money
  readonly change: Money
}

/** What moved the profit, the largest first. The changes add up to that of the profit. */
export const driversOf = (now: Figures, before: Figures): Array<Driver> => {
  const earlier = effectsOf(before)
  return Record.toEntries(effectsOf(now))
    .map(([name, effect]) => ({ name, effect, change: effect.minus(earlier[name]) }))
    .filter(({ change }) => !change.isZero())
    .toSorted((a, b) => b.change.abs().comparedTo(a.change.abs()))
    .map(({ name, effect, change }) => ({
      name,
      before: toMoney(earlier[name]),
      now: toMoney(effect),
      change: toMoney(change)
    }))
}

/** The largest of those that pull the way that the profit went. */
export const mainDriver = (now: Figures, before: Figures): Driver | undefined => {
  const hasFallen = new Decimal(now.profit_with_known_costs).lessThan(before.profit_with_known_costs)
  return driversOf(now, before).find(({ change }) => change.startsWith("-") === hasFallen)
}

export type LossCause =
  | { readonly kind: "returns" }
  | { readonly kind: "price"; readonly cost: Money; readonly left: Money }
  /** `left` is what the goods earn after commission and their own cost. */
  | { readonly kind: "charge"; readonly name: DriverName; readonly cost: Money; readonly left: Money }

/** The largest charge, unless the goods lose still more before any charge. */
export const lossCause = (figures: Figures): LossCause | undefined => {
  if (!new Decimal(figures.profit_with_known_costs).lessThan(0)) return undefined
  const { sales, commission, compensations, cost_of_goods, ...charges } = effectsOf(figures)
  const due = sum([sales, commission, compensations])
  const left = due.plus(cost_of_goods)
  const [name, largest] = Record.toEntries(charges).reduce((a, b) => (b[1].lessThan(a[1]) ? b : a))
  if (figures.units_sold > figures.units_returned && left.lessThan(largest)) {
    return { kind: "price", cost: figures.cost_of_goods, left: toMoney(due) }
  }
  if (left.lessThan(largest)) return { kind: "returns" }
  return { kind: "charge", name, cost: toMoney(largest.negated()), left: toMoney(left) }
}

/** Above zero for a losing article that only looks profitable. */
export const profitBeforeAdvertisingAndStorage = (figures: Figures): Money =>
  toMoney(sum([figures.profit_with_known_costs, allAdvertising(figures), figures.storage]))
