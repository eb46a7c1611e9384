import { Option, Predicate, Record, Schema, SchemaGetter, Struct } from "effect"
import { WireAmount, WireCount, WireDay, WireId, WireKey, WireTerm, WireText } from "./wire.ts"

const key = (column: string) => ({ column, type: "bigint", schema: WireKey }) as const
const id = (column: string) => ({ column, type: "bigint", schema: WireId }) as const
const count = (column: string) => ({ column, type: "integer", schema: WireCount }) as const
const day = (column: string) => ({ column, type: "date", schema: WireDay }) as const
const text = (column: string) => ({ column, type: "text", schema: WireText }) as const
const term = (column: string) => ({ column, type: "text", schema: WireTerm }) as const
const money = <const Column extends string>(column: Column) =>
  ({ column, type: "numeric", schema: WireAmount }) as const

/**
 * Every field that Svod reads from a report line. The request's `fields`, the decoder and the columns written all
 * come from here. Lines already stored get a new field only by being imported again.
 */
export const lineFields = {
  rrdId: key("rrd_id"),
  reportId: key("report_id"),
  reportType: count("report_type"),
  dateFrom: day("report_from"),
  dateTo: day("report_to"),
  currency: text("currency"),
  rrDate: day("rr_date"),
  nmId: id("nm_id"),
  vendorCode: text("vendor_code"),
  title: text("title"),
  brandName: text("brand_name"),
  subjectName: text("subject_name"),
  sku: text("sku"),
  srid: text("srid"),
  docTypeName: term("doc_type_name"),
  sellerOperName: term("seller_oper_name"),
  bonusTypeName: { column: "bonus_type_name", type: "text", schema: Schema.optionalKey(Schema.NullOr(WireText)) },
  quantity: count("quantity"),
  retailAmount: money("retail_amount"),
  forPay: money("for_pay"),
  deliveryService: money("delivery_service"),
  paidStorage: money("paid_storage"),
  paidAcceptance: money("paid_acceptance"),
  penalty: money("penalty"),
  deduction: money("deduction"),
  additionalPayment: money("additional_payment"),
  cashbackAmount: money("cashback_amount"),
  cashbackDiscount: money("cashback_discount"),
  cashbackCommissionChange: money("cashback_commission_change"),
  paymentSchedule: money("payment_schedule")
} as const

export type LineField = keyof typeof lineFields

export const projectedFields: ReadonlyArray<LineField> = Record.keys(lineFields)

export const idFields = projectedFields.filter((field) => lineFields[field].type === "bigint")

export type MoneyField = {
  [Field in LineField]: (typeof lineFields)[Field]["type"] extends "numeric" ? Field : never
}[LineField]

export const moneyFields = projectedFields.filter((field): field is MoneyField => lineFields[field].type === "numeric")

interface SchemaOf extends Struct.Lambda {
  <S>(field: { readonly schema: S }): S
  readonly "~lambda.out": this["~lambda.in"] extends { readonly schema: infer S } ? S : never
}

const goodsMoney = ["retailAmount", "forPay", "cashbackAmount", "cashbackCommissionChange"] as const
const blankGoods = { docTypeName: "", sellerOperName: "", nmId: "0", quantity: 0 }
const readers = Record.map(blankGoods, (_, field) => Schema.decodeUnknownOption(lineFields[field].schema))

/** These four give the sign and the cost of goods that were paid for. On any other line they only describe. */
const withBlankGoods = (row: unknown): unknown => {
  if (!Predicate.isObject(row) || goodsMoney.some((field) => Number(row[field]) !== 0)) return row
  return { ...row, ...Record.filter(blankGoods, (_, field) => Option.isNone(readers[field](row[field]))) }
}

export const ReportLine = Schema.Unknown.pipe(
  Schema.decode({ decode: SchemaGetter.transform(withBlankGoods), encode: SchemaGetter.passthrough() }),
  Schema.decodeTo(
    Schema.Struct(
      Struct.map(
        lineFields,
        Struct.lambda<SchemaOf>((field) => field.schema)
      )
    )
  )
)
export type ReportLine = typeof ReportLine.Type

type KnownOnlyToApi = "rrdId" | "reportId" | "reportType" | "currency"

/** A line from either source. A portal file has no line ids, and may not say which report it is. */
export type Line = Omit<ReportLine, KnownOnlyToApi> & { readonly [Field in KnownOnlyToApi]: ReportLine[Field] | null }

export type DeductionKind = "advertising" | "loan_principal" | "other"

const promotion = /(?:ВБ|WB)[.\s]*Продвижени/iu
const loanRepayment = /Перевод на баланс за[её]мщика/iu
const costOfLoan = /процент|комисси|пени|пеней|неустойк|штраф/iu

export const deductionKind = ({ bonusTypeName: reason }: Pick<Line, "bonusTypeName">): DeductionKind => {
  if (!reason) return "other"
  if (promotion.test(reason)) return "advertising"
  return loanRepayment.test(reason) && !costOfLoan.test(reason) ? "loan_principal" : "other"
}

const compensation = /компенсаци|оплата (?:брака|потерянного)/iu

/** Wildberries pays for goods that it lost or damaged through `forPay`, with no sale. */
export const isCompensation = ({ sellerOperName }: Pick<Line, "sellerOperName">): boolean =>
  compensation.test(sellerOperName)
