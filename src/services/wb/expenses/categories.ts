import { Effect } from "effect"
import { fromKopecks, total } from "../../../domain/money.ts"
import { codeKey } from "../../../domain/wb/costs/catalogue.ts"
import type { ExpenseCategories } from "../../../domain/wb/expenses/expense.ts"
import type { RangeQuery } from "../../../domain/wb/profit/range.ts"
import { snapshot } from "../../../layers/database/transaction.ts"
import { select } from "../profit/selection.ts"
import { readExpenseShares } from "./shares.ts"

/** Spellings that differ only in case or spaces are one category. */
export const getExpenseCategories = Effect.fn("Expenses.categories")(function* (
  query: RangeQuery & { readonly nm_id?: string }
) {
  const { accountIds, period, currency } = yield* select(query)
  const all = yield* readExpenseShares(accountIds, period)
  const shares = query.nm_id === undefined ? all : all.filter(({ nm_id }) => nm_id === query.nm_id)
  const items = Array.from(Map.groupBy(shares, ({ category }) => codeKey(category)).values(), (alike) => ({
    category: alike[0]?.category ?? "",
    kopecks: total(alike.map(({ kopecks }) => kopecks))
  })).toSorted((a, b) => Number(b.kopecks - a.kopecks))
  const categories: ExpenseCategories = {
    currency,
    total: fromKopecks(total(items.map(({ kopecks }) => kopecks))),
    items: items.map(({ category, kopecks }) => ({ category, amount: fromKopecks(kopecks) }))
  }
  return categories
}, snapshot)
