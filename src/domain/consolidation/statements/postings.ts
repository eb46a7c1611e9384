import type { LegalEntityId } from "../../ids.ts"
import type { Kopecks } from "../../ledger/amounts.ts"
import type { AccountRule } from "./account-rules.ts"
import { definitionOf, isIncomeLine, type LineCode, lineCodes } from "./lines.ts"
import type { ColumnName, ContributionSource } from "./statements.ts"

export const BALANCE_COLUMNS = ["opening", "closing"] as const
export type BalanceColumn = (typeof BALANCE_COLUMNS)[number]

/** An amount in kopecks, with the sign that its line shows. */
export interface Posting {
  readonly line: LineCode
  readonly column: ColumnName
  readonly amount: bigint
  /** In the currency of the entity's books, where that is another. */
  readonly original?: bigint
}

export const RATE_OF_COLUMN = { opening: "opening", closing: "closing", period: "average" } as const

/** Postings with one origin. */
export interface Batch {
  readonly source: ContributionSource
  readonly id?: string
  readonly legal_entity_id?: LegalEntityId
  readonly counterparty_id?: LegalEntityId
  readonly account_code?: string
  readonly item?: string
  readonly postings: ReadonlyArray<Posting>
}

/** Assets show a debit as positive, and every other line a credit. */
export const debited = (line: LineCode, column: ColumnName, debit: bigint): Posting => ({
  line,
  column,
  amount: definitionOf(line).part === "assets" ? debit : -debit
})

export const withAmounts = (postings: ReadonlyArray<Posting>): Array<Posting> =>
  postings.filter(({ amount }) => amount !== 0n)

/** What an account of the income statement has not yet closed is part of the earnings. */
const balanceLine = (line: LineCode): LineCode => (isIncomeLine(line) ? "1370" : line)

export const balanceLinesOf = (rule: AccountRule | undefined): Readonly<Record<"debit" | "credit", LineCode>> =>
  rule === undefined
    ? { debit: "UNMAPPED_DEBIT", credit: "UNMAPPED_CREDIT" }
    : { debit: balanceLine(rule.debit_line), credit: balanceLine(rule.credit_line) }

const positive = (amount: bigint): bigint => (amount > 0n ? amount : 0n)

/** As much of an amount as there is room for. */
export const upTo = (amount: bigint, room: bigint): bigint => (amount < positive(room) ? amount : positive(room))

/** Both balances of an account, on their lines. Where the sides differ, a negative balance counts on the other one. */
export const balancePostings = (rule: AccountRule | undefined, amounts: Kopecks): Array<Posting> => {
  const lines = balanceLinesOf(rule)
  const postings: Array<Posting> = []
  for (const column of BALANCE_COLUMNS) {
    const debit = column === "opening" ? amounts.opening_debit : amounts.closing_debit
    const credit = column === "opening" ? amounts.opening_credit : amounts.closing_credit
    if (debit === 0n && credit === 0n) continue
    if (lines.debit === lines.credit) postings.push(debited(lines.debit, column, debit - credit))
    else {
      postings.push(
        debited(lines.debit, column, positive(debit) + positive(-credit)),
        debited(lines.credit, column, -(positive(credit) + positive(-debit)))
      )
    }
  }
  return withAmounts(postings)
}

export const reversed = (postings: ReadonlyArray<Posting>): Array<Posting> =>
  postings.map(({ line, column, amount }) => ({ line, column, amount: -amount }))

const totalsAbove = (line: LineCode): ReadonlyArray<LineCode> => {
  const above = lineCodes.find((code) => code === definitionOf(line).into)
  return above === undefined ? [] : [above, ...totalsAbove(above)]
}

/** For each line, itself if it is no total, or else all the lines that it adds up. */
export const linesWithin: ReadonlyMap<LineCode, ReadonlyArray<LineCode>> = new Map(
  lineCodes.map((code) => [
    code,
    lineCodes.filter((line) => !definitionOf(line).isTotal && (line === code || totalsAbove(line).includes(code)))
  ])
)

/** Running sums of postings by line and column. */
export class LineSums {
  readonly #sums: Readonly<Record<ColumnName, Map<LineCode, bigint>>> = {
    opening: new Map(),
    closing: new Map(),
    period: new Map()
  }

  add(postings: ReadonlyArray<Posting>): this {
    for (const { line, column, amount } of postings) {
      this.#sums[column].set(line, (this.#sums[column].get(line) ?? 0n) + amount)
    }
    return this
  }

  addAll(batches: ReadonlyArray<Batch>): this {
    for (const { postings } of batches) this.add(postings)
    return this
  }

  /** Of any line, totals too. */
  of(line: LineCode, column: ColumnName): bigint {
    let total = 0n
    for (const part of linesWithin.get(line) ?? []) total += this.#sums[column].get(part) ?? 0n
    return total
  }
}
