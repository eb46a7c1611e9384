// Nothing is stored per day: an expense may have no end, and its shares move with every report.
import { Effect, Schema, Struct } from "effect"
import type { Statement } from "effect/sql"
import { type DateRange, Day } from "../../../domain/calendar.ts"
import { type LegalEntityId, WbAccountId } from "../../../domain/ids.ts"
import { fromKopecks, Money, toKopecks, total } from "../../../domain/money.ts"
import { ExpenseTerms } from "../../../domain/wb/expenses/expense.ts"
import { dayNumber, type SalesOn, spreadExpense } from "../../../domain/wb/expenses/spread.ts"
import { Database } from "../../../layers/database/database.ts"
import { allRows, oneRow } from "../../../layers/database/rows.ts"
import { ACCOUNT_CURRENCIES } from "../accounts/currency.ts"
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

/** Those with no account of their own, and none in the entity's currency to share them. */
export const countUncountedExpenses = Effect.fnUntraced(function* (
  entityIds: ReadonlyArray<LegalEntityId>,
  range: DateRange
) {
  const sql = yield* Database
  const { count } = yield* oneRow(
    Schema.Struct({ count: Schema.Int }),
    sql`
      SELECT count(*)::integer FROM legal_entities entity JOIN expenses ON legal_entity_id = entity.id
      WHERE entity.id = ANY(${entityIds}::uuid[]) AND account_id IS NULL AND ${expenseFallsIn(sql, range)} AND NOT EXISTS (
        SELECT FROM ${sql.literal(ACCOUNT_CURRENCIES)} account
        WHERE account.legal_entity_id = entity.id AND account.currency = entity.currency)`
  )
  return count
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

/** Tax is worked out apart for each year and each setting. */
const readTaxChanges = Effect.fnUntraced(function* ({ from, to }: DateRange) {
  const sql = yield* Database
  const rows = yield* allRows(
    Schema.Struct({ day: Day }),
    sql`
      SELECT valid_from AS day FROM tax_settings WHERE valid_from BETWEEN ${from} AND ${to}
      UNION SELECT year::date FROM generate_series(date_trunc('year', ${from}::timestamp), ${to}::timestamp, '1 year') year`
  )
  return rows.map(({ day }) => day)
})

/** What falls on these accounts. A new period begins at each of `starts`, and wherever the tax may change. */
export const readExpenseShares = Effect.fnUntraced(function* (
  accountIds: ReadonlyArray<WbAccountId>,
  range: DateRange,
  starts: Iterable<Day> = []
) {
  const expenses = yield* readSharedExpenses(accountIds, range)
  if (expenses.length === 0) return []
  const sharing = expenses.flatMap(({ account_ids }) => (account_ids.length > 1 ? account_ids : []))
  const salesOf = yield* readSales([...new Set(sharing)])
  const firstDays = [...new Set([range.from, ...starts, ...(yield* readTaxChanges(range))])]
    .filter((day) => day >= range.from && day <= range.to)
    .toSorted()
  const periods = firstDays.map((day, index) => {
    const next = firstDays[index + 1]
    return { first: dayNumber(day), last: next === undefined ? dayNumber(range.to) : dayNumber(next) - 1 }
  })
  return expenses.flatMap((expense) =>
    spreadExpense(expense, periods, expense.account_ids.map(salesOf)).flatMap(
      ({ period, account, kopecks }): Array<ExpenseShare> => {
        const [account_id, day] = [expense.account_ids[account], firstDays[period]]
        if (account_id === undefined || day === undefined || !accountIds.includes(account_id)) return []
        return [{ account_id, day, nm_id: expense.nm_id ?? "0", category: expense.category, kopecks }]
      }
    )
  )
})

/** A query with rows of `(account_id, day, nm_id, figure, amount)`, to be added up with the stored sums. */
export const expenseRows = (sql: Database["Service"], shares: ReadonlyArray<ExpenseShare>): Statement.Fragment => {
  const alike = Map.groupBy(shares, ({ account_id, day, nm_id }) => `${account_id} ${day} ${nm_id}`)
  const rows = Array.from(alike.values(), (parts) => ({
    account_id: parts[0]?.account_id,
    day: parts[0]?.day,
    nm_id: parts[0]?.nm_id,
    amount: fromKopecks(total(parts.map(({ kopecks }) => kopecks)))
  }))
  return sql`
    SELECT account_id, day, nm_id, 'expenses'::text AS figure, amount
    FROM json_to_recordset(${JSON.stringify(rows)}::json) AS share (account_id uuid, day date, nm_id bigint, amount numeric)`
}
