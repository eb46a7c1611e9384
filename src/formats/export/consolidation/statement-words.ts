import type { Rates } from "../../../domain/consolidation/rates/rates.ts"

const withComma = (rate: string | null): string => String(rate).replace(".", ",")

const en = {
  balanceSheet: "Balance sheet",
  incomeStatement: "Income statement",
  balanceTitle: {
    single: "Balance sheet",
    consolidated: "Consolidated balance sheet",
    combined: "Combined balance sheet"
  },
  incomeTitle: {
    single: "Income statement",
    consolidated: "Consolidated income statement",
    combined: "Combined income statement"
  },
  cashFlow: "Cash flow",
  cashFlowTitle: {
    single: "Cash flow statement",
    consolidated: "Consolidated cash flow statement",
    combined: "Combined cash flow statement"
  },
  indirect:
    "Made by the indirect method, from the profit and the changes of the balance sheet. Dealings that were settled without cash are among those changes.",
  at: "At",
  for: "For",
  unit: "Unit",
  currency: (code: string) => code,
  thousandsOf: (currency: string) => `thousands of ${currency}`,
  draft: "DRAFT. This version is not verified, and its figures may change.",
  lacksTrialBalances: "INCOMPLETE. Companies are left out, since they have no trial balance:",
  lacksRates: "INCOMPLETE. Companies are left out, since there are no rates for their currency:",
  translated: ({ currency, quoted_in, units, opening, average, closing }: Rates) =>
    `Books in ${currency} are translated at these rates, in ${quoted_in} for ${units} ${currency}: opening ${opening}, average ${average}, closing ${closing}.`,
  cancelled: "CANCELLED. This version must not be relied on.",
  line: "Line",
  code: "Code",
  sides: { assets: "ASSETS", liabilities: "EQUITY AND LIABILITIES" },
  sections: {
    "1100": "I. Non-current assets",
    "1200": "II. Current assets",
    "1300": "III. Equity",
    "1400": "IV. Long-term liabilities",
    "1500": "V. Short-term liabilities"
  },
  totalOf: (caption: string) => `Total ${caption.replace(/^Total /u, "").toLowerCase()}`,

  companies: "Companies",
  basis: "Management statements, made from the accounting records.",
  removed: "Debts and dealings between the companies are removed.",
  partlyRemoved: "Debts between the companies are removed, but not all of their dealings.",
  combined: "The statements are combined: no one company of the group owns all the others, so their capital is added.",
  estimates: {
    year_closed: "Net profit is an estimate, the sum of income and expenses, since the year's accounts are closed:",
    profit_from_earnings: "Net profit is an estimate, the amount that was posted to the retained earnings:",
    expenses_overstated: "Expenses are estimates from the accounts' turnovers, with the difference on line 2460:"
  },
  rounded: "Lines are rounded to thousands, and totals are the sums of the rounded lines.",
  signers: ["Director", "Chief accountant"],
  underSignature: "(signature and name)",
  signedOn: "Date: ____________________",

  byCompany: "By company",
  byCompanyTitle: "From the companies' statements to the group's",
  changes: "Debts, entries and adjustments",
  group: "Group",

  entries: "Group entries",
  entry: "Entry, and the lines that it changes",
  kinds: { sales: "Sales", interest: "Interest", dividends: "Dividends", investment: "Investment" },
  statuses: { proposed: "Not reviewed", accepted: "Accepted", rejected: "Rejected" },
  status: "Status",
  amount: "Amount",
  fields: {
    vat_rate: "VAT rate, %",
    opening_stock_profit: "Profit in opening stock",
    closing_stock_profit: "Profit in closing stock",
    share: "Share, %",
    net_assets_at_entry: "Net assets at entry"
  },
  effect: "Change in the line",
  columns: { opening: "Opening", period: "Period", closing: "Closing" }
}

export type StatementWords = typeof en

