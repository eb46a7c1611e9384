import { Array as Arr, Effect, Schema } from "effect"
import { type DateRange, weekOf } from "../../../domain/calendar.ts"
import { notFound } from "../../../domain/errors.ts"
import { LegalEntityId, WbAccountId } from "../../../domain/ids.ts"
import { message } from "../../../domain/language/message.ts"
import {
  comparedPeriodOf,
  type ComparisonQuery,
  MixedCurrencies,
  periodOf,
  type RangeQuery
} from "../../../domain/wb/profit/range.ts"
import { AdvertisingGap } from "../../../domain/wb/reports/coverage.ts"
import { Database } from "../../../layers/database/database.ts"
import { allRows } from "../../../layers/database/rows.ts"
import { visibleEntity } from "../../access/visibility.ts"
import { findLegalEntity } from "../../legal-entities/read.ts"
import { ACCOUNT_CURRENCIES } from "../accounts/currency.ts"
import { expenseFallsIn } from "../expenses/dates.ts"

/** Accounts that the caller may see and that may be added together. */
export interface Selection {
  readonly period: DateRange
  readonly accountIds: ReadonlyArray<WbAccountId>
  /** By account. */
  readonly entityOf: ReadonlyMap<string, LegalEntityId>
  readonly currency: string | null
}

const Candidate = Schema.Struct({
  id: WbAccountId,
  legal_entity_id: LegalEntityId,
  currencies: Schema.Array(Schema.String),
  has_figures: Schema.Boolean
})

export const select = Effect.fnUntraced(function* (query: RangeQuery) {
  const sql = yield* Database
  const period = yield* Effect.fromResult(periodOf(query))
  const { account_id = null, legal_entity_id = null, currency } = query
  if (legal_entity_id !== null) yield* findLegalEntity(legal_entity_id)

  const anyIn = (table: string) =>
    sql`EXISTS (SELECT FROM ${sql(table)} WHERE account_id = account.id AND day BETWEEN ${period.from} AND ${period.to})`
  const tables = ["wb_account_days", "wb_advert_charges", "wb_advert_days", "wb_orders", "wb_sales"]
  const bearsExpenses = sql`EXISTS (
    SELECT FROM expenses WHERE legal_entity_id = entity.id AND ${expenseFallsIn(sql, period)} AND coalesce(
      account_id = account.id,
      entity.currency = (SELECT currency FROM ${sql.literal(ACCOUNT_CURRENCIES)} own WHERE own.id = account.id)))`
  const reports = sql`wb_reports WHERE account_id = account.id AND is_counted AND currency ~ '^[A-Z]{3}$'`
  const visible = yield* allRows(
    Candidate,
    sql`
      SELECT account.id, account.legal_entity_id, ${sql.or([...tables.map(anyIn), bearsExpenses])} AS has_figures, coalesce(
        (SELECT array_agg(DISTINCT currency) FROM ${reports} AND week BETWEEN ${weekOf(period.from)} AND ${period.to}),
        (SELECT ARRAY[currency] FROM ${reports} ORDER BY week DESC, report_type LIMIT 1),
        ARRAY[entity.currency]
      ) AS currencies
      FROM wb_accounts account JOIN legal_entities entity ON entity.id = account.legal_entity_id
      WHERE ${yield* visibleEntity("entity.id")}
        AND account.id = coalesce(${account_id}::uuid, account.id)
        AND entity.id = coalesce(${legal_entity_id}::uuid, entity.id)
      ORDER BY account.created_at, account.id`
  )
  if (account_id !== null && visible.length === 0) return yield* notFound("Wildberries account", account_id)

  const accounts = visible.filter((account) => currency === undefined || account.currencies.includes(currency))
  const currencies = Arr.dedupe(accounts.flatMap((account) => (account.has_figures ? account.currencies : [])))
  if (currencies.length > 1) {
    return yield* new MixedCurrencies({
      currencies,
      detail: `Amounts in ${currencies.join(" and ")} cannot be added. Choose with account_id, legal_entity_id or currency, or narrow the dates.`,
      explanation: message("CURRENCIES_CANNOT_BE_ADDED", { currencies })
    })
  }
  const selection: Selection = {
    period,
    accountIds: accounts.map(({ id }) => id),
    entityOf: new Map(accounts.map((account) => [account.id, account.legal_entity_id])),
    currency: currencies[0] ?? accounts[0]?.currencies[0] ?? null
  }
  return selection
})

/** The same accounts on the dates to compare with, if the query has any. */
export const selectCompared = Effect.fnUntraced(function* (query: RangeQuery & ComparisonQuery, selection: Selection) {
  const period = yield* Effect.fromResult(comparedPeriodOf(query))
  if (period === undefined) return undefined
  const other = yield* select({ ...query, date_from: period.from, date_to: period.to })
  const currencies = Arr.dedupe([selection, other].flatMap(({ currency }) => currency ?? []))
  if (currencies.length > 1) {
    return yield* new MixedCurrencies({
      currencies,
      detail: `Amounts in ${currencies.join(" and ")} cannot be compared. Choose with account_id, legal_entity_id or currency.`,
      explanation: message("CURRENCIES_CANNOT_BE_COMPARED", { currencies })
    })
  }
  return other
})

/** Where prepaid advertising counts as zero only because nobody has asked Wildberries for it. */
export const readAdvertisingGaps = Effect.fnUntraced(function* ({ accountIds, period }: Selection) {
  const sql = yield* Database
  return yield* allRows(
    AdvertisingGap,
    sql`
      SELECT account_id, min(day) AS date_from, max(day) AS date_to
      FROM wb_account_days reported
      WHERE account_id = ANY(${accountIds}::uuid[]) AND day BETWEEN ${period.from} AND ${period.to} AND NOT EXISTS (
        SELECT FROM wb_brought_days WHERE account_id = reported.account_id AND kind = 'adverts' AND day = reported.day)
      GROUP BY account_id ORDER BY account_id`
  )
})
