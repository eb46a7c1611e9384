import { Option, Predicate, Record, Schema, SchemaGetter } from "effect"
import type { Caption } from "../language.ts"
import { rowsWhere, rowsWith, schemasOf } from "./table.ts"
import { WireAmount, WireCount, WireDay, WireId, WireKey, WireTerm, WireText } from "./wire.ts"

const kinds = {
  key: { kind: "key", type: "bigint", schema: WireKey },
  id: { kind: "id", type: "bigint", schema: WireId },
  count: { kind: "count", type: "integer", schema: WireCount },
  day: { kind: "day", type: "date", schema: WireDay },
  text: { kind: "text", type: "text", schema: WireText },
  term: { kind: "term", type: "text", schema: WireTerm },
  money: { kind: "money", type: "numeric", schema: WireAmount }
} as const
const { key, id, count, day, text, term, money } = kinds

/** The present one first, then those of earlier layouts. */
export type Headers = readonly [string, ...Array<string>]

interface Field {
  readonly kind: keyof typeof kinds
  /** Its column of wb_lines, and that column's type. */
  readonly column: string
  readonly type: string
  /** Decodes it from the API's answer. */
  readonly schema: Schema.Top
  /** Its column in a portal file. A field with no headers comes only from the API. */
  readonly headers?: Headers
  /** A portal file without it is refused. */
  readonly inEveryLayout?: true
  /** Money for goods comes positive on a return too, and is subtracted there. */
  readonly isSigned?: true
  /** What a money column is called when a user says which one an unknown header means. */
  readonly caption?: Caption
}

/**
 * Every field that Svod reads from a report line, under the API's name. The request's `fields`, the decoder, the
 * portal file's reader and the columns written all come from here. Stored lines get a new field only by a new import.
 */
export const lineFields = {
  rrdId: { ...key, column: "rrd_id" },
  reportId: { ...key, column: "report_id" },
  reportType: { ...count, column: "report_type" },
  dateFrom: { ...day, column: "report_from" },
  dateTo: { ...day, column: "report_to" },
  currency: { ...text, column: "currency" },
  rrDate: { ...day, column: "rr_date" },
  nmId: { ...id, column: "nm_id", headers: ["Код номенклатуры"], inEveryLayout: true },
  vendorCode: { ...text, column: "vendor_code", headers: ["Артикул поставщика", "Артикул продавца"] },
  title: { ...text, column: "title", headers: ["Название"] },
  brandName: { ...text, column: "brand_name", headers: ["Бренд"] },
  subjectName: { ...text, column: "subject_name", headers: ["Предмет"] },
  sku: { ...text, column: "sku", headers: ["Баркод"] },
  srid: { ...text, column: "srid", headers: ["Srid"] },
  docTypeName: { ...term, column: "doc_type_name", headers: ["Тип документа"], inEveryLayout: true },
  sellerOperName: { ...term, column: "seller_oper_name", headers: ["Обоснование для оплаты"], inEveryLayout: true },
  bonusTypeName: {
    ...text,
    column: "bonus_type_name",
    schema: Schema.optionalKey(Schema.NullOr(WireText)),
    headers: ["Виды логистики, штрафов и корректировок ВВ", "Виды логистики, штрафов и доплат"]
  },
  quantity: { ...count, column: "quantity", headers: ["Кол-во", "Количество"], inEveryLayout: true },
  retailAmount: {
    ...money,
    column: "retail_amount",
    headers: ["Вайлдберриз реализовал Товар (Пр)"],
    inEveryLayout: true,
    isSigned: true,
    caption: { ru: "Продажи", en: "Sales" }
  },
  forPay: {
    ...money,
    column: "for_pay",
    headers: ["К перечислению Продавцу за реализованный Товар"],
    inEveryLayout: true,
    isSigned: true,
    caption: { ru: "К перечислению за товар", en: "Due for goods" }
  },
  deliveryService: {
    ...money,
    column: "delivery_service",
    headers: ["Услуги по доставке товара покупателю"],
    inEveryLayout: true,
    caption: { ru: "Логистика", en: "Logistics" }
  },
  paidStorage: {
    ...money,
    column: "paid_storage",
    headers: ["Хранение"],
    inEveryLayout: true,
    caption: { ru: "Хранение", en: "Storage" }
  },
  paidAcceptance: {
    ...money,
    column: "paid_acceptance",
    headers: ["Услуга по обработке Товара", "Операции на приёмке", "Платная приемка"],
    inEveryLayout: true,
    caption: { ru: "Приёмка", en: "Acceptance" }
  },
  penalty: {
    ...money,
    column: "penalty",
    headers: ["Общая сумма штрафов"],
    inEveryLayout: true,
    caption: { ru: "Штрафы", en: "Penalties" }
  },
  deduction: {
    ...money,
    column: "deduction",
    headers: ["Удержания"],
    inEveryLayout: true,
    caption: { ru: "Удержания", en: "Deductions" }
  },
  additionalPayment: {
    ...money,
    column: "additional_payment",
    headers: ["Корректировка Вознаграждения Вайлдберриз (ВВ)", "Доплаты"],
    inEveryLayout: true,
    caption: { ru: "Корректировка вознаграждения Wildberries", en: "Correction of Wildberries' fee" }
  },
  cashbackAmount: {
    ...money,
    column: "cashback_amount",
    headers: [
      "Сумма баллов, удержанных по программе лояльности",
      "Сумма удержанная за начисленные баллы программы лояльности"
    ],
    isSigned: true,
    caption: { ru: "Удержанные баллы программы лояльности", en: "Loyalty points withheld" }
  },
  cashbackDiscount: {
    ...money,
    column: "cashback_discount",
    headers: ["Компенсация скидки по программе лояльности"],
    caption: { ru: "Компенсация скидки по программе лояльности", en: "Loyalty discount made good" }
  },
  cashbackCommissionChange: {
    ...money,
    column: "cashback_commission_change",
    headers: ["Стоимость участия в программе лояльности"],
    isSigned: true,
    caption: { ru: "Стоимость участия в программе лояльности", en: "Loyalty programme fee" }
  },
  paymentSchedule: {
    ...money,
    column: "payment_schedule",
    headers: ["Разовое изменение срока перечисления денежных средств"],
    caption: { ru: "Разовое изменение срока перечисления", en: "Fee for an early payout" }
  }
} as const satisfies Record<string, Field>

