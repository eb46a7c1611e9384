import { Array as Arr, DateTime, Iterable as Iter } from "effect"
import {
  addDays,
  type DateRange,
  type Day,
  daysOf,
  finishedWeeks,
  moscowDay,
  weekOf,
  weeksOf
} from "../../domain/calendar.ts"
import { FEED_HISTORY_DAYS } from "../../domain/wb/imports/calls.ts"
import { type Article, inventArticles } from "./articles.ts"
import { dayNumber, roll } from "./dice.ts"
import { acceptanceBehind, storageBehind } from "./invented-detail.ts"
import { firstRrdId, type InventedWeek, warehouseLines, weekLines } from "./invented-lines.ts"
import { asDaily, isIssuedBy, splitAtMonthEnd, withIssued } from "./issuing.ts"
import { chargeRow, orderRow, saleRow } from "./rows.ts"
import { type Campaign, listFor, reportTotals, type Row, type Seller, textOf } from "./seller.ts"

export interface InventedSellerOptions {
  /** Trading starts with this day's week. Only days and weeks that ended before `today` have reports. */
  readonly from: Day
  readonly today?: Day
  readonly seed?: number
  readonly linesPerWeek?: number
  /** How far a week's size strays from `linesPerWeek`: 0.3 is 30% either way. */
  readonly swing?: number
  readonly articles?: ReadonlyArray<Article>
  /** It gets a campaign of its own, larger than the others. */
  readonly overpromoted?: Article
  /** A week that spans a month's end has two reports of each type. */
  readonly splitsWeeks?: boolean
  /** By how many days main reports come after the buy-outs. */
  readonly lateDays?: number
}

const PREPAID_CAMPAIGN = 2

/** How many times smaller than the first each campaign is. */
const CAMPAIGN_DIVISORS = [1, 2, 3, 0.7]

const inventCampaigns = (
  seed: number,
  period: DateRange,
  promoted: ReadonlyArray<Article>,
  size: number
): Array<Campaign> =>
  promoted.map(({ nmId }, index) => ({
    advertId: 24_000_100 + index,
    status: 9,
    days: daysOf(period).map((day) => {
      const clicks = Math.ceil((size / 20 / (CAMPAIGN_DIVISORS[index] ?? 1)) * (0.6 + roll(seed, dayNumber(day), nmId)))
      return { day, nmId, clicks, views: clicks * 27, orders: Math.floor(clicks / 22), sum: clicks * 14 }
    })
  }))

const DAYS_WITHOUT_STATISTICS = 0.03

/** Wildberries' statistics run 1 to 2% above what it charges, and some charges have none. */
const asStatistics = (seed: number, { advertId, days, status }: Campaign): Campaign => ({
  advertId,
  status,
  days: days
    .filter(({ day }) => roll(seed, dayNumber(day), advertId, 1) >= DAYS_WITHOUT_STATISTICS)
    .map((stat) => ({
      ...stat,
      sum: Math.round(stat.sum * (101 + roll(seed, dayNumber(stat.day), advertId, 2))) / 100
    }))
})

const feedFields = (line: Row): Row & { readonly date: string } => {
  const second = Number(line["rrdId"]) % 86_400
  const sign = line["sellerOperName"] === "Возврат" ? -1 : 1
  return {
    date: `${textOf(line["rrDate"])}T${new Date(second * 1000).toISOString().slice(11, 19)}`,
    srid: line["srid"],
    nmId: line["nmId"],
    supplierArticle: line["vendorCode"],
    priceWithDisc: sign * Number(line["retailPriceWithDisc"]),
    finishedPrice: sign * Number(line["retailAmount"])
  }
}

const asOrder = (line: Row): Row => orderRow({ ...feedFields(line), isCancel: roll(Number(line["rrdId"])) < 0.04 })

const asSale = (line: Row): Row => {
  const returned = line["sellerOperName"] === "Возврат"
  const saleID = `${returned ? "R" : "S"}${textOf(line["rrdId"])}`
  return saleRow({ ...feedFields(line), saleID, forPay: (returned ? -1 : 1) * Number(line["forPay"]) })
}

const startAfter = (monday: Day, rrdId: bigint): number => Math.max(0, Number(rrdId) - firstRrdId(monday) + 1)

const byChange = (rows: Iterable<Row>): Array<Row> =>
  [...rows].sort((a, b) => textOf(a["lastChangeDate"]).localeCompare(textOf(b["lastChangeDate"])))

