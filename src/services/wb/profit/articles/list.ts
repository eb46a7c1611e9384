import { Array as Arr, Effect } from "effect"
import { weekOf, weeksOf } from "../../../../domain/calendar.ts"
import { invalidField, notFound } from "../../../../domain/errors.ts"
import { message } from "../../../../domain/language/message.ts"
import { toMoney, zeroMoney } from "../../../../domain/money.ts"
import { DEFAULT_PAGE_SIZE } from "../../../../domain/page.ts"
import { amountNames } from "../../../../domain/wb/figures.ts"
import {
  type ArticleChoice,
  type ArticleDates,
  type ArticleDetail,
  ArticleNames,
  type ArticlePage,
  type ArticleProfit,
  type ArticleQuery,
  choosesByName,
  groupNames,
  NO_ARTICLE,
  perUnit
} from "../../../../domain/wb/profit/articles.ts"
import { figuresOf, type Summary, withFigures } from "../../../../domain/wb/profit/summary.ts"
import { Database } from "../../../../layers/database/database.ts"
import { allRows } from "../../../../layers/database/rows.ts"
import { snapshot } from "../../../../layers/database/transaction.ts"
import { readExpenseShares } from "../../expenses/shares.ts"
import { select, selectCompared, type Selection } from "../selection.ts"
import { readSummary } from "../summary.ts"
import { basisOf, readRemainder, readSpendOfNoArticle, readTotals, readUnshared } from "./figures.ts"
import { type Ranked, rankRows, rowsOfChoice, type Window } from "./ranking.ts"
import { readTaxSpans } from "./taxes.ts"
import { articleNames, type Period, type Rows } from "./totals.ts"

/** Other requests get their turn between batches. */
const BATCH_ROWS = 200

const readPeriod = Effect.fnUntraced(function* (selection: Selection) {
  const summary = yield* readSummary(selection)
  const shares =
    summary.expenses === zeroMoney
      ? []
      : yield* readExpenseShares(selection.accountIds, selection.period, weeksOf(selection.period))
  const expenses = shares.filter(({ nm_id }) => nm_id !== NO_ARTICLE)
  const period: Period = { selection, summary, expenses, taxSpans: yield* readTaxSpans(selection, summary) }
  return period
})

/** What all rows of an answer have in common. */
const readContext = Effect.fnUntraced(function* (dates: ArticleDates) {
  const sql = yield* Database
  // The sums of many articles must be added up in memory, and a plan for one list of days does not suit another.
  yield* sql`SELECT set_config('work_mem', '128MB', true), set_config('plan_cache_mode', 'force_custom_plan', true)`
  const selection = yield* select(dates)
  const other = yield* selectCompared(dates, selection)
  const period = yield* readPeriod(selection)
  const compared = other && (yield* readPeriod(other))
  const unshared = yield* readUnshared(selection)
  const shown: Pick<ArticlePage, "summary" | "unshared" | "compared_unshared"> =
    compared === undefined
      ? { summary: period.summary, unshared }
      : {
          summary: { ...period.summary, compared: compared.summary },
          unshared,
          compared_unshared: yield* readUnshared(compared.selection)
        }
  return { period, compared, shown }
})
type Context = Effect.Success<ReturnType<typeof readContext>>

const noNames = { nm_id: "", vendor_code: "", title: "", brand_name: "", subject_name: "", tech_size: "" }

const readNames = Effect.fnUntraced(function* (selection: Selection, nmIds: ReadonlyArray<string>) {
  const sql = yield* Database
  const found = yield* allRows(
    ArticleNames,
    sql`
      SELECT nm_id::text, vendor_code, title, brand_name, subject_name FROM ${articleNames(sql, selection)} names
      WHERE names.nm_id = ANY(${nmIds}::bigint[])`
  )
  return new Map(found.map((names) => [names.nm_id, names]))
})

/** All that the rows show, but for their figures, which are still to be rounded. */
const readRows = Effect.fnUntraced(function* (
  { period, compared, shown }: Context,
  rows: Rows,
  ranked: ReadonlyArray<Ranked>
) {
  const keys = ranked.map(({ key }) => key)
  const own = yield* readTotals(period, rows, keys)
  const other = compared && (yield* readTotals(compared, rows, keys))
  const names = yield* readNames(period.selection, rows.by === "article" ? keys : [])
  const keyName = rows.by === "article" || rows.by === "week" ? "nm_id" : groupNames[rows.by]
  const profit_lacks = Arr.dedupe(shown.unshared.map(({ figure }) => figure))
  return ranked.map(({ key, ...classes }) => ({
    ...noNames,
    [keyName]: key,
    ...names.get(key),
    articles: own.get(key)?.articles ?? (rows.by === "article" ? 1 : 0),
    basis: basisOf(own.get(key), period.summary),
    advertising_spend: toMoney(own.get(key)?.advertising_spend ?? "0"),
    ...classes,
    complete: period.summary.complete,
    profit_lacks,
    ...(compared && { compared: figuresOf(basisOf(other?.get(key), compared.summary)) })
  }))
})

