import type { Texts } from "../../../src/domain/language/text.ts"

export const taxTexts = {
  title: ["Tax rates of {{name}}", "Налоговые ставки: {{name}}"],
  hint: [
    "They give an estimate, not a tax return: it knows nothing of input VAT on goods, insurance contributions or business outside Wildberries.",
    "По ним считается оценка, а не декларация: в ней нет входящего НДС по товарам, страховых взносов и деятельности вне Wildberries."
  ],
  add: ["Add rates", "Добавить ставки"],
  edit: ["Edit the rates", "Изменить ставки"],
  vat: ["VAT", "НДС"],
  vatRate: ["VAT, %", "НДС, %"],
  vatHint: ["0 if you pay no VAT.", "0, если вы не платите НДС."],
  base: ["Tax is paid on", "Налог платится с"],
  income: ["Income", "Доходов"],
  profit: ["Profit", "Прибыли"],
  tax: ["Tax", "Налог"],
  incomeTax: ["{{rate}} of income", "{{rate}} с доходов"],
  profitTax: ["{{rate}} of profit", "{{rate}} с прибыли"],
  taxRate: ["Tax, %", "Налог, %"],
  empty: ["No tax rates yet", "Ставки ещё не заданы"],
  emptyHint: ["Net profit is shown once they are set.", "Чистая прибыль появится, когда они будут заданы."],
  removeTitle: ["Delete the rates in force from {{day}}?", "Удалить ставки, действующие с {{day}}?"],
  removeWarning: [
    "Earlier rates, if there are any, then hold for these days too.",
    "На эти дни распространятся предыдущие ставки, если они есть."
  ]
} satisfies Texts
