import type { Text, Texts } from "../../language/text.ts"
import type { EntryKind, EntryStatus } from "./group-entry.ts"
import type { ColumnName } from "./statements.ts"

export const statementTerms = {
  balanceSheet: ["Balance sheet", "Бухгалтерский баланс"],
  incomeStatement: ["Income statement", "Отчёт о финансовых результатах"],
  indirect: [
    "By the indirect method: from the profit and the changes of the balance sheet, including those settled without cash.",
    "Косвенным методом: по прибыли и изменениям статей баланса, включая неденежные операции."
  ],
  code: ["Code", "Код"],
  assets: ["Assets", "Актив"],
  liabilities: ["Equity and liabilities", "Пассив"],
  atDay: ["At {{day}}", "На {{day}}"],
  sum: ["Sum of the companies", "Сумма по юрлицам"],
  consolidated: ["Group", "Группа"],
  cashFlow: ["Cash flow statement", "Отчёт о движении денежных средств"],
  entries: ["Debts, entries and adjustments", "Долги, проводки и корректировки"]
} satisfies Texts

export const columnNameTexts = {
  opening: ["Opening", "На начало"],
  closing: ["Closing", "На конец"],
  period: ["For the period", "За период"]
} satisfies Record<ColumnName, Text>

/** What a reader must know before trusting the figures. An estimate's sentence is under its reason. */
export const statementNoteTexts = {
  combined: [
    "These are combined statements: not all the companies have an owner within the group, so the capital of those that have none is added up.",
    "Это комбинированная отчётность: у нескольких юрлиц нет владельца внутри группы, поэтому их капиталы сложены."
  ],
  year_closed: [
    "Net profit is an estimate for {{names}}. The year's closing has emptied account 99, so the profit is added up from income, expenses and tax. A fine posted straight to 99 would be missed.",
    "Чистая прибыль — оценка: {{names}}. Реформация закрыла счёт 99, поэтому прибыль сложена из доходов, расходов и налога. Штрафы, отнесённые прямо на 99, в неё не попали бы."
  ],
  profit_from_earnings: [
    "Net profit is an estimate for {{names}}. It is what was posted to the retained earnings, and a correction of earlier years would be in it.",
    "Чистая прибыль — оценка: {{names}}. Она взята из оборота нераспределённой прибыли, куда попали бы и исправления прошлых лет."
  ],
  expenses_overstated: [
    "Expenses are an estimate for {{names}}. The turnovers of the Kazakh chart overstate them, and the difference from the net profit is on line 2460.",
    "Расходы — оценка: {{names}}. Обороты казахстанского плана счетов их завышают; разница с чистой прибылью отнесена на строку 2460."
  ],
  allRemoved: [
    "Debts and dealings between the companies are removed.",
    "Долги и операции между юрлицами группы исключены."
  ],
  debtsRemoved: [
    "Debts between the companies are removed, but not all of their dealings.",
    "Долги между юрлицами группы исключены, а операции между ними — не все."
  ],
  lackOfDetail: [
    "Debts and dealings within the group may remain in the figures: the detail by counterparty is missing or incomplete for {{names}}.",
    "Долги и операции внутри группы могли остаться в цифрах. Расшифровки по контрагентам нет или она неполная: {{names}}."
  ],
  rejectedEntries: [
    "Dealings whose group entries were rejected remain, unless an adjustment removes them.",
    "Операции, по которым отклонены проводки группы, остаются в цифрах, если их не убрала корректировка."
  ],
  ENTRIES_NOT_PROPOSED: [
    "Investments, interest and dividends within the group that a chart of accounts does not show remain, unless an adjustment removes them.",
    "Вложения, проценты и дивиденды внутри группы, которые не видны по плану счетов, остаются в цифрах, если их не убрала корректировка."
  ],
  stockProfit: [
    "Profit on goods that were sold within the group and are still in stock may remain.",
    "В цифрах могла остаться прибыль по товарам, которые проданы внутри группы и ещё лежат в запасах."
  ],
  INTERCOMPANY_NEEDS_ADJUSTMENT: [
    "Leases and reserves within the group remain, unless an adjustment removes them.",
    "Аренда и резервы внутри группы остаются в цифрах, если их не убрала корректировка."
  ]
} satisfies Texts

export const entryKindTexts = {
  sales: ["Sales", "Продажи"],
  interest: ["Interest", "Проценты"],
  dividends: ["Dividends", "Дивиденды"],
  investment: ["Investment", "Вложение в капитал"]
} satisfies Record<EntryKind, Text>

export const entryStatusTexts = {
  proposed: ["Not reviewed", "Не проверена"],
  accepted: ["Accepted", "Принята"],
  rejected: ["Rejected, not in the statements", "Отклонена, в отчётность не входит"]
} satisfies Record<EntryStatus, Text>

/** The figures that a user can set on an entry, besides its amount. */
export const entryFieldTexts = {
  vat_rate: ["VAT rate, %", "Ставка НДС, %"],
  opening_stock_profit: ["Profit in stock at the start", "Прибыль в запасах на начало"],
  closing_stock_profit: ["Profit in stock at the end", "Прибыль в запасах на конец"],
  share: ["The owner's share, %", "Доля владельца, %"],
  net_assets_at_entry: ["The company's net assets when it was acquired", "Чистые активы юрлица на день покупки"]
} satisfies Texts
