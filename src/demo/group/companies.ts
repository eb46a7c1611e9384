import type { DateRange } from "../../domain/calendar.ts"
import { type Decimal, sum } from "../../domain/money.ts"
import { type Seller, textOf } from "../wb/seller.ts"
import type { Journal, Place } from "./journal.ts"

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

const buyer = (name: string): Place => ["62.01", name]
const supplier = (name: string): Place => ["60.01", name]

const UNPOSTED_WEEK = 7

/** The quarter's main reports, less the one that the shop's accountant overlooked. */
const postedReports = (seller: Seller, quarter: DateRange): ((field: string) => Decimal) => {
  const reports = seller
    .reports(quarter)
    .filter((report) => report["reportType"] === 1 && textOf(report["dateTo"]) <= quarter.to)
    .toSpliced(UNPOSTED_WEEK, 1)
  return (field) => sum(reports.map((report) => textOf(report[field])))
}

export const shopJournal = (seller: Seller, quarter: DateRange): Journal => {
  const posted = postedReports(seller, quarter)
  const sales = posted("retailAmountSum")
  const payout = posted("bankPaymentSum")
  const wildberries = buyer("РВБ ООО")
  return {
    earlier: [
      ["51", "80", "100000"],
      ["51", ["67.03", MILL], "1500000"],
      ["41", "84", "2140380.55"],
      ["41", supplier(MILL), "612400"],
      [wildberries, "84", "498211.37"]
    ],
    entries: [
      [wildberries, "90.01", sales],
      ["44", wildberries, sales.minus(payout)],
      ["51", wildberries, payout],
      ["41", supplier(MILL), "2874300"],
      ["41", supplier("Гончарный двор ООО"), "1318650.4"],
      ["44", supplier(WAREHOUSE), "396000"],
      ["44", "70", "684000"],
      [supplier(MILL), "51", "2650000"],
      [supplier("Гончарный двор ООО"), "51", "1104000"],
      [supplier(WAREHOUSE), "51", "264000"],
      ["70", "51", "570000"],
      ["90.02", "41", sales.times("0.43").toDecimalPlaces(2)],
      ["90.07", "44", sales.minus(payout).plus("1080000")]
    ]
  }
}

export const millJournal: Journal = {
  earlier: [
    ["51", "80", "500000"],
    ["01", "84", "6480000"],
    ["84", "02", "1944000"],
    ["10", "84", "874215.9"],
    ["51", "84", "2310450.18"],
    [["58.03", SHOP], "51", "1500000"],
    [buyer(SHOP), "84", "612400"]
  ],
  entries: [
    [buyer(SHOP), "90.01", "2874300"],
    // Shipped on the quarter's last day, and not yet received by the shop: the intercompany difference.
    [buyer(SHOP), "90.01", "184500"],
    [buyer("Гостиница Заречье АО"), "90.01", "1742880"],
    ["51", buyer(SHOP), "2650000"],
    ["51", buyer("Гостиница Заречье АО"), "1420000"],
    ["10", supplier("Пряжа и нить ООО"), "1963118.72"],
    [supplier("Пряжа и нить ООО"), "51", "1780000"],
    ["20", "10", "2015640.3"],
    ["20", "70", "1386000"],
    ["20", "02", "162000"],
    ["70", "51", "1155000"],
    ["43", "20", "3563640.3"],
    ["90.02", "43", "3391274.85"]
  ]
}

export const warehouseJournal: Journal = {
  earlier: [
    ["51", "80", "50000"],
    ["01", "84", "1920000"],
    ["84", "02", "480000"],
    ["51", "84", "386904.12"]
  ],
  entries: [
    [buyer(SHOP), "90.01", "396000"],
    [buyer("Книжная полка ООО"), "90.01", "811250"],
    ["51", buyer(SHOP), "264000"],
    ["51", buyer("Книжная полка ООО"), "742500"],
    ["20", supplier("Промпарк Восток АО"), "405000"],
    [supplier("Промпарк Восток АО"), "51", "270000"],
    ["20", "70", "492000"],
    ["20", "02", "48000"],
    ["70", "51", "410000"],
    ["90.02", "20", "945000"]
  ]
}
