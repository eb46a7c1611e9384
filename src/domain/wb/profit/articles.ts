import { Order, Record, Schema, Struct } from "effect"
import { Decimal, Money, sum, toMoney } from "../../money.ts"
import { Page, pageQuery } from "../../page.ts"
import { text } from "../../text.ts"
import { type AmountName, amountNames, Figures } from "../figures.ts"
import { rangeQuery } from "./range.ts"
import { Summary } from "./summary.ts"

export const NO_ARTICLE = "0"

export const ArticleNames = Schema.Struct({
  nm_id: Schema.String.annotate({ description: '"0" holds what belongs to no article' }),
  vendor_code: Schema.String,
  title: Schema.String,
  brand_name: Schema.String,
  subject_name: Schema.String
})
export type ArticleNames = typeof ArticleNames.Type

export const ArticleProfit = Schema.Struct({
  ...ArticleNames.fields,
  ...Figures.fields,
  advertising_spend: Money.annotate({ description: "From the campaigns' statistics. Shown, never subtracted." }),
  complete: Schema.Boolean
}).annotate({ identifier: "ArticleProfit" })
export type ArticleProfit = typeof ArticleProfit.Type

export const ArticlePage = Schema.Struct({
  ...Page(ArticleProfit).fields,
  total: Schema.Int.annotate({ description: "How many rows match, on all pages" }),
  summary: Summary
}).annotate({ identifier: "ArticlePage" })
export type ArticlePage = typeof ArticlePage.Type

export const articleChoice = {
  ...rangeQuery,
  sort: Schema.optionalKey(Schema.Literals(Record.keys(Struct.omit(ArticleProfit.fields, ["complete"])))),
  order: Schema.optionalKey(Schema.Literals(["asc", "desc"])),
  search: Schema.optionalKey(text(200)),
  without_cost: Schema.optionalKey(Schema.Boolean)
}
export type ArticleChoice = Schema.Struct.Type<typeof articleChoice>

export const articleQuery = { ...articleChoice, ...pageQuery }
export type ArticleQuery = Schema.Struct.Type<typeof articleQuery>

/**
 * The row of no article takes whatever the others leave of the summary: the kopecks of rounding, and the part of the
 * tax that comes from earlier losses. So every column adds up exactly.
 */
export const withRemainder = <Row extends Figures>(own: Row, others: ReadonlyArray<Figures>, total: Figures): Row => {
  const remainders: Partial<Record<AmountName, Money>> = {}
  for (const name of amountNames) {
    const whole = total[name]
    if (whole !== null) remainders[name] = toMoney(new Decimal(whole).minus(sum(others.map((row) => row[name] ?? "0"))))
  }
  // The summary has no profit while any article lacks a cost, but this row may still know its own.
  const knowsProfit = own.profit !== null
  const profit = remainders.profit ?? (knowsProfit ? remainders.profit_with_known_costs : null)
  return { ...own, ...remainders, profit }
}

const folded = (words: string): string => words.normalize().toLowerCase().replaceAll("ё", "е")

/** Every word of the search must occur in one of the names. */
export const matchesSearch = (search: string): ((names: ReadonlyArray<string | null>) => boolean) => {
  const words = folded(search).split(/\s+/u)
  return (names) => {
    const joined = folded(names.join(" "))
    return words.every((word) => joined.includes(word))
  }
}

const textNames = ["vendor_code", "title", "brand_name", "subject_name"] as const

const byText = new Intl.Collator("ru", { numeric: true }).compare

/** Unknown figures come last in either order. */
export const chooseArticles = (
  rows: ReadonlyArray<ArticleProfit>,
  { sort = "sales", order, search = "", without_cost }: ArticleChoice
): Array<ArticleProfit> => {
  const matches = matchesSearch(search)
  const fitsSearch = (row: ArticleProfit): boolean => matches([row.nm_id, ...textNames.map((name) => row[name])])
  const lacksCost = (row: ArticleProfit): boolean => row.articles_without_cost > 0
  const fitsCostFilter = (row: ArticleProfit): boolean => without_cost === undefined || without_cost === lacksCost(row)
  const matching = rows.filter((row) => fitsSearch(row) && fitsCostFilter(row))
  const isText = sort in ArticleNames.fields
  const direction = (order ?? (isText ? "asc" : "desc")) === "asc" ? 1 : -1
  const compare = (left: string | number | null, right: string | number | null): number => {
    if (left === null || right === null) return Order.Boolean(left === null, right === null)
    return direction * (isText ? byText(String(left), String(right)) : Number(left) - Number(right))
  }
  return matching.sort((left, right) => compare(left[sort], right[sort]) || byText(left.nm_id, right.nm_id))
}
