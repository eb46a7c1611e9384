import { Record, Result } from "effect"
import type { MoneyField } from "../../../domain/wb/line.ts"
import type { PortalLine } from "../../../domain/wb/portal/report-file.ts"
import { type Cell, cellAddress, cellText, type Row } from "../../spreadsheet/sheet.ts"
import { headerKey, holdsNoCharge } from "./other-headers.ts"

export type Field = Exclude<keyof PortalLine, "unknownAmounts">

/** Each field's headers, the present one first. */
export const headers: Record<Field, readonly [string, ...Array<string>]> = {
  subjectName: ["Предмет"],
  nmId: ["Код номенклатуры"],
  brandName: ["Бренд"],
  vendorCode: ["Артикул поставщика", "Артикул продавца"],
  title: ["Название"],
  sku: ["Баркод"],
  docTypeName: ["Тип документа"],
  sellerOperName: ["Обоснование для оплаты"],
  saleDay: ["Дата продажи"],
  quantity: ["Кол-во", "Количество"],
  retailAmount: ["Вайлдберриз реализовал Товар (Пр)"],
  forPay: ["К перечислению Продавцу за реализованный Товар"],
  deliveryService: ["Услуги по доставке товара покупателю"],
  penalty: ["Общая сумма штрафов"],
  additionalPayment: ["Корректировка Вознаграждения Вайлдберриз (ВВ)", "Доплаты"],
  bonusTypeName: ["Виды логистики, штрафов и корректировок ВВ", "Виды логистики, штрафов и доплат"],
  srid: ["Srid"],
  paidStorage: ["Хранение"],
  deduction: ["Удержания"],
  paidAcceptance: ["Услуга по обработке Товара", "Операции на приёмке", "Платная приемка"],
  cashbackCommissionChange: ["Стоимость участия в программе лояльности"],
  cashbackAmount: [
    "Сумма баллов, удержанных по программе лояльности",
    "Сумма удержанная за начисленные баллы программы лояльности"
  ],
  cashbackDiscount: ["Компенсация скидки по программе лояльности"],
  paymentSchedule: ["Разовое изменение срока перечисления денежных средств"]
}

export const amountsOfEveryLayout: ReadonlyArray<MoneyField> = [
  "retailAmount",
  "forPay",
  "deliveryService",
  "penalty",
  "additionalPayment",
  "paidStorage",
  "deduction",
  "paidAcceptance"
]

export const amountFields: ReadonlyArray<MoneyField> = [
  ...amountsOfEveryLayout,
  "cashbackAmount",
  "cashbackDiscount",
  "cashbackCommissionChange",
  "paymentSchedule"
]

export const requiredFields: ReadonlyArray<Field> = [
  "nmId",
  "docTypeName",
  "sellerOperName",
  "saleDay",
  "quantity",
  ...amountsOfEveryLayout
]

const fieldsByKey = new Map(
  Record.toEntries(headers).flatMap(([field, names]) => names.map((name) => [headerKey(name), field] as const))
)

export const fieldOf = (cell: Cell): Field | undefined => fieldsByKey.get(headerKey(cell))

export type Columns = ReadonlyMap<Field, number>

export interface Layout {
  readonly columns: Columns
  readonly lacking: ReadonlyArray<MoneyField>
  /** By header, the columns that may be the lacking ones under new names. */
  readonly unknown: ReadonlyMap<string, number>
}

const MAX_HEADER_LENGTH = 200

const unknownColumns = (row: Row): Map<string, number> => {
  const unknown = new Map<string, number>()
  row.cells.forEach((cell, column) => {
    if (cell === undefined || fieldOf(cell) !== undefined || holdsNoCharge(cell)) return
    const header = cellText(cell).slice(0, MAX_HEADER_LENGTH).toWellFormed()
    unknown.set(unknown.has(header) ? `${header} (${cellAddress(row, column)})` : header, column)
  })
  return unknown
}

export const lacksColumns = (missing: ReadonlyArray<Field>): string => {
  const names = missing.map((field) => headers[field].map((name) => `«${name}»`).join(" or ")).join(", ")
  return `The report lacks the column ${names}. Download it from the portal again, with all its columns.`
}

const MIN_REQUIRED_HEADERS = 5

/** Undefined for a row that is no header. A failure is a sentence. */
export const readHeader = (row: Row): Result.Result<Layout, string> | undefined => {
  const columns = new Map<Field, number>()
  let doubled: string | undefined
  row.cells.forEach((cell, column) => {
    const field = fieldOf(cell)
    if (field === undefined) return
    const first = columns.get(field)
    if (first === undefined) columns.set(field, column)
    else if (requiredFields.includes(field) || amountFields.some((other) => other === field)) {
      doubled = `Cells ${cellAddress(row, first)} and ${cellAddress(row, column)} both head the column «${headers[field][0]}». Remove or rename the one that is not the report's own.`
    }
  })
  const missing = requiredFields.filter((field) => !columns.has(field))
  if (requiredFields.length - missing.length < MIN_REQUIRED_HEADERS) return undefined
  const lacking = amountFields.filter((field) => !columns.has(field))
  const unknown = lacking.length > 0 ? unknownColumns(row) : new Map<string, number>()
  const mayBeRenamed = (field: Field): boolean => unknown.size > 0 && lacking.some((other) => other === field)
  if (!missing.every(mayBeRenamed)) return Result.fail(lacksColumns(missing))
  return doubled === undefined ? Result.succeed({ columns, lacking, unknown }) : Result.fail(doubled)
}
