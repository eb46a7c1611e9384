import { Record } from "effect"
import { Decimal } from "../../money.ts"
import { deductionKind, isCompensation, type Line, type MoneyField } from "../line.ts"
import { payoutOf } from "../payout.ts"

export const ZERO = new Decimal(0)

export const noSums = {
  lines: ZERO,
  units_sold: ZERO,
  units_returned: ZERO,
  sales: ZERO,
  for_pay: ZERO,
  logistics: ZERO,
  storage: ZERO,
  acceptance: ZERO,
  penalties: ZERO,
  deductions: ZERO,
  advertising: ZERO,
  loan_principal: ZERO,
  other_charges: ZERO,
  compensations: ZERO,
  cost_of_goods: ZERO,
  prepaid_advertising: ZERO
}

/** Exact and unrounded. */
export type Sums = Readonly<typeof noSums>

export const addSums = (left: Sums, right: Sums): Sums =>
  Record.map(left, (amount, name) => (right[name].isZero() ? amount : amount.plus(right[name])))

const exact = (amount: string | number): Decimal => (amount === "0" ? ZERO : new Decimal(amount))

/** One line's share of the sums. The database adds stored lines by the same rules, and a test holds the two equal. */
export const sumsOfLine = (
  line: Pick<Line, MoneyField | "docTypeName" | "sellerOperName" | "bonusTypeName" | "quantity">
): Sums => {
  const sign = line.docTypeName === "Возврат" ? -1 : 1
  const forPay = exact(line.forPay).times(sign)
  const deduction = exact(line.deduction)
  const kind = deductionKind(line)
  return {
    ...noSums,
    lines: exact(1),
    units_sold: line.sellerOperName === "Продажа" ? exact(line.quantity) : ZERO,
    units_returned: line.sellerOperName === "Возврат" ? exact(line.quantity) : ZERO,
    sales: exact(line.retailAmount).times(sign),
    for_pay: forPay,
    logistics: exact(line.deliveryService),
    storage: exact(line.paidStorage),
    acceptance: exact(line.paidAcceptance),
    penalties: exact(line.penalty),
    deductions: deduction,
    advertising: kind === "advertising" ? deduction : ZERO,
    loan_principal: kind === "loan_principal" ? deduction : ZERO,
    other_charges: exact(line.cashbackAmount)
      .plus(line.cashbackCommissionChange)
      .times(sign)
      .plus(line.additionalPayment)
      .plus(line.paymentSchedule),
    compensations: isCompensation(line) ? forPay : ZERO
  }
}

/** Repaying a loan lowers the payout and is no expense. */
export const profitOf = (sums: Sums): Decimal =>
  payoutOf(sums).plus(sums.loan_principal).minus(sums.cost_of_goods).minus(sums.prepaid_advertising)
