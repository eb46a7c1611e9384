import { statementNoteTexts, statementTerms } from "../../../src/domain/consolidation/statements/texts.ts"
import type { Texts } from "../../../src/domain/language/text.ts"

export const statementTexts = {
  ...statementNoteTexts,
  ...statementTerms,
  revenue: ["Revenue", "Выручка"],
  net_profit: ["Net profit", "Чистая прибыль"],
  net_assets: ["Net assets", "Чистые активы"],
  net_debt: ["Net debt", "Чистый долг"],
  cash: ["Cash", "Денежные средства"],
  ofCompanies: ["sum of the companies {{amount}}", "в сумме по юрлицам {{amount}}"],
  withoutVat: ["without VAT", "без НДС"],
  afterTax: ["after income tax", "после налога на прибыль"],
  ofWhichOutside: ["of which outside shareholders' {{amount}}", "в том числе сторонних участников {{amount}}"],
  netAssetsNote: ["assets less liabilities", "активы минус обязательства"],
  netDebtNote: ["borrowings less cash", "займы минус деньги"],
  moreCashThanDebt: ["there is more cash than borrowings", "денег больше, чем займов"],
  atPeriodEnd: ["at the end of the period", "на конец периода"],
  estimate: ["estimate", "оценка"],

  hint: [
    "In {{currency}}. Choose any figure to see where it comes from.",
    "Валюта: {{currency}}. Выберите любую сумму, чтобы увидеть, откуда она."
  ],
  outflows: ["Outflows are negative.", "Отток денег — с минусом."],
  profitChart: ["From the companies' profit to the group's", "От прибыли юрлиц к прибыли группы"],
  outsideProfit: ["Outside shareholders' share of the profit", "Доля сторонних участников в прибыли"],
  line: ["Line", "Показатель"],
  byCompany: ["Show the companies", "Показать по юрлицам"],
  balanceDate: ["Date of the balance sheet", "Дата баланса"],
  companiesShown: ["Companies to show", "Какие юрлица показать"],
  otherCompanies: ["Other companies", "Остальные юрлица"],

  empty: ["No statements yet", "Отчётности пока нет"],
  emptyHint: [
    "They appear as soon as one company's trial balance for all accounts is confirmed.",
    "Она появится, как только будет подтверждена ОСВ по всем счетам хотя бы одного юрлица."
  ],
  toFiles: ["Go to the files", "Перейти к файлам"],
  notInVersion: ["This version has no statements", "В этой версии нет отчётности"],
  notInVersionHint: [
    "It was verified before Svod made them, and keeps its trial balance and its export as they were. A new version makes the statements from the confirmed documents.",
    "Её утвердили, когда Svod ещё не составлял отчётность. Сводная ОСВ и выгрузка остались прежними. Новая версия составит отчётность по подтверждённым документам."
  ],
  toTrialBalance: ["Open the trial balance", "Открыть сводную ОСВ"],

  incomplete: [
    "These statements are incomplete. No trial balance is confirmed for {{names}}.",
    "Отчётность неполная. Нет подтверждённой ОСВ: {{names}}."
  ],
  unmapped: [
    "These accounts have no line in the statements: {{accounts}}. Their balances stand apart, and their turnovers are in no income or expense.",
    "Не выбрана строка отчётности для счетов: {{accounts}}. Их остатки стоят в балансе отдельно, а обороты не входят ни в доходы, ни в расходы."
  ],
  filedInUse: [
    "Net profit is taken from the filed statements of {{names}}.",
    "Чистая прибыль взята из сданной отчётности: {{names}}."
  ],
  enterFiled: ["Enter the filed profit", "Ввести прибыль из отчётности"],
  andMore: ["{{names}} and {{more}} more", "{{names}} и ещё {{more}}"],
  toRules: ["Accounts and lines", "Счета и строки"]
} satisfies Texts

export const filedTexts = {
  title: ["Net profit from the filed statements", "Чистая прибыль из сданной отчётности"],
  field: ["Net profit", "Чистая прибыль"],
  fieldFor: ["Net profit for {{period}}", "Чистая прибыль за {{period}}"],
  filed: ["as filed", "из отчётности"],
  enter: ["Enter", "Ввести"],
  hint: [
    "Take line 2400 of the company's own income statement. The form is in thousands, and this field is not: enter the whole amount in {{currency}}, and a loss with a minus.",
    "Возьмите строку 2400 из отчёта о финансовых результатах юрлица. Форма заполняется в тысячах, а здесь нужна полная сумма в {{currency}}; убыток — с минусом."
  ],
  partOfYear: [
    "This period is only the end of the year, so subtract the profit of the months before it.",
    "Этот период — лишь конец года, поэтому вычтите прибыль предыдущих месяцев."
  ],
  estimated: ["Svod's estimate: {{amount}}", "Оценка Svod: {{amount}}"],
  clearHint: ["Empty the field to go back to the estimate.", "Очистите поле, чтобы вернуться к оценке."],
  difference: [
    "The net profit and line 2460 will change by {{amount}}.",
    "Чистая прибыль и строка 2460 изменятся на {{amount}}."
  ]
} satisfies Texts

export const stepTexts = {
  sum: statementTerms.sum,
  otherEntities: ["Other companies", "Остальные юрлица"],
  consolidated: ["The group's net profit", "Чистая прибыль группы"],
  account: ["Accounts", "Счета"],
  profit: ["The rest of the net profit", "Остаток чистой прибыли"],
  translation: ["Translation of equity", "Пересчёт капитала"],
  debts: ["Debts within the group", "Долги внутри группы"],
  advance_vat: ["VAT on advances within the group", "НДС с авансов внутри группы"],
  sales: ["Sales and profit in stock", "Продажи и прибыль в запасах"],
  interest: ["Interest within the group", "Проценты внутри группы"],
  dividends: ["Dividends within the group", "Дивиденды внутри группы"],
  investment: ["Investments within the group", "Вложения внутри группы"],
  adjustment: ["Adjustments", "Корректировки"]
} satisfies Texts

