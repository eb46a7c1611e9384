import { type Kopecks, netOf } from "../ledger/amounts.ts"
import { lineage } from "../ledger/chart.ts"
import type { Chart } from "../legal-entity.ts"

const TWO_SIDED = new Set(["60", "62", "68", "69", "70", "71", "73", "75", "76"])

/** Whether an account's debits are assets and its credits liabilities. The Kazakh chart has an account for each. */
export const isTwoSided = (chart: Chart, code: string): boolean =>
  chart !== "KZ" && TWO_SIDED.has(lineage(chart, code).at(-1) ?? code)

const positive = (amount: bigint): bigint => (amount > 0n ? amount : 0n)

/** The same net balances, with these amounts on the debit side. */
export const withDebits = (amounts: Kopecks, opening: bigint, closing: bigint): Kopecks => ({
  ...amounts,
  opening_debit: opening,
  opening_credit: opening - netOf(amounts, "opening"),
  closing_debit: closing,
  closing_credit: closing - netOf(amounts, "closing")
})

/** A negative balance counts on the other side. A negative turnover is a correction, and stays. */
export const withoutNegatives = (amounts: Kopecks): Kopecks => {
  const { opening_debit, opening_credit, closing_debit, closing_credit } = amounts
  if (opening_debit >= 0n && opening_credit >= 0n && closing_debit >= 0n && closing_credit >= 0n) return amounts
  const opening = positive(opening_debit) + positive(-opening_credit)
  return withDebits(amounts, opening, positive(closing_debit) + positive(-closing_credit))
}

/** Each balance on one side only. */
export const netted = (amounts: Kopecks): Kopecks =>
  withDebits(amounts, positive(netOf(amounts, "opening")), positive(netOf(amounts, "closing")))
