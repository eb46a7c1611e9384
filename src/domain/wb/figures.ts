import { Schema } from "effect"
import { type Decimal, Money, toMoney } from "../money.ts"
import { payoutOf } from "./payout.ts"
import { profitOf, type Sums } from "./profit/sums.ts"
import type { Taxes } from "./profit/tax.ts"

const moneyOrNull = (description: string) => Schema.NullOr(Money).annotate({ description })

export const Figures = Schema.Struct({
  lines: Schema.Int,
  units_sold: Schema.Int,
  units_returned: Schema.Int,
  sales: Money,
  commission: Money,
  for_pay: Money,
  logistics: Money,
  storage: Money,
  acceptance: Money,
  penalties: Money,
  deductions: Money,
  advertising: Money,
  loan_principal: Money,
  other_charges: Money,
  compensations: Money,
  payout: Money,
  cost_of_goods: Money,
  prepaid_advertising: Money,
  articles_without_cost: Schema.Int,
  profit_with_known_costs: Money,
  profit: moneyOrNull("Before VAT and tax. Null while an article lacks a cost, or no report covers the dates."),
  margin: moneyOrNull("Profit as a percentage of sales. Null without a profit, or unless sales are above zero."),
  vat: moneyOrNull("An estimate. Null until the legal entity has tax settings for these dates."),
  tax: moneyOrNull("An estimate. On profit, also null while an article sold this year lacks a cost."),
  net_profit: moneyOrNull("Profit less VAT and tax.")
})
export type Figures = typeof Figures.Type

export interface Basis {
  readonly sums: Sums
  readonly taxes: Taxes
  readonly articlesWithoutCost: number
  /** False where nothing is known of the dates, which must not pass for a profit of zero. */
  readonly hasData: boolean
}

const shown = (amount: Decimal | null): Money | null => amount && toMoney(amount)

/** Each figure is worked out exactly and rounded once. */
export const figuresOf = ({ sums, taxes, articlesWithoutCost, hasData }: Basis): Figures => {
  const withKnownCosts = profitOf(sums)
  const profit = hasData && articlesWithoutCost === 0 ? withKnownCosts : null
  const { vat, tax } = hasData ? taxes : { vat: null, tax: null }
  return {
    lines: sums.lines.toNumber(),
    units_sold: sums.units_sold.toNumber(),
    units_returned: sums.units_returned.toNumber(),
    sales: toMoney(sums.sales),
    commission: toMoney(sums.sales.minus(sums.for_pay)),
    for_pay: toMoney(sums.for_pay),
    logistics: toMoney(sums.logistics),
    storage: toMoney(sums.storage),
    acceptance: toMoney(sums.acceptance),
    penalties: toMoney(sums.penalties),
    deductions: toMoney(sums.deductions),
    advertising: toMoney(sums.advertising),
    loan_principal: toMoney(sums.loan_principal),
    other_charges: toMoney(sums.other_charges),
    compensations: toMoney(sums.compensations),
    payout: toMoney(payoutOf(sums)),
    cost_of_goods: toMoney(sums.cost_of_goods),
    prepaid_advertising: toMoney(sums.prepaid_advertising),
    articles_without_cost: articlesWithoutCost,
    profit_with_known_costs: toMoney(withKnownCosts),
    profit: shown(profit),
    margin: shown(profit && sums.sales.greaterThan(0) ? profit.times(100).dividedBy(sums.sales) : null),
    vat: shown(vat),
    tax: shown(tax),
    net_profit: shown(profit && vat && tax && profit.minus(vat).minus(tax))
  }
}
