import { Schema } from "effect"
import { type DateRange, Day } from "../../calendar.ts"
import { Figures, figuresOf } from "../figures.ts"
import { AdvertisingGap, Coverage } from "../reports/coverage.ts"
import { Grouping, rangeQuery } from "./range.ts"
import { addSums, noSums, type Sums } from "./sums.ts"
import { addTaxes, noTaxes, type Taxes } from "./tax.ts"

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
