import { type AmountField, byAmountField, type Kopecks, type Stage } from "../ledger/amounts.ts"
import { magnitude, shareOut, total } from "../money.ts"
import type { Position } from "./detail.ts"

export type Side = "debit" | "credit"

/** An amount of one account and column, by the sign that it was printed with. */
interface Part {
  readonly account_code: string
  readonly field: AmountField
  readonly sign: bigint
  weight: bigint
}

const FIELDS: Record<Stage, Record<Side, AmountField>> = {
  opening: { debit: "opening_debit", credit: "opening_credit" },
  turnover: { debit: "turnover_debit", credit: "turnover_credit" },
  closing: { debit: "closing_debit", credit: "closing_credit" }
}

/** A negative balance belongs to the other side; a negative turnover only lessens its own. */
const partsOn = (side: Side, stage: Stage, positions: ReadonlyArray<Position>): ReadonlyArray<Part> => {
  const own = FIELDS[stage][side]
  const opposite = FIELDS[stage][side === "debit" ? "credit" : "debit"]
  const parts: Array<Part> = []
  const add = (account_code: string, field: AmountField, sign: bigint, weight: bigint): void => {
    const part = parts.find((one) => one.account_code === account_code && one.field === field)
    if (part === undefined) parts.push({ account_code, field, sign, weight })
    else part.weight += weight
  }
  for (const { account_code, amounts } of positions) {
    if (stage === "turnover" ? amounts[own] !== 0n : amounts[own] > 0n) add(account_code, own, 1n, amounts[own])
    if (stage !== "turnover" && amounts[opposite] < 0n) add(account_code, opposite, -1n, -amounts[opposite])
  }
  return parts
}

const smaller = (a: bigint, b: bigint): bigint => {
  if (a < 0n !== b < 0n) return 0n
  return magnitude(a) < magnitude(b) ? a : b
}

export interface Cut {
  readonly account_code: string
  readonly field: AmountField
  readonly amount: bigint
}

export interface Mirror {
  readonly debit: bigint
  readonly credit: bigint
  readonly eliminated: bigint
  readonly cuts: Readonly<Record<Side, ReadonlyArray<Cut>>>
}

const cutsOf = (eliminated: bigint, parts: ReadonlyArray<Part>): ReadonlyArray<Cut> => {
  const weights = parts.map(({ weight }) => weight)
  const shares = shareOut(eliminated, weights)
  return parts.map(({ account_code, field, sign }, index) => ({
    account_code,
    field,
    amount: -sign * (shares[index] ?? 0n)
  }))
}

/** Sets one entity's debits against the other's credits, and takes the smaller sum out of both. */
export const mirror = (stage: Stage, ours: ReadonlyArray<Position>, theirs: ReadonlyArray<Position>): Mirror => {
  const debits = partsOn("debit", stage, ours)
  const credits = partsOn("credit", stage, theirs)
  const debit = total(debits.map(({ weight }) => weight))
  const credit = total(credits.map(({ weight }) => weight))
  const eliminated = smaller(debit, credit)
  return { debit, credit, eliminated, cuts: { debit: cutsOf(eliminated, debits), credit: cutsOf(eliminated, credits) } }
}

export const sumCuts = (cuts: ReadonlyArray<Cut>): Kopecks =>
  byAmountField((field) => cuts.reduce((sum, cut) => (cut.field === field ? sum + cut.amount : sum), 0n))
