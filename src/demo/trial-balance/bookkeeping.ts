import { Decimal, sum, toMoney } from "../../domain/money.ts"
import type { LedgerRow } from "./ledger.ts"

/** An account, or its part for one counterparty or, on account 91, for one item. */
export type Place = string | readonly [account: string, counterparty: string]

export type Entry = readonly [debit: Place, credit: Place, amount: Decimal | string]

/** A company's entries by month, as `2026-07`, oldest first. */
export type Journal = ReadonlyMap<string, ReadonlyArray<Entry>>

interface Turnover {
  readonly place: Place
  readonly debit: Decimal
  readonly credit: Decimal
}

const ZERO = new Decimal(0)
const PROFIT_AND_LOSS = "99.01.1"

const accountOf = (place: Place): string => (typeof place === "string" ? place : place[0])

const isPostedTo = ([debit, credit]: Entry, account: string): boolean =>
  accountOf(debit).startsWith(account) || accountOf(credit).startsWith(account)

const turnoversOf = (entries: ReadonlyArray<Entry>): ReadonlyMap<string, Turnover> => {
  const turnovers = new Map<string, Turnover>()
  const post = (place: Place, side: "debit" | "credit", amount: Decimal | string): void => {
    const before = turnovers.get(String(place)) ?? { place, debit: ZERO, credit: ZERO }
    turnovers.set(String(place), { ...before, [side]: before[side].plus(amount) })
  }
  for (const [debit, credit, amount] of entries) {
    post(debit, "debit", amount)
    post(credit, "credit", amount)
  }
  return turnovers
}

const balanceOf = (turnover: Turnover | undefined): Decimal => turnover?.debit.minus(turnover.credit) ?? ZERO

/** The entry that takes a debit balance, or a credit one if it is negative, from one place to another. */
const transfer = (from: Place, to: Place, balance: Decimal): ReadonlyArray<Entry> => {
  if (balance.isZero()) return []
  return [balance.isPositive() ? [to, from, balance] : [from, to, balance.negated()]]
}

/** Closes each month as 1C does, and in December the year too («реформация баланса»). */
export const closeBooks = (journal: Journal): Journal => {
  const posted: Array<Entry> = []
  const within = (account: string): ReadonlyArray<Turnover> =>
    [...turnoversOf(posted.filter((entry) => isPostedTo(entry, account))).values()].filter(({ place }) =>
      accountOf(place).startsWith(account)
    )
  const empty = (account: string, into: string): void => {
    const others = within(account).filter(({ place }) => place !== into)
    posted.push(...others.flatMap((turnover) => transfer(turnover.place, into, balanceOf(turnover))))
  }
  const closeMonth = (month: string, entries: ReadonlyArray<Entry>): ReadonlyArray<Entry> => {
    const start = posted.length
    posted.push(...entries)
    empty("26", "90.08.1")
    empty("44", "90.07.1")
    for (const account of ["90", "91"]) {
      posted.push(...transfer(`${account}.09`, PROFIT_AND_LOSS, sum(within(account).map(balanceOf))))
    }
    if (month.endsWith("-12")) {
      empty("90", "90.09")
      empty("91", "91.09")
      empty("99", PROFIT_AND_LOSS)
      empty("99", "84.01")
    }
    return posted.slice(start)
  }
  return new Map([...journal].map(([month, entries]) => [month, closeMonth(month, entries)]))
}

/** The deepest rows of a trial balance for these months. Double entry makes it balance, whatever the amounts. */
export const ledgerOf = (journal: Journal, firstMonth: string, lastMonth: string): Array<LedgerRow> => {
  const during = (isWanted: (month: string) => boolean): ReadonlyMap<string, Turnover> =>
    turnoversOf([...journal].flatMap(([month, entries]) => (isWanted(month) ? entries : [])))
  const earlier = during((month) => month < firstMonth)
  const own = during((month) => month >= firstMonth && month <= lastMonth)
  return [...new Map([...earlier, ...own])].flatMap(([key, { place }]) => {
    const opening = balanceOf(earlier.get(key))
    const turnover = own.get(key)
    if (opening.isZero() && turnover === undefined) return []
    return {
      account: accountOf(place),
      ...(typeof place !== "string" && { counterparty: place[1] }),
      [opening.isNegative() ? "opening_credit" : "opening_debit"]: toMoney(opening.abs()),
      turnover_debit: toMoney(turnover?.debit ?? ZERO),
      turnover_credit: toMoney(turnover?.credit ?? ZERO)
    }
  })
}
