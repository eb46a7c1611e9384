import { Option, Predicate, Record, Schema, SchemaGetter } from "effect"
import type { Day } from "../calendar.ts"
import type { Caption } from "../language/language.ts"
import { rowsWhere, rowsWith, schemasOf } from "./table.ts"
import {
  dayIfMoment,
  WireAmount,
  WireAmountOrNull,
  WireCount,
  WireCountOrNull,
  WireDay,
  WireId,
  WireIdOrNull,
  WireKey,
  WireTerm,
  WireText,
  WireTextOrNull
} from "./wire.ts"

const kinds = {
  key: { kind: "key", type: "bigint", schema: WireKey },
  id: { kind: "id", type: "bigint", schema: WireId },
  count: { kind: "count", type: "integer", schema: WireCount },
  day: { kind: "day", type: "date", schema: WireDay },
  text: { kind: "text", type: "text", schema: WireText },
  term: { kind: "term", type: "text", schema: WireTerm },
  money: { kind: "money", type: "numeric", schema: WireAmount },
  price: { kind: "price", type: "numeric", schema: WireAmountOrNull, isDetail: true }
} as const
const { key, id, count, day, text, term, money, price } = kinds

const details = {
  id: { ...id, schema: WireIdOrNull, isDetail: true },
  count: { ...count, schema: WireCountOrNull, isDetail: true },
  text: { ...text, schema: WireTextOrNull, isDetail: true }
} as const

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
  /** The payout does not depend on it. It is null where a file or an answer lacks it, and in lines that 0.1 stored. */
  readonly isDetail?: true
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
  },
  retailPriceWithDisc: {
    ...price,
    column: "retail_price_with_disc",
    headers: ["Цена розничная с учетом согласованной скидки"],
    isSigned: true
  },
  acquiringFee: {
    ...price,
    column: "acquiring_fee",
    headers: [
      "Компенсация платёжных услуг/Комиссия за интеграцию платёжных сервисов",
      "Эквайринг/Комиссии за организацию платежей",
      "Возмещение издержек по эквайрингу"
    ],
    isSigned: true
  },
  deliveryAmount: { ...details.count, column: "delivery_amount", headers: ["Количество доставок"] },
  returnAmount: { ...details.count, column: "return_amount", headers: ["Количество возврата", "Количество возвратов"] },
  techSize: { ...details.text, column: "tech_size", headers: ["Размер"] },
  // Stored as its Moscow day, or as -infinity where it is blank.
  saleDt: { ...details.text, type: "date", column: "sale_day" },
  giId: { ...details.id, column: "gi_id", headers: ["Номер поставки"] },
  country: { ...details.text, column: "country", headers: ["Страна"] },
  officeName: { ...details.text, column: "office_name", headers: ["Склад"] }
} as const satisfies Record<string, Field>

export type LineField = keyof typeof lineFields

export const projectedFields: ReadonlyArray<LineField> = Record.keys(lineFields)

export const idFields = Record.keys(rowsWhere(lineFields, "type", "bigint"))

export const moneyColumns = rowsWhere(lineFields, "kind", "money")
export type MoneyField = keyof typeof moneyColumns
export const moneyFields: ReadonlyArray<MoneyField> = Record.keys(moneyColumns)

export const signedFields: ReadonlyArray<LineField> = Record.keys(rowsWith(lineFields, "isSigned"))

export const detailFields = Record.keys(rowsWith(lineFields, "isDetail"))
export type DetailField = (typeof detailFields)[number]

export const portalFields = rowsWith(lineFields, "headers")

const blankGoods = { docTypeName: "", sellerOperName: "", nmId: "0", quantity: 0 }
const paymentsForGoods = Record.keys(rowsWith(moneyColumns, "isSigned"))
const readers = Record.map(blankGoods, (_, field) => Schema.decodeUnknownOption(lineFields[field].schema))

/** The fields of `blankGoods` give the sign and the cost of goods that were paid for. Any other line may lack them. */
const withBlankGoods = (row: unknown): unknown => {
  if (!Predicate.isObject(row)) return row
  const paysForGoods = paymentsForGoods.some((field) => Number(row[field]) !== 0)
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

/** `advertising` is «Продвижение» and `media` is «WB Медиа». */
export const DeductionKind = Schema.Literals([
  "advertising",
  "media",
  "loan_principal",
  "advance",
  "advance_refund",
  "compensation",
  "other"
])
export type DeductionKind = typeof DeductionKind.Type

export const advertisingKinds: ReadonlyArray<DeductionKind> = ["advertising", "media"]
export const advanceKinds: ReadonlyArray<DeductionKind> = ["advance", "advance_refund"]

// The first that matches decides.
const kindsByWords: ReadonlyArray<readonly [RegExp, DeductionKind]> = [
  [/возврат.*аванс.*баллы\s+за\s+отзыв/isu, "advance_refund"],
  [/^\s*аванс.*баллы\s+за\s+отзыв/isu, "advance"],
  [/(?:ВБ|WB)[.\s]*Продвижени/iu, "advertising"],
  [/(?:ВБ|WB)[.\s]*(?:Медиа|Media)/iu, "media"],
  [/Добровольная\s+выплата\s+за\s+товар/iu, "compensation"],
  [/^(?!.*(?:процент|комисси|пени|пеней|неустойк|штраф)).*Перевод на баланс за[её]мщика/isu, "loan_principal"]
]

// A report repeats a few reasons on a quarter of its lines.
const knownReasons = new Map<string, DeductionKind>()
const MAX_KNOWN_REASONS = 1000

const deductionKind = ({ bonusTypeName: reason }: Pick<Line, "bonusTypeName">): DeductionKind => {
  if (!reason) return "other"
  const known = knownReasons.get(reason)
  if (known !== undefined) return known
  const kind = kindsByWords.find(([words]) => words.test(reason))?.[1] ?? "other"
  if (knownReasons.size === MAX_KNOWN_REASONS) knownReasons.clear()
  knownReasons.set(reason, kind)
  return kind
}

/** Wildberries books a month's last charge for advertising on the next day. It belongs to the day of the service. */
export const dayOfLine = (line: Line): Day => {
  const isAdvertising = line.deduction !== "0" && advertisingKinds.includes(deductionKind(line))
  const day = isAdvertising ? dayIfMoment(line.saleDt ?? "") : undefined
  if (day === undefined) return line.rrDate
  if (day < line.dateFrom) return line.dateFrom
  return day > line.dateTo ? line.dateTo : day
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
  | { readonly field: "docTypeName" | "sellerOperName"; readonly is: string | ReadonlyArray<string> }
  | { readonly field: "deductionKind"; readonly is: DeductionKind | ReadonlyArray<DeductionKind> }
  | { readonly field: "isCompensation"; readonly is: boolean }

/** The lines on which `signedFields` are subtracted. */
export const returnLines: LineFilter = { field: "docTypeName", is: "Возврат" }

export const passes = (
  line: Pick<Line, "docTypeName" | "sellerOperName" | "bonusTypeName">,
  { field, is }: LineFilter
): boolean => {
  const isOwnField = field === "docTypeName" || field === "sellerOperName"
  const value = isOwnField ? line[field] : derivedFields[field].of(line)
  return typeof is === "object" ? is.some((one) => one === value) : is === value
}
