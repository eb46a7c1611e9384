import { Decimal, type Money, toMoney } from "../../../src/domain/money.ts"
import type { Figures } from "../../../src/domain/wb/figures.ts"

type Name = Exclude<keyof Figures, "lines" | "units_sold" | "units_returned" | "articles_without_cost" | "margin">

/** `part` details the charge above it; `refund` puts back what was charged and is no expense. */
type Kind = "total" | "charge" | "part" | "refund"

export interface Step {
  readonly name: Name
  readonly kind: Kind
  /** With the sign of its effect on the profit. */
  readonly amount: Money
  /** Where its bar starts and ends. Only the drawing uses these. */
  readonly span: readonly [number, number]
}

/** The way from sales down to profit. Charges of zero and figures that are unknown are left out. */
export const stepsOf = (figures: Figures): Array<Step> => {
  const order: ReadonlyArray<readonly [Name, Kind]> = [
    ["sales", "total"],
    ["commission", "charge"],
    ["logistics", "charge"],
    ["storage", "charge"],
    ["acceptance", "charge"],
    ["penalties", "charge"],
    ["deductions", "charge"],
    ["advertising", "part"],
    ["loan_principal", "part"],
    ["other_charges", "charge"],
    ["payout", "total"],
    ["loan_principal", "refund"],
    ["cost_of_goods", "charge"],
    ["prepaid_advertising", "charge"],
    [figures.profit === null ? "profit_with_known_costs" : "profit", "total"],
    ["vat", "charge"],
    ["tax", "charge"],
    ["net_profit", "total"]
  ]
  let level = 0
  return order.flatMap(([name, kind]) => {
    const figure = figures[name]
    if (figure === null || (kind !== "total" && new Decimal(figure).isZero())) return []
    const amount = kind === "total" || kind === "refund" ? figure : toMoney(new Decimal(figure).negated())
    const start = kind === "total" ? 0 : level
    level = kind === "part" ? level : start + Number(amount)
    return [{ name, kind, amount, span: [start, level] }]
  })
}
