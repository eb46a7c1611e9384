// From a table of daily rates to the three rates of a period.
import { Result, Schema } from "effect"
import { addDays, type DateRange, Day, daysOf, weekOf } from "../../calendar.ts"
import { message } from "../../language/message.ts"
import { Decimal, sum } from "../../money.ts"
import { explained, Problem } from "../../problem.ts"
import { type NewRates, rateText } from "./rates.ts"

export const MAX_RATE_TABLE_BYTES = 5 * 1024 * 1024

export const DailyRate = Schema.Struct({ day: Day, units: Schema.Int, rate: Schema.String, row: Schema.Int })
export type DailyRate = typeof DailyRate.Type

/** What a table is read for. `units` counts where the table does not say. */
export const WantedRates = Schema.Struct({
  currency: Schema.String,
  quoted_in: Schema.String,
  units: Schema.NullOr(Schema.Int)
})
export type WantedRates = typeof WantedRates.Type

export class InvalidRateTable extends Problem<InvalidRateTable>()(
  "InvalidRateTable",
  { code: "INVALID_RATE_TABLE", status: 422, title: "Invalid table of rates" },
  {
    reason: Schema.Literals([
      "unreadable",
      "no_columns",
      "other_currency",
      "no_units",
      "bad_date",
      "bad_rate",
      "bad_units",
      "two_rates",
      "not_covered"
    ]),
    row: Schema.optionalKey(Schema.Int),
    date_from: Schema.optionalKey(Day).annotateKey({ description: "The first of the days that have no rate." }),
    date_to: Schema.optionalKey(Day)
  }
) {}

const perUnit = ({ rate, units }: DailyRate): Decimal => new Decimal(rate).dividedBy(units)

/** The last day on which a rate can be in force when the table has a later one: a bank rests longest at New Year. */
const lastsUntil = (day: Day, next: Day): Day => {
  const longest = addDays(day, day.slice(5) >= "12-27" ? 15 : 6)
  return next <= longest ? next : longest
}

/** After the table's last row only a weekend or New Year's Eve can be told from a table that stops too early. */
const lastsAfterTable = (day: Day): Day => {
  if (day.slice(5) >= "12-29") return `${day.slice(0, 4)}-12-31`
  const friday = addDays(weekOf(day), 4)
  // The Bank of Russia dates Friday's rate by Saturday, and it holds through Monday.
  return day < friday ? day : addDays(friday, day === friday ? 2 : 3)
}

const notCovered = (date_from: Day, date_to: Day): InvalidRateTable =>
  new InvalidRateTable({
    reason: "not_covered",
    date_from,
    date_to,
    ...explained(message("RATES_DO_NOT_COVER", { date_from, date_to }))
  })

const twoRates = (first: DailyRate, second: DailyRate): InvalidRateTable =>
  new InvalidRateTable({
    reason: "two_rates",
    row: second.row,
    ...explained(message("RATES_TWO_FOR_DAY", { first: first.row, second: second.row, day: first.day }))
  })

/**
 * A rate is in force until the next one, and the average is over calendar days. The opening rate is that of the day
 * before the period, and is left unset if the table starts on the period's first day.
 */
export const ratesOfPeriod = (
  table: ReadonlyArray<DailyRate>,
  period: DateRange
): Result.Result<NewRates, InvalidRateTable> => {
  const sorted = table.toSorted((a, b) => a.day.localeCompare(b.day))
  const eve = addDays(period.from, -1)
  const inForce = new Map<Day, DailyRate>()
  for (const [index, rate] of sorted.entries()) {
    const next = sorted[index + 1]
    if (next?.day === rate.day && !perUnit(next).equals(perUnit(rate))) return Result.fail(twoRates(rate, next))
    const lasts = next === undefined ? lastsAfterTable(rate.day) : lastsUntil(rate.day, next.day)
    for (const day of daysOf({ from: rate.day, to: lasts })) if (day >= eve && day <= period.to) inForce.set(day, rate)
  }
  const days = daysOf(period)
  const firstLacking = days.findIndex((day) => !inForce.has(day))
  const closing = inForce.get(period.to)
  if (firstLacking >= 0 || closing === undefined) {
    const resumes = days.slice(firstLacking).find((day) => inForce.has(day))
    return Result.fail(notCovered(days[firstLacking] ?? period.from, resumes ? addDays(resumes, -1) : period.to))
  }
  const { units } = closing
  const opening = inForce.get(eve)
  const mean = sum(days.flatMap((day) => inForce.get(day) ?? []).map(perUnit)).dividedBy(days.length)
  return Result.succeed({
    units,
    opening: opening === undefined ? null : rateText(perUnit(opening).times(units)),
    average: rateText(mean.times(units).toSignificantDigits(8)),
    closing: rateText(new Decimal(closing.rate))
  })
}
