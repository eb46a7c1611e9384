import { Schema, Struct } from "effect"
import { Day } from "../../calendar.ts"
import { Uuid, WbAccountId } from "../../ids.ts"
import { Decimal, Money, toMoney } from "../../money.ts"
import { Revision } from "../../revision.ts"

export const Advance = Schema.Struct({ account_id: WbAccountId, date: Day, amount: Money }).annotate({
  identifier: "WbAdvance"
})

export const NewUsedAdvance = Schema.Struct({
  paid_on: Day.annotateKey({ description: "The advance's `date` in `open_advances`" }),
  amount: Money,
  used_up_on: Day.annotateKey({ description: "The day on which all of it becomes a cost" })
})
export type NewUsedAdvance = typeof NewUsedAdvance.Type

/** Wildberries refunds nothing of an advance that was used up, so only a user can say that it was. */
export const UsedAdvance = Schema.Struct({
  id: Uuid,
  account_id: WbAccountId,
  ...NewUsedAdvance.fields,
  revision: Revision
}).annotate({ identifier: "WbUsedAdvance" })
export type UsedAdvance = typeof UsedAdvance.Type

export const UsedMark = Schema.Struct(Struct.omit(UsedAdvance.fields, ["id", "revision"]))
export type UsedMark = typeof UsedMark.Type

/** An advance is above zero and a refund below, as among the deductions. */
export interface Payment<Account = WbAccountId> {
  readonly account_id: Account
  readonly date: Day
  readonly amount: Decimal
}

export interface Advances<Account = WbAccountId> {
  /** What each refund left of its advance, on the refund's day, and the whole of each that was used up. */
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

export const isAbout = (mark: UsedMark, { account_id, date, amount }: Payment<unknown>): boolean =>
  mark.account_id === account_id && mark.paid_on === date && mark.amount === toMoney(amount)

/** Equal advances of one day take a mark each. */
const daysUsedUp = (payments: ReadonlyArray<Payment<unknown>>, marks: ReadonlyArray<UsedMark>) => {
  const days = new Map<Payment<unknown>, Day>()
  for (const mark of marks) {
    const advance = payments.find((payment) => isAbout(mark, payment) && !days.has(payment))
    if (advance !== undefined) days.set(advance, mark.used_up_on)
  }
  return days
}

/**
 * A refund closes the account's smallest open advance that covers it; of equal ones, the oldest. It closes one that is
 * marked as used up only if no other covers it, since the mark is then shown to be wrong.
 */
export const matchRefunds = <Account>(
  payments: ReadonlyArray<Payment<Account>>,
  marks: ReadonlyArray<UsedMark> = []
): Advances<Account> => {
  const usedUpOn = daysUsedUp(payments, marks)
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
      .sort((a, b) => Number(usedUpOn.has(a)) - Number(usedUpOn.has(b)) || a.amount.comparedTo(b.amount))
    if (advance === undefined) unmatchedRefunds.push({ ...payment, amount: refunded })
    else {
      open.delete(advance)
      spent.push({ ...payment, amount: advance.amount.minus(refunded) })
    }
  }
  for (const advance of open) {
    const date = usedUpOn.get(advance)
    if (date !== undefined) spent.push({ ...advance, date })
  }
  return { spent, open: [...open].filter((advance) => !usedUpOn.has(advance)), unmatchedRefunds }
}
