import { Record } from "effect"
import { expect, test } from "vitest"
import { Decimal } from "../../../src/domain/money.ts"
import { figuresOf } from "../../../src/domain/wb/profit/summary.ts"
import { unknownTaxes } from "../../../src/domain/wb/profit/tax.ts"
import { noSums } from "../../../src/domain/wb/sums.ts"
import { stepsOf } from "../../../web/wb/profit/steps.ts"

test("the steps add up from the seller's price, with compensations apart and advances put back", () => {
  const amounts = {
    sales_at_seller_price: 130,
    sales: 100,
    for_pay: 87,
    compensations: 27,
    deductions: 30,
    advances: 50,
    deducted_compensations: -20,
    spent_advances: 4
  }
  const sums = { ...noSums, ...Record.map(amounts, (amount) => new Decimal(amount)) }
  const steps = stepsOf(figuresOf({ sums, taxes: unknownTaxes, articlesWithoutCost: 0, hasData: true }))
  expect(steps.map(({ name, span }) => [name, ...span])).toEqual([
    ["sales_at_seller_price", 0, 130],
    ["wb_discount", 130, 100],
    ["sales", 0, 100],
    ["commission", 100, 80],
    ["compensations", 80, 107],
    ["deductions", 107, 57],
    ["advances", 57, 57],
    ["payout", 0, 57],
    ["advances", 57, 107],
    ["spent_advances", 107, 103],
    ["profit", 0, 103]
  ])
})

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
