import { Array as Arr, Order, Schema } from "effect"
import { addDays, type DateRange, type Day, daysOf } from "../../calendar.ts"
import { Decimal } from "../../money.ts"
import { dayOfMoment, numberEqual, timeOfMoment, WireAmount, WireIdOrZero, WireMoment, WireTerm } from "../wire.ts"

// Charges have no id, so they are asked for a calendar month at a time, and the answer replaces that month's last one.
// Wildberries cuts the month by UTC: a charge made before 03:00 on the 1st comes with the month before, or with both.

export const AdvertCharge = Schema.Struct({
  advertId: WireIdOrZero,
  updTime: Schema.optionalKey(Schema.NullOr(Schema.Union([WireMoment, Schema.Literal("")]))),
  updSum: WireAmount,
  paymentType: WireTerm
})
export type AdvertCharge = typeof AdvertCharge.Type

export const firstOfMonth = (day: Day): Day => `${day.slice(0, 8)}01`

export const monthFrom = (from: Day): DateRange => ({ from, to: addDays(firstOfMonth(addDays(from, 31)), -1) })

/** A month goes by its first day. */
export const monthsOf = (period: DateRange): Array<Day> => Arr.dedupe(daysOf(period).map(firstOfMonth))

/** The months whose answers can hold the period's charges, and `others`, latest first. */
export const chargeMonths = ({ from, to }: DateRange, others: ReadonlyArray<Day>): Array<Day> =>
  Arr.union(monthsOf({ from: addDays(from, -1), to }), others)
    .toSorted()
    .toReversed()

export interface KeyedCharge {
  /** The same in every answer that has the charge. Equal rows of one answer are separate charges. */
  readonly charge_key: string
  readonly day: Day
  readonly advert_id: string
  readonly payment_type: string
  readonly amount: string
}

/** Puts each charge on its own Moscow day. One with no time yet gets the month's day that is nearest to `lastDay`. */
export const keyCharges = (answer: ReadonlyArray<AdvertCharge>, month: DateRange, lastDay: Day): Array<KeyedCharge> => {
  const dayWithoutTime = Order.clamp(Order.String)(lastDay, { minimum: month.from, maximum: month.to })
  const keyOf = numberEqual()
  return answer.map(({ advertId, paymentType, updSum, updTime }) => {
    const payment_type = paymentType.toWellFormed()
    const time = updTime ? timeOfMoment(updTime) : "no time"
    // Wildberries writes both «Счёт» and «Счет».
    const likeness = [time, advertId, payment_type.replaceAll("ё", "е"), new Decimal(updSum).toFixed()].join(" ")
    const day = updTime ? dayOfMoment(updTime) : dayWithoutTime
    return { charge_key: keyOf(likeness), day, advert_id: advertId, payment_type, amount: updSum }
  })
}
