import { type Kopecks, minus, noKopecks, plus } from "../../ledger/amounts.ts"
import { type Money, toKopecks } from "../../money.ts"
import { chartOfAccount } from "../adjustment-accounts.ts"
import { isIncomeLine, type LineCode } from "./lines.ts"
import { isResultAccount, type OwnStatements } from "./own-statements.ts"
import { type BalanceColumn, balanceLinesOf, type Batch, debited, type Posting, upTo, withAmounts } from "./postings.ts"

/** An adjustment as it acts in this version: a carried one is an opening entry, and a reversal has the sides swapped. */
export interface ActingAdjustment {
  readonly id: string
  readonly applies_to: "opening" | "turnover"
  readonly lines: ReadonlyArray<
    { readonly debit: Money; readonly credit: Money } & (
      | { readonly line: LineCode }
      | { readonly account_code: string }
    )
  >
}

const balancesWithoutDebts = (group: ReadonlyArray<OwnStatements>, code: string): Kopecks => {
  let balances = noKopecks
  for (const { rows, dealings } of group.map(({ books }) => books)) {
    for (const row of rows) if (row.account_code === code) balances = plus(balances, row.amounts)
    for (const one of dealings) if (one.isDebt && one.row_code === code) balances = minus(balances, one.amounts)
  }
  return balances
}

/** An account's balances, and the net debit that adjustments have so far added to each. */
interface AdjustedAccount extends Record<BalanceColumn, bigint> {
  readonly inBooks: Kopecks
}

export const adjustmentBatches = (
  group: ReadonlyArray<OwnStatements>,
  adjustments: ReadonlyArray<ActingAdjustment>
): Array<Batch> => {
  const accounts = new Map<string, AdjustedAccount>()
  const allBooks = group.map(({ books }) => books)
  const inChartOf = (code: string): ReadonlyArray<OwnStatements> => {
    const chart = chartOfAccount(allBooks, code)
    return group.filter(({ setting }) => setting.chart === chart)
  }
  const holdersOf = (code: string): ReadonlyArray<OwnStatements> =>
    inChartOf(code).filter(({ books }) => books.rows.some(({ account_code }) => account_code === code))
  const readerOf = (code: string): OwnStatements | undefined => holdersOf(code)[0] ?? inChartOf(code)[0]
  /** An adjustment names no entity, so an entity's rule holds only where that entity alone has the account. */
  const ruleOf = (code: string) => {
    const [holder, second] = holdersOf(code)
    return readerOf(code)?.setting.findRule(second === undefined ? (holder?.books.entity.id ?? null) : null, code)
  }

  /**
   * On a two-sided account the adjustments first use up what stands on the other side, as a posting would. They do so
   * by their running net, so that a reversal puts back exactly what its entry took.
   */
  const onAccount = (code: string, column: BalanceColumn, debit: bigint): Array<Posting> => {
    const lines = balanceLinesOf(ruleOf(code))
    const account = accounts.get(code) ?? {
      inBooks: balancesWithoutDebts(holdersOf(code), code),
      opening: 0n,
      closing: 0n
    }
    accounts.set(code, account)
    const onDebitSide = (net: bigint): bigint =>
      net > 0n ? net - upTo(net, account.inBooks[`${column}_credit`]) : -upTo(-net, account.inBooks[`${column}_debit`])
    const change = onDebitSide(account[column] + debit) - onDebitSide(account[column])
    account[column] += debit
    return [debited(lines.debit, column, change), debited(lines.credit, column, debit - change)]
  }

  const incomeLineOf = (code: string): LineCode | undefined => {
    const rule = ruleOf(code)
    const own = [rule?.debit_line, rule?.credit_line].find((line) => line !== undefined && isIncomeLine(line))
    const reader = readerOf(code)
    return own ?? (reader !== undefined && isResultAccount(reader.books, code) ? "2460" : undefined)
  }

  return adjustments.flatMap(({ id, applies_to, lines }) => {
    const columns: ReadonlyArray<BalanceColumn> = applies_to === "opening" ? ["opening", "closing"] : ["closing"]
    return lines.map((entered): Batch => {
      const debit = toKopecks(entered.debit) - toKopecks(entered.credit)
      const onIncome = (line: LineCode | undefined): Array<Posting> =>
        line !== undefined && isIncomeLine(line) && applies_to === "turnover" ? [debited(line, "period", debit)] : []
      if ("line" in entered) {
        const line = isIncomeLine(entered.line) ? "1370" : entered.line
        const postings = [...columns.map((column) => debited(line, column, debit)), ...onIncome(entered.line)]
        return { source: "adjustment", id, postings: withAmounts(postings) }
      }
      const { account_code } = entered
      const postings = [
        ...columns.flatMap((column) => onAccount(account_code, column, debit)),
        ...onIncome(incomeLineOf(account_code))
      ]
      return { source: "adjustment", id, account_code, postings: withAmounts(postings) }
    })
  })
}
