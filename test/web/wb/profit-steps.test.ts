import { Record } from "effect"
import { expect, test } from "vitest"
import { Decimal } from "../../../src/domain/money.ts"
import { figuresOf } from "../../../src/domain/wb/profit/summary.ts"
import { unknownTaxes } from "../../../src/domain/wb/profit/tax.ts"
import { noSums } from "../../../src/domain/wb/sums.ts"
import { stepsOf } from "../../../web/wb/profit/steps.ts"

test("the bars lead from sales to a loss, past a negative commission and a repaid loan", () => {
  const amounts = { sales: 100, for_pay: 110, deductions: 50, loan_principal: 30, cost_of_goods: 120 }
  const sums = { ...noSums, ...Record.map(amounts, (amount) => new Decimal(amount)) }
  const steps = stepsOf(figuresOf({ sums, taxes: unknownTaxes, articlesWithoutCost: 0, hasData: true }))
  expect(steps.map(({ name, amount, span }) => [name, amount, ...span])).toEqual([
    ["sales", "100.00", 0, 100],
    ["commission", "10.00", 100, 110],
    ["deductions", "-50.00", 110, 60],
    ["loan_principal", "-30.00", 60, 60],
    ["payout", "60.00", 0, 60],
    ["loan_principal", "30.00", 60, 90],
    ["cost_of_goods", "-120.00", 90, -30],
    ["profit", "-30.00", 0, -30]
  ])
})
