import { expect, test } from "vitest"
import { differingPairs } from "../../../src/domain/consolidation/readiness/pair-findings.ts"
import { workOutPrinted } from "./printed-books.ts"

const warningsWhenBuyerBooks = (amount: number) => {
  const { pairs } = workOutPrinted({
    A: { detail: { 62: { "62.01 B": { debit: 1000, credit: 1000 } } } },
    B: { detail: { 60: { "60.01 A": { debit: amount, credit: amount } } } }
  })
  return [...differingPairs(pairs, (id) => id)]
}

test("a paid sale that the buyer books for less is a warning on the turnover alone", () => {
  expect(warningsWhenBuyerBooks(1000)).toEqual([])
  expect(warningsWhenBuyerBooks(700)).toMatchObject([
    { code: "INTERCOMPANY_MISMATCH", differences: [{ stage: "turnover", amounts: ["1000.00", "700.00"] }] }
  ])
})
