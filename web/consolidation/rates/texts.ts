import type { Texts } from "../../../src/domain/language/text.ts"

export const rateTexts = {
  title: ["Exchange rates", "Курсы валют"],
  hint: [
    "Assets and liabilities take the rate of their day, and income and expenses the average one. Capital and earlier earnings keep their amounts; the rest is in translation differences.",
    "Активы и обязательства пересчитаны по курсу на свою дату, доходы и расходы — по среднему. Капитал и прошлая прибыль сохраняют прежние суммы, остальное — курсовые разницы от пересчёта."
  ],
  needed: [
    "These statements are incomplete. They leave out {{names}} until the rates of {{currencies}} are set.",
    "Отчётность неполная. Пока не заданы курсы {{currencies}}, в неё не входят: {{names}}."
  ],
  currency: ["Currency", "Валюта"],
  quote: ["{{quoted_in}} for {{units}} {{currency}}", "{{quoted_in}} за {{units}} {{currency}}"],
  opening: ["Opening", "На начало"],
  average: ["Average", "Средний"],
  closing: ["Closing", "На конец"],
  onDay: ["On {{day}}", "На {{day}}"],
  missing: ["missing", "не задан"],
  fromFile: ["from {{file}}", "из файла {{file}}"],
  unused: ["No company of this version needs it", "Ни одному юрлицу версии не нужен"],
  enter: ["Enter the rates", "Ввести курсы"],
  upload: ["Upload a table", "Загрузить таблицу"],
  ofCurrency: ["Rates of {{currency}}", "Курсы {{currency}}"],
  units: ["For how many {{currency}}", "Номинал, {{currency}}"],
  typedHint: ["Each rate is in {{quote}}.", "Все курсы — {{quote}}."],
  carriedHint: [
    "Left empty, the opening rate is the previous version's closing one.",
    "Если не указать курс на начало, Svod возьмёт курс на конец прошлого периода."
  ],
  tableHint: [
    "A table with a date and a rate in each row, from {{from}} to {{to}}, such as the Bank of Russia's «Динамика официального курса». Days off may be missing. The average is over calendar days.",
    "Таблица с датой и курсом в каждой строке, с {{from}} по {{to}}, например «Динамика официального курса» с сайта Банка России. Выходные можно пропускать. Средний курс считается по календарным дням."
  ],
  file: ["Table of rates", "Таблица курсов"],
  fileHint: ["xlsx, xls or csv, at most 5 MB", "xlsx, xls или csv, не больше 5 МБ"],
  nothingSaved: ["The rates were not changed", "Курсы не изменены"],
  removeTitle: ["Remove the rates?", "Удалить курсы?"],
  removeHint: [
    "Companies that keep their books in {{currency}} will be left out of the statements until rates are set again.",
    "Юрлица с учётом в {{currency}} выпадут из отчётности, пока курсы не будут заданы снова."
  ],
  original: [
    "{{amount}} {{currency}} at {{rate}} for {{units}}",
    "{{amount}} {{currency}} по курсу {{rate}} за {{units}}"
  ],
  printedIn: [
    "Rows marked {{currency}} are as printed. Rates, in {{quote}}: opening {{opening}}, average {{average}}, closing {{closing}}.",
    "Строки с пометкой {{currency}} показаны как в файле. Курсы, {{quote}}: на начало {{opening}}, средний {{average}}, на конец {{closing}}."
  ],
  statementsCurrency: ["Currency of the statements", "Валюта отчётности"],
  byCompanies: ["The companies' own, or RUB if they differ", "Валюта юрлиц, а если разные — RUB"],
  amountsIn: ["Amounts are in {{currency}}.", "Суммы — в {{currency}}."]
} satisfies Texts
