import { DateTime, Result, Schema } from "effect"
import { addDays, type DateRange, type Dates, Day, sundayOf } from "../../calendar.ts"
import { invalidField, type ValidationError } from "../../errors.ts"
import { LegalEntityId, WbAccountId } from "../../ids.ts"
import { message } from "../../language/message.ts"
import { Currency } from "../../legal-entity.ts"
import { Problem } from "../../problem.ts"

/** The dates and the accounts that figures are asked for. With no filter, every account that the caller can see. */
export const rangeQuery = {
  date_from: Day,
  date_to: Day,
  account_id: Schema.optionalKey(WbAccountId),
  legal_entity_id: Schema.optionalKey(LegalEntityId),
  currency: Schema.optionalKey(Currency)
}
export type RangeQuery = Schema.Struct.Type<typeof rangeQuery>

/** Other dates to set beside them, usually the period before. Both or neither. */
export const comparisonQuery = { compare_from: Schema.optionalKey(Day), compare_to: Schema.optionalKey(Day) }
export type ComparisonQuery = Schema.Struct.Type<typeof comparisonQuery>

export const Grouping = Schema.Literals(["day", "week", "month"])
export type Grouping = typeof Grouping.Type

export class MixedCurrencies extends Problem<MixedCurrencies>()(
  "MixedCurrencies",
  { code: "MIXED_CURRENCIES", status: 422, title: "The accounts are in different currencies" },
  { currencies: Schema.Array(Schema.String) }
) {}

const MAX_YEARS = 100
const MAX_PERIODS = 2000

const checkedPeriod = (prefix: "date" | "compare", from: Day, to: Day): Result.Result<DateRange, ValidationError> => {
  if (to < from) return Result.fail(invalidField(`${prefix}_to`, message("DAY_BEFORE_START", { first: from })))
  return Number(to.slice(0, 4)) - Number(from.slice(0, 4)) > MAX_YEARS
    ? Result.fail(invalidField(`${prefix}_to`, message("RANGE_TOO_LONG", { years: MAX_YEARS })))
    : Result.succeed({ from, to })
}

export const periodOf = ({ date_from, date_to }: Dates): Result.Result<DateRange, ValidationError> =>
  checkedPeriod("date", date_from, date_to)

export const comparedPeriodOf = ({
  compare_from: from,
  compare_to: to
}: ComparisonQuery): Result.Result<DateRange | undefined, ValidationError> => {
  if (from !== undefined && to !== undefined) return checkedPeriod("compare", from, to)
  if (from === to) return Result.succeed(undefined)
  return Result.fail(invalidField(from === undefined ? "compare_from" : "compare_to", message("VALUE_REQUIRED")))
}

const lastDayOf: Record<Grouping, (day: Day) => Day> = {
  day: (day) => day,
  week: sundayOf,
  month: (day) => DateTime.formatIsoDateUtc(DateTime.endOf(DateTime.makeUnsafe(`${day}T00:00:00Z`), "month"))
}

/** Calendar days, weeks or months. The first and the last are cut to the range. */
export const splitPeriod = (range: DateRange, grouping: Grouping): Result.Result<Array<DateRange>, ValidationError> => {
  const periods: Array<DateRange> = []
  for (let from = range.from; periods.length < MAX_PERIODS;) {
    const to = lastDayOf[grouping](from)
    if (to >= range.to) return Result.succeed([...periods, { from, to: range.to }])
    periods.push({ from, to })
    from = addDays(to, 1)
  }
  return Result.fail(invalidField("group_by", message("TOO_MANY_PERIODS", { maximum: MAX_PERIODS })))
}
