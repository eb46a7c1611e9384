import { Array as Arr, Effect, Schema } from "effect"
import { toMoney } from "../../../domain/money.ts"
import { DEFAULT_PAGE_SIZE } from "../../../domain/page.ts"
import {
  type ArticleChoice,
  ArticleNames,
  type ArticleProfit,
  type ArticleQuery,
  chooseArticles,
  NO_ARTICLE,
  withRemainder
} from "../../../domain/wb/profit/articles.ts"
import { addParts, figuresOf } from "../../../domain/wb/profit/summary.ts"
import { taxesAlone, unknownTaxes } from "../../../domain/wb/profit/tax.ts"
import { Database } from "../../../layers/database/database.ts"
import { allRows } from "../../../layers/database/rows.ts"
import { snapshot } from "../../../layers/database/transaction.ts"
import { select, type Selection } from "./selection.ts"
import { slicesByArticle } from "./slices.ts"
import { readSummary } from "./summary.ts"

const Described = Schema.Struct({ ...ArticleNames.fields, spend: Schema.String })

/** The given articles, and those that were only advertised. */
const describeArticles = Effect.fnUntraced(function* ({ accountIds, period }: Selection, ids: ReadonlyArray<string>) {
  const sql = yield* Database
  return yield* allRows(
    Described,
    sql`
      SELECT nm_id::text, coalesce(spend, 0) AS spend, coalesce(vendor_code, '') AS vendor_code,
        coalesce(title, '') AS title, coalesce(brand_name, '') AS brand_name, coalesce(subject_name, '') AS subject_name
      FROM unnest(${ids}::bigint[]) nm_id
      FULL JOIN (
        SELECT nm_id, sum(spend) AS spend FROM wb_advert_days
        WHERE account_id = ANY(${accountIds}::uuid[]) AND day BETWEEN ${period.from} AND ${period.to}
        GROUP BY nm_id HAVING sum(spend) <> 0
      ) advertised USING (nm_id)
      LEFT JOIN (
        SELECT DISTINCT ON (nm_id) * FROM wb_articles
        WHERE account_id = ANY(${accountIds}::uuid[]) AND nm_id <> 0 ORDER BY nm_id, named_on DESC
      ) names USING (nm_id)`
  )
})

export const allArticles = Effect.fn("Profit.articles")(function* (choice: ArticleChoice) {
  const selection = yield* select(choice)
  const summary = yield* readSummary(selection)
  const slicesOf = Arr.groupBy(yield* slicesByArticle(selection), ({ key }) => key)
  const ids = Object.keys(slicesOf)
  const described = yield* describeArticles(selection, ids.length === 0 ? [] : Arr.union(ids, [NO_ARTICLE]))

  // One effect for each, so that other requests get their turn during a long list.
  const rows = yield* Effect.forEach(described, ({ spend, ...names }) =>
    Effect.sync((): ArticleProfit => {
      const slices = slicesOf[names.nm_id] ?? []
      const { sums, taxes } = addParts(
        slices.map((slice) => ({
          sums: slice.sums,
          taxes: taxesAlone({ ...slice, followsGap: summary.tax_gaps.length > 0 })
        }))
      )
      const figures = figuresOf({
        sums,
        taxes: slices.length === 0 && summary.vat === null ? unknownTaxes : taxes,
        articlesWithoutCost: slices.some(({ lacksCost }) => lacksCost) ? 1 : 0,
        hasData: summary.lines > 0 || summary.profit !== null
      })
      return { ...names, ...figures, advertising_spend: toMoney(spend), complete: summary.complete }
    })
  )
  const articles = rows.filter(({ nm_id }) => nm_id !== NO_ARTICLE)
  const balanced = rows.map((row) => (row.nm_id === NO_ARTICLE ? withRemainder(row, articles, summary) : row))
  return { summary, rows: chooseArticles(balanced, choice) }
}, snapshot)

export const listArticles = Effect.fnUntraced(function* ({
  limit = DEFAULT_PAGE_SIZE,
  cursor,
  ...choice
}: ArticleQuery) {
  const { summary, rows } = yield* allArticles(choice)
  const start = Number(cursor ?? 0)
  const end = start + limit
  return {
    items: rows.slice(start, end),
    next_cursor: end < rows.length ? String(end) : null,
    total: rows.length,
    summary
  }
})
