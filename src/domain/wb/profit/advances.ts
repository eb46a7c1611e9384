import { Schema } from "effect"
import { Day } from "../../calendar.ts"
import { WbAccountId } from "../../ids.ts"
import { Decimal, Money } from "../../money.ts"

export const Advance = Schema.Struct({ account_id: WbAccountId, date: Day, amount: Money }).annotate({
  identifier: "WbAdvance"
})

/** An advance is above zero and a refund below, as among the deductions. */
export interface Payment<Account = WbAccountId> {
  readonly account_id: Account
  readonly date: Day
  readonly amount: Decimal
}

export interface Advances<Account = WbAccountId> {
  /** What each refund left of its advance, on the refund's day. */
  readonly spent: ReadonlyArray<Payment<Account>>
  readonly open: ReadonlyArray<Payment<Account>>
  /** No stored advance covers these, so what was spent of it is unknown. */
  readonly unmatchedRefunds: ReadonlyArray<Payment<Account>>
}

/** Within a day advances come first, then refunds from the largest, so the order of the lines changes nothing. */
const inOrder = (a: Payment<unknown>, b: Payment<unknown>): number =>
  a.date.localeCompare(b.date) ||
  Number(a.amount.isNegative()) - Number(b.amount.isNegative()) ||
  a.amount.comparedTo(b.amount)

/** A refund closes the account's smallest open advance that covers it; of equal ones, the oldest. */
export const matchRefunds = <Account>(payments: ReadonlyArray<Payment<Account>>): Advances<Account> => {
  const open = new Set<Payment<Account>>()
  const spent: Array<Payment<Account>> = []
  const unmatchedRefunds: Array<Payment<Account>> = []
  for (const payment of payments.toSorted(inOrder)) {
    if (!payment.amount.isNegative()) {
      open.add(payment)
      continue
    }
    const refunded = Decimal.abs(payment.amount)
    const [advance] = [...open]
      .filter(({ account_id, amount }) => account_id === payment.account_id && amount.greaterThanOrEqualTo(refunded))
      .sort((a, b) => a.amount.comparedTo(b.amount))
    if (advance === undefined) unmatchedRefunds.push({ ...payment, amount: refunded })
    else {
      open.delete(advance)
      spent.push({ ...payment, amount: advance.amount.minus(refunded) })
    }
  }
  return { spent, open: [...open], unmatchedRefunds }
}
