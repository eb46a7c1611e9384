import { Predicate, Record, Schema } from "effect"
import { type DateRange, Day } from "../../calendar.ts"
import { Decimal, sum, toMoney } from "../../money.ts"
import { charges, type FigureName, Figures, figureTable, type LineSumName } from "../figures.ts"
import { AdvertisingGap, Coverage } from "../reports/coverage.ts"
import { addSums, evaluate, formulas, noSums, profitOf, type Sums } from "../sums.ts"
import { Grouping, rangeQuery } from "./range.ts"
import { addTaxes, noTaxes, type Taxes, unknownTaxes } from "./tax.ts"

export const PeriodSummary = Schema.Struct({
  date_from: Day,
  date_to: Day,
  ...Figures.fields,
  ...Coverage.fields
}).annotate({ identifier: "PeriodSummary" })
export type PeriodSummary = typeof PeriodSummary.Type

export const Summary = Schema.Struct({
  currency: Schema.NullOr(Schema.String).annotate({ description: "Null where there is no account" }),
  ...PeriodSummary.fields,
  advertising_gaps: Schema.Array(AdvertisingGap),
  periods: Schema.optionalKey(Schema.Array(PeriodSummary))
}).annotate({ identifier: "Summary" })
export type Summary = typeof Summary.Type

export const summaryQuery = { ...rangeQuery, group_by: Schema.optionalKey(Grouping) }
export type SummaryQuery = Schema.Struct.Type<typeof summaryQuery>

export interface Part {
  readonly sums: Sums
  readonly taxes: Taxes
}

export const addParts = (parts: ReadonlyArray<Part>): Part => ({
  sums: parts.map(({ sums }) => sums).reduce(addSums, noSums),
  taxes: parts.map(({ taxes }) => taxes).reduce(addTaxes, noTaxes)
})

export interface Basis extends Part {
  readonly articlesWithoutCost: number
  /** False where nothing is known of the dates, which must not pass for a profit of zero. */
  readonly hasData: boolean
}

const exactFigures = ({ sums, taxes, articlesWithoutCost, hasData }: Basis): Record<FigureName, Decimal | null> => {
  const withKnownCosts = profitOf(sums)
  const profit = hasData && articlesWithoutCost === 0 ? withKnownCosts : null
  const hasMargin = profit !== null && sums.sales.greaterThan(0)
  const amounts = { ...sums, ...(hasData ? taxes : unknownTaxes) }
  const lastCharges = charges.net_profit.map((name) => amounts[name])
  const hasNetProfit = profit !== null && lastCharges.every(Predicate.isNotNull)
  return {
    ...amounts,
    ...Record.map(formulas, (formula) => evaluate<LineSumName>(formula, (name) => sums[name])),
    articles_without_cost: new Decimal(articlesWithoutCost),
    profit_with_known_costs: withKnownCosts,
    profit,
    margin: hasMargin ? profit.times(100).dividedBy(sums.sales) : null,
    net_profit: hasNetProfit ? profit.minus(sum(lastCharges)) : null
  }
}

/** Each figure is worked out exactly and rounded once. */
export const figuresOf = (basis: Basis): Figures => {
  const exact = exactFigures(basis)
  // oxlint-disable-next-line typescript/no-unsafe-type-assertion -- The unit of a figure decides its schema too.
  return Record.map(figureTable, ({ unit }, name) => {
    const figure = exact[name]
    if (figure === null) return null
    return unit === "count" ? figure.toNumber() : toMoney(figure)
  }) as Figures
}

export const summarize = (
  period: DateRange,
  parts: ReadonlyArray<Part>,
  articlesWithoutCost: number,
  coverage: Coverage
): PeriodSummary => {
  const total = addParts(parts)
  // Without lines, a profit is known only where the reports are in and simply have none for these days.
  const hasData = !total.sums.lines.isZero() || (coverage.complete && coverage.unreported_from === null)
  return {
    date_from: period.from,
    date_to: period.to,
    ...figuresOf({ ...total, articlesWithoutCost, hasData }),
    ...coverage
  }
}