/** A seller whose reports, feeds and advertising agree with each other. Lines are made as they are read. */
export const inventedSeller = ({
  from,
  today = moscowDay(DateTime.nowUnsafe()),
  seed = 1,
  linesPerWeek = 1500,
  swing = 0,
  articles = inventArticles(),
  overpromoted,
  splitsWeeks = false,
  lateDays = 0
}: InventedSellerOptions): Seller => {
  const trading = { from: weekOf(from), to: today }
  const promoted = [...articles.slice(0, 3), ...(overpromoted ? [overpromoted] : [])]
  const campaigns = inventCampaigns(seed, trading, promoted, linesPerWeek)
  const deducted = campaigns.filter((_, index) => index !== PREPAID_CAMPAIGN).flatMap(({ days }) => days)
  const spendByWeek = Arr.groupBy(deducted, ({ day }) => weekOf(day))

  const week = (monday: Day): InventedWeek => ({
    seed,
    monday,
    articles,
    size: Math.round(linesPerWeek * (1 + swing * (2 * roll(seed, dayNumber(monday)) - 1))),
    advertising: (spendByWeek[monday] ?? []).reduce((total, { sum }) => total + sum, 0)
  })
  const reported = (period: DateRange): Array<Day> =>
    finishedWeeks(trading, today).filter((monday) => monday <= period.to && addDays(monday, 6) >= period.from)
  const within = (period: DateRange, lines: Iterable<Row>): Iterable<Row> =>
    Iter.filter(lines, (line) => textOf(line["rrDate"]) >= period.from && textOf(line["rrDate"]) <= period.to)

  const linesOf = (monday: Day, start?: number): Iterable<Row> =>
    splitsWeeks ? Iter.map(weekLines(week(monday), start), splitAtMonthEnd) : weekLines(week(monday), start)

  const totals = new Map<Day, Array<Row>>()
  const reportsOf = (monday: Day): Array<Row> => {
    const numbers = (): Array<unknown> => [...new Set(Iter.map(linesOf(monday), (line) => line["reportId"]))]
    const known =
      totals.get(monday) ??
      numbers().map((number) => reportTotals(Iter.filter(linesOf(monday), (line) => line["reportId"] === number)))
    totals.set(monday, known)
    return known
  }

  const recent = (operations: ReadonlyArray<string>): Iterable<Row> => {
    const oldest = addDays(today, -FEED_HISTORY_DAYS)
    const kept = { from: oldest > trading.from ? oldest : trading.from, to: today }
    const lines = Iter.flatMap(weeksOf(kept), (monday) => weekLines(week(monday)))
    return Iter.filter(within(kept, lines), (line) => operations.includes(textOf(line["sellerOperName"])))
  }

  const dailyLines = ({ from: first, to: last }: DateRange, after = 0n): Iterable<Row> => {
    const days = { from: first > trading.from ? first : trading.from, to: last < today ? last : addDays(today, -1) }
    const lines = Iter.flatMap(weeksOf(days), (monday) => weekLines(week(monday), startAfter(monday, after)))
    return Iter.map(within(days, lines), asDaily)
  }

  /** Wildberries works a day's charges out once it is over, without waiting for the week's report. */
  const charged = (period: DateRange, field: string): Iterable<Row> => {
    const lines = weeksOf(period).flatMap((monday) => (monday < trading.from ? [] : warehouseLines(week(monday))))
    return Iter.filter(within(period, lines), (line) => line[field] !== "0" && textOf(line["rrDate"]) < today)
  }

  const seller: Seller = {
    daily: { lines: dailyLines, reports: (period) => listFor([...dailyLines(period)]) },
    lines: (period, after) =>
      Iter.flatMap(reported(period), (monday) => within(period, linesOf(monday, startAfter(monday, after)))),
    reports: (period) => reported(period).flatMap(reportsOf),
    orders: () => byChange(Iter.map(recent(["Продажа"]), asOrder)),
    sales: () => byChange(Iter.map(recent(["Продажа", "Возврат"]), asSale)),
    storage: (period) => Iter.flatMap(charged(period, "paidStorage"), (line) => storageBehind(seed, line, articles)),
    acceptance: (period) =>
      Iter.flatMap(charged(period, "paidAcceptance"), (line) => acceptanceBehind(seed, line, articles)),
    campaigns: () => campaigns.map((campaign) => asStatistics(seed, campaign)),
    charges: () =>
      campaigns.flatMap(({ advertId, days }, index) =>
        days.map(({ day, sum }) =>
          chargeRow({
            advertId,
            updTime: `${day}T23:50:00+03:00`,
            updSum: sum,
            paymentType: index === PREPAID_CAMPAIGN ? "Счёт" : "Баланс"
          })
        )
      )
  }
  return lateDays === 0 ? seller : withIssued(seller, isIssuedBy(today, lateDays))
}
