import type { LegalEntityId } from "../../ids.ts"
import { type Kopecks, minus, netOf, sumKopecks } from "../../ledger/amounts.ts"
import { isWithin } from "../../ledger/chart.ts"
import { datesOfPeriod, type Period } from "../../ledger/period.ts"
import type { Chart } from "../../legal-entity.ts"
import { type Money, toKopecks, total } from "../../money.ts"
import type { GrossBooks, GrossRow } from "../gross-books.ts"
import type { Translator } from "../rates/translator.ts"
import type { AccountRule } from "./account-rules.ts"
import type { FindRule } from "./find-rule.ts"
import { type KazakhAccounts, kazakhAccounts } from "./kazakh-editions.ts"
import { isIncomeLine } from "./lines.ts"
import type { HistoricalAmount } from "./made-from.ts"
import {
  type BalanceColumn,
  balancePostings,
  type Batch,
  debited,
  LineSums,
  type Posting,
  upTo,
  withAmounts
} from "./postings.ts"
import type { Estimate } from "./statements.ts"

/** One entity's statements, before anything within the group is removed. */
export interface OwnStatements {
  readonly setting: Setting
  readonly books: GrossBooks
  readonly batches: ReadonlyArray<Batch>
  readonly sums: LineSums
  readonly estimates: ReadonlyArray<Estimate["reason"]>
  readonly unmapped: ReadonlyArray<string>
  /** Where the books are kept in another currency than the group's. All of the above is then translated. */
  readonly translation?: Translation
}

export interface Translation {
  readonly original: OwnStatements
  readonly at: Translator
  /** Of its investments in other entities, at historical rates. */
  readonly costs: ReadonlyMap<LegalEntityId, Readonly<Record<BalanceColumn, bigint>>>
  readonly toCarry: ReadonlyArray<HistoricalAmount>
}

export const inOwnCurrency = (own: OwnStatements): OwnStatements => own.translation?.original ?? own

export interface Setting {
  readonly chart: Chart
  readonly period: Period
  readonly findRule: FindRule
}

export const rowsWithin = <Row extends GrossRow>(
  chart: Chart,
  rows: ReadonlyArray<Row>,
  accounts: ReadonlyArray<string>
): Array<Row> => rows.filter(({ account_code }) => accounts.some((account) => isWithin(chart, account_code, account)))

export const totalWithin = (chart: Chart, rows: ReadonlyArray<GrossRow>, ...accounts: ReadonlyArray<string>): Kopecks =>
  sumKopecks(rowsWithin(chart, rows, accounts).map(({ amounts }) => amounts))

const growthOfDebit = (amounts: Kopecks): bigint => netOf(amounts, "closing") - netOf(amounts, "opening")

/** Only the natural side is read: the closing of the year posts to the other one. */
const incomePostings = (rule: AccountRule | undefined, { turnover_debit, turnover_credit }: Kopecks): Array<Posting> =>
  rule === undefined
    ? []
    : withAmounts([
        ...(isIncomeLine(rule.debit_line) ? [debited(rule.debit_line, "period", turnover_debit)] : []),
        ...(isIncomeLine(rule.credit_line) ? [debited(rule.credit_line, "period", -turnover_credit)] : [])
      ])

const batchesOfRow = ({ findRule }: Setting, { entity, items }: GrossBooks, row: GrossRow): Array<Batch> => {
  const { account_code, amounts } = row
  const origin = { source: "account", legal_entity_id: entity.id, account_code } as const
  const rule = findRule(entity.id, account_code)
  const ownItems = items.filter((item) => item.account_code === account_code)
  const withoutItem = minus(amounts, sumKopecks(ownItems.map((item) => item.amounts)))
  return [
    { ...origin, postings: [...balancePostings(rule, amounts), ...incomePostings(rule, withoutItem)] },
    ...ownItems.map(({ name, amounts: ofItem }) => ({
      ...origin,
      item: name,
      postings: incomePostings(findRule(entity.id, account_code, name), ofItem)
    }))
  ]
}

const TAX_ACCOUNTS = ["68.04.1", "68.11", "68.12", "68.14", "68.15"]
const DEFERRED_TAX_ACCOUNTS = ["09", "77"]

/** Tax is read from 68, since many companies post it to 99.01.1 among the monthly results. */
const russianTax = ({ entity, rows }: GrossBooks): Array<Batch> => {
  const tax = (account_code: string, amount: bigint): Batch => ({
    source: "account",
    legal_entity_id: entity.id,
    account_code,
    postings: withAmounts([{ line: "2410", column: "period", amount }])
  })
  const current = [
    ...rowsWithin("RU", rows, TAX_ACCOUNTS),
    ...rows.filter(({ account_code }) => account_code === "68.04")
  ]
  return [
    ...current.map(({ account_code, amounts }) => tax(account_code, -amounts.turnover_credit)),
    ...rowsWithin("RU", rows, DEFERRED_TAX_ACCOUNTS).map(({ account_code, amounts }) =>
      tax(account_code, growthOfDebit(amounts))
    )
  ]
}

