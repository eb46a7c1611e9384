import { Array as Arr, Record } from "effect"
import type { Statement } from "effect/sql"
import { addDays, type Day } from "../../../../domain/calendar.ts"
import type { FigureName } from "../../../../domain/wb/figures.ts"
import { firstOfMonth, monthFrom } from "../../../../domain/wb/imports/advert-charges.ts"
import { type ArticleGrouping, groupNames } from "../../../../domain/wb/profit/articles.ts"
import type { Summary } from "../../../../domain/wb/profit/summary.ts"
import { formulas } from "../../../../domain/wb/sums.ts"
import type { Database } from "../../../../layers/database/database.ts"
import { expenseRows, type ExpenseShare } from "../../expenses/shares.ts"
import { figureSql } from "../../figures-sql.ts"
import { type ArticleColumn, articleColumns, articleRows, sumOfColumn } from "../../sums/article-rows.ts"
import type { Selection } from "../selection.ts"
import type { TaxSpan } from "./taxes.ts"

type Sql = Database["Service"]

/** Some dates of some accounts, with what their articles' figures depend on. */
export interface Period {
  readonly selection: Selection
  readonly summary: Summary
  readonly taxSpans: ReadonlyArray<TaxSpan>
  /** Those that are for an article, by week. */
  readonly expenses: ReadonlyArray<ExpenseShare>
}

/** What the rows are. Each has a `key`: the article, the group's name, or the week's Monday. */
export interface Rows {
  readonly by: ArticleGrouping | "article" | "week"
  /** Only these articles are added up. */
  readonly nmIds?: ReadonlyArray<string> | undefined
}

const percent = (part: string, whole: string): string => `CASE WHEN ${whole} > 0 THEN (${part}) * 100.0 / ${whole} END`

const withPrice = (amount: string): string => `CASE WHEN lines_without_price = 0 THEN ${amount} END`

const PROFIT = "CASE WHEN articles_without_cost = 0 THEN profit END"
const DISCOUNT = "sales_at_seller_price - sales"

/** `figuresOf` gives what is shown. These give the same in SQL, to sort by and to find what is left for row "0". */
const derived: Partial<Record<FigureName, string>> = {
  ...Record.map(formulas, (_, name) => figureSql(name)),
  buyout_rate: `CASE WHEN lines_without_deliveries = 0 THEN ${percent("units_sold - units_returned", "deliveries")} END`,
  sales_at_seller_price: withPrice("sales_at_seller_price"),
  wb_discount: withPrice(DISCOUNT),
  acquiring: "CASE WHEN lines_without_acquiring = 0 THEN acquiring END",
  wb_share: withPrice(percent(`${DISCOUNT} + ${figureSql("commission")}`, "sales_at_seller_price")),
  advertising_share: percent("advertising + prepaid_advertising", "sales"),
  profit_with_known_costs: "profit",
  profit: PROFIT,
  margin: percent(PROFIT, "sales"),
  net_profit: `${PROFIT} - expenses - vat - tax`
}

/** A figure of a row of `totals`. */
export const figureOfTotals = (name: FigureName): string => `(${derived[name] ?? name})`

/** The latest names of the accounts' articles. */
export const articleNames = (sql: Sql, { accountIds }: Selection): Statement.Fragment => {
  const columns = sql`nm_id, vendor_code, title, brand_name, subject_name`
  const ofAccounts = sql`wb_articles WHERE account_id = ANY(${accountIds}::uuid[])`
  return accountIds.length === 1
    ? sql`(SELECT ${columns} FROM ${ofAccounts})`
    : sql`(SELECT DISTINCT ON (nm_id) ${columns} FROM ${ofAccounts} ORDER BY nm_id, named_on DESC, account_id)`
}

const HALF_A_MONTH = 16

/** A month is read whole if the range has most of it, all under one tax setting. */
const wholeMonths = ({ selection: { period }, taxSpans }: Period): Array<Day> => {
  const months: Array<Day> = []
  for (let first = firstOfMonth(period.from); first <= period.to; first = addDays(monthFrom(first).to, 1)) {
    const last = monthFrom(first).to
    const [from, to] = [first < period.from ? period.from : first, last > period.to ? period.to : last]
    const hasMost = addDays(from, HALF_A_MONTH) <= to
    if (hasMost && !taxSpans.some((span) => span.from > from && span.from <= to)) months.push(first)
  }
  return months
}

const mentions = (formula: string, name: string): boolean => new RegExp(`\\b${name}\\b`, "u").test(formula)

