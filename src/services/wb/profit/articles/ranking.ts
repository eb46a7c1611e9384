import { Effect, Schema } from "effect"
import type { Statement } from "effect/sql"
import { Money } from "../../../../domain/money.ts"
import { figureTable } from "../../../../domain/wb/figures.ts"
import {
  AbcClass,
  abcShares,
  type ArticleChoice,
  type ArticleSort,
  choosesByName,
  groupNames,
  searchPatterns,
  textNames
} from "../../../../domain/wb/profit/articles.ts"
import { rowsWhere } from "../../../../domain/wb/table.ts"
import { Database } from "../../../../layers/database/database.ts"
import { allRows, oneRow } from "../../../../layers/database/rows.ts"
import type { Selection } from "../selection.ts"
import { articleNames, figureOfTotals, type Period, type Rows, totals } from "./totals.ts"

// Chooses and orders the rows from the few sums that this takes. All the figures are then read only for those shown.

type Sql = Database["Service"]

export const Ranked = Schema.Struct({ key: Schema.String, abc_profit: AbcClass, abc_sales: AbcClass })
export type Ranked = typeof Ranked.Type

const Ranking = Schema.Struct({
  total: Schema.Int,
  losing: Schema.Struct({ rows: Schema.Int, loss: Money }),
  ranked: Schema.Array(Ranked)
})

/** The condition on an article's names. An article that was only advertised has none. */
const fitsNames = (sql: Sql, { search = "", brand, category }: ArticleChoice): Statement.Fragment =>
  sql.and([
    ...searchPatterns(search).map(
      (pattern) => sql`concat_ws(' ', nm_id, vendor_code, title, brand_name, subject_name) ~ ${pattern}`
    ),
    ...(brand === undefined ? [] : [sql`coalesce(brand_name, '') = ${brand}`]),
    ...(category === undefined ? [] : [sql`coalesce(subject_name, '') = ${category}`])
  ])

/** A group adds up only the articles whose names were asked for. */
export const rowsOfChoice = Effect.fnUntraced(function* (selection: Selection, choice: ArticleChoice) {
  const sql = yield* Database
  const rows: Rows = { by: choice.group_by ?? "article" }
  if (choice.group_by === undefined || !choosesByName(choice)) return rows
  const found = yield* allRows(
    Schema.Struct({ id: Schema.String }),
    sql`SELECT nm_id::text AS id FROM ${articleNames(sql, selection)} names WHERE ${fitsNames(sql, choice)}`
  )
  return { ...rows, nmIds: found.map(({ id }) => id) }
})

/** The least amounts of classes A and B. Equal rows are of one class, that of the first of them. */
const abcBounds = (amount: string): string => `
  WITH total AS MATERIALIZED (SELECT sum(${amount}) * 0.01 AS one_percent FROM measured WHERE ${amount} > 0)
  SELECT min(amount) FILTER (WHERE above < (SELECT one_percent * ${abcShares.A} FROM total)) AS a,
    min(amount) FILTER (WHERE above < (SELECT one_percent * ${abcShares.B} FROM total)) AS b
  FROM (
    SELECT amount, sum(amount) OVER (ORDER BY amount DESC ROWS UNBOUNDED PRECEDING) - amount AS above
    FROM (SELECT ${amount} AS amount FROM measured WHERE ${amount} > 0) gains
  ) ranked`

const abcClass = (amount: string, bounds: string): string => `CASE WHEN ${amount} >= (SELECT a FROM ${bounds}) THEN 'A'
  WHEN ${amount} >= (SELECT b FROM ${bounds}) THEN 'B' WHEN ${amount} IS NOT NULL THEN 'C' END`

/** Ignores case, and puts «Модель 2» before «Модель 10». */
const alphabetical = (name: string, order: string): string => {
  const folded = `replace(lower(coalesce(${name}, '')), 'ё', 'е') COLLATE "C"`
  return `rtrim(${folded}, '0123456789') ${order}, length(coalesce(${name}, '')) ${order}, ${name} COLLATE "C" ${order}`
}

const changes = { profit_change: "profit", sales_change: "sales" } as const

const isChange = (sort: ArticleSort): sort is keyof typeof changes => sort in changes

const isName = (sort: ArticleSort): sort is "nm_id" | (typeof textNames)[number] =>
  sort === "nm_id" || textNames.some((name) => name === sort)

/** What a row is sorted by, as SQL on `totals`. */
const measureOf = (sort: ArticleSort): string => {
  if (isName(sort)) return "0"
  if (isChange(sort)) return figureOfTotals(changes[sort])
  return sort === "articles" || sort === "advertising_spend" ? sort : figureOfTotals(sort)
}

