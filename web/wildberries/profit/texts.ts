import type { Texts } from "../../language/text.ts"

export const profitTexts = {
  empty: ["No reports cover these dates", "За эти даты нет отчётов"],
  gaps: [
    {
      one: "The figures are incomplete: {{count}} week is missing or in doubt",
      other: "The figures are incomplete: {{count}} weeks are missing or in doubt"
    },
    {
      one: "Данные неполные: {{count}} неделя не загружена или под вопросом",
      few: "Данные неполные: {{count}} недели не загружены или под вопросом",
      many: "Данные неполные: {{count}} недель не загружено или под вопросом"
    }
  ],
  importGaps: ["Import these weeks", "Импортировать эти недели"],
  withoutCost: [
    { one: "{{count}} article has no unit cost", other: "{{count}} articles have no unit cost" },
    {
      one: "У {{count}} артикула нет себестоимости",
      few: "У {{count}} артикулов нет себестоимости",
      many: "У {{count}} артикулов нет себестоимости"
    }
  ],
  withoutCostHint: [
    "Until every article has one, the profit is unknown, and “profit with known costs” is too high.",
    "Без неё прибыль неизвестна, а «прибыль по известной себестоимости» завышена."
  ],
  enterCosts: ["Enter costs", "Ввести себестоимость"],
  showArticles: ["Show the articles", "Показать артикулы"],
  withoutAdvertising: [
    "Advertising has not been imported for these dates. Any that was prepaid, rather than deducted in the reports, is missing from the profit. Importing it takes a token with the Promotion category.",
    "За эти даты реклама не импортирована. Если она оплачена со счёта, а не удержана в отчётах, в прибыли она не учтена. Для импорта нужен токен с категорией «Продвижение»."
  ],
  importAdvertising: ["Import advertising", "Импортировать рекламу"],
  unconfirmed: [
    "These weeks are known only from files. Check that each has both its main and its buy-out report:",
    "Эти недели известны только по файлам. Проверьте, что за каждую загружены и основной отчёт, и отчёт по выкупам:"
  ],
  unreported: [
    "Days from {{day}} have no report yet, and are not in these figures.",
    "За дни с {{day}} отчёта ещё нет, в эти показатели они не входят."
  ],
  toWeek: ["See preliminary figures", "Предварительные данные"],
  incomplete: ["Incomplete", "Неполные данные"],
  units: ["Sold {{sold}}, returned {{returned}}", "Продано {{sold}}, возвращено {{returned}}"],
  payoutNote: ["After all of Wildberries' charges", "После всех списаний Wildberries"],
  profitNote: ["Before VAT and tax", "До НДС и налога"],
  marginNote: ["Margin {{margin}}, before VAT and tax", "Маржа {{margin}}, до НДС и налога"],
  overstated: ["Too high until costs are entered", "Завышена: не хватает себестоимости"],
  estimate: ["An estimate, after VAT and tax", "Оценка после НДС и налога"],
  needsCosts: ["Needs every unit cost", "Нужна вся себестоимость"],
  needsRates: ["Needs tax rates", "Нужны налоговые ставки"],
  steps: ["From sales to profit", "От продаж к прибыли"],
  loanRefund: ["Loan repaid, not an expense", "Погашение займа — не расход"],
  figure: ["Figure", "Показатель"],
  amount: ["Amount", "Сумма"],
  share: ["Of sales", "Доля"],
  overTime: ["Over time", "Динамика"],
  grouping: ["Step", "Шаг"],
  day: ["By day", "По дням"],
  week: ["By week", "По неделям"],
  month: ["By month", "По месяцам"],
  shadedHint: ["Shaded periods lack reports.", "В закрашенных периодах не хватает отчётов."],
  byPeriod: ["By period", "По периодам"]
} satisfies Texts
