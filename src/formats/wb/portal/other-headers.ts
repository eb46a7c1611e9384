import { type Cell, foldedText } from "../../spreadsheet/sheet.ts"

export const headerKey = (cell: Cell): string => foldedText(cell).replace(/[^\p{L}\d]/gu, "")

/** Columns of the detailed report that Svod knows and does not read: what they hold is in the payout already, or is no money. */
const UNREAD = new Set(
  [
    "Цена розничная",
    "Вознаграждение с продаж до вычета услуг поверенного, без НДС",
    "Возмещение за выдачу и возврат товаров на ПВЗ",
    "Тип платежа за Эквайринг/Комиссии за организацию платежей",
    "Вознаграждение Вайлдберриз (ВВ), без НДС",
    "НДС с Вознаграждения Вайлдберриз",
    "Возмещение издержек по перевозке/по складским операциям с товаром",
    "Скидка по программе софинансирования",
    "Наименование банка-эквайера",
    "Наименование офиса доставки",
    "Организатор перевозки",
    "Партнер",
    "Тип коробов"
  ].map(headerKey)
)

/** Percentages, ids, dates, multipliers and flags. «Кэшбэк 5%» names a charge, not a percentage. */
const NOT_MONEY =
  /(?<!\d ?)%|^(?:№|(?:код|номер|стикер|дата|признак)(?!\p{L}))|(?<!\p{L})(?:id|rid|uid|uuid|инн|кпп|шк|идентификатор|коэффициент)(?!\p{L})/u

/** Whether a column that is not read is known not to be one of the report's charges. */
export const holdsNoCharge = (header: Cell): boolean =>
  UNREAD.has(headerKey(header)) || NOT_MONEY.test(foldedText(header))