/** Shares and expenses have no size, so an article's sizes bear them by the units that each sold in the range. */
const spreadOverSizes = (
  sql: Sql,
  parts: Statement.Fragment,
  others: string,
  columns: ReadonlyArray<ArticleColumn>
) => {
  const spread = columns.map(
    (column) =>
      `CASE WHEN units IS NULL THEN ${column} ELSE round(${column}::numeric(40, 16) * units / all_units, 12) END AS ${column}`
  )
  return sql`
    WITH parts AS (${parts})
    SELECT parts.nm_id, coalesce(parts.tech_size, sold.tech_size, '') AS tech_size ${sql.literal(others)},
      ${sql.literal(spread.join(", "))}
    FROM parts LEFT JOIN (
      SELECT nm_id, tech_size, sum(units_sold) AS units, sum(sum(units_sold)) OVER (PARTITION BY nm_id) AS all_units
      FROM parts GROUP BY nm_id, tech_size HAVING sum(units_sold) > 0
    ) sold ON sold.nm_id = parts.nm_id AND parts.tech_size IS NULL`
}

/** Null if any part's is. Rounding far below a kopeck takes off the error of the weights, so a true half stays one. */
const taxTotal = (taxSpans: ReadonlyArray<TaxSpan>, which: "vat" | "tax"): string => {
  const spansOf = Arr.groupBy(taxSpans.entries(), ([, span]) => span[which])
  const cases = Object.entries(spansOf).map(
    ([formula, spans]) => `WHEN span IN (${spans.map(([index]) => index + 1).join(", ")}) THEN ${formula}`
  )
  const amount = cases.length === 0 ? "NULL::numeric" : `CASE ${cases.join(" ")} END`
  return `CASE WHEN count(${amount}) = count(*) THEN round(sum(${amount}), 24) END AS ${which}`
}

/**
 * A query with one row for each key: `key`, `articles`, `articles_without_cost`, and whichever sums and taxes the
 * given SQL mentions. Every sum costs time for each stored row, so no others are added up.
 */
export const totals = (sql: Sql, period: Period, rows: Rows, usedBy: ReadonlyArray<string>): Statement.Fragment => {
  const { selection, taxSpans } = period
  const { by, nmIds } = rows
  const hasTaxes = usedBy.some((formula) => mentions(formula, "vat") || mentions(formula, "tax"))
  const taxes = hasTaxes ? [taxTotal(taxSpans, "vat"), taxTotal(taxSpans, "tax")] : []
  const needed = [...usedBy, ...taxes, "stored_rows uncosted_sums", by === "size" ? "units_sold" : ""].join(" ")
  const columns = articleColumns.filter((column) => mentions(needed, column))
  const sums = columns.map(sumOfColumn)

  const months = by === "size" || by === "week" ? [] : wholeMonths(period)
  const outside = period.expenses.length > 0 && {
    outside: { figures: ["expenses"], rows: expenseRows(sql, period.expenses) }
  }
  const stored = articleRows(sql, { ...selection, months, nmIds, columns, ...outside })
  const spans = sql`
    JOIN unnest(${taxSpans.map(({ account_id }) => account_id)}::uuid[], ${taxSpans.map(({ from }) => from)}::date[],
      ${taxSpans.map(({ to }) => to)}::date[]) WITH ORDINALITY AS spans (payer, first_day, last_day, span)
    ON payer = account_id AND day BETWEEN first_day AND last_day`
  const span = hasTaxes ? ", span" : ""
  const detail = { size: ", tech_size", week: ", week", article: "", brand: "", category: "" }[by]
  const parts = sql`
    SELECT nm_id ${sql.literal(detail + span)}, ${sql.literal(sums.join(", "))}
    FROM (SELECT *, date_trunc('week', day::timestamp)::date AS week FROM ${stored} stored) stored
      ${hasTaxes ? spans : sql``}
    GROUP BY nm_id ${sql.literal(detail + span)} HAVING sum(stored_rows) > 0`

  if (by === "article" && !hasTaxes) {
    return sql`
      SELECT nm_id::text AS key, 1 AS articles, (uncosted_sums > 0)::integer AS articles_without_cost,
        ${sql.literal(columns.join(", "))}
      FROM (${parts}) parts`
  }
  const isNamed = by === "brand" || by === "category"
  const key = isNamed ? `coalesce(${groupNames[by]}, '')` : { article: "nm_id", size: "tech_size", week: "week" }[by]
  return sql`
    SELECT ${sql.literal(key)}::text AS key, count(DISTINCT nm_id)::integer AS articles,
      count(DISTINCT nm_id) FILTER (WHERE uncosted_sums > 0)::integer AS articles_without_cost,
      ${sql.literal([...sums, ...taxes].join(", "))}
    FROM (${by === "size" ? spreadOverSizes(sql, parts, span, columns) : parts}) parts
      ${isNamed ? sql`LEFT JOIN ${articleNames(sql, selection)} names USING (nm_id)` : sql``}
    GROUP BY ${sql.literal(key)}`
}
