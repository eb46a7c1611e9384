import { Array as Arr, Schema } from "effect"
import { addDays, type Day } from "../calendar.ts"
import { daysOf, type Period } from "./weeks.ts"
import { WireAmount, WireCount, WireId, WireKey, WireMoment, WireText } from "./wire.ts"

const feedRow = {
  date: WireMoment,
  lastChangeDate: WireMoment,
  nmId: WireId,
  priceWithDisc: WireAmount,
  finishedPrice: WireAmount
}

export const Order = Schema.Struct({ ...feedRow, srid: WireText, isCancel: Schema.Boolean })
export type Order = typeof Order.Type

export const Sale = Schema.Struct({ ...feedRow, saleID: WireText, forPay: WireAmount })
export type Sale = typeof Sale.Type

const listOrNull = <S extends Schema.Top>(item: S) => Schema.optionalKey(Schema.NullOr(Schema.Array(item)))

export const Campaigns = Schema.Struct({
  adverts: listOrNull(
    Schema.Struct({ status: Schema.Int, advert_list: listOrNull(Schema.Struct({ advertId: WireKey })) })
  )
})
export type Campaigns = typeof Campaigns.Type

const ArticleStats = Schema.Struct({
  nmId: WireId,
  views: WireCount,
  clicks: WireCount,
  orders: WireCount,
  sum: WireAmount
})

export const CampaignStats = Schema.Struct({
  advertId: WireKey,
  days: listOrNull(
    Schema.Struct({ date: WireMoment, apps: listOrNull(Schema.Struct({ nms: listOrNull(ArticleStats) })) })
  )
})
export type CampaignStats = typeof CampaignStats.Type

export const AdvertCharge = Schema.Struct({
  advertId: WireId,
  updTime: Schema.NullOr(WireMoment),
  updSum: WireAmount,
  paymentType: WireText
})
export type AdvertCharge = typeof AdvertCharge.Type

const FINISHED = 7
const ACTIVE = 9
const PAUSED = 11

/** The statistics call refuses a request that names any other campaign. */
export const campaignsWithStats = ({ adverts }: Campaigns): Array<string> =>
  Arr.dedupe(
    (adverts ?? [])
      .filter(({ status }) => [FINISHED, ACTIVE, PAUSED].includes(status))
      .flatMap((group) => (group.advert_list ?? []).map(({ advertId }) => advertId))
  )

export type AdvertRequest =
  | { readonly call: "charges"; readonly period: Period }
  | { readonly call: "fullstats"; readonly period: Period; readonly campaigns: ReadonlyArray<string> }

const firstOfMonth = (day: Day): Day => `${day.slice(0, 8)}01`

const monthFrom = (from: Day): Period => ({ from, to: addDays(firstOfMonth(addDays(from, 31)), -1) })

/** The requests that bring a period's advertising. Charges come first, since profit depends on them. */
export const advertRequests = (period: Period, campaigns: ReadonlyArray<string>): Array<AdvertRequest> => {
  const days = daysOf(period)
  const months = Arr.dedupe(days.map(firstOfMonth)).map(monthFrom)
  const windows = Arr.chunksOf(days, 31).map((window) => ({ from: window[0], to: Arr.lastNonEmpty(window) }))
  return [
    ...months.map((month) => ({ call: "charges" as const, period: month })),
    ...windows.flatMap((window) =>
      Arr.chunksOf(campaigns, 50).map((ids) => ({ call: "fullstats" as const, period: window, campaigns: ids }))
    )
  ]
}
