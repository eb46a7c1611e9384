// Every part is a difference of two running totals. So parts add up to the kopeck however the days are grouped, and
// the work does not grow with the number of days.
import type { Day } from "../../calendar.ts"
import { timesRatio, toKopecks, total } from "../../money.ts"
import type { ExpenseTerms } from "./expense.ts"

const DAY_MS = 86_400_000

/** Days since 1970, for arithmetic. */
export const dayNumber = (day: Day): number => Date.parse(day) / DAY_MS

/** Day numbers; both ends are included. */
export interface Days {
  readonly first: number
  readonly last: number
}

const monthOf = (day: number): Days => {
  const date = new Date(day * DAY_MS)
  const startOf = (month: number): number => Date.UTC(date.getUTCFullYear(), month) / DAY_MS
  return { first: startOf(date.getUTCMonth()), last: startOf(date.getUTCMonth() + 1) - 1 }
}

export type Schedule = Pick<ExpenseTerms, "amount" | "date_from" | "date_to" | "repeats">

/** A single expense, or one month of a monthly one. */
interface Instalment {
  /** The days that the whole amount is for. */
  readonly whole: Days
  /** Those of them that lie within the expense's dates. */
  readonly due: Days
}

const instalmentsIn = ({ date_from, date_to, repeats }: Schedule, range: Days): Array<Instalment> => {
  const first = dayNumber(date_from)
  if (repeats === null) {
    const whole = { first, last: dayNumber(date_to ?? date_from) }
    return whole.first <= range.last && whole.last >= range.first ? [{ whole, due: whole }] : []
  }
  const last = date_to === null ? Infinity : dayNumber(date_to)
  const months: Array<Instalment> = []
  for (let day = Math.max(first, range.first); day <= Math.min(last, range.last); day = monthOf(day).last + 1) {
    const whole = monthOf(day)
    months.push({ whole, due: { first: Math.max(first, whole.first), last: Math.min(last, whole.last) } })
  }
  return months
}

/** Each takes its share of what the earlier ones left, so that no share shrinks as the amount grows. */
const shareInTurn = (kopecks: bigint, weights: ReadonlyArray<bigint>): Array<bigint> => {
  let [amountLeft, weightLeft] = [kopecks, total(weights)]
  return weights.map((weight) => {
    const share = weight === 0n ? 0n : timesRatio(amountLeft, weight, weightLeft)
    amountLeft -= share
    weightLeft -= weight
    return share
  })
}

/** An account's sales on some days, in kopecks. */
export type SalesOn = (days: Days) => bigint

/** Sales on the instalment's own days; with none, in their months; with none again, equal shares. */
const weightsFor = ({ first, last }: Days, accounts: ReadonlyArray<SalesOn>): Array<bigint> => {
  const months = { first: monthOf(first).first, last: monthOf(last).last }
  for (const days of accounts.length > 1 ? [{ first, last }, months] : []) {
    const sales = accounts.map((salesOn) => salesOn(days)).map((amount) => (amount > 0n ? amount : 0n))
    if (total(sales) > 0n) return sales
  }
  return accounts.map(() => 1n)
}

export interface ExpensePart {
  /** Positions in the given lists. */
  readonly period: number
  readonly account: number
  readonly kopecks: bigint
}

/** What falls on each of the accounts that share an expense, in each period. The periods are in order. */
export const spreadExpense = (
  schedule: Schedule,
  periods: ReadonlyArray<Days>,
  accounts: ReadonlyArray<SalesOn>
): Array<ExpensePart> => {
  const range = { first: periods[0]?.first ?? Infinity, last: periods.at(-1)?.last ?? -Infinity }
  const amount = toKopecks(schedule.amount)
  return instalmentsIn(schedule, range).flatMap(({ whole, due }) => {
    const weights = weightsFor(due, accounts)
    const accruedBy = (day: number): bigint =>
      timesRatio(amount, BigInt(day - whole.first + 1), BigInt(whole.last - whole.first + 1))
    const sharesBy = (day: number): Array<bigint> => shareInTurn(accruedBy(day) - accruedBy(due.first - 1), weights)
    return periods.flatMap(({ first, last }, period) => {
      if (last < due.first || first > due.last) return []
      const before = sharesBy(Math.max(first, due.first) - 1)
      return sharesBy(Math.min(last, due.last))
        .map((share, account) => ({ period, account, kopecks: share - (before[account] ?? 0n) }))
        .filter(({ kopecks }) => kopecks !== 0n)
    })
  })
}
