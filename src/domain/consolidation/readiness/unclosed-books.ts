// What an accountant checks after the month-end closing in 1C. Each sign means that the profit may still change.
import type { Unworded } from "../../language/unworded.ts"
import { netOf, type Kopecks } from "../../ledger/amounts.ts"
import { isWithin } from "../../ledger/chart.ts"
import type { Chart } from "../../legal-entity.ts"
import { fromKopecks, total } from "../../money.ts"
import type { GrossRow } from "../gross-books.ts"
import type { About, UnclosedSign, Warning } from "./finding.ts"

type Found = ReadonlyArray<readonly [account: string, debitLessCredit: bigint]>

interface Ledger {
  readonly chart: Chart
  readonly rows: ReadonlyArray<GrossRow>
  readonly startsTheYear: boolean
}

type Check = (ledger: Ledger) => Found

const within = ({ chart, rows }: Ledger, accounts: string): ReadonlyArray<GrossRow> => {
  const codes = accounts.split(" ")
  return rows.filter(({ account_code }) => codes.some((account) => isWithin(chart, account_code, account)))
}

const closing = (amounts: Kopecks): bigint => netOf(amounts, "closing")

const eachRow =
  (accounts: string, amountOf: (amounts: Kopecks) => bigint): Check =>
  (ledger) =>
    within(ledger, accounts).map(({ account_code, amounts }) => [account_code, amountOf(amounts)])

const netBalances =
  (accounts: string): Check =>
  (ledger) =>
    accounts.split(" ").map((account) => [account, total(within(ledger, account).map((row) => closing(row.amounts)))])

const above = (amount: bigint): bigint => (amount > 0n ? amount : 0n)

const belowZero = (amounts: Kopecks): bigint => -above(-closing(amounts))

// 1C prints a balance on the wrong side as a negative amount on the right one.
const anyDebit = (amounts: Kopecks): bigint => above(amounts.closing_debit) + above(-amounts.closing_credit)
const anyCredit = (amounts: Kopecks): bigint => -above(amounts.closing_credit) - above(-amounts.closing_debit)

const onNewYearsDay: Check = (ledger) =>
  ledger.startsTheYear ? eachRow("90 91 99", (amounts) => netOf(amounts, "opening"))(ledger) : []

type Checks = ReadonlyArray<readonly [UnclosedSign, Check]>

/** The Belarusian chart shares these accounts with the Russian one, but not their subaccounts. */
const ofWholeAccounts: Checks = [
  ["result_not_closed", netBalances("90 91")],
  ["costs_not_closed", netBalances("25 26")],
  ["opening_balances_unfinished", netBalances("000")],
  ["last_year_not_closed", onNewYearsDay],
  ["negative_stock", eachRow("10 11 20 21 23 29 41 43 45", belowZero)],
  ["negative_cash", eachRow("50 51 52 55 57", belowZero)]
]

const checksOfChart: Record<Chart, Checks> = {
  RU: [
    ...ofWholeAccounts,
    [
      "wrong_side",
      (ledger) => [
        ...eachRow("60.01 60.21 60.31 62.02 62.22 62.32", anyDebit)(ledger),
        ...eachRow("60.02 60.22 60.32 62.01 62.21 62.31", anyCredit)(ledger)
      ]
    ]
  ],
  BY: ofWholeAccounts,
  KZ: [
    ["opening_balances_unfinished", netBalances("000")],
    ["negative_stock", eachRow("1310 1320 1330 1340 1350", belowZero)],
    ["negative_cash", eachRow("1010 1020 1030 1040 1050 1060 1070 1080", belowZero)]
  ]
}

/** `netAssets` are those at the end of the period. */
export const unclosedBooks = (ledger: Ledger, netAssets: bigint, about: About): ReadonlyArray<Unworded<Warning>> => {
  const warning = (sign: UnclosedSign, found: Found, amount: bigint): Unworded<Warning> => {
    const accounts = found.map(([account_code, balance]) => ({ account_code, balance: fromKopecks(balance) }))
    return { code: "BOOKS_NOT_CLOSED", ...about, sign, accounts, amount: fromKopecks(amount) }
  }
  const onAccounts = checksOfChart[ledger.chart].flatMap(([sign, check]) => {
    const found = check(ledger).filter(([, balance]) => balance !== 0n)
    return found.length === 0 ? [] : warning(sign, found, total(found.map(([, balance]) => balance)))
  })
  return netAssets < 0n ? [...onAccounts, warning("negative_net_assets", [], netAssets)] : onAccounts
}
