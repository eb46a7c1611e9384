import { Effect, Schema } from "effect"
import type { Statement } from "effect/sql"
import { type DateRange, Day } from "../../../domain/calendar.ts"
import { LegalEntityId } from "../../../domain/ids.ts"
import { Decimal } from "../../../domain/money.ts"
import { lineSumNames } from "../../../domain/wb/figures.ts"
import type { Payment } from "../../../domain/wb/profit/advances.ts"
import { type Slice, TaxRates } from "../../../domain/wb/profit/tax.ts"
import { sumNames, type Sums, ZERO } from "../../../domain/wb/sums.ts"
import { recordOf } from "../../../domain/wb/table.ts"
import { Database } from "../../../layers/database/database.ts"
import { allRows } from "../../../layers/database/rows.ts"
import { expenseRows, readExpenseShares } from "../expenses/shares.ts"
import { figureSql } from "../figures-sql.ts"
import type { Selection } from "./selection.ts"

/**
 * Costs from outside the report, as rows of `(account_id, day, nm_id, figure, amount)`. Each amount is added to its
 * figure. The cost of goods is not here, because the daily sums hold it already.
 */
const outsideCosts = `(
  SELECT account_id, day, 0::bigint AS nm_id, 'prepaid_advertising' AS figure, amount
  FROM wb_advert_charges WHERE is_prepaid
  UNION ALL
  SELECT account_id, date_to, 0, 'income_above_sales', -${figureSql("commission")}
  FROM wb_reports WHERE is_counted AND ${figureSql("commission")} < 0
  UNION ALL
  SELECT account_id, date, 0, 'spent_advances', amount FROM spent_advances
  UNION ALL
  TABLE expense_shares
)`

const dailyColumns = [...lineSumNames, "cost_of_goods"]

const dailySumsAsJson = `json_build_object(${dailyColumns.map((name) => `'${name}', sum(${name})::text`).join(", ")})`

const Amounts = Schema.NullOr(Schema.Record(Schema.Literals(sumNames), Schema.optionalKey(Schema.String)))

const SliceRow = Schema.Struct({
  key: Schema.String,
  legal_entity_id: LegalEntityId,
  first_day: Day,
  last_day: Day,
  rates: Schema.NullOr(TaxRates),
  lacks_cost: Schema.Boolean,
  daily_sums: Amounts,
  outside_costs: Amounts
})

const sumsOf = ({ daily_sums, outside_costs }: typeof SliceRow.Type): Sums =>
  recordOf(sumNames, (name) => {
    const daily = daily_sums?.[name] ?? "0"
    const outside = outside_costs?.[name]
    const amount = daily === "0" ? ZERO : new Decimal(daily)
    return outside === undefined ? amount : amount.plus(outside)
  })

export interface StoredSlice extends Slice {
  readonly key: string
  readonly entityId: LegalEntityId
  /** The first and last of its days that have anything. */
  readonly firstDay: Day
  readonly lastDay: Day
}

/**
 * Adds up daily sums and outside costs by period, apart for each entity, year and tax setting, oldest first. The key is
 * the period's number, from 1. Key 0 holds the earlier days of the year, which the tax depends on.
 */
export const slicesByPeriod = Effect.fnUntraced(function* (
  { accountIds, period: chosen }: Selection,
  periods: ReadonlyArray<DateRange>,
  spentAdvances: ReadonlyArray<Payment>
) {
  const sql = yield* Database
  const period = { from: `${chosen.from.slice(0, 4)}-01-01`, to: chosen.to }
  const starts = periods.map(({ from }) => from)
  const key = sql`width_bucket(day, ${starts}::date[])`
  const expenses = (yield* readExpenseShares(accountIds, period, starts)).map((share) => ({ ...share, nm_id: "0" }))
  const slice = sql`key, legal_entity_id, year, valid_from`
  // Days before the first tax setting get '-infinity', since a null would not join.
  const withSlice = (table: string): Statement.Fragment => sql`
    ${sql.literal(table)} AS days
    JOIN (SELECT id AS account_id, legal_entity_id FROM wb_accounts) account USING (account_id)
    LEFT JOIN (
      SELECT legal_entity_id AS payer, valid_from AS set_on,
        lead(valid_from, 1, 'infinity') OVER (PARTITION BY legal_entity_id ORDER BY valid_from) AS replaced_on
      FROM tax_settings
    ) setting ON payer = legal_entity_id AND day >= set_on AND day < replaced_on,
    LATERAL (SELECT ${key} AS key, date_part('year', day) AS year, coalesce(set_on, '-infinity') AS valid_from) slice
    WHERE account_id = ANY(${accountIds}::uuid[]) AND day BETWEEN ${period.from} AND ${period.to}`
  const rows = yield* allRows(
    SliceRow,
    sql`
      WITH spent_advances AS (
        SELECT * FROM json_to_recordset(${JSON.stringify(spentAdvances)}::json) AS spent (account_id uuid, date date, amount numeric)
      ), expense_shares AS (${expenseRows(sql, expenses)}
      ), daily AS (
        SELECT ${slice}, min(day) AS first_day, max(day) AS last_day, bool_or(lacks_cost) AS lacks_cost,
          ${sql.literal(dailySumsAsJson)} AS daily_sums
        FROM ${withSlice("wb_account_days")} GROUP BY ${slice}
      ), outside_by_figure AS (
        SELECT ${slice}, figure, min(day) AS first_day, max(day) AS last_day, sum(amount) AS amount
        FROM ${withSlice(outsideCosts)} GROUP BY ${slice}, figure
      ), outside AS (
        SELECT ${slice}, min(first_day) AS first_day, max(last_day) AS last_day,
          json_object_agg(figure, amount::text) AS outside_costs
        FROM outside_by_figure GROUP BY ${slice}
      )
      SELECT key::text, legal_entity_id, lacks_cost IS TRUE AS lacks_cost,
        least(daily.first_day, outside.first_day) AS first_day, greatest(daily.last_day, outside.last_day) AS last_day,
        daily_sums, outside_costs,
        CASE WHEN tax_base IS NOT NULL THEN
          jsonb_build_object('vat_rate', vat_rate::text, 'tax_base', tax_base, 'tax_rate', tax_rate::text)
        END AS rates
      FROM daily FULL JOIN outside USING (${slice})
      LEFT JOIN tax_settings USING (legal_entity_id, valid_from)
      ORDER BY least(daily.first_day, outside.first_day)`
  )
  return rows.map((row): StoredSlice => ({
    key: row.key,
    entityId: row.legal_entity_id,
    firstDay: row.first_day,
    lastDay: row.last_day,
    year: Number(row.first_day.slice(0, 4)),
    taxYear: `${row.legal_entity_id} ${row.first_day.slice(0, 4)}`,
    rates: row.rates,
    lacksCost: row.lacks_cost,
    sums: sumsOf(row)
  }))
})
