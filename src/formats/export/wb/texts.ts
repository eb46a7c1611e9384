// The words that only the workbooks have. Those that a screen shows too come from the domain.
import { commonTerms } from "../../../domain/language/terms.ts"
import type { Texts } from "../../../domain/language/text.ts"
import { articleTerms, lineTerms, wbTerms } from "../../../domain/wb/texts.ts"

export const profitTexts = {
  ...commonTerms,
  ...wbTerms,
  ...articleTerms,
  ...lineTerms,

  summary: ["Summary", "Сводка"],
  weeks: ["Weeks to check", "Недели для проверки"],
  week: ["Week", "Неделя"],
  nmId: ["WB article", "Артикул WB"],
  vendorCode: ["Seller's article", "Артикул продавца"],
  name: ["Title", "Название"],
  articleCount: ["Articles", "Артикулов"],
  abcProfit: ["ABC by profit", "ABC по прибыли"],
  abcSales: ["ABC by sales", "ABC по продажам"],
  spend: ["Campaign spend (not subtracted)", "Расход по кампаниям (не вычитается)"],
  report: ["Report", "Отчёт"],
  barcode: ["Barcode", "Баркод"],
  warehouse: ["Warehouse", "Склад"],
  srid: ["Srid", "Код заказа"],
  amount: ["Amount", "Сумма"],

  unconfirmed: ["from files only; a second report may be missing", "только из файлов; второго отчёта может не хватать"],
  withoutAdvertising: ["advertising is not imported", "реклама не импортирована"],
  withoutDetails: [
    "lines lack the seller's price, acquiring or deliveries",
    "в строках нет цены продавца, эквайринга или числа доставок"
  ],
  marked: ["Marked in amber", "Выделены жёлтым"],
  neededForTax: ["the tax on profit needs it", "нужно для налога с прибыли"],
  compared: ["The last row is the period to compare with.", "Последняя строка — период для сравнения."],
  comparedColumnsWithGaps: [
    "The figures of the period to compare with are incomplete.",
    "Данные периода для сравнения неполные."
  ],
  comparedWithGaps: [
    "The last row is the period to compare with. Its figures are incomplete.",
    "Последняя строка — период для сравнения. Его данные неполные."
  ],
  unreported: ["no weekly report yet", "еженедельного отчёта ещё нет"],
  seeWeeks: ["The dates are on the sheet “Weeks to check”.", "Даты указаны на листе «Недели для проверки»."],
  estimates: ["VAT, tax and net profit are estimates.", "НДС, налог и чистая прибыль даны оценочно."],
  filtered: ["The list is filtered, so it has no total.", "Список отфильтрован, поэтому итога нет."]
} satisfies Texts
