import { addDays, type DateRange, type Day } from "../../domain/calendar.ts"
import { Decimal, sum } from "../../domain/money.ts"
import { closeBooks, type Entry, type Journal, type Place } from "../trial-balance/bookkeeping.ts"
import { type Row, type Seller, textOf } from "../wb/seller.ts"
import type { DemoCalendar } from "./calendar.ts"

/** The shop owns the warehouse and three quarters of the mill. */
export const companyNames = {
  shop: "ООО «Тихий дом»",
  mill: "ООО «Льняная мануфактура»",
  warehouse: "ООО «Северный склад»"
}
export type Company = keyof typeof companyNames

// As 1C lists counterparties, with the legal form last.
const SHOP = "Тихий дом ООО"
const MILL = "Льняная мануфактура ООО"
const WAREHOUSE = "Северный склад ООО"
const BANK = "Банк Приречный АО"

const buyer = (name: string): Place => ["62.01", name]
const supplier = (name: string): Place => ["60.01", name]
const WILDBERRIES = buyer("РВБ ООО")
const INTEREST_PAYABLE: Place = ["91.02", "Проценты к уплате"]

const openingEntries: Record<Company, ReadonlyArray<Entry>> = {
  shop: [
    ["51", "80", "100000"],
    ["51", "84.01", "3180000"],
    ["51", ["67.03", MILL], "1500000"],
    [["58.01", MILL], "51", "2400000"],
    [["58.01", WAREHOUSE], "51", "50000"],
    ["41", "84.01", "2140380.55"],
    ["41", supplier(MILL), "612400"],
    ["41", supplier("Гончарный двор ООО"), "214730.6"],
    ["84.01", "70", "196000"],
    [WILDBERRIES, "84.01", "498211.37"]
  ],
  mill: [
    ["51", "80", "500000"],
    ["01", "84.01", "6480000"],
    ["84.01", "02", "1944000"],
    ["10", "84.01", "874215.9"],
    ["51", "84.01", "2310450.18"],
    [["58.03", SHOP], "51", "1500000"],
    [buyer(SHOP), "84.01", "612400"]
  ],
  warehouse: [
    ["51", "80", "50000"],
    ["51", ["67.01", BANK], "1200000"],
    ["01", "51", "1200000"],
    ["01", "84.01", "720000"],
    ["84.01", "02", "480000"],
    ["51", "84.01", "386904.12"]
  ]
}

/** The same in every quarter. */
const fixedEntries: Record<Company, ReadonlyArray<Entry>> = {
  shop: [
    [INTEREST_PAYABLE, ["67.04", MILL], "60000"],
    ["26", "70", "684000"],
    ["70", "51", "640000"]
  ],
  mill: [
    [["76.09", SHOP], ["91.01", "Проценты к получению"], "60000"],
    ["26", "70", "312000"],
    ["70", "51", "312000"]
  ],
  warehouse: [
    [INTEREST_PAYABLE, ["67.02", BANK], "54000"],
    [["67.02", BANK], "51", "54000"]
  ]
}

/** As in the latest quarter. The one before was a little smaller. */
const tradeEntries: Record<Company, ReadonlyArray<Entry>> = {
  shop: [
    ["41", supplier(MILL), "2874300"],
    ["41", supplier("Гончарный двор ООО"), "418650.4"],
    ["44", supplier(WAREHOUSE), "396000"],
    [supplier(MILL), "51", "2650000"],
    [supplier("Гончарный двор ООО"), "51", "384000"],
    [supplier(WAREHOUSE), "51", "264000"]
  ],
  mill: [
    [buyer(SHOP), "90.01", "2874300"],
    [buyer("Гостиница Заречье АО"), "90.01", "1742880"],
    ["51", buyer(SHOP), "2650000"],
    ["51", buyer("Гостиница Заречье АО"), "1420000"],
    ["10", supplier("Пряжа и нить ООО"), "1963118.72"],
    [supplier("Пряжа и нить ООО"), "51", "1780000"],
    ["20", "10", "2015640.3"],
    ["20", "70", "1386000"],
    ["20", "02", "162000"],
    ["70", "51", "1295000"],
    ["43", "20", "3563640.3"],
    ["90.02", "43", "3391274.85"],
    ["99.01.1", "68.12", "244200"],
    ["68.12", "51", "210000"]
  ],
  warehouse: [
    [buyer(SHOP), "90.01", "396000"],
    [buyer("Книжная полка ООО"), "90.01", "811250"],
    ["51", buyer(SHOP), "264000"],
    ["51", buyer("Книжная полка ООО"), "742500"],
    ["20", supplier("Промпарк Восток АО"), "405000"],
    [supplier("Промпарк Восток АО"), "51", "270000"],
    ["20", "70", "492000"],
    ["20", "02", "48000"],
    ["70", "51", "460000"],
    ["90.02", "20", "945000"],
    ["99.01.1", "68.12", "60390"],
    ["68.12", "51", "52000"]
  ]
}