const describeRows = Effect.fnUntraced(function* (context: Context, rows: Rows, ranked: ReadonlyArray<Ranked>) {
  const found = yield* readRows(context, rows, ranked)
  return found.map(({ basis, ...row }): ArticleProfit => ({ ...row, ...figuresOf(basis) }))
})

const describeRemainder = Effect.fnUntraced(function* ({ period, compared }: Context, rows: Rows) {
  const row: ArticleProfit = {
    ...noNames,
    nm_id: NO_ARTICLE,
    articles: 0,
    ...(yield* readRemainder(period, rows)),
    advertising_spend: yield* readSpendOfNoArticle(period.selection),
    abc_profit: null,
    abc_sales: null,
    complete: period.summary.complete,
    profit_lacks: [],
    ...(compared && { compared: yield* readRemainder(compared, rows) })
  }
  return row
})

const hasAmounts = (summary: Summary): boolean =>
  summary.lines > 0 || amountNames.some((name) => (summary[name] ?? zeroMoney) !== zeroMoney)

/** Gives the rows of the window to `take`, a batch at a time. Row "0" comes last, whatever the order. */
export const readArticles = Effect.fn("Profit.articles")(function* <Batch>(
  choice: ArticleChoice,
  window: Window,
  take: (rows: ReadonlyArray<ArticleProfit>) => Batch
) {
  if (choice.sort?.endsWith("_change") && choice.compare_from === undefined) {
    return yield* invalidField("sort", message("COMPARISON_REQUIRED"), "needs compare_from and compare_to")
  }
  const context = yield* readContext(choice)
  const { period, compared, shown } = context
  const rows = yield* rowsOfChoice(period.selection, choice)
  const { total, losing, ranked } = yield* rankRows(period, compared, rows, choice, window)
  const batches = yield* Effect.forEach(Arr.chunksOf(ranked, BATCH_ROWS), (batch) =>
    Effect.map(describeRows(context, rows, batch), take)
  )

  const asksForRemainder = !choosesByName(choice) && choice.without_cost !== true && choice.losing !== true
  const hasRemainder = asksForRemainder && [period, compared].some((one) => one && hasAmounts(one.summary))
  const reachesRemainder = window.offset <= total && total < window.offset + (window.limit ?? Infinity)
  if (hasRemainder && reachesRemainder) batches.push(take([yield* describeRemainder(context, rows)]))
  return { batches, total: hasRemainder ? total + 1 : total, losing, ...shown }
}, snapshot)

export const listArticles = Effect.fnUntraced(function* ({
  limit = DEFAULT_PAGE_SIZE,
  cursor,
  ...choice
}: ArticleQuery) {
  const offset = Math.min(Number(cursor ?? 0), Number.MAX_SAFE_INTEGER)
  const { batches, ...rest } = yield* readArticles(choice, { offset, limit }, (rows) => rows)
  const next_cursor = offset + limit < rest.total ? String(offset + limit) : null
  const page: ArticlePage = { items: batches.flat(), next_cursor, ...rest }
  return page
})

export const getArticle = Effect.fn("Profit.article")(function* (nmId: string, dates: ArticleDates) {
  const context = yield* readContext(dates)
  const { period, compared, shown } = context
  const all: Rows = { by: "article" }
  const { ranked } = yield* rankRows(period, compared, all, dates, { offset: 0, limit: 1, key: nmId })
  const isKnown = ranked.length > 0 || (yield* readNames(period.selection, [nmId])).has(nmId)
  const idle: Ranked = { key: nmId, abc_profit: null, abc_sales: null }
  const [article] = isKnown ? yield* describeRows(context, all, [ranked[0] ?? idle]) : []
  if (article === undefined) return yield* notFound("article", nmId)

  const ofWeek = yield* readTotals(period, { by: "week", nmIds: [nmId] })
  const { periods: weeks = [] } = yield* readSummary(period.selection, "week")
  const bySize: Rows = { by: "size", nmIds: [nmId] }
  const sizes = yield* rankRows(period, compared, bySize, { ...dates, group_by: "size" }, { offset: 0, limit: null })
  const detail: ArticleDetail = {
    ...article,
    weeks: withFigures(
      weeks.map((week) => ({
        date_from: week.date_from,
        date_to: week.date_to,
        basis: basisOf(ofWeek.get(weekOf(week.date_from)), week),
        complete: week.complete
      }))
    ),
    per_unit: perUnit(basisOf((yield* readTotals(period, all, [nmId])).get(nmId), period.summary)),
    sizes: withFigures(yield* readRows(context, bySize, sizes.ranked)),
    ...shown
  }
  return detail
}, snapshot)
