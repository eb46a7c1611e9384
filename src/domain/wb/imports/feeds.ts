import { Array as Arr, Schema } from "effect"
import { type DateRange, Day, daysOf } from "../../calendar.ts"
import {
  dayOfMoment,
  WireAmount,
  WireCountOrZero,
  WireCount,
  WireFlag,
  WireIdOrZero,
  WireKey,
  WireMoment,
  WireMomentOrNull,
  WireText
} from "../wire.ts"
import { monthFrom } from "./advert-charges.ts"

const feedRow = {
  date: WireMoment,
  lastChangeDate: WireMoment,
  nmId: WireIdOrZero,
  srid: WireText,
  priceWithDisc: WireAmount,
  finishedPrice: WireAmount
}

export const Order = Schema.Struct({ ...feedRow, isCancel: WireFlag })
export type Order = typeof Order.Type

export const Sale = Schema.Struct({ ...feedRow, saleID: WireText, forPay: WireAmount })
export type Sale = typeof Sale.Type

/** What stands for the key of a row that came without one. A return's starts with R, as its `saleID` would. */
export const likenessOf = ({ date, finishedPrice, nmId, srid }: Order | Sale): string =>
  [finishedPrice.startsWith("-") ? "R" : "S", date, nmId, srid].join(" ")

const listOrNull = <S extends Schema.Top>(item: S) => Schema.optionalKey(Schema.NullOr(Schema.Array(item)))

export const Campaigns = Schema.Struct({
  adverts: listOrNull(
    Schema.Struct({
      status: WireCount,
      advert_list: listOrNull(Schema.Struct({ advertId: WireKey, changeTime: WireMomentOrNull }))
    })
  )
})
export type Campaigns = typeof Campaigns.Type

const ArticleStats = Schema.Struct({
  nmId: WireIdOrZero,
  views: WireCountOrZero,
  clicks: WireCountOrZero,
  orders: WireCountOrZero,
  sum: WireAmount
})

export const CampaignStats = Schema.Struct({
  advertId: WireKey,
  days: listOrNull(
    Schema.Struct({ date: WireMoment, apps: listOrNull(Schema.Struct({ nms: listOrNull(ArticleStats) })) })
  )
})
export type CampaignStats = typeof CampaignStats.Type

const FINISHED = 7
const ACTIVE = 9
const PAUSED = 11

const Campaign = Schema.Struct({ id: Schema.String, endedOn: Schema.NullOr(Day) })
type Campaign = typeof Campaign.Type

/** The statistics call refuses a request that names any other campaign. A finished one ended by its last change. */
export const campaignsWithStats = ({ adverts }: Campaigns): Array<Campaign> => {
  const listed = (adverts ?? [])
    .filter(({ status }) => [FINISHED, ACTIVE, PAUSED].includes(status))
    .flatMap(({ advert_list, status }) =>
      (advert_list ?? []).map(({ advertId, changeTime }) => ({
        id: advertId,
        endedOn: status === FINISHED && changeTime !== null ? dayOfMoment(changeTime) : null
      }))
    )
  return [...new Map(listed.map((campaign) => [campaign.id, campaign])).values()]
}

/** What an import of advertising asks for. */
export const AdvertPlan = Schema.Struct({ months: Schema.Array(Day), campaigns: Schema.Array(Campaign) })
export type AdvertPlan = typeof AdvertPlan.Type

/** The plan, and how many of its requests are done. */
export const AdvertCursor = Schema.Struct({ ...AdvertPlan.fields, done: Schema.Int })
export type AdvertCursor = typeof AdvertCursor.Type

export const STATS_DAYS = 31

export type AdvertRequest =
  | { readonly call: "charges"; readonly period: DateRange }
  | { readonly call: "fullstats"; readonly period: DateRange; readonly campaigns: ReadonlyArray<string> }

const statsRequests = (window: DateRange, campaigns: ReadonlyArray<Campaign>): Array<AdvertRequest> => {
  const ids = campaigns.filter(({ endedOn }) => endedOn === null || endedOn >= window.from).map(({ id }) => id)
  return Arr.chunksOf(ids, 50).map((chunk) => ({ call: "fullstats", period: window, campaigns: chunk }))
}

/** The requests that bring a period's advertising. Charges come first, since profit depends on them. */
export const advertRequests = (period: DateRange, { campaigns, months }: AdvertPlan): Array<AdvertRequest> => [
  ...months.map((month) => ({ call: "charges" as const, period: monthFrom(month) })),
  ...Arr.chunksOf(daysOf(period), STATS_DAYS).flatMap((days) =>
    statsRequests({ from: days[0], to: Arr.lastNonEmpty(days) }, campaigns)
  )
]