const orderOf = ({ sort = "sales", order, group_by }: ArticleChoice): string => {
  const direction = order ?? (isName(sort) ? "asc" : "desc")
  const byKey = (way: string) => (group_by === undefined ? `key::bigint ${way}` : alphabetical("key", way))
  if (!isName(sort)) return `measure ${direction} NULLS LAST, ${byKey("asc")}`
  const isOwnName = group_by === undefined ? sort === "nm_id" : sort === groupNames[group_by]
  if (isOwnName) return byKey(direction)
  return group_by !== undefined || sort === "tech_size"
    ? byKey("asc")
    : `${alphabetical(sort, direction)}, ${byKey("asc")}`
}

/** A row that only the compared dates have is listed too, with zeros. */
const measuredRows = (sql: Sql, period: Period, compared: Period | undefined, rows: Rows, sort: ArticleSort) => {
  const measure = measureOf(sort)
  const own = sql`
    SELECT key, ${sql.literal(measure)} AS measure, round(sales, 2) AS sales, round(profit, 2) AS profit,
      articles_without_cost > 0 AS lacks_cost
    FROM (${totals(sql, period, rows, [measure, "sales", "profit"])}) totals`
  if (compared === undefined) return own
  const earlier = isChange(sort) ? measure : "0"
  const ofNothing = sort in rowsWhere(figureTable, "unit", "percent") ? "NULL" : "0"
  return sql`
    SELECT key, CASE WHEN own.key IS NULL THEN ${sql.literal(ofNothing)} ELSE own.measure END
        - CASE WHEN other.key IS NULL THEN 0 ELSE other.measure END AS measure,
      coalesce(sales, 0) AS sales, coalesce(profit, 0) AS profit, lacks_cost IS TRUE AS lacks_cost
    FROM (${own}) own FULL JOIN (
      SELECT key, ${sql.literal(earlier)} AS measure FROM (${totals(sql, compared, rows, [earlier])}) totals
    ) other USING (key)`
}

export interface Window {
  readonly offset: number
  /** All, if null. */
  readonly limit: number | null
  /** Only this row. */
  readonly key?: string
}

/** Row "0" is not among them. An article's class does not depend on the search. */
export const rankRows = Effect.fnUntraced(function* (
  period: Period,
  compared: Period | undefined,
  rows: Rows,
  choice: ArticleChoice,
  { offset, limit, key }: Window
) {
  const sql = yield* Database
  const { sort = "sales", without_cost, losing } = choice
  const needsNames = rows.by === "article" && (choosesByName(choice) || isName(sort))
  // OFFSET 0 has the names read in one go, and not looked up for each article.
  const names = sql`LEFT JOIN (SELECT * FROM ${articleNames(sql, period.selection)} known OFFSET 0) names USING (nm_id)`
  const filters = [
    ...(needsNames ? [fitsNames(sql, choice)] : []),
    ...(without_cost === undefined ? [] : [sql`lacks_cost = ${without_cost}`]),
    ...(losing === undefined ? [] : [sql`(profit < 0) = ${losing}`]),
    ...(key === undefined ? [] : [sql`key = ${key}`])
  ]
  const order = sql.literal(orderOf(choice))
  return yield* oneRow(
    Ranking,
    sql`
      WITH measured AS MATERIALIZED (
        SELECT *, ${sql.literal(needsNames ? "key::bigint" : "0")} AS nm_id,
          CASE WHEN NOT lacks_cost THEN profit END AS known_profit
        FROM (${measuredRows(sql, period, compared, rows, sort)} OFFSET 0) measured
      ), by_profit AS (${sql.literal(abcBounds("known_profit"))}
      ), by_sales AS (${sql.literal(abcBounds("sales"))}
      ), matching AS (
        SELECT * FROM measured ${needsNames ? names : sql``} WHERE ${sql.and(filters)}
      )
      SELECT count(*)::integer AS total,
        json_build_object(
          'rows', count(*) FILTER (WHERE profit < 0),
          'loss', round(coalesce(-sum(profit) FILTER (WHERE profit < 0), 0), 2)::text) AS losing,
        (SELECT coalesce(json_agg(json_build_object('key', key, 'abc_profit', ${sql.literal(abcClass("known_profit", "by_profit"))},
                                  'abc_sales', ${sql.literal(abcClass("sales", "by_sales"))})
                                  ORDER BY ${order}), '[]')
         FROM (SELECT * FROM matching ORDER BY ${order} OFFSET ${String(offset)}::bigint LIMIT ${limit}::bigint) page) AS ranked
      FROM matching`
  )
})
