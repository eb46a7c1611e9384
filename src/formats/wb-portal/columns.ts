import { Record, Result } from "effect"
import type { PortalLine } from "../../domain/profit/report-file.ts"
import { type Cell, cellAddress, foldedText, type Row } from "../spreadsheet/sheet.ts"

export type Field = keyof PortalLine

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
  paidAcceptance: ["Операции на приёмке", "Платная приемка"],
  cashbackCommissionChange: ["Стоимость участия в программе лояльности"],
  cashbackAmount: ["Сумма удержанная за начисленные баллы программы лояльности"],
  cashbackDiscount: ["Компенсация скидки по программе лояльности"],
  paymentSchedule: ["Разовое изменение срока перечисления денежных средств"]
}

const amountsOfEveryLayout: ReadonlyArray<Field> = [
  "retailAmount",
  "forPay",
  "deliveryService",
  "penalty",
  "additionalPayment",
  "paidStorage",
  "deduction",
  "paidAcceptance"
]

export const amountFields: ReadonlyArray<Field> = [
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

const headerKey = (cell: Cell): string => foldedText(cell).replace(/[^\p{L}\d]/gu, "")

const fieldsByKey = new Map(
  Record.toEntries(headers).flatMap(([field, names]) => names.map((name) => [headerKey(name), field] as const))
)

export const fieldOf = (cell: Cell): Field | undefined => fieldsByKey.get(headerKey(cell))

export type Columns = ReadonlyMap<Field, number>

const MIN_REQUIRED_HEADERS = 5

/** Undefined for a row that is no header. A failure is a sentence. */
export const readHeader = (row: Row): Result.Result<Columns, string> | undefined => {
  const columns = new Map<Field, number>()
  let doubled: string | undefined
  row.cells.forEach((cell, column) => {
    const field = fieldOf(cell)
    if (field === undefined) return
    const first = columns.get(field)
    if (first === undefined) columns.set(field, column)
    else if (requiredFields.includes(field) || amountFields.includes(field)) {
      doubled = `Cells ${cellAddress(row, first)} and ${cellAddress(row, column)} both head the column «${headers[field][0]}». Remove or rename the one that is not the report's own.`
    }
  })
  const missing = requiredFields.filter((field) => !columns.has(field))
  if (requiredFields.length - missing.length < MIN_REQUIRED_HEADERS) return undefined
  if (missing.length > 0) {
    const names = missing.map((field) => headers[field].map((name) => `«${name}»`).join(" or ")).join(", ")
    return Result.fail(`The report lacks the column ${names}. Download it from the portal again, with all its columns.`)
  }
  return doubled === undefined ? Result.succeed(columns) : Result.fail(doubled)
}