const EARLIER_TRADE = "0.9"

/** Sent on the latest quarter's last day, and not yet received by the mill: the intercompany difference. */
const CASH_IN_TRANSIT: Entry = [supplier(MILL), "51", "184500"]

/** What the accountant knows and no trial balance shows, for the entries between two companies. */
export const reviews = {
  earlier: [
    { kind: "investment", of: "shop", with: "mill", typed: { share: "75", net_assets_at_entry: "2600000.00" } },
    { kind: "sales", of: "warehouse", with: "shop", typed: { expense_line: "2210" } },
    {
      kind: "sales",
      of: "mill",
      with: "shop",
      typed: { opening_stock_profit: "310000.00", closing_stock_profit: "365000.00" }
    }
  ],
  latest: [{ kind: "sales", of: "mill", with: "shop", typed: { closing_stock_profit: "452000.00" } }]
} as const

const UNPOSTED_WEEK = 7

const inKopecks = (amount: Decimal): Decimal => amount.toDecimalPlaces(2)

/** Buy-outs are posted as sales, together with the main reports. */
const wildberriesEntries = (reports: ReadonlyArray<Row>): ReadonlyArray<Entry> => {
  const posted = (field: string): Decimal => sum(reports.map((report) => textOf(report[field])))
  const [sales, payout] = [posted("retailAmountSum"), posted("bankPaymentSum")]
  const vat = inKopecks(sales.times(5).div(105))
  const tax = inKopecks(sales.minus(vat).times("0.06"))
  return [
    [WILDBERRIES, "90.01", sales],
    ["90.03", "68.02", vat],
    ["44", WILDBERRIES, sales.minus(payout)],
    ["51", WILDBERRIES, payout],
    ["90.02", "41", inKopecks(sales.times("0.36"))],
    ["99.01.1", "68.12", tax],
    ["68.02", "51", vat.times("0.7").round()],
    ["68.12", "51", tax.times("0.7").round()]
  ]
}

export const monthOf = (day: Day): string => day.slice(0, 7)

/** A company's books for both quarters, closed. */
export const journalOf = (company: Company, seller: Seller, { earlier, quarter }: DemoCalendar): Journal => {
  const reportsOf = (days: DateRange): ReadonlyArray<Row> =>
    seller.reports(days).filter((report) => textOf(report["dateTo"]) <= days.to)
  const shopsOwn = (): readonly [earlier: ReadonlyArray<Entry>, latest: ReadonlyArray<Entry>] => {
    const reports = reportsOf(quarter)
    const overlooked = reports.filter((report) => report["reportType"] === 1)[UNPOSTED_WEEK]
    const posted = reports.filter((report) => report !== overlooked)
    return [wildberriesEntries(reportsOf(earlier)), [...wildberriesEntries(posted), CASH_IN_TRANSIT]]
  }
  const [ownEarlier, ownLatest] = company === "shop" ? shopsOwn() : [[], []]
  const earlierTrade = tradeEntries[company].map(([debit, credit, amount]): Entry => [
    debit,
    credit,
    inKopecks(new Decimal(amount).times(EARLIER_TRADE))
  ])
  return closeBooks(
    new Map([
      [monthOf(addDays(earlier.from, -1)), openingEntries[company]],
      [monthOf(earlier.to), [...fixedEntries[company], ...earlierTrade, ...ownEarlier]],
      [monthOf(quarter.to), [...fixedEntries[company], ...tradeEntries[company], ...ownLatest]]
    ])
  )
}
