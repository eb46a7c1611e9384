// Nothing is stored per day: an expense may have no end, and its shares move with every report.
import { Effect, Schema, Struct } from "effect"
import type { DateRange, Day } from "../../../domain/calendar.ts"
import { WbAccountId } from "../../../domain/ids.ts"
import { fromKopecks, Money, toKopecks, total } from "../../../domain/money.ts"
import { codeKey } from "../../../domain/wb/costs/catalogue.ts"
import { type ExpenseCategories, ExpenseTerms } from "../../../domain/wb/expenses/expense.ts"
import { asDays, dayNumber, type SalesOn, spreadExpense } from "../../../domain/wb/expenses/spread.ts"
import type { RangeQuery } from "../../../domain/wb/profit/range.ts"
import { Database } from "../../../layers/database/database.ts"
import { allRows } from "../../../layers/database/rows.ts"
import { snapshot } from "../../../layers/database/transaction.ts"
import { ACCOUNT_CURRENCIES } from "../accounts/currency.ts"
import { select } from "../profit/selection.ts"
import { expenseFallsIn } from "./dates.ts"

const SharedExpense = Schema.Struct({
  ...Struct.omit(ExpenseTerms.fields, ["account_id", "note"]),
  account_ids: Schema.Array(WbAccountId)
})

/**
 * Each expense with all the accounts that share it, chosen or not: its own, or else the entity's accounts in the
 * entity's currency, and of those only the ones that sell its article, if any does.
 */
const readSharedExpenses = Effect.fnUntraced(function* (accountIds: ReadonlyArray<WbAccountId>, range: DateRange) {
  const sql = yield* Database
  const entities = sql`(SELECT legal_entity_id FROM wb_accounts WHERE id = ANY(${accountIds}::uuid[]))`
  return yield* allRows(
    SharedExpense,
    sql`
      WITH sharing AS MATERIALIZED (
        SELECT account.* FROM ${sql.literal(ACCOUNT_CURRENCIES)} account
        JOIN legal_entities entity ON entity.id = account.legal_entity_id AND entity.currency = account.currency
        WHERE entity.id IN ${entities}
      )
      SELECT category, amount, date_from, date_to, repeats, nm_id::text, account_ids
      FROM expenses expense, LATERAL (
        SELECT CASE WHEN expense.account_id IS NOT NULL THEN ARRAY[expense.account_id] ELSE coalesce(
          array_agg(id ORDER BY seq) FILTER (WHERE EXISTS (SELECT FROM wb_articles WHERE account_id = sharing.id AND nm_id = expense.nm_id)),
          array_agg(id ORDER BY seq)) END AS account_ids
        FROM sharing WHERE legal_entity_id = expense.legal_entity_id
      ) shared
      WHERE legal_entity_id IN ${entities} AND ${expenseFallsIn(sql, range)} AND account_ids && ${accountIds}::uuid[]
      ORDER BY seq`
  )
})

const readSales = Effect.fnUntraced(function* (accountIds: ReadonlyArray<WbAccountId>) {
  const sql = yield* Database
  const days =
    accountIds.length === 0
      ? []
      : yield* allRows(
          Schema.Struct({ account_id: WbAccountId, day: Schema.String, sales: Money }),
          sql`SELECT account_id, day::text, round(sales, 2) AS sales FROM wb_account_days WHERE account_id = ANY(${accountIds}::uuid[])`
        )
  const numbered = days.map(({ account_id, day, sales }) => ({
    account_id,
    day: dayNumber(day),
    sales: toKopecks(sales)
  }))
  const daysOf = Map.groupBy(numbered, ({ account_id }) => account_id)
  // Many expenses are for the same month.
  const sums = new Map<string, bigint>()
  return (accountId: WbAccountId): SalesOn =>
    ({ first, last }) => {
      const key = `${accountId} ${first} ${last}`
      const sum =
        sums.get(key) ??
        total((daysOf.get(accountId) ?? []).filter(({ day }) => day >= first && day <= last).map(({ sales }) => sales))
      sums.set(key, sum)
      return sum
    }
})

export interface ExpenseShare {
  readonly account_id: WbAccountId
  /** The first day of its period. */
  readonly day: Day
  /** "0" where the expense is for no article. */
  readonly nm_id: string
  readonly category: string
  readonly kopecks: bigint
}

/** What falls on these accounts in each of the periods, which are in order. */
export const readExpenseShares = Effect.fnUntraced(function* (
  accountIds: ReadonlyArray<WbAccountId>,
  periods: ReadonlyArray<DateRange>
) {
  const [from, to] = [periods[0]?.from, periods.at(-1)?.to]
  if (from === undefined || to === undefined) return []
  const expenses = yield* readSharedExpenses(accountIds, { from, to })
  const salesOf = yield* readSales([
    ...new Set(expenses.flatMap(({ account_ids }) => (account_ids.length > 1 ? account_ids : [])))
  ])
  const days = periods.map(asDays)
  return expenses.flatMap((expense) =>
    spreadExpense(expense, days, expense.account_ids.map(salesOf)).flatMap(
      ({ period, account, kopecks }): Array<ExpenseShare> => {
        const [account_id, day] = [expense.account_ids[account], periods[period]?.from]
        if (account_id === undefined || day === undefined || !accountIds.includes(account_id)) return []
        return [{ account_id, day, nm_id: expense.nm_id ?? "0", category: expense.category, kopecks }]
      }
    )
  )
})

export const getExpenseCategories = Effect.fn("Expenses.categories")(function* (
  query: RangeQuery & { readonly nm_id?: string }
) {
  const { accountIds, period, currency } = yield* select(query)
  const all = yield* readExpenseShares(accountIds, [period])
  const shares = all.filter(({ nm_id }) => nm_id === (query.nm_id ?? nm_id))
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
