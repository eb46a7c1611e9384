import { Record, Schema } from "effect"
import type { Caption } from "../language/language.ts"
import { Money } from "../money.ts"
import {
  advanceKinds,
  advertisingKinds,
  type DetailField,
  detailFields,
  type Headers,
  type LineFilter,
  type MoneyField
} from "./line.ts"
import { rowsWhere, rowsWith, schemasOf } from "./table.ts"

const count = { unit: "count", schema: Schema.Int } as const
const money = { unit: "money", schema: Money } as const
const moneyOrNull = (description: string) =>
  ({ unit: "money", schema: Schema.NullOr(Money).annotate({ description }) }) as const

const percent = (description: string) => ({ ...moneyOrNull(description), unit: "percent" }) as const

export type SummedField = MoneyField | "quantity" | "retailPriceWithDisc" | "acquiringFee" | "deliveryAmount"

export interface Term {
  readonly add: ReadonlyArray<SummedField>
  readonly only?: LineFilter
}

/** How a figure is added up from a report's lines. `sumsOfLine` applies it in TypeScript and `lineSums` in SQL. */
export type SummingRule =
  | "count"
  | (Term & { readonly less?: Term })
  /** Counts the lines that lack any of these. */
  | { readonly lacking: ReadonlyArray<DetailField> }

/** The operations that send units out, and those that bring them back. */
export const sellingOperations = ["Продажа", "Корректная продажа", "Сторно возвратов"]
export const returningOperations = ["Возврат", "Корректный возврат", "Сторно продаж"]

export const salesAndReturns: LineFilter = {
  field: "sellerOperName",
  is: [...sellingOperations, ...returningOperations]
}

const deductedCompensations = { add: ["deduction"], only: { field: "deductionKind", is: "compensation" } } as const

/** The totals on the way from sales to profit that charges are subtracted to reach. */
type Subtotal = "for_pay" | "payout" | "profit" | "net_profit"

interface Figure {
  readonly unit: "count" | "money" | "percent"
  readonly schema: Schema.Top
  readonly caption: Caption
  /** A figure with this has a column of its name in wb_reports and in the daily sums. */
  readonly fromLines?: SummingRule
  /** A cost that the report does not hold. A figure with neither source is worked out in `figuresOf`. */
  readonly fromOutside?: true
  /** Makes it a charge: it is subtracted from this total, and so from all that follow. */
  readonly lowers?: Subtotal
  /** The figure that already includes it. */
  readonly partOf?: string
  /** It lowers the payout and not the profit. */
  readonly isNoExpense?: true
  /** Wildberries' own total, to reconcile with: these fields of the API's list added up, or a column of the portal's. */
  readonly listed?: { readonly fields: ReadonlyArray<string>; readonly headers?: Headers }
}

