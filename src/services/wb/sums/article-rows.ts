import { Effect } from "effect"
import type { Statement } from "effect/sql"
import { addDays, type DateRange, type Day } from "../../../domain/calendar.ts"
import type { WbAccountId } from "../../../domain/ids.ts"
import { lineSumNames, partsOf } from "../../../domain/wb/figures.ts"
import { firstOfMonth, monthFrom } from "../../../domain/wb/imports/advert-charges.ts"
import { sharedCostNames } from "../../../domain/wb/profit/unshared.ts"
import { profitFormula, sumNames } from "../../../domain/wb/sums.ts"
import { Database } from "../../../layers/database/database.ts"

// An article's sums lie in three tables: what its lines give for each day, its shares for each day, and both of these
// added up for each month. A long range reads the months, and days only at its ends.

type Sql = Database["Service"]

/**
 * `stored_rows` counts the daily sums and shares, and `uncosted_sums` those that lack a cost. `profit` is with the
 * costs that are known.
 */
export const articleColumns = [...sumNames, "advertising_spend", "stored_rows", "uncosted_sums", "profit"] as const
export type ArticleColumn = (typeof articleColumns)[number]

const dayColumns: ReadonlyArray<ArticleColumn> = [...lineSumNames, "cost_of_goods"]

const shareFigures = [...sharedCostNames, "advertising_spend" as const]

const monthColumns: ReadonlyArray<ArticleColumn> = [
  ...new Set<ArticleColumn>([...dayColumns, ...shareFigures, "stored_rows", "uncosted_sums", "profit"])
]

/** Takes its type from the first query of a union. */
const NOTHING = "NULL"

const ofMonth = (column: ArticleColumn): string => (monthColumns.includes(column) ? column : NOTHING)

const ofDay = (column: ArticleColumn): string => {
  if (column === "stored_rows") return "1"
  if (column === "uncosted_sums") return "lacks_cost::integer"
  if (column !== "profit") return dayColumns.includes(column) ? column : "NULL::numeric"
  const stored = (names: ReadonlyArray<ArticleColumn>) => names.filter((name) => dayColumns.includes(name))
  return [stored(profitFormula.plus).join(" + "), ...stored(profitFormula.minus)].join(" - ")
}

/** The figures whose amounts are in a column. */
const figuresIn = (column: ArticleColumn): ReadonlyArray<string> => {
  if (column === "profit") return profitFormula.minus.flatMap(figuresIn)
  return column === "deductions" ? [column, ...partsOf(column)] : [column]
}

/** A column of a row of `(figure, amount)` whose figure is one of `figures`. */
const ofAmount = (column: ArticleColumn, figures: ReadonlyArray<string>): string => {
  if (column === "stored_rows") return "1"
  const within = figures.filter((figure) => figuresIn(column).includes(figure))
  if (within.length === 0) return NOTHING
  return `CASE WHEN figure IN ('${within.join("', '")}') THEN ${column === "profit" ? "-" : ""}amount END`
}

/** As a list, and not a range, days let an index go straight to one article's row of each. */
export const daysArray = (
  sql: Sql,
  { from, to }: DateRange,
  monthsLeftOut: ReadonlyArray<Day> = []
): Statement.Fragment => sql`
  ARRAY(
    SELECT ${from}::date + later FROM generate_series(0, ${to}::date - ${from}::date) later
    WHERE date_trunc('month', (${from}::date + later)::timestamp)::date <> ALL(${monthsLeftOut}::date[]))`

export interface ArticleRows {
  readonly accountIds: ReadonlyArray<WbAccountId>
  readonly period: DateRange
  /** Months to read whole, in order, by their first days. Their rows have no size. */
  readonly months: ReadonlyArray<Day>
  /** All, unless given. */
  readonly nmIds?: ReadonlyArray<string> | undefined
  readonly columns: ReadonlyArray<ArticleColumn>
  /** Rows of `(account_id, day, nm_id, figure, amount)` that are worked out when they are read. */
  readonly outside?: { readonly figures: ReadonlyArray<string>; readonly rows: Statement.Fragment }
}

/** Rows of `(account_id, day, nm_id, tech_size, ...columns)`, to be added up. Row "0" has none. */
export const articleRows = (sql: Sql, wanted: ArticleRows): Statement.Fragment => {
  const { accountIds, period, months, nmIds, columns, outside } = wanted
  const select = (of: (column: ArticleColumn) => string, sign = "+") => {
    const signed = (amount: string) => (sign === "+" || amount === NOTHING ? amount : `-(${amount})`)
    return sql.literal(columns.map((column) => `${signed(of(column))} AS ${column}`).join(", "))
  }
  const chosen = sql`
    account_id = ANY(${accountIds}::uuid[]) AND ${nmIds ? sql`nm_id = ANY(${nmIds}::bigint[])` : sql`nm_id <> 0`}`
  const ofDays = (days: Statement.Fragment, day: Statement.Fragment, sign: "+" | "-") => [
    sql`
      SELECT account_id, ${day} AS day, nm_id, tech_size, ${select(ofDay, sign)} FROM wb_article_days
      WHERE ${chosen} AND day = ANY(${days})`,
    sql`
      SELECT account_id, ${day}, nm_id, NULL, ${select((column) => ofAmount(column, shareFigures), sign)}
      FROM wb_article_shares WHERE ${chosen} AND figure = ANY(${shareFigures}::text[]) AND day = ANY(${days})`
  ]
  // Where a month reaches outside the period, its days there are taken off again.
  const outsideDays = [
    { from: months[0] ?? period.from, to: addDays(period.from, -1), within: period.from },
    { from: addDays(period.to, 1), to: months.map(monthFrom).at(-1)?.to ?? period.to, within: period.to }
  ].filter(({ from, to }) => from <= to)
  const sources = [
    ...ofDays(daysArray(sql, period, months), sql`day`, "+"),
    ...outsideDays.flatMap((days) => ofDays(daysArray(sql, days), sql`${days.within}::date`, "-")),
    sql`
      SELECT account_id, greatest(month, ${period.from}::date), nm_id, NULL, ${select(ofMonth)} FROM wb_article_months
      WHERE ${chosen} AND month = ANY(${months}::date[])`
  ]
  if (outside !== undefined) {
    sources.push(sql`
      SELECT account_id, day, nm_id, NULL, ${select((column) => ofAmount(column, outside.figures))}
      FROM (${outside.rows}) outside WHERE ${chosen}`)
  }
  return sql.join(" UNION ALL ")(sources)
}

export const sumOfColumn = (column: ArticleColumn): string => `coalesce(sum(${column}), 0) AS ${column}`

/** Adds up the months of these days again. */
export const rebuildMonths = Effect.fnUntraced(function* (accountId: WbAccountId, changed: ReadonlyArray<Day>) {
  const sql = yield* Database
  for (const month of new Set(changed.map(firstOfMonth))) {
    yield* sql`DELETE FROM wb_article_months WHERE account_id = ${accountId} AND month = ${month}`
    yield* sql`
      INSERT INTO wb_article_months (account_id, month, nm_id, ${sql.literal(monthColumns.join(", "))})
      SELECT ${accountId}::uuid, ${month}::date, nm_id, ${sql.literal(monthColumns.map(sumOfColumn).join(", "))}
      FROM ${articleRows(sql, { accountIds: [accountId], period: monthFrom(month), months: [], columns: monthColumns })} parts
      GROUP BY nm_id`
  }
})