const ru: StatementWords = {
  balanceSheet: "Баланс",
  incomeStatement: "Финансовые результаты",
  balanceTitle: { single: "Баланс", consolidated: "Консолидированный баланс", combined: "Комбинированный баланс" },
  incomeTitle: {
    single: "Отчёт о финансовых результатах",
    consolidated: "Консолидированный отчёт о финансовых результатах",
    combined: "Комбинированный отчёт о финансовых результатах"
  },
  cashFlow: "Движение денег",
  cashFlowTitle: {
    single: "Отчёт о движении денежных средств",
    consolidated: "Консолидированный отчёт о движении денежных средств",
    combined: "Комбинированный отчёт о движении денежных средств"
  },
  indirect:
    "Составлен косвенным методом, по прибыли и изменениям статей баланса. В эти изменения входят и неденежные операции.",
  at: "На",
  for: "За",
  unit: "Единица измерения",
  currency: (code) => (code === "RUB" ? "руб." : code),
  thousandsOf: (currency) => `тыс. ${currency}`,
  draft: "ПРОЕКТ. Версия не утверждена, данные могут измениться.",
  lacksTrialBalances: "НЕПОЛНЫЕ ДАННЫЕ. Не включены компании, по которым нет ОСВ:",
  lacksRates: "НЕПОЛНЫЕ ДАННЫЕ. Не включены компании, для валюты которых нет курсов:",
  translated: ({ currency, quoted_in, units, opening, average, closing }) =>
    `Данные в ${currency} пересчитаны по курсам, ${quoted_in} за ${units} ${currency}: на начало ${withComma(opening)}, средний ${withComma(average)}, на конец ${withComma(closing)}.`,
  cancelled: "ОТМЕНЕНО. На данные этой версии нельзя полагаться.",
  line: "Наименование показателя",
  code: "Код",
  sides: { assets: "АКТИВ", liabilities: "ПАССИВ" },
  sections: {
    "1100": "I. Внеоборотные активы",
    "1200": "II. Оборотные активы",
    "1300": "III. Капитал",
    "1400": "IV. Долгосрочные обязательства",
    "1500": "V. Краткосрочные обязательства"
  },
  totalOf: (caption) => caption,

  companies: "Компании",
  basis: "Управленческая отчётность, составлена по данным бухгалтерского учёта.",
  removed: "Задолженность и операции между компаниями исключены.",
  partlyRemoved: "Задолженность между компаниями исключена, операции между ними исключены не полностью.",
  combined: "Отчётность комбинированная: ни одна компания группы не владеет всеми остальными, их капитал сложен.",
  estimates: {
    year_closed:
      "Чистая прибыль определена расчётно, как сумма доходов и расходов, поскольку проведена реформация баланса:",
    profit_from_earnings: "Чистая прибыль определена расчётно, по обороту счёта нераспределённой прибыли:",
    expenses_overstated: "Расходы определены расчётно, по оборотам счетов, а разница отнесена на строку 2460:"
  },
  rounded: "Строки округлены до тысяч, итоги равны сумме округлённых строк.",
  signers: ["Руководитель", "Главный бухгалтер"],
  underSignature: "(подпись, расшифровка подписи)",
  signedOn: "«____» ________________ 20____ г.",

  byCompany: "По компаниям",
  byCompanyTitle: "От отчётности компаний к отчётности группы",
  changes: "Долги, проводки и корректировки",
  group: "Группа",

  entries: "Проводки группы",
  entry: "Проводка и строки, которые она меняет",
  kinds: { sales: "Продажи", interest: "Проценты", dividends: "Дивиденды", investment: "Вложение" },
  statuses: { proposed: "Не проверена", accepted: "Принята", rejected: "Отклонена" },
  status: "Статус",
  amount: "Сумма",
  fields: {
    vat_rate: "Ставка НДС, %",
    opening_stock_profit: "Прибыль в запасах на начало",
    closing_stock_profit: "Прибыль в запасах на конец",
    share: "Доля, %",
    net_assets_at_entry: "Чистые активы на дату вхождения в группу"
  },
  effect: "Изменение строки",
  columns: { opening: "На начало", period: "За период", closing: "На конец" }
}

export const statementWords = { en, ru }
