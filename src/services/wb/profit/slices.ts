import { Effect, Record, Schema } from "effect"
import type { SqlError } from "effect/sql"
import type { DateRange } from "../../../domain/calendar.ts"
import { Decimal } from "../../../domain/money.ts"
import { noSums, ZERO } from "../../../domain/wb/profit/sums.ts"
import { type Slice, TaxRates } from "../../../domain/wb/profit/tax.ts"
import { sumNames } from "../../../domain/wb/reports/reconciliation.ts"
import { Database } from "../../../layers/database/database.ts"
import { allRows } from "../../../layers/database/rows.ts"
import type { Selection } from "./selection.ts"

const SliceRow = Schema.Struct({
  key: Schema.String,
  tax_year: Schema.String,
  rates: Schema.NullOr(TaxRates),
  lacks_cost: Schema.Boolean,
  ...Record.map(noSums, () => Schema.String)
})

type Slices = Effect.Effect<ReadonlyArray<Slice & { readonly key: string }>, SqlError.SqlError, Database>

const dailyColumns = [...sumNames, "cost_of_goods"]

/** Adds up daily sums and prepaid advertising by a key, apart for each entity, year and tax setting, oldest first. */
const readSlices = Effect.fnUntraced(function* (
  { accountIds, period }: Selection,
  by: { readonly periods: ReadonlyArray<DateRange> } | "article"
) {
  const sql = yield* Database
  const chosen = sql`account_id = ANY(${accountIds}::uuid[]) AND day BETWEEN ${period.from} AND ${period.to}`
  const columns = sql.literal(dailyColumns.join(", "))
  const [source, key] =
    by === "article"
      ? [sql`nm_id, ${columns} FROM wb_costed_article_days`, sql`nm_id`]
      : [
          sql`0 AS nm_id, ${columns} FROM wb_account_days`,
          sql`width_bucket(day, ${by.periods.map(({ from }) => from)}::date[])`
        ]
  const rows = yield* allRows(
    SliceRow,
    sql`
      SELECT key::text, legal_entity_id || ' ' || year AS tax_year, bool_or(lacks_cost) AS lacks_cost,
        CASE WHEN tax_base IS NOT NULL THEN
          jsonb_build_object('vat_rate', vat_rate::text, 'tax_base', tax_base, 'tax_rate', tax_rate::text)
        END AS rates,
        ${sql.literal(
          Record.keys(noSums)
            .map((name) => `sum(${name}) AS ${name}`)
            .join(", ")
        )}
      FROM (
        SELECT account_id, day, lacks_cost, 0 AS prepaid_advertising, ${source} WHERE ${chosen}
        UNION ALL
        SELECT account_id, day, false, amount, 0, ${sql.literal(dailyColumns.map(() => "0").join(", "))}
        FROM wb_advert_charges WHERE is_prepaid AND ${chosen}
      ) sums
      JOIN (SELECT id AS account_id, legal_entity_id FROM wb_accounts) account USING (account_id)
      LEFT JOIN (
        SELECT legal_entity_id AS payer, valid_from, vat_rate, tax_base, tax_rate,
          lead(valid_from, 1, 'infinity') OVER (PARTITION BY legal_entity_id ORDER BY valid_from) AS replaced_on
        FROM tax_settings
      ) setting ON payer = legal_entity_id AND day >= valid_from AND day < replaced_on,
      LATERAL (SELECT ${key} AS key, date_part('year', day) AS year) grouped
      GROUP BY key, legal_entity_id, year, valid_from, vat_rate, tax_base, tax_rate
      ORDER BY min(day)`
  )
  return rows.map((row) => ({
    key: row.key,
    taxYear: row.tax_year,
    rates: row.rates,
    lacksCost: row.lacks_cost,
    sums: Record.map(noSums, (_, name) => (row[name] === "0" ? ZERO : new Decimal(row[name])))
  }))
})

/** The key is the period's number, from 1. Key 0 holds the earlier days of the year, which the tax depends on. */
export const slicesByPeriod = (selection: Selection, periods: ReadonlyArray<DateRange>): Slices => {
  const { from, to } = selection.period
  return readSlices({ ...selection, period: { from: `${from.slice(0, 4)}-01-01`, to } }, { periods })
}

/** The key is the article. */
export const slicesByArticle = (selection: Selection): Slices => readSlices(selection, "article")
