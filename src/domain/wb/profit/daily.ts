import { Array as Arr, Predicate, Schema } from "effect"
import { Day } from "../../calendar.ts"
import { Money, sum, toMoney } from "../../money.ts"
import { Page, pageQuery } from "../../page.ts"
import { WbId } from "../costs/costs.ts"
import { rangeQuery } from "./range.ts"

const count = Schema.NullOr(Schema.Int)
const amount = Schema.NullOr(Money)

/** Preliminary, and no part of the summary. A feed's figures are null unless the day was imported for every account. */
export const FeedDay = Schema.Struct({
  date: Day,
  has_report: Schema.Boolean.annotate({ description: "Whether a main report covers the day, for every account" }),
  orders: count.annotate({ description: "Including those cancelled later" }),
  orders_amount: amount.annotate({ description: "At the seller's price, before Wildberries' discount" }),
  cancelled_orders: count,
  units_sold: count,
  units_returned: count,
  sales: amount.annotate({ description: "What buyers paid, less returns" }),
  for_pay: amount,
  advertising_spend: amount,
  advertising_views: count,
  advertising_clicks: count,
  advertising_orders: count
}).annotate({ identifier: "FeedDay" })
export type FeedDay = typeof FeedDay.Type

export const FeedDays = Schema.Struct({ ...Page(FeedDay).fields, currency: Schema.NullOr(Schema.String) })
export type FeedDays = typeof FeedDays.Type

export const dailyQuery = { ...rangeQuery, nm_id: Schema.optionalKey(WbId), ...pageQuery }
export type DailyQuery = Schema.Struct.Type<typeof dailyQuery>

export const feedCounts = ["orders", "cancelled_orders", "units_sold", "units_returned"] as const
export const feedAmounts = ["orders_amount", "sales", "for_pay", "advertising_spend"] as const
type FeedCount = (typeof feedCounts)[number]
type FeedAmount = (typeof feedAmounts)[number]

export type UnreportedDay = Pick<FeedDay, "date" | FeedCount | FeedAmount>

export interface FeedTotal {
  /** The sum of what is known, or null if nothing is. */
  readonly known: Money | null
  readonly isWhole: boolean
}

/** An account's days that its own reports do not cover yet, whatever other accounts have. */
export const unreported = (days: ReadonlyArray<FeedDay>): Array<FeedDay> => days.filter(({ has_report }) => !has_report)

export const lacksFigures = (day: UnreportedDay): boolean => feedAmounts.some((name) => day[name] === null)

export const feedTotal = (days: ReadonlyArray<UnreportedDay>, name: FeedAmount): FeedTotal => {
  const known = days.map((day) => day[name]).filter(Predicate.isNotNull)
  return { known: known.length > 0 ? toMoney(sum(known)) : null, isWhole: known.length === days.length }
}

/** Adds several accounts' days up by date, oldest first. A figure that one of them lacks is unknown. */
export const addByDate = (days: ReadonlyArray<UnreportedDay>): Array<UnreportedDay> =>
  Object.entries(Arr.groupBy(days, ({ date }) => date))
    .toSorted(([a], [b]) => a.localeCompare(b))
    .map(([date, ofDate]) => {
      const countOf = (name: FeedCount): number | null => {
        const counts = ofDate.map((day) => day[name])
        return counts.every(Predicate.isNotNull) ? counts.reduce((a, b) => a + b, 0) : null
      }
      const amountOf = (name: FeedAmount): Money | null => {
        const { isWhole, known } = feedTotal(ofDate, name)
        return isWhole ? known : null
      }
      return {
        date,
        orders: countOf("orders"),
        cancelled_orders: countOf("cancelled_orders"),
        units_sold: countOf("units_sold"),
        units_returned: countOf("units_returned"),
        orders_amount: amountOf("orders_amount"),
        sales: amountOf("sales"),
        for_pay: amountOf("for_pay"),
        advertising_spend: amountOf("advertising_spend")
      }
    })
