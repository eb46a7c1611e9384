import { Decimal, type Money, toMoney } from "../../../src/domain/money.ts"
import { type AmountName, charges, noExpenses, partsOf } from "../../../src/domain/wb/figures.ts"

/** `part` details the charge above it; `refund` puts back what was charged and is no expense. */
type Kind = "total" | "charge" | "part" | "income" | "refund"

export interface Step {
  readonly name: AmountName
  readonly kind: Kind
  /** With the sign of its effect on the profit. */
  readonly amount: Money
  /** Where its bar starts and ends. Only the drawing uses these. */
  readonly span: readonly [number, number]
}

export type Amounts = Readonly<Record<AmountName, Money | null>>

type Heading = Pick<Step, "name" | "kind">

const all = (kind: Kind, names: ReadonlyArray<AmountName>): Array<Heading> => names.map((name) => ({ name, kind }))

const chargedWithParts = (names: ReadonlyArray<AmountName>): Array<Heading> =>
  names.flatMap((name) => [
    { name, kind: "charge" },
    ...all(
      "part",
      partsOf(name).filter((part) => part !== "deducted_compensations")
    )
  ])

/** The way from sales down to profit. Charges of zero and figures that are unknown are left out. */
export const stepsOf = (figures: Amounts): Array<Step> => {
  const hasSellerPrice = new Decimal(figures.sales_at_seller_price ?? 0).greaterThan(0)
  // Compensations are a step of their own, also those that come as deductions.
  const shown = {
    ...figures,
    deductions: toMoney(new Decimal(figures.deductions ?? 0).minus(figures.deducted_compensations ?? 0))
  }
  const order: ReadonlyArray<Heading> = [
    ...(hasSellerPrice ? [...all("total", ["sales_at_seller_price"]), ...all("charge", ["wb_discount"])] : []),
    { name: "sales", kind: "total" },
    ...chargedWithParts(charges.for_pay),
    { name: "compensations", kind: "income" },
    ...chargedWithParts(charges.payout),
    { name: "payout", kind: "total" },
    ...all("refund", noExpenses),
    ...chargedWithParts(charges.profit),
    { name: figures.profit === null ? "profit_with_known_costs" : "profit", kind: "total" },
    ...chargedWithParts(charges.net_profit),
    { name: "net_profit", kind: "total" }
  ]
  let level = 0
  return order.flatMap(({ name, kind }) => {
    const figure = shown[name]
    if (figure === null || (kind !== "total" && new Decimal(figure).isZero())) return []
    const amount = kind === "charge" || kind === "part" ? toMoney(new Decimal(figure).negated()) : figure
    const start = kind === "total" ? 0 : level
    level = kind === "part" ? level : start + Number(amount)
    return [{ name, kind, amount, span: [start, level] }]
  })
}
