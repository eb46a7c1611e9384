import { Effect, Record, Schema } from "effect"
import { Decimal, toMoney } from "../../../../domain/money.ts"
import { figureTable } from "../../../../domain/wb/figures.ts"
import { remainderOf } from "../../../../domain/wb/profit/articles.ts"
import type { Basis, PeriodSummary } from "../../../../domain/wb/profit/summary.ts"
import { noTaxes, unknownTaxes } from "../../../../domain/wb/profit/tax.ts"
import { sharedBy, sharedCostNames, Unshared } from "../../../../domain/wb/profit/unshared.ts"
import { noSums, sumNames, ZERO } from "../../../../domain/wb/sums.ts"
import { recordOf } from "../../../../domain/wb/table.ts"
import { Database } from "../../../../layers/database/database.ts"
import { allRows, oneRow } from "../../../../layers/database/rows.ts"
import { daysArray } from "../../sums/article-rows.ts"
import type { Selection } from "../selection.ts"
import { figureOfTotals, type Period, type Rows, totals } from "./totals.ts"

const Totals = Schema.Struct({
  key: Schema.String,
  articles: Schema.Int,
  articles_without_cost: Schema.Int,
  ...recordOf([...sumNames, "advertising_spend" as const], () => Schema.String),
  vat: Schema.NullOr(Schema.String),
  tax: Schema.NullOr(Schema.String)
})
export type Totals = typeof Totals.Type

const asText = [...sumNames, "advertising_spend", "vat", "tax"].map((name) => `${name}::text`).join(", ")

/** All the sums of the rows with these keys, or of every row. */
export const readTotals = Effect.fnUntraced(function* (period: Period, rows: Rows, keys?: ReadonlyArray<string>) {
  const sql = yield* Database
  const narrowed = rows.by === "article" && keys !== undefined ? { ...rows, nmIds: keys } : rows
  const found = yield* allRows(
    Totals,
    sql`
      SELECT key, articles, articles_without_cost, ${sql.literal(asText)}
      FROM (${totals(sql, period, narrowed, [asText])}) totals
      WHERE ${keys === undefined ? sql`true` : sql`key = ANY(${keys}::text[])`}`
  )
  return new Map(found.map((row) => [row.key, row]))
})

const exact = (amount: string): Decimal => (amount === "0" ? ZERO : new Decimal(amount))

/** `summary` is that of the same dates. A row with no sums is one of zeros. */
export const basisOf = (row: Totals | undefined, summary: PeriodSummary): Basis => {
  const hasData = summary.lines > 0 || summary.profit !== null
  if (row === undefined) {
    return { sums: noSums, taxes: summary.vat === null ? unknownTaxes : noTaxes, articlesWithoutCost: 0, hasData }
  }
  return {
    sums: recordOf(sumNames, (name) => exact(row[name])),
    taxes: { vat: row.vat === null ? null : exact(row.vat), tax: row.tax === null ? null : exact(row.tax) },
    articlesWithoutCost: row.articles_without_cost,
    hasData
  }
}

const addedUp = Record.keys(figureTable).filter((name) => figureTable[name].unit !== "percent")

/** The figures of row "0". */
export const readRemainder = Effect.fnUntraced(function* (period: Period, rows: Rows) {
  const sql = yield* Database
  const columns = addedUp.map((name) => `coalesce(sum(round(${figureOfTotals(name)}, 2)), 0)::text AS ${name}`)
  const others = yield* oneRow(
    Schema.Struct(recordOf(addedUp, () => Schema.String)),
    sql`SELECT ${sql.literal(columns.join(", "))} FROM (${totals(sql, period, rows, columns)}) totals`
  )
  return remainderOf(period.summary, others)
})

const leftOver = (sql: Database["Service"], { accountIds, period }: Selection, figures: ReadonlyArray<string>) => sql`
  SELECT * FROM wb_article_shares
  WHERE account_id = ANY(${accountIds}::uuid[]) AND figure = ANY(${figures}::text[])
    AND day = ANY(${daysArray(sql, period)}) AND nm_id = 0`

/** What the campaigns' statistics give to no article. */
export const readSpendOfNoArticle = Effect.fnUntraced(function* (selection: Selection) {
  const sql = yield* Database
  const { spend } = yield* oneRow(
    Schema.Struct({ spend: Schema.String }),
    sql`SELECT coalesce(sum(amount), 0) AS spend FROM (${leftOver(sql, selection, ["advertising_spend"])}) left_over`
  )
  return toMoney(spend)
})

export const readUnshared = Effect.fnUntraced(function* (selection: Selection) {
  const sql = yield* Database
  return yield* allRows(
    Unshared,
    sql`
      SELECT account_id, figure, import_kind, round(sum(amount), 2) AS amount, min(day) AS date_from, max(day) AS date_to,
        CASE WHEN kind IS NULL THEN 'not_imported' ELSE 'no_detail' END AS reason
      FROM (${leftOver(sql, selection, sharedCostNames)}) left_over
      JOIN unnest(${sharedCostNames}::text[], ${Record.values(sharedBy)}::text[]) WITH ORDINALITY
        AS source (figure, import_kind, position) USING (figure)
      LEFT JOIN LATERAL (
        SELECT kind FROM wb_brought_days WHERE account_id = left_over.account_id AND kind = import_kind AND day = left_over.day
      ) brought ON true
      WHERE round(amount, 4) <> 0
      GROUP BY account_id, position, figure, import_kind, kind HAVING round(sum(amount), 2) <> 0
      ORDER BY position, kind NULLS FIRST, account_id`
  )
})
