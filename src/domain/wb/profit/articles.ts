import { Record, Schema, Struct } from "effect"
import { Day } from "../../calendar.ts"
import { message } from "../../language/message.ts"
import { Decimal, Money, toMoney } from "../../money.ts"
import { Page, pageQuery } from "../../page.ts"
import { text } from "../../text.ts"
import { amountNames, type FigureName, Figures, figureTable } from "../figures.ts"
import { recordOf } from "../table.ts"
import { comparisonQuery, rangeQuery } from "./range.ts"
import { type Basis, exactFigures, Summary } from "./summary.ts"
import { SharedCost, Unshared } from "./unshared.ts"

export const NO_ARTICLE = "0"

export const ArticleId = Schema.String.check(
  Schema.isPattern(/^[1-9]\d{0,17}$/u, {
    expected: "a Wildberries article, in digits",
    explanation: message("NOT_A_WB_NUMBER")
  })
)

export const ArticleNames = Schema.Struct({
  nm_id: Schema.String.annotate({ description: '"0" holds what belongs to no article. Empty in a group\'s row.' }),
  vendor_code: Schema.String,
  title: Schema.String,
  brand_name: Schema.String,
  subject_name: Schema.String
})
export type ArticleNames = typeof ArticleNames.Type

export const ArticleGrouping = Schema.Literals(["brand", "category", "size"])
export type ArticleGrouping = typeof ArticleGrouping.Type

/** The name that a group's row carries. Its other names are empty. */
export const groupNames = { brand: "brand_name", category: "subject_name", size: "tech_size" } as const

/** A row is of the first class whose share, in per cent, the rows above it have not reached together. */
export const abcShares = { A: 80, B: 95 } as const

export const AbcClass = Schema.NullOr(Schema.Literals(["A", "B", "C"])).annotate({
  identifier: "AbcClass",
  description:
    'A brings the first 80% of what the rows above zero bring, B the next 15%, and C is the rest. Null on row "0" and for an unknown profit.'
})

export const ArticleProfit = Schema.Struct({
  ...ArticleNames.fields,
  tech_size: Schema.String.annotate({ description: "Empty unless the list is grouped by size" }),
  articles: Schema.Int.annotate({ description: "How many articles the row adds up" }),
  ...Figures.fields,
  advertising_spend: Money.annotate({ description: "From the campaigns' statistics. Shown, never subtracted." }),
  abc_profit: AbcClass,
  abc_sales: AbcClass,
  complete: Schema.Boolean,
  profit_lacks: Schema.Array(SharedCost).annotate({
    description: 'Costs of which a part is still on row "0", and so is not in this row\'s profit. See `unshared`.'
  }),
  compared: Schema.optionalKey(Figures.annotate({ description: "The figures for compare_from to compare_to" }))
}).annotate({ identifier: "ArticleProfit" })
export type ArticleProfit = typeof ArticleProfit.Type

const context = {
  summary: Summary,
  unshared: Schema.Array(Unshared),
  compared_unshared: Schema.optionalKey(Schema.Array(Unshared))
}

export const ArticlePage = Schema.Struct({
  ...Page(ArticleProfit).fields,
  total: Schema.Int.annotate({ description: "How many rows match, on all pages" }),
  losing: Schema.Struct({ rows: Schema.Int, loss: Money }).annotate({
    description: "The matching rows that lose money, and what they lose together, as a positive amount"
  }),
  ...context
}).annotate({ identifier: "ArticlePage" })
export type ArticlePage = typeof ArticlePage.Type

const UnitAmounts = Schema.Struct(recordOf(amountNames, () => Schema.NullOr(Money)))

export const ArticleDetail = Schema.Struct({
  ...ArticleProfit.fields,
  weeks: Schema.Array(Schema.Struct({ date_from: Day, date_to: Day, ...Figures.fields, complete: Schema.Boolean })),
  per_unit: Schema.NullOr(UnitAmounts).annotate({
    description: "Each amount over the units sold less returned. Null unless those are above zero."
  }),
  sizes: Schema.Array(ArticleProfit),
  ...context
}).annotate({ identifier: "ArticleDetail" })
export type ArticleDetail = typeof ArticleDetail.Type

export const textNames = [...Record.keys(Struct.omit(ArticleNames.fields, ["nm_id"])), "tech_size" as const]

