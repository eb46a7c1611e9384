import { Record, Schema } from "effect"
import type { Caption } from "../../language/language.ts"

export type Part = "assets" | "liabilities" | "income"

interface LineDefinition {
  readonly part: Part
  readonly caption: Caption
  /** The total that it is added into. */
  readonly into: string | null
  readonly isTotal: boolean
}

const definer =
  (part: Part, isTotal: boolean) =>
  (into: string | null, ru: string, en: string): LineDefinition => ({ part, isTotal, into, caption: { ru, en } })

const [asset, assets] = [definer("assets", false), definer("assets", true)]
const [liability, liabilities] = [definer("liabilities", false), definer("liabilities", true)]
const [income, result] = [definer("income", false), definer("income", true)]

/**
 * The lines of the Russian forms since 2025 and the group's own, in the order of the forms. Accounts with no rule have
 * a line on each side, and the API calls both `UNMAPPED`.
 */
const table = [
  ["1105", asset("1100", "Гудвил", "Goodwill")],
  ["1110", asset("1100", "Нематериальные активы", "Intangible assets")],
  ["1130", asset("1100", "Нематериальные поисковые активы", "Intangible exploration assets")],
  ["1140", asset("1100", "Материальные поисковые активы", "Tangible exploration assets")],
  ["1150", asset("1100", "Основные средства", "Fixed assets")],
  ["1160", asset("1100", "Инвестиционная недвижимость", "Investment property")],
  ["1170", asset("1100", "Финансовые вложения", "Financial investments")],
  ["1180", asset("1100", "Отложенные налоговые активы", "Deferred tax assets")],
  ["1190", asset("1100", "Прочие внеоборотные активы", "Other non-current assets")],
  ["1100", assets("1600", "Итого внеоборотные активы", "Non-current assets")],
  ["1210", asset("1200", "Запасы", "Inventories")],
  ["1215", asset("1200", "Долгосрочные активы к продаже", "Assets held for sale")],
  ["1220", asset("1200", "НДС по приобретенным ценностям", "VAT on purchases")],
  ["1230", asset("1200", "Дебиторская задолженность", "Receivables")],
  ["1240", asset("1200", "Финансовые вложения", "Short-term financial investments")],
  ["1250", asset("1200", "Денежные средства", "Cash")],
  ["1260", asset("1200", "Прочие оборотные активы", "Other current assets")],
  ["IC_ASSET", asset("1200", "Несверенные расчеты внутри группы", "Unreconciled balances within the group")],
  ["1200", assets("1600", "Итого оборотные активы", "Current assets")],
  ["UNMAPPED_DEBIT", asset("1600", "Счета без строки отчета", "Accounts with no line")],
  ["1600", assets(null, "Баланс (актив)", "Total assets")],
  ["1310", liability("1300", "Уставный капитал", "Share capital")],
  ["1320", liability("1300", "Собственные доли", "Own shares")],
  ["1340", liability("1300", "Накопленная дооценка", "Revaluation reserve")],
  ["1350", liability("1300", "Добавочный капитал", "Additional capital")],
  ["1360", liability("1300", "Резервный капитал", "Reserve capital")],
  ["1370", liability("1300", "Нераспределенная прибыль (непокрытый убыток)", "Retained earnings")],
  ["FX", liability("1300", "Курсовые разницы от пересчета", "Translation differences")],
  ["NCI", liability("1300", "Доля сторонних участников", "Outside shareholders")],
  ["1300", liabilities("1700", "Итого капитал", "Equity")],
  ["1410", liability("1400", "Заемные средства", "Long-term borrowings")],
  ["1420", liability("1400", "Отложенные налоговые обязательства", "Deferred tax liabilities")],
  ["1430", liability("1400", "Оценочные обязательства", "Long-term provisions")],
  ["1450", liability("1400", "Прочие долгосрочные обязательства", "Other long-term liabilities")],
  ["1400", liabilities("1700", "Итого долгосрочные обязательства", "Long-term liabilities")],
  ["1510", liability("1500", "Заемные средства", "Short-term borrowings")],
  ["1520", liability("1500", "Кредиторская задолженность", "Payables")],
  ["1530", liability("1500", "Доходы будущих периодов", "Deferred income")],
  ["1540", liability("1500", "Оценочные обязательства", "Short-term provisions")],
  ["1550", liability("1500", "Прочие краткосрочные обязательства", "Other short-term liabilities")],
  ["IC_LIABILITY", liability("1500", "Несверенные расчеты внутри группы", "Unreconciled balances within the group")],
  ["1500", liabilities("1700", "Итого краткосрочные обязательства", "Short-term liabilities")],
  ["UNMAPPED_CREDIT", liability("1700", "Счета без строки отчета", "Accounts with no line")],
  ["1700", liabilities(null, "Баланс (пассив)", "Total equity and liabilities")],
  ["2110", income("2100", "Выручка", "Revenue")],
  ["2120", income("2100", "Себестоимость продаж", "Cost of sales")],
  ["2100", result("2200", "Валовая прибыль (убыток)", "Gross profit")],
  ["2210", income("2200", "Коммерческие расходы", "Selling expenses")],
  ["2220", income("2200", "Управленческие расходы", "Administrative expenses")],
  ["2200", result("2300", "Прибыль (убыток) от продаж", "Profit from sales")],
  ["2310", income("2300", "Доходы от участия в других организациях", "Income from investments")],
  ["2320", income("2300", "Проценты к получению", "Interest receivable")],
  ["2330", income("2300", "Проценты к уплате", "Interest payable")],
  ["2340", income("2300", "Прочие доходы", "Other income")],
  ["2350", income("2300", "Прочие расходы", "Other expenses")],
  ["2300", result("2400", "Прибыль (убыток) до налогообложения", "Profit before tax")],
  ["2410", income("2400", "Налог на прибыль", "Income tax")],
  ["2460", income("2400", "Прочее", "Other")],
  ["2400", result(null, "Чистая прибыль (убыток)", "Net profit")],
  ["2400_NCI", income(null, "в том числе доля сторонних участников", "of which outside shareholders' share")]
] as const

export type LineCode = (typeof table)[number][0]

export const lineCodes: ReadonlyArray<LineCode> = table.map(([code]) => code)

export const LineCode = Schema.Literals(lineCodes)

const definitions = new Map<string, LineDefinition>(table)

export const definitionOf = (code: LineCode): LineDefinition => definitions.get(code) ?? table[0][1]

export const isIncomeLine = (code: LineCode): boolean => definitionOf(code).part === "income"

/** The code as the API and the forms show it. */
export const shownCode = (code: LineCode): string => (code.startsWith("UNMAPPED") ? "UNMAPPED" : code)

/** The group's own lines, such as `NCI`, have no code on the forms, and ours would tell a reader nothing. */
export const formCode = (line: string): string => (/^\d+$/u.test(line) ? line : "")

export const lineCaptions: Readonly<Record<string, Caption>> = Record.fromIterableWith(table, ([code, { caption }]) => [
  shownCode(code),
  caption
])

const isWorkedOut = (code: LineCode): boolean =>
  definitionOf(code).isTotal || code.startsWith("UNMAPPED") || code === "2400_NCI"

/** The lines that a rule or an adjustment can name. */
export const PostableLine = Schema.Literals(lineCodes.filter((code) => !isWorkedOut(code))).annotate({
  identifier: "PostableLine"
})