export type LineField = keyof typeof lineFields

export const projectedFields: ReadonlyArray<LineField> = Record.keys(lineFields)

export const idFields = Record.keys(rowsWhere(lineFields, "type", "bigint"))

export const moneyColumns = rowsWhere(lineFields, "kind", "money")
export type MoneyField = keyof typeof moneyColumns
export const moneyFields: ReadonlyArray<MoneyField> = Record.keys(moneyColumns)

export const signedFields: ReadonlyArray<LineField> = Record.keys(rowsWith(lineFields, "isSigned"))

export const portalFields = rowsWith(lineFields, "headers")

const blankGoods = { docTypeName: "", sellerOperName: "", nmId: "0", quantity: 0 }
const readers = Record.map(blankGoods, (_, field) => Schema.decodeUnknownOption(lineFields[field].schema))

/** The fields of `blankGoods` give the sign and the cost of goods that were paid for. Any other line may lack them. */
const withBlankGoods = (row: unknown): unknown => {
  if (!Predicate.isObject(row)) return row
  const paysForGoods = signedFields.some((field) => Number(row[field]) !== 0)
  if (paysForGoods) return row
  const blanksForUnreadable = Record.filter(blankGoods, (_, field) => Option.isNone(readers[field](row[field])))
  return { ...row, ...blanksForUnreadable }
}

export const ReportLine = Schema.Unknown.pipe(
  Schema.decode({ decode: SchemaGetter.transform(withBlankGoods), encode: SchemaGetter.passthrough() }),
  Schema.decodeTo(Schema.Struct(schemasOf(lineFields)))
)
export type ReportLine = typeof ReportLine.Type

type KnownOnlyToApi = "rrdId" | "reportId" | "reportType" | "currency"

/** A line from either source. A portal file has no line ids, and may not say which report it is. */
export type Line = Omit<ReportLine, KnownOnlyToApi> & { readonly [Field in KnownOnlyToApi]: ReportLine[Field] | null }

type DeductionKind = "advertising" | "loan_principal" | "other"

const promotion = /(?:ВБ|WB)[.\s]*Продвижени/iu
const loanRepayment = /Перевод на баланс за[её]мщика/iu
const costOfLoan = /процент|комисси|пени|пеней|неустойк|штраф/iu

const deductionKind = ({ bonusTypeName: reason }: Pick<Line, "bonusTypeName">): DeductionKind => {
  if (!reason) return "other"
  if (promotion.test(reason)) return "advertising"
  return loanRepayment.test(reason) && !costOfLoan.test(reason) ? "loan_principal" : "other"
}

const compensation = /компенсаци|оплата (?:брака|потерянного)/iu

/** Wildberries pays for goods that it lost or damaged through `forPay`, with no sale. */
const isCompensation = ({ sellerOperName }: Pick<Line, "sellerOperName">): boolean => compensation.test(sellerOperName)

/** Worked out from a line's words when it is stored, so that SQL need not match text. */
export const derivedFields = {
  deductionKind: { column: "deduction_kind", type: "text", of: deductionKind },
  isCompensation: { column: "is_compensation", type: "boolean", of: isCompensation }
} as const

/** Chooses lines. It is data, so that TypeScript and SQL can both apply it. */
export type LineFilter =
  | { readonly field: "docTypeName" | "sellerOperName"; readonly is: string }
  | { readonly field: "deductionKind"; readonly is: DeductionKind }
  | { readonly field: "isCompensation"; readonly is: boolean }

/** The lines on which `signedFields` are subtracted. */
export const returnLines: LineFilter = { field: "docTypeName", is: "Возврат" }

export const passes = (
  line: Pick<Line, "docTypeName" | "sellerOperName" | "bonusTypeName">,
  { field, is }: LineFilter
): boolean => {
  const isOwnField = field === "docTypeName" || field === "sellerOperName"
  return (isOwnField ? line[field] : derivedFields[field].of(line)) === is
}
