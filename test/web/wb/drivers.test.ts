import { Record } from "effect"
import { expect, test } from "vitest"
import { Decimal } from "../../../src/domain/money.ts"
import { figuresOf } from "../../../src/domain/wb/profit/summary.ts"
import { unknownTaxes } from "../../../src/domain/wb/profit/tax.ts"
import { noSums } from "../../../src/domain/wb/sums.ts"
import { latestWeeks, periodBefore, periodShowing } from "../../../web/wb/periods.ts"
import { driversOf, lossCause } from "../../../web/wb/profit/drivers.ts"

const figures = (amounts: Record<string, number>) =>
  figuresOf({
    sums: { ...noSums, ...Record.map(amounts, (amount) => new Decimal(amount)) },
    taxes: unknownTaxes,
    articlesWithoutCost: 0,
    hasData: true
  })

const sold = { units_sold: 1, sales: 1000, for_pay: 800, cost_of_goods: 500 }

test.each([
  ["a profit", sold, undefined],
  [
    "both kinds of advertising together",
    { ...sold, logistics: 200, deductions: 150, advertising: 150, prepaid_advertising: 100 },
    { kind: "charge", name: "advertising", cost: "250.00", left: "300.00" }
  ],
  [
    "a fine beside a larger advance",
    { ...sold, penalties: 400, deductions: 9000, advances: 9000 },
    { name: "penalties" }
  ],
  ["a price below the cost", { ...sold, cost_of_goods: 900, logistics: 60 }, { kind: "price", left: "800.00" }],
  ["storage of what does not sell", { storage: 70 }, { name: "storage", left: "0.00" }],
  [
    "a return",
    { units_returned: 1, sales: -1000, for_pay: -800, cost_of_goods: -500, logistics: 50 },
    { kind: "returns" }
  ]
])("the cause of a loss: %s", (_, amounts, cause) => {
  expect(lossCause(figures(amounts))).toEqual(cause && expect.objectContaining(cause))
})

test("what moved the profit adds up to its change, and leaves advances and loans out", () => {
  const deducted = { advertising: 90, advances: 5000, loan_principal: 700, deducted_compensations: -30 }
  const now = figures({
    ...sold,
    sales: 1200,
    for_pay: 950,
    deductions: 5780,
    compensations: 30,
    spent_advances: 5,
    ...deducted
  })
  expect(driversOf(now, figures(sold)).map(({ name, change }) => [name, change])).toEqual([
    ["sales", "200.00"],
    ["advertising", "-90.00"],
    ["commission", "-50.00"],
    ["compensations", "30.00"],
    ["deductions", "-25.00"]
  ])
  expect(now.profit).toBe("365.00")
})

const range = (text: string) => ({ from: text.slice(0, 10), to: text.slice(11) })

test.each([
  ["2025-09-08 2025-09-14", "2025-09-01 2025-09-07"],
  ["2025-09-01 2025-09-07", "2025-08-25 2025-08-31"],
  ["2025-03-01 2025-03-31", "2025-02-01 2025-02-28"],
  ["2025-04-01 2025-06-30", "2025-01-01 2025-03-31"],
  ["2025-03-01 2025-03-30", "2025-02-01 2025-02-28"],
  ["2025-10-01 2025-10-01", "2025-09-30 2025-09-30"]
])("the period before %s is %s", (period, before) => {
  expect(periodBefore(range(period))).toEqual(range(before))
})

test("an upload widens the dates that it lies near, and replaces others", () => {
  const shown = range("2025-09-01 2025-09-07")
  expect(periodShowing(shown, range("2025-08-18 2025-08-24"))).toEqual(range("2025-08-18 2025-09-07"))
  expect(periodShowing(shown, range("2025-03-31 2025-03-31"))).toEqual(range("2025-03-31 2025-04-06"))
})

test("the latest weeks leave out a report that is much older", () => {
  const reports = ["2025-09-01", "2025-08-11", "2025-01-06"].map((day) => ({ date_from: day, date_to: day }))
  expect(latestWeeks(reports)).toEqual(range("2025-08-11 2025-09-07"))
})