export const sourceTexts = {
  madeOf: ["What it is made of", "Из чего складывается"],
  amount: ["Amount", "Сумма"],
  less: ["Less: {{name}}", "Минус: {{name}}"],
  nothing: ["No account and no entry adds to this figure.", "В эту сумму не входит ни один счёт и ни одна проводка."],
  booksHeading: ["In the companies' books", "В учёте юрлиц"],
  debt: [
    "Settlements of {{first}} with {{second}}, account {{account}}",
    "Расчёты {{first}} с {{second}}, счёт {{account}}"
  ],
  advanceVat: [
    "VAT of {{first}} on an advance with {{second}}, account {{account}}",
    "НДС у {{first}} по авансу с {{second}}, счёт {{account}}"
  ],
  disagreement: ["What {{first}} and {{second}} disagree on", "Расхождение между {{first}} и {{second}}"],
  disagreementWhy: [
    "Each side's debt is removed in full, and the difference stays in sight. Often it is money or goods on their way.",
    "Долг каждой стороны убран полностью, а расхождение оставлено на виду. Часто это деньги или товары в пути."
  ],
  adjustment: ["Adjustment", "Корректировка"],
  carried: ["Adjustment of an earlier period", "Корректировка прошлого периода"],
  toAdjustments: ["Go to the adjustments", "Перейти к корректировкам"],
  entriesHeading: ["Removed within the group, and adjustments", "Исключено внутри группы и скорректировано"],
  profitWhy: [
    "What the other lines leave unexplained of the company's net profit, such as fines posted straight to account 99.",
    "Часть чистой прибыли юрлица, которую не объясняют другие строки: например, штрафы, отнесённые прямо на счёт 99."
  ],
  historicalWhy: [
    "Equity does not follow the rate of the day. It keeps its amount from the previous version, or else takes the opening rate; its movements take the average one.",
    "Капитал не следует за курсом на дату. Он сохраняет сумму из предыдущей версии, а без неё берётся по курсу на начало; движения — по среднему курсу."
  ],
  differenceWhy: [
    "The net assets at the rate of the day, less the equity at its historical rates.",
    "Чистые активы по курсу на дату минус капитал по историческим курсам."
  ],
  debtWhy: ["The group cannot owe itself.", "Группа не может быть должна самой себе."],
  advanceVatWhy: [
    "The advance is removed, while its VAT is still settled with the budget. It moves to a line of its own kind.",
    "Аванс исключён, а НДС с него остаётся в расчётах с бюджетом, поэтому перенесён в другую строку."
  ],
  toIntercompany: ["Compare the two sides", "Сверить стороны"],
  toEntry: ["Go to the entry", "Перейти к проводке"]
} satisfies Texts

export const nextStepTexts = {
  label: ["The way to verified statements", "Путь к утверждённой отчётности"],
  documents: ["Documents", "Документы"],
  rates: ["Rates", "Курсы"],
  entries: ["Group entries", "Проводки группы"],
  checks: ["Checks", "Проверки"],
  verifying: ["Verifying", "Утверждение"],
  done: ["done", "готово"],
  documentsHint: [
    "The figures are not final: some trial balances are missing, or lack the detail that is needed.",
    "Цифры неокончательные: каких-то ОСВ не хватает или в них нет нужной детализации."
  ],
  documentsAction: ["See what is missing", "Посмотреть, чего не хватает"],
  ratesHint: [
    "Books in another currency join the figures once its rates are set.",
    "Данные в другой валюте войдут в отчётность, когда будут заданы её курсы."
  ],
  ratesAction: ["Set the rates", "Задать курсы"],
  entriesHint: [
    {
      one: "{{count}} entry removes dealings within the group. It is in the figures already, and nobody has reviewed it.",
      other:
        "{{count}} entries remove dealings within the group. They are in the figures already, and nobody has reviewed them."
    },
    {
      one: "{{count}} проводка убирает операции внутри группы. Она уже учтена в цифрах, но ещё не проверена.",
      few: "{{count}} проводки убирают операции внутри группы. Они уже учтены в цифрах, но ещё не проверены.",
      many: "{{count}} проводок убирают операции внутри группы. Они уже учтены в цифрах, но ещё не проверены."
    }
  ],
  entriesAction: ["Review the entries", "Проверить проводки"],
  checksHint: [
    { one: "{{count}} finding blocks verifying.", other: "{{count}} findings block verifying." },
    {
      one: "Утверждению мешает {{count}} замечание.",
      few: "Утверждению мешают {{count}} замечания.",
      many: "Утверждению мешают {{count}} замечаний."
    }
  ],
  checksAction: ["See the findings", "Открыть замечания"],
  verifyingHint: ["Nothing blocks these statements.", "Утверждению ничто не мешает."],
  warnings: [
    { one: "Read {{count}} warning first", other: "Read {{count}} warnings first" },
    {
      one: "Сначала прочтите {{count}} предупреждение",
      few: "Сначала прочтите {{count}} предупреждения",
      many: "Сначала прочтите {{count}} предупреждений"
    }
  ],
  verifyingAction: ["Verify the statements", "Утвердить отчётность"]
} satisfies Texts
