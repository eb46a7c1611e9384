import {
  type AmountField,
  type Amounts,
  amountsOf,
  byAmountField,
  netOf,
  totalOf
} from "../../domain/ledger/amounts.ts"
import { lineage } from "../../domain/ledger/chart.ts"
import { toKopecks, toMoney } from "../../domain/money.ts"

/** The deepest row of a report. An amount that is left out is zero, and the closing balance is worked out. */
export interface LedgerRow extends Partial<Record<AmountField, string>> {
  readonly account: string
  /** The account's name. */
  readonly name?: string
  readonly counterparty?: string
  readonly contract?: string
}

export interface LedgerLine {
  readonly account: string
  /** An account's name, or a detail's. */
  readonly name: string
  readonly isAccount: boolean
  readonly amounts: Amounts
  readonly children: ReadonlyArray<LedgerLine>
}

export const isOffBalance = (account: string): boolean => /^(?:0(?!00)\d\d|\p{L})/u.test(account)

const sides = (balance: bigint): readonly [debit: bigint, credit: bigint] =>
  balance < 0n ? [0n, -balance] : [balance, 0n]

const leafAmounts = (row: LedgerRow): Amounts => {
  const given = byAmountField((field) => toKopecks(toMoney(row[field] ?? "0")))
  if (row.closing_debit !== undefined || row.closing_credit !== undefined) return amountsOf(given)
  const [closing_debit, closing_credit] = sides(netOf(given, "opening") + netOf(given, "turnover"))
  return amountsOf({ ...given, closing_debit, closing_credit })
}

/** As 1C adds up a parent: its balance is on one side only. */
const netted = (parts: ReadonlyArray<Amounts>): Amounts => {
  const [only, another] = parts
  if (only !== undefined && another === undefined) return only
  const total = totalOf(parts)
  const [opening_debit, opening_credit] = sides(netOf(total, "opening"))
  const [closing_debit, closing_credit] = sides(netOf(total, "closing"))
  return amountsOf({ ...total, opening_debit, opening_credit, closing_debit, closing_credit })
}

/** From the top account down. A code of four digits is taken for a Kazakh one. */
const pathTo = (account: string): ReadonlyArray<string> =>
  lineage(/^\d{4}$/u.test(account) ? "KZ" : "RU", account).toReversed()

export const rowsOf = (rows: ReadonlyArray<LedgerRow>, account: string): ReadonlyArray<LedgerRow> =>
  rows.filter((row) => pathTo(row.account).includes(account))

interface Placed {
  readonly row: LedgerRow
  readonly path: ReadonlyArray<string>
  readonly accounts: number
}

const inOrderOfAccounts = (rows: ReadonlyArray<LedgerRow>): ReadonlyArray<LedgerRow> =>
  rows.toSorted((a, b) => Number(a.account > b.account) - Number(a.account < b.account))

const linesAt = (rows: ReadonlyArray<Placed>, depth: number, isExpanded: boolean): ReadonlyArray<LedgerLine> =>
  [...Map.groupBy(rows, ({ path }) => path[depth])].flatMap(([key, group]) => {
    const [first] = group
    if (key === undefined || first === undefined) return []
    const children = linesAt(group, depth + 1, isExpanded)
    const isAccount = depth < first.accounts
    const accountName = group.find(({ row }) => row.account === key)?.row.name ?? ""
    const parts =
      children.length > 0 ? children.map(({ amounts }) => amounts) : group.map(({ row }) => leafAmounts(row))
    return [
      {
        account: isAccount ? key : first.row.account,
        name: isAccount ? accountName : key,
        isAccount,
        amounts: isExpanded ? amountsOf(totalOf(parts)) : netted(parts),
        children
      }
    ]
  })

/** The report of one account, down to its counterparties and contracts; or of all accounts, with no details. */
export const ledgerLines = (
  rows: ReadonlyArray<LedgerRow>,
  account?: string,
  isExpanded = false
): ReadonlyArray<LedgerLine> => {
  const included = account === undefined ? rows : rowsOf(rows, account)
  const details = (["counterparty", "contract"] as const).filter(
    (detail) => account !== undefined && included.some((row) => row[detail] !== undefined)
  )
  const placed = inOrderOfAccounts(included).map((row) => {
    const path = pathTo(row.account)
    const accounts = account === undefined ? path : path.slice(path.indexOf(account))
    return { row, path: [...accounts, ...details.map((detail) => row[detail] ?? "<...>")], accounts: accounts.length }
  })
  return linesAt(placed, 0, isExpanded)
}

/** The rows under whatever labels `labelsOf` gives them, from the top down. It gets each row's accounts, likewise. */
export const groupedLines = (
  rows: ReadonlyArray<LedgerRow>,
  labelsOf: (row: LedgerRow, accounts: ReadonlyArray<string>) => ReadonlyArray<string>,
  isExpanded = false
): ReadonlyArray<LedgerLine> =>
  linesAt(
    inOrderOfAccounts(rows).map((row) => ({ row, path: labelsOf(row, pathTo(row.account)), accounts: 0 })),
    0,
    isExpanded
  )
