import { expect, test } from "vitest"
import { daysOf } from "../../../../src/domain/calendar.ts"
import { total } from "../../../../src/domain/money.ts"
import { dayNumber, spreadExpense } from "../../../../src/domain/wb/expenses/spread.ts"

const once = (amount, date_from, date_to?) => ({ amount, date_from, date_to: date_to ?? null, repeats: null })
const monthly = (amount, from, to?) => ({ ...once(amount, from, to), repeats: "monthly" as const })
const soldOn = (day, kopecks) => (days) => (days.first <= dayNumber(day) && dayNumber(day) <= days.last ? kopecks : 0n)
const nothingSold = () => 0n

const asDays = ({ from, to }) => ({ first: dayNumber(from), last: dayNumber(to) })

const byAccount = (expense, ranges, accounts = [nothingSold]) => {
  const parts = spreadExpense(expense, ranges.map(asDays), accounts)
  return accounts.map((_, index) =>
    total(parts.filter(({ account }) => account === index).map(({ kopecks }) => kopecks))
  )
}

test.each([
  [once("100.00", "2025-03-05"), "2025-03-05", "2025-03-05", 100_00n],
  [once("100.00", "2025-03-05"), "2025-03-06", "2025-12-31", 0n],
  [once("100.00", "2025-03-01", "2025-03-03"), "2025-03-02", "2025-03-02", 33_34n],
  [once("70.00", "2024-12-29", "2025-01-04"), "2025-01-01", "2025-12-31", 40_00n],
  [monthly("2900.00", "2024-01-01"), "2024-02-01", "2024-02-07", 700_00n],
  [monthly("2800.00", "2024-01-01"), "2025-02-01", "2025-02-07", 700_00n],
  [monthly("1000.00", "2020-01-01"), "2025-01-01", "2025-12-31", 12000_00n],
  [monthly("3100.00", "2025-01-22", "2025-03-02"), "2024-01-01", "2026-01-01", 4300_00n]
])("%j puts on %s to %s its part", (expense, from, to, kopecks) => {
  expect(byAccount(expense, [{ from, to }])).toEqual([kopecks])
})

const WEEK = { from: "2025-03-03", to: "2025-03-09" }

test.each([
  [
    "by sales on its days",
    [soldOn("2025-03-03", 3n), soldOn("2025-03-09", 1n), soldOn("2025-03-10", 9n)],
    [750_00n, 250_00n, 0n]
  ],
  ["with none, by sales in their month", [soldOn("2025-03-20", 1n), soldOn("2025-04-01", 9n)], [1000_00n, 0n]],
  ["with none again, equally", [nothingSold, nothingSold], [500_00n, 500_00n]],
  ["never by returns", [soldOn("2025-03-03", -5n), soldOn("2025-03-03", 1n)], [0n, 1000_00n]]
])("an expense is shared %s", (_, accounts, shares) => {
  expect(byAccount(once("1000.00", WEEK.from, WEEK.to), [WEEK], accounts)).toEqual(shares)
})

test("days add up to the range for each account, and accounts to the even amount of each day", () => {
  const expense = monthly("100.01", "2025-01-10")
  const accounts = [soldOn("2025-02-03", 7n), soldOn("2025-02-04", 1n), soldOn("2025-02-05", 13n)]
  const range = { from: "2025-01-01", to: "2025-03-17" }
  const days = daysOf(range).map((day) => ({ from: day, to: day }))
  expect(byAccount(expense, days, accounts)).toEqual(byAccount(expense, [range], accounts))
  for (const day of days) {
    const shares = byAccount(expense, [day], accounts)
    expect([total(shares)]).toEqual(byAccount(expense, [day]))
    expect(shares.filter((share) => share < 0n)).toEqual([])
  }
})
