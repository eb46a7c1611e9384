// Starting a consolidation from the version of an earlier one.
import { Result, Schema, Struct } from "effect"
import { addDays, Day } from "../calendar.ts"
import { invalidField, type ValidationError } from "../errors.ts"
import { message } from "../language/message.ts"
import { monthOf, monthsIn, NO_PERIOD, periodOfMonths, yearOf, type Period } from "../ledger/period.ts"
import { zeroMoney } from "../money.ts"
import { Name } from "../text.ts"
import { consolidationPeriod } from "./consolidation.ts"
import type { Decision } from "./statements/group-entry.ts"

export const NextPeriod = Schema.Struct({
  name: Schema.optionalKey(Name).annotateKey({
    description: "By default that of the earlier consolidation, or the new dates if that name tells its period."
  }),
  date_from: Schema.optionalKey(Day).annotateKey({ description: "With `date_to`, in place of the proposed period." }),
  date_to: Schema.optionalKey(Day)
})
export type NextPeriod = typeof NextPeriod.Type

/** The periods that may be closed after this one, the likeliest first. */
export const periodsAfter = (period: Period): readonly [Period, ...Array<Period>] => {
  const [year, last, length] = [yearOf(period.date_to), monthOf(period.date_to), monthsIn(period)]
  const fromJanuary = (months: number): Period => periodOfMonths(year + 1, 1, months)
  if (length === 12) return [fromJanuary(12), fromJanuary(3), fromJanuary(1)]
  if (last === 12) return [fromJanuary(length)]
  const following = periodOfMonths(year, last + 1, Math.min(12, last + length))
  if (monthOf(period.date_from) > 1) return [following]
  const toDate = periodOfMonths(year, 1, last + (last % 3 === 0 ? 3 : 1))
  // Up to four months from January are more often one of a row of equal periods, and more are the year to date.
  return length <= 4 ? [following, toDate] : [toDate, following]
}

/** A year to date that takes in the earlier period, and so opens as that one did. */
export const extendsPeriod = (next: Period, earlier: Period): boolean =>
  next.date_from === earlier.date_from && next.date_to > earlier.date_to

/** Whether the next period starts where the earlier one ends, or is a longer year to date. */
export const leadsTo = (earlier: Period, next: Period): boolean =>
  addDays(earlier.date_to, 1) === next.date_from || extendsPeriod(next, earlier)

export const chosenPeriod = (earlier: Period, input: NextPeriod): Result.Result<Period, ValidationError> =>
  Result.gen(function* () {
    const dates = Struct.omit(input, ["name"])
    const asked = Object.keys(dates).length > 0 ? dates : periodsAfter(earlier)[0]
    const { date_from, date_to } = yield* consolidationPeriod(NO_PERIOD, asked)
    if (date_from > earlier.date_to || extendsPeriod({ date_from, date_to }, earlier)) return { date_from, date_to }
    const why = message("PERIOD_NOT_NEXT", { from: earlier.date_from, to: earlier.date_to })
    return yield* Result.fail(invalidField("date_from", why))
  })

const PERIOD_WORDS =
  /20\d\d|(?<!\p{L})(?:q[1-4]|кв|ма[йя]|may|march|june|july)(?!\p{L})|квартал|полугод|месяц|quarter|half|month|январ|феврал|(?<!\p{L})март(?!\p{L})|апрел|ию[нл]|август|сентябр|октябр|ноябр|декабр|january|february|april|august|september|october|november|december/iu

/** A name that tells its period would be wrong for another one. */
export const nextName = (name: string, earlierPeriod: string, nextPeriod: string): string => {
  if (name.includes(earlierPeriod)) return name.replace(earlierPeriod, () => nextPeriod)
  return PERIOD_WORDS.test(name) ? nextPeriod : name
}

/**
 * What a longer period from the same day takes of a decision: the choices and the opening stock, and nothing that was
 * typed for the old end. As in any next period, a rejected entry is proposed with nothing in it.
 */
export const decisionForLonger = (decision: Decision): Decision => {
  const { kind, status, typed } = decision
  const keepsAmount = kind === "investment" || typed.amount === zeroMoney
  const kept = Struct.omit(typed, keepsAmount ? ["closing_stock_profit"] : ["closing_stock_profit", "amount"])
  return { ...decision, status: "proposed", basis: "", typed: status === "rejected" ? { amount: zeroMoney } : kept }
}
