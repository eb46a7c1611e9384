import type { Texts } from "../../language/text.ts"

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
  profitNote: ["Before VAT and tax", "До НДС и налога"],
  marginNote: ["Margin {{margin}}, before VAT and tax", "Маржа {{margin}}, до НДС и налога"],
  overstated: ["Too high until costs are entered", "Завышена: не хватает себестоимости"],
  estimate: ["An estimate, after VAT and tax", "Оценка после НДС и налога"],
  needsCosts: ["Needs every unit cost", "Нужна вся себестоимость"],
  needsWeeks: ["Needs the missing weeks", "Нужны недостающие недели"],
  needsRates: ["Needs tax rates", "Нужны налоговые ставки"],
  steps: ["From sales to profit", "От продаж к прибыли"],
  loanRefund: ["Loan repaid, not an expense", "Погашение займа — не расход"],
  advanceRefund: ["Advances, not an expense", "Авансы — не расход"],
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
