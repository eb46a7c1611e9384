import { Predicate, Record, Schema } from "effect"
import { type DateRange, Day } from "../../calendar.ts"
import { Decimal, roundParts, sum, toMoney, withoutCutDigits } from "../../money.ts"
import { amountNames, charges, type FigureName, Figures, figureTable, type LineSumName } from "../figures.ts"
import { AdvertisingGap, Coverage } from "../reports/coverage.ts"
import { addSums, evaluate, formulas, noSums, profitOf, type Sums, ZERO } from "../sums.ts"
import { Missing } from "./missing.ts"
import { comparisonQuery, Grouping, rangeQuery } from "./range.ts"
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
  ...Missing.fields,
  periods: Schema.optionalKey(Schema.Array(PeriodSummary)),
  compared: Schema.optionalKey(PeriodSummary.annotate({ description: "The figures for compare_from to compare_to" }))
}).annotate({ identifier: "Summary" })
export type Summary = typeof Summary.Type

export const summaryQuery = { ...rangeQuery, ...comparisonQuery, group_by: Schema.optionalKey(Grouping) }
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

const percentOf = (part: Decimal | null, whole: Decimal | null): Decimal | null =>
  part !== null && whole?.greaterThan(0) ? part.times(100).dividedBy(whole) : null

type ExactFigures = Record<FigureName, Decimal | null>

export const exactFigures = ({ sums, taxes, articlesWithoutCost, hasData }: Basis): ExactFigures => {
  const withKnownCosts = profitOf(sums)
  const profit = hasData && articlesWithoutCost === 0 ? withKnownCosts : null
  const amounts = { ...sums, ...(hasData ? taxes : unknownTaxes) }
  const lastCharges = charges.net_profit.map((name) => amounts[name])
  const hasNetProfit = profit !== null && lastCharges.every(Predicate.isNotNull)
  const derived = Record.map(formulas, (formula) => evaluate<LineSumName>(formula, (name) => sums[name]))
  const atSellerPrice = sums.lines_without_price.isZero() ? sums.sales_at_seller_price : null
  const discount = atSellerPrice?.minus(sums.sales) ?? null
  const deliveries = sums.lines_without_deliveries.isZero() ? sums.deliveries : null
  return {
    ...amounts,
    ...derived,
    buyout_rate: percentOf(sums.units_sold.minus(sums.units_returned), deliveries),
    sales_at_seller_price: atSellerPrice,
    wb_discount: discount,
    acquiring: sums.lines_without_acquiring.isZero() ? sums.acquiring : null,
    wb_share: percentOf(discount?.plus(derived.commission) ?? null, atSellerPrice),
    advertising_share: percentOf(sums.advertising.plus(sums.prepaid_advertising), sums.sales),
    articles_without_cost: new Decimal(articlesWithoutCost),
    profit_with_known_costs: withKnownCosts,
    profit,
    margin: percentOf(profit, sums.sales),
    net_profit: hasNetProfit ? profit.minus(sum(lastCharges)) : null
  }
}

const shown = (exact: ExactFigures): Figures =>
  // oxlint-disable-next-line typescript/no-unsafe-type-assertion -- The unit of a figure decides its schema too.
  Record.map(figureTable, ({ unit }, name) => {
    const figure = exact[name]
    if (figure === null) return null
    return unit === "count" ? figure.toNumber() : toMoney(withoutCutDigits(figure))
  }) as Figures

/** Each figure is worked out exactly and rounded once. */
export const figuresOf = (basis: Basis): Figures => shown(exactFigures(basis))

/** Gives figures to the parts of one whole, such as its weeks, rounded so that each amount adds up to the whole's. */
export const withFigures = <Row extends { readonly basis: Basis }>(
  rows: ReadonlyArray<Row>
): Array<Omit<Row, "basis"> & Figures> => {
  const parts = rows.map(({ basis, ...row }) => ({ row, figures: exactFigures(basis) }))
  for (const name of amountNames) {
    const rounded = roundParts(parts.map(({ figures }) => figures[name] ?? ZERO))
    for (const [index, { figures }] of parts.entries()) figures[name] &&= rounded[index] ?? null
  }
  // Where other parts have no profit, the two were rounded among different amounts.
  for (const { figures } of parts) figures.profit &&= figures.profit_with_known_costs
  return parts.map(({ row, figures }) => ({ ...row, ...shown(figures) }))
}

export const basisOfPeriod = (parts: ReadonlyArray<Part>, articlesWithoutCost: number, coverage: Coverage): Basis => {
  const total = addParts(parts)
  // Without lines, a profit is known only where the reports are in and simply have none for these days.
  const hasData = !total.sums.lines.isZero() || (coverage.complete && coverage.unreported_from === null)
  return { ...total, articlesWithoutCost, hasData }
}

export const summarize = (
  period: DateRange,
  parts: ReadonlyArray<Part>,
  articlesWithoutCost: number,
  coverage: Coverage
): PeriodSummary => ({
  date_from: period.from,
  date_to: period.to,
  ...figuresOf(basisOfPeriod(parts, articlesWithoutCost, coverage)),
  ...coverage
})