/** Every figure, in the API's order. Schemas, sums, payout, profit, reconciliation, exports and steps come from here. */
export const figureTable = {
  lines: { ...count, caption: { ru: "Строк отчёта", en: "Report lines" }, fromLines: "count" },
  units_sold: {
    ...count,
    caption: { ru: "Продано, шт.", en: "Units sold" },
    fromLines: { add: ["quantity"], only: { field: "sellerOperName", is: "Продажа" } }
  },
  units_returned: {
    ...count,
    caption: { ru: "Возвращено, шт.", en: "Units returned" },
    fromLines: { add: ["quantity"], only: { field: "sellerOperName", is: "Возврат" } }
  },
  buyout_rate: {
    ...percent(
      "Units sold less returned, as a percentage of deliveries. Null without deliveries, or while a line lacks their number."
    ),
    caption: { ru: "Выкуп, %", en: "Buy-out rate, %" }
  },
  sales_at_seller_price: {
    ...moneyOrNull("Before Wildberries' own discount. Null while a line lacks the seller's price."),
    caption: { ru: "Продажи по цене продавца", en: "Sales at the seller's price" },
    fromLines: { add: ["retailPriceWithDisc"], only: salesAndReturns }
  },
  wb_discount: {
    ...moneyOrNull("sales_at_seller_price less sales"),
    caption: { ru: "Скидка Wildberries (СПП)", en: "Wildberries' discount" }
  },
  sales: {
    ...money,
    caption: { ru: "Продажи", en: "Sales" },
    fromLines: { add: ["retailAmount"] },
    listed: { fields: ["retailAmountSum"], headers: ["Продажа", "Продажи"] }
  },
  commission: { ...money, caption: { ru: "Комиссия", en: "Commission" }, lowers: "for_pay" },
  acquiring: {
    ...moneyOrNull("Inside the commission. Null while a line lacks it."),
    caption: { ru: "в т. ч. эквайринг", en: "of which acquiring" },
    fromLines: { add: ["acquiringFee"] },
    partOf: "commission"
  },
  wb_share: {
    ...percent("wb_discount plus commission, as a percentage of sales_at_seller_price"),
    caption: { ru: "Доля Wildberries, %", en: "Wildberries' share, %" }
  },
  compensations: {
    ...money,
    caption: { ru: "Компенсации", en: "Compensations" },
    fromLines: { add: ["forPay"], only: { field: "isCompensation", is: true }, less: deductedCompensations }
  },
  for_pay: {
    ...money,
    caption: { ru: "К перечислению за товар", en: "Due for goods" },
    fromLines: { add: ["forPay"] },
    listed: { fields: ["forPaySum"], headers: ["К перечислению за товар"] }
  },
  logistics: {
    ...money,
    caption: { ru: "Логистика", en: "Logistics" },
    fromLines: { add: ["deliveryService"] },
    lowers: "payout",
    listed: { fields: ["deliveryServiceSum"], headers: ["Стоимость логистики", "Стоимость доставки"] }
  },
  storage: {
    ...money,
    caption: { ru: "Хранение", en: "Storage" },
    fromLines: { add: ["paidStorage"] },
    lowers: "payout",
    listed: { fields: ["paidStorageSum"], headers: ["Стоимость хранения"] }
  },
  acceptance: {
    ...money,
    caption: { ru: "Приёмка", en: "Acceptance" },
    fromLines: { add: ["paidAcceptance"] },
    lowers: "payout",
    listed: {
      fields: ["paidAcceptanceSum"],
      headers: ["Стоимость платной приемки", "Стоимость операций на приемке", "Стоимость обработки товара"]
    }
  },
  penalties: {
    ...money,
    caption: { ru: "Штрафы", en: "Penalties" },
    fromLines: { add: ["penalty"] },
    lowers: "payout",
    listed: { fields: ["penaltySum"], headers: ["Общая сумма штрафов"] }
  },
  deductions: {
    ...money,
    caption: { ru: "Удержания", en: "Deductions" },
    fromLines: { add: ["deduction"] },
    lowers: "payout",
    listed: { fields: ["deductionSum"], headers: ["Прочие удержания/выплаты", "Прочие удержания"] }
  },
  advertising: {
    ...money,
    caption: { ru: "в т. ч. реклама", en: "of which advertising" },
    fromLines: { add: ["deduction"], only: { field: "deductionKind", is: advertisingKinds } },
    partOf: "deductions"
  },
  loan_principal: {
    ...money,
    caption: { ru: "в т. ч. погашение займа", en: "of which loan principal" },
    fromLines: { add: ["deduction"], only: { field: "deductionKind", is: "loan_principal" } },
    partOf: "deductions",
    isNoExpense: true
  },
  advances: {
    ...money,
    caption: { ru: "в т. ч. авансы за вычетом возвратов", en: "of which advances less refunds" },
    fromLines: { add: ["deduction"], only: { field: "deductionKind", is: advanceKinds } },
    partOf: "deductions",
    isNoExpense: true
  },
  deducted_compensations: {
    ...money,
    caption: { ru: "в т. ч. компенсации", en: "of which compensations" },
    fromLines: deductedCompensations,
    partOf: "deductions"
  },
  other_charges: {
    ...money,
    caption: { ru: "Прочие списания", en: "Other charges" },
    fromLines: { add: ["additionalPayment", "cashbackAmount", "cashbackCommissionChange", "paymentSchedule"] },
    lowers: "payout",
    // The portal's list gives each of them apart, under its header in a report.
    listed: { fields: ["additionalPaymentSum", "cashbackAmountSum", "cashbackCommissionChangeSum", "paymentSchedule"] }
  },
  payout: {
    ...money,
    caption: { ru: "Итого к оплате", en: "Payout" },
    listed: { fields: ["bankPaymentSum"], headers: ["Итого к оплате"] }
  },
  cost_of_goods: {
    ...money,
    caption: { ru: "Себестоимость", en: "Cost of goods" },
    fromOutside: true,
    lowers: "profit"
  },
  prepaid_advertising: {
    ...money,
    caption: { ru: "Реклама со счёта", en: "Prepaid advertising" },
    fromOutside: true,
    lowers: "profit"
  },
  spent_advances: {
    ...money,
    caption: { ru: "Израсходовано из авансов", en: "Advances spent" },
    fromOutside: true,
    lowers: "profit"
  },
  advertising_share: {
    ...percent("advertising plus prepaid_advertising, as a percentage of sales. Null unless sales are above zero."),
    caption: { ru: "ДРР, %", en: "Advertising share, %" }
  },
  articles_without_cost: { ...count, caption: { ru: "Артикулов без себестоимости", en: "Articles without a cost" } },
  profit_with_known_costs: {
    ...money,
    caption: { ru: "Прибыль по известной себестоимости", en: "Profit with known costs" }
  },
  profit: {
    ...moneyOrNull("Before expenses, VAT and tax. Null while an article lacks a cost, or no report covers the dates."),
    caption: { ru: "Прибыль", en: "Profit" }
  },
  margin: {
    ...percent("Profit as a percentage of sales. Null without a profit, or unless sales are above zero."),
    caption: { ru: "Маржа, %", en: "Margin, %" }
  },
  expenses: {
    ...money,
    caption: { ru: "Расходы", en: "Expenses" },
    fromOutside: true,
    lowers: "net_profit"
  },
  vat: {
    ...moneyOrNull("An estimate. Null until the legal entity has tax settings for these dates."),
    caption: { ru: "НДС", en: "VAT" },
    lowers: "net_profit"
  },
  tax: {
    ...moneyOrNull(
      "An estimate. On profit, also null while an article sold this year lacks a cost, or an earlier week of the year is a gap."
    ),
    caption: { ru: "Налог", en: "Tax" },
    lowers: "net_profit"
  },
  net_profit: {
    ...moneyOrNull("Profit less expenses, VAT and tax."),
    caption: { ru: "Чистая прибыль", en: "Net profit" }
  }
} as const satisfies Record<string, Figure>