export const ArticleSort = Schema.Literals([
  "nm_id",
  ...textNames,
  ...Record.keys(figureTable),
  "articles",
  "advertising_spend",
  "profit_change",
  "sales_change"
])
export type ArticleSort = typeof ArticleSort.Type

export const articleDates = { ...rangeQuery, ...comparisonQuery }
export type ArticleDates = Schema.Struct.Type<typeof articleDates>

export const articleChoice = {
  ...articleDates,
  group_by: Schema.optionalKey(ArticleGrouping),
  sort: Schema.optionalKey(ArticleSort),
  order: Schema.optionalKey(Schema.Literals(["asc", "desc"])),
  search: Schema.optionalKey(text(200)),
  brand: Schema.optionalKey(text(1000)),
  category: Schema.optionalKey(text(1000)),
  without_cost: Schema.optionalKey(Schema.Boolean),
  losing: Schema.optionalKey(Schema.Boolean)
}
export type ArticleChoice = Schema.Struct.Type<typeof articleChoice>

export const articleQuery = { ...articleChoice, ...pageQuery }
export type ArticleQuery = Schema.Struct.Type<typeof articleQuery>

export const choosesByName = ({ search, brand, category }: ArticleChoice): boolean =>
  Boolean(search?.trim()) || brand !== undefined || category !== undefined

/** Whether rows are left out, so that the rest do not add up to the summary. */
export const isFiltered = (choice: ArticleChoice): boolean =>
  choosesByName(choice) || choice.without_cost !== undefined || choice.losing !== undefined

/**
 * The row of no article is whatever the others leave of the summary: what nothing shares out, the kopecks of rounding,
 * and the part of the tax that comes from earlier losses. So every column adds up exactly.
 */
export const remainderOf = (summary: Figures, others: Readonly<Partial<Record<FigureName, string>>>): Figures => {
  const left = Record.map(figureTable, ({ unit }, name) => {
    const whole = summary[name]
    if (whole === null || unit === "percent") return null
    const amount = new Decimal(whole).minus(others[name] ?? 0)
    return unit === "count" ? amount.toNumber() : toMoney(amount)
  })
  // The summary has no profit while any article lacks a cost, but this row still knows its own.
  const profit = summary.articles_without_cost > 0 ? left.profit_with_known_costs : left.profit
  // oxlint-disable-next-line typescript/no-unsafe-type-assertion -- The unit of a figure decides its schema too.
  return { ...left, articles_without_cost: 0, profit } as Figures
}

/** One unit's way from the seller's price to profit. */
export const perUnit = (basis: Basis): typeof UnitAmounts.Type | null => {
  const units = basis.sums.units_sold.minus(basis.sums.units_returned)
  if (!units.greaterThan(0)) return null
  const exact = exactFigures(basis)
  return recordOf(amountNames, (name) => exact[name] && toMoney(exact[name].dividedBy(units)))
}

const folded = (words: string): string => words.normalize().toLowerCase().replaceAll("ё", "е")

const wordsOf = (search: string): Array<string> => folded(search).split(/\s+/u).filter(Boolean)

/** Every word of the search must occur in one of the names. */
export const matchesSearch = (search: string): ((names: ReadonlyArray<string | null>) => boolean) => {
  const words = wordsOf(search)
  return (names) => {
    const joined = folded(names.join(" "))
    return words.every((word) => joined.includes(word))
  }
}

const eitherCase = (letter: string): string => {
  const capital = letter.toUpperCase()
  if (capital !== letter && capital.length === letter.length) return `[${letter}${capital}]`
  return letter.replace(/[$()*+.?[\\\]^{|}]/u, "\\$&")
}

/** A name may have «й» as «и» and a mark. Normalizing every name would take longer than the rest of the list. */
const patternOf = (letter: string): string => {
  if (letter === "е") return "[еЕёЁ]\u0308?"
  const apart = letter.normalize("NFD")
  return apart === letter ? eitherCase(letter) : `(?:${eitherCase(letter)}|${apart.replace(/./gsu, eitherCase)})`
}

/** The same search as a regular expression for each word. They spell out both cases, which a database may not know. */
export const searchPatterns = (search: string): Array<string> =>
  wordsOf(search).map((word) => word.replace(/./gsu, patternOf))
