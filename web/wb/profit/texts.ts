import { Struct } from "effect"
import type { Texts } from "../../../src/domain/language/text.ts"
import { lineTerms } from "../../../src/domain/wb/texts.ts"
import { figureTexts } from "../texts.ts"

export const profitTexts = {
  empty: ["No reports cover these dates", "За эти даты нет отчётов"],
  importGaps: ["Import these weeks", "Импортировать эти недели"],
  withoutCost: [
    { one: "{{count}} article has no unit cost", other: "{{count}} articles have no unit cost" },
    {
      one: "У {{count}} артикула нет себестоимости",
      few: "У {{count}} артикулов нет себестоимости",
      many: "У {{count}} артикулов нет себестоимости"
    }
  ],
  enterCosts: ["Enter costs", "Ввести себестоимость"],
  showArticles: ["Show the articles", "Показать артикулы"],
  importAdvertising: ["Import advertising", "Импортировать рекламу"],
  toReports: ["See the reports", "Открыть отчёты"],
  unreported: ["Days from {{day}} are missing or provisional.", "Дни с {{day}} не учтены или учтены предварительно."],
  toWeek: ["See preliminary figures", "Предварительные данные"],
  provisional: ["Provisional", "Предварительно"],
  incomplete: ["Incomplete", "Неполные данные"],
  units: ["Sold {{sold}}, returned {{returned}}", "Продано {{sold}}, возвращено {{returned}}"],
  payoutNote: ["After all of Wildberries' charges", "После всех списаний Wildberries"],
  profitNote: ["Before expenses and taxes", "До расходов и налогов"],
  marginNote: ["Margin {{margin}}, before expenses and taxes", "Маржа {{margin}}, до расходов и налогов"],
  overstated: ["Too high until costs are entered", "Завышена: не хватает себестоимости"],
  estimate: ["An estimate, after expenses and taxes", "Оценка после расходов и налогов"],
  needsCost: ["Needs the cost of {{name}}", "Нужна себестоимость {{name}}"],
  needsWeek: ["Needs the report for {{days}}", "Нужен отчёт за {{days}}"],
  andOthers: ["and others", "и другие"],
  wbShareNote: ["Of your price, as discount and commission", "Скидка (СПП) и комиссия от вашей цены"],
  buyoutNote: ["Of deliveries, kept by buyers", "Выкупленные товары от числа доставок"],
  advertisingShareNote: ["Of sales, spent on advertising", "Вся реклама от продаж"],
  wb_share: ["Wildberries keeps", "Wildberries оставляет себе"],
  buyout_rate: ["Buy-out rate", "Выкуп"],
  advertising_share: ["Advertising share", "ДРР"],
  latestReports: ["Show {{days}}", "Показать {{days}}"],
  otherReports: ["There are reports for other dates.", "Есть отчёты за другие даты."],
  yesterday: ["Yesterday's profit", "Прибыль за вчера"],
  yesterdaySales: ["On sales of {{sales}}", "При продажах {{sales}}"],
  weeklyCharges: ["Advertising may be deducted later", "Рекламу могут удержать позже"],
  beforeAdvertising: [
    "Before advertising of {{amount}}, not deducted yet",
    "Без рекламы на {{amount}}: её ещё не удержали"
  ],
  yesterdayLacks: ["No report yet for {{names}}", "Ещё нет отчёта: {{names}}"],
  noDailyYet: ["Not known: the daily report has not come yet", "Неизвестна: ежедневный отчёт ещё не получен"],
  noDailyForBase: [
    "Not known: a base token brings no daily reports",
    "Неизвестна: с базовым токеном ежедневные отчёты не загружаются"
  ],
  noDailyWithoutToken: [
    "Not known: daily reports need a token with the Finance category",
    "Неизвестна: для ежедневных отчётов нужен токен с категорией «Финансы»"
  ],
  stepsHint: ["Press a step to see what it was for.", "Нажмите на строку, чтобы увидеть, за что это."],
  shareOfPrice: ["Of price", "От цены"],
  needsRates: ["Needs tax rates", "Нужны налоговые ставки"],
  steps: ["From sales to profit", "От продаж к прибыли"],
  loanRefund: ["Loan repaid, not an expense", "Погашение займа — не расход"],
  advanceRefund: ["Advances, not an expense", "Авансы — не расход"],
  figure: ["Figure", "Показатель"],
  amount: ["Amount", "Сумма"],
  share: ["Of sales", "От продаж"],
  overTime: ["Over time", "Динамика"],
  grouping: ["Step", "Шаг"],
  day: ["By day", "По дням"],
  week: ["By week", "По неделям"],
  month: ["By month", "По месяцам"],
  shadedHint: ["Shaded periods lack reports.", "В закрашенных периодах не хватает отчётов."],
  byPeriod: ["By period", "По периодам"]
} satisfies Texts