export type FigureName = keyof typeof figureTable

export const Figures = Schema.Struct(schemasOf(figureTable))
export type Figures = typeof Figures.Type

export const amountNames = Record.keys(rowsWhere(figureTable, "unit", "money"))
export type AmountName = (typeof amountNames)[number]

/** Stored beside the figures' own sums, and not shown. */
const workingSums = {
  deliveries: { add: ["deliveryAmount"] },
  /** The part of `advertising` that no campaign's statistics explain. */
  media_advertising: { add: ["deduction"], only: { field: "deductionKind", is: "media" } },
  lines_without_price: { lacking: ["retailPriceWithDisc"] },
  lines_without_acquiring: { lacking: ["acquiringFee"] },
  lines_without_deliveries: { lacking: ["deliveryAmount"] },
  /** A report that has any is worth importing again. */
  lines_without_details: { lacking: detailFields }
} as const satisfies Record<string, SummingRule>

export const summingRules = {
  ...Record.map(rowsWith(figureTable, "fromLines"), ({ fromLines }): SummingRule => fromLines),
  ...Record.map(workingSums, (rule): SummingRule => rule)
}
export type LineSumName = keyof typeof summingRules
export const lineSumNames: ReadonlyArray<LineSumName> = Record.keys(summingRules)

export const outsideCostNames = Record.keys(rowsWith(figureTable, "fromOutside"))

export const listedFigures = rowsWith(figureTable, "listed")

export const otherChargeFields = figureTable.other_charges.fromLines.add

/** By the total that they lower. */
export const charges = {
  for_pay: Record.keys(rowsWhere(figureTable, "lowers", "for_pay")),
  payout: Record.keys(rowsWhere(figureTable, "lowers", "payout")),
  profit: Record.keys(rowsWhere(figureTable, "lowers", "profit")),
  net_profit: Record.keys(rowsWhere(figureTable, "lowers", "net_profit"))
} satisfies Record<Subtotal, ReadonlyArray<AmountName>>

export const noExpenses = Record.keys(rowsWith(figureTable, "isNoExpense"))

const parts = rowsWith(figureTable, "partOf")

export const isPart = (name: FigureName): boolean => name in parts

export const partsOf = (whole: FigureName): Array<keyof typeof parts> =>
  Record.keys(parts).filter((name) => parts[name].partOf === whole)

/** As people read them: each figure is followed by its parts. */
export const readingOrder: ReadonlyArray<FigureName> = Record.keys(figureTable)
  .filter((name) => !isPart(name))
  .flatMap((name) => [name, ...partsOf(name)])
