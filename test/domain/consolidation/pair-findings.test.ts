import { expect, test } from "vitest"
import {
  differingPairs,
  undividedDealings,
  undividedInterest
} from "../../../src/domain/consolidation/readiness/pair-findings.ts"
import { workOutPrinted } from "./printed-books.ts"

const warningsWhenBuyerBooks = (amount: number) => {
  const { pairs } = workOutPrinted({
    A: { detail: { 62: { "62.01 B": { debit: 1000, credit: 1000 } } } },
    B: { detail: { 60: { "60.01 A": { debit: amount, credit: amount } } } }
  })
  return [...differingPairs(pairs)]
}

test("a paid sale that the buyer books for less is a warning on the turnover alone", () => {
  expect(warningsWhenBuyerBooks(1000)).toEqual([])
  expect(warningsWhenBuyerBooks(700)).toMatchObject([
    { code: "INTERCOMPANY_MISMATCH", differences: [{ stage: "turnover", amounts: ["1000.00", "700.00"] }] }
  ])
})

test.each([
  ["66", "66 A", ["INTEREST_NOT_SEPARATED"]],
  ["66", "66.03 A", []],
  ["66", "66 Bank", []],
  ["58", "58 A", ["DETAIL_WITHOUT_SUBACCOUNTS"]],
  ["60", "60 A", []]
])("detail of %s printed as «%s» is asked for its subaccounts: %j", (account, line, codes) => {
  const { gross } = workOutPrinted({ A: {}, B: { detail: { [account]: { [line]: { credit: 100 } } } } })
  const findings = [undividedDealings, undividedInterest].flatMap((find) => [...find({ chart: "RU" }, gross[1])])
  expect(findings).toMatchObject(codes.map((code) => ({ code, account_codes: [account] })))
})
