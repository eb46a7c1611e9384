import { Schema } from "effect"
import { Day } from "../calendar.ts"
import { Money } from "../money.ts"
import { Page, pageQuery } from "../page.ts"
import { WbId } from "./costs.ts"
import { rangeQuery } from "./range.ts"

const count = Schema.NullOr(Schema.Int)
const amount = Schema.NullOr(Money)

/** Preliminary, and no part of the summary. A feed's figures are null on a day for which it was never imported. */
export const FeedDay = Schema.Struct({
  date: Day,
  has_report: Schema.Boolean.annotate({ description: "Whether the summary covers the day, for every account" }),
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
