import { DateTime, Result, Schema } from "effect"
import { addDays, type DateRange, type Dates, Day, sundayOf } from "../../calendar.ts"
import { invalidField, type ValidationError } from "../../errors.ts"
import { LegalEntityId, WbAccountId } from "../../ids.ts"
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

export const Grouping = Schema.Literals(["day", "week", "month"])
export type Grouping = typeof Grouping.Type

export class MixedCurrencies extends Problem<MixedCurrencies>()(
  "MixedCurrencies",
  { code: "MIXED_CURRENCIES", status: 422, title: "The accounts are in different currencies" },
  { currencies: Schema.Array(Schema.String) }
) {}

const MAX_YEARS = 100
const MAX_PERIODS = 2000

export const periodOf = ({ date_from: from, date_to: to }: Dates): Result.Result<DateRange, ValidationError> => {
  if (to < from) return Result.fail(invalidField("date_to", "must not be before date_from"))
  return Number(to.slice(0, 4)) - Number(from.slice(0, 4)) > MAX_YEARS
    ? Result.fail(invalidField("date_to", `must be within ${MAX_YEARS} years of date_from`))
    : Result.succeed({ from, to })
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
  return Result.fail(invalidField("group_by", `gives more than ${MAX_PERIODS} periods; shorten the range`))
}
