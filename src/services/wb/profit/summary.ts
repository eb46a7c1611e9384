import { Array as Arr, Effect, Schema } from "effect"
import type { DateRange } from "../../../domain/calendar.ts"
import { type Grouping, splitPeriod } from "../../../domain/wb/profit/range.ts"
import {
  basisOfPeriod,
  summarize,
  type Summary,
  type SummaryQuery,
  withFigures
} from "../../../domain/wb/profit/summary.ts"
import { withTaxes } from "../../../domain/wb/profit/tax.ts"
import { Database } from "../../../layers/database/database.ts"
import { allRows } from "../../../layers/database/rows.ts"
import { snapshot } from "../../../layers/database/transaction.ts"
import { readCoverage } from "../reports/coverage.ts"
import { readAdvances } from "./advances.ts"
import { readEarlierGaps, readMissing } from "./missing.ts"
import { readAdvertisingGaps, select, selectCompared, type Selection } from "./selection.ts"
import { slicesByPeriod } from "./slices.ts"

const Count = Schema.Struct({ key: Schema.String, articles: Schema.Int })

/**
 * By the period's number, and under "all" for the whole range. One look into the index for each article settles an
 * ungrouped range, however many days it has.
 */
const countArticlesWithoutCost = Effect.fnUntraced(function* (
  { accountIds, period }: Selection,
  periods: ReadonlyArray<DateRange>
) {
  const sql = yield* Database
  const counts = yield* allRows(
    Count,
    sql`
      SELECT coalesce(key::text, 'all') AS key, count(DISTINCT nm_id)::integer AS articles
      FROM wb_articles article,
      LATERAL (
        SELECT width_bucket(day, ${periods.map(({ from }) => from)}::date[]) AS key FROM wb_article_days
        WHERE account_id = article.account_id AND nm_id = article.nm_id AND lacks_cost
          AND day BETWEEN ${period.from} AND ${period.to}
        ORDER BY day ${sql.literal(periods.length === 1 ? "LIMIT 1" : "")}
      ) days
      WHERE article.account_id = ANY(${accountIds}::uuid[]) AND nm_id <> 0
      GROUP BY ROLLUP (days.key)`
  )
  return new Map(counts.map(({ key, articles }) => [key, articles]))
})

export const readSummary = Effect.fnUntraced(function* (selection: Selection, grouping?: Grouping) {
  const { period, currency } = selection
  const periods = grouping === undefined ? [period] : yield* Effect.fromResult(splitPeriod(period, grouping))
  const coverage = yield* readCoverage(selection)
  const ownCoverage = coverage(period)
  const advances = yield* readAdvances(selection)
  const ofYear = yield* slicesByPeriod(selection, periods, advances.spent)
  const [earlier, slices] = [ofYear.filter(({ key }) => key === "0"), ofYear.filter(({ key }) => key !== "0")]
  const gapsBefore = yield* readEarlierGaps(selection, slices, ownCoverage.gaps)
  const taxGaps = [...new Set(slices.flatMap(gapsBefore))]
  const marked = slices.map((slice) => ({ ...slice, followsGap: gapsBefore(slice).length > 0 }))
  const parts = withTaxes([...earlier, ...marked]).slice(earlier.length)
  const withoutCost = parts.some(({ lacksCost }) => lacksCost)
    ? yield* countArticlesWithoutCost(selection, periods)
    : new Map<string, number>()

  const summary = summarize(period, parts, withoutCost.get("all") ?? 0, ownCoverage)
  const whole: Summary = {
    currency,
    ...summary,
    ...(yield* readMissing(selection, { summary, slices, earlier, taxGaps, advances })),
    advertising_gaps: yield* readAdvertisingGaps(selection)
  }
  if (grouping === undefined) return whole
  const partsOf = Arr.groupBy(parts, ({ key }) => key)
  const summaries = periods.map((dates, index) => {
    const key = String(index + 1)
    const covered = coverage(dates)
    const basis = basisOfPeriod(partsOf[key] ?? [], withoutCost.get(key) ?? 0, covered)
    return { date_from: dates.from, date_to: dates.to, basis, ...covered }
  })
  return { ...whole, periods: withFigures(summaries) }
})

export const getSummary = Effect.fn("Profit.summary")(function* (query: SummaryQuery) {
  const selection = yield* select(query)
  const other = yield* selectCompared(query, selection)
  const own = yield* readSummary(selection, query.group_by)
  const summary: Summary = other === undefined ? own : { ...own, compared: yield* readSummary(other) }
  return summary
}, snapshot)