export const driverTexts = {
  ...Struct.pick(figureTexts, [
    "sales",
    "commission",
    "compensations",
    "cost_of_goods",
    "logistics",
    "storage",
    "acceptance",
    "penalties",
    "other_charges"
  ]),
  advertising: ["Advertising", "Реклама"],
  deductions: ["Other deductions", "Прочие удержания"]
} satisfies Texts

export const changeTexts = {
  title: ["What changed", "Что изменилось"],
  against: ["Against {{days}}", "По сравнению с периодом {{days}}"],
  onBefore: ["on the period before", "к прошлому периоду"],
  nothingBefore: [
    "No reports cover {{days}}, so there is nothing to compare with.",
    "За {{days}} нет отчётов, поэтому сравнивать не с чем."
  ],
  unequal: ["These periods cannot be compared fairly", "Периоды нельзя сравнивать напрямую"],
  lacksDays: [
    "A part of the change comes only from days that are missing:",
    "Часть изменения вызвана только тем, что не хватает дней:"
  ],
  notOver: [
    "Days from {{day}} have no weekly report yet, so some of their sales and charges are missing.",
    "За дни с {{day}} ещё нет еженедельного отчёта, поэтому части продаж и списаний не хватает."
  ],
  inPeriodBefore: ["The period before has a caveat. {{warning}}", "Оговорка к прошлому периоду. {{warning}}"],
  unsharedBefore: [
    "In the period before, some advertising, storage or acceptance is not shared among the articles yet, so their profits then are too high.",
    "В прошлом периоде часть рекламы, хранения или приёмки ещё не распределена по артикулам, поэтому их прибыль за него завышена."
  ],
  before: ["Before", "Было"],
  now: ["Now", "Стало"],
  effect: ["Effect on profit", "Влияние на прибыль"],
  change: ["Change in profit", "Изменение прибыли"],
  movers: ["Articles that changed most", "Артикулы с наибольшим изменением"],
  allMovers: ["Compare all articles", "Сравнить все артикулы"]
} satisfies Texts

export const stepTexts = {
  ...lineTerms,
  reasons: ["Reasons", "Причины"],
  noReason: ["No reason given", "Причина не указана"],
  allReasons: ["All reasons", "Все причины"],
  lines: ["Lines", "Строк"],
  noLines: ["No report line has this.", "В отчётах нет таких строк."],
  report: ["Report {{number}}", "Отчёт {{number}}"],
  byArticle: ["By article", "По артикулам"],
  shared: [
    "The article bears a share of the account's charge, by Wildberries' detail for it. Only lines that name the article are listed here.",
    "На артикул приходится доля общего списания по детализации Wildberries. Здесь только строки, в которых указан сам артикул."
  ],
  prepaid_advertising: [
    "Paid from the advertising account («Счёт»), so no report has a line for it.",
    "Оплачена с рекламного счёта, поэтому строк в отчётах для неё нет."
  ],
  cost_of_goods: [
    "The units of these lines, each at its unit cost.",
    "Товары из этих строк, каждый по своей себестоимости."
  ],
  spent_advances: [
    "What was not refunded of an advance for reviews. These are the refunds; advances marked as used up are on the Reports tab.",
    "Невозвращённая часть аванса за отзывы. Ниже — возвраты; авансы, израсходованные целиком, перечислены на вкладке «Отчёты»."
  ],
  taxes: ["An estimate from the legal entity's rates.", "Оценка по ставкам юрлица."]
} satisfies Texts