interface NetProfit {
  readonly amount: bigint
  readonly estimates?: OwnStatements["estimates"]
}

const RESULT_ACCOUNTS = ["90", "91", "99"]

/** Whether the account holds income, expenses or a result that the year's end has not yet moved to the earnings. */
export const isResultAccount = ({ entity: { chart }, isOldChart }: GrossBooks, code: string): boolean =>
  chart === "KZ"
    ? isWithin(chart, code, kazakhAccounts(isOldChart).summary) || /^[67]\d{3}/u.test(code)
    : RESULT_ACCOUNTS.some((account) => isWithin(chart, code, account))

/** For the Russian chart and the Belarusian one, which has the same three accounts. */
const profitFromResults = (
  { chart, period }: Setting,
  { rows }: GrossBooks,
  ofLines: bigint,
  filed?: Money
): NetProfit => {
  const results = rowsWithin(chart, rows, RESULT_ACCOUNTS).map(({ amounts }) => amounts)
  const isYearClosed =
    datesOfPeriod(period).to.endsWith("-12-31") &&
    results.some((amounts) => amounts.turnover_debit !== 0n || amounts.turnover_credit !== 0n) &&
    RESULT_ACCOUNTS.every((account) => netOf(totalWithin(chart, rows, account), "closing") === 0n)
  if (!isYearClosed) return { amount: -total(results.map(growthOfDebit)) }
  return filed === undefined ? { amount: ofLines, estimates: ["year_closed"] } : { amount: toKopecks(filed) }
}

/** The turnovers of 5610, less last year's result where that was moved on to 5620 as a whole. */
const postedToEarnings = (
  accounts: KazakhAccounts,
  rows: ReadonlyArray<GrossRow>
): Readonly<Record<"debit" | "credit", bigint>> => {
  const [current, earlier] = [totalWithin("KZ", rows, accounts.current), totalWithin("KZ", rows, accounts.earlier)]
  const lastLoss = netOf(current, "opening")
  const without = (moved: bigint, turnover: bigint, received: bigint): bigint =>
    moved > 0n && moved === received && moved <= turnover ? turnover - moved : turnover
  return {
    debit: without(-lastLoss, current.turnover_debit, earlier.turnover_credit),
    credit: without(lastLoss, current.turnover_credit, earlier.turnover_debit)
  }
}

const kazakhProfit = (books: GrossBooks, ofLines: bigint): NetProfit => {
  const { rows } = books
  const accounts = kazakhAccounts(books.isOldChart)
  const results = rows.filter(({ account_code }) => isResultAccount(books, account_code))
  const unclosed = -total(results.map(({ amounts }) => growthOfDebit(amounts)))
  const { debit, credit } = postedToEarnings(accounts, rows)
  const summary = totalWithin("KZ", rows, accounts.summary)
  // 5710 that was emptied with no credit to 5610 held a loss. Dividends are debited there too, so the lines cap it.
  const isLossClosed = credit === 0n && summary.turnover_credit !== 0n && netOf(summary, "closing") === 0n
  const closed = isLossClosed && unclosed > ofLines ? -upTo(unclosed - ofLines, debit) : credit
  const amount = unclosed + closed
  if (amount === ofLines) return { amount }
  return {
    amount,
    estimates: closed === 0n ? ["expenses_overstated"] : ["profit_from_earnings", "expenses_overstated"]
  }
}

export const ownStatements = (setting: Setting, books: GrossBooks, filedProfit: Money | undefined): OwnStatements => {
  const { chart, findRule } = setting
  const legal_entity_id = books.entity.id
  const ofAccounts = [
    ...books.rows.flatMap((row) => batchesOfRow(setting, books, row)),
    ...(chart === "RU" ? russianTax(books) : [])
  ]
  const sums = new LineSums().addAll(ofAccounts)
  const ofLines = sums.of("2400", "period")
  const profit = chart === "KZ" ? kazakhProfit(books, ofLines) : profitFromResults(setting, books, ofLines, filedProfit)
  const postings = withAmounts([{ line: "2460", column: "period", amount: profit.amount - ofLines }])
  const unmapped = books.rows.filter(
    ({ account_code, amounts }) =>
      Object.values(amounts).some((amount) => amount !== 0n) && findRule(legal_entity_id, account_code) === undefined
  )
  return {
    setting,
    books,
    batches: [...ofAccounts, { source: "profit", legal_entity_id, postings }],
    sums: sums.add(postings),
    estimates: profit.estimates ?? [],
    unmapped: unmapped.map(({ account_code }) => account_code)
  }
}
