import type { Texts } from "../../language/text.ts"

export const trialBalanceTexts = {
  title: ["Consolidated trial balance", "Сводная ОСВ"],
  show: ["Figures to show", "Какие данные показать"],
  consolidated: ["Consolidated", "Свод по группе"],
  sum: ["Sum of the entities", "Сумма по юрлицам"],
  eliminations: ["Eliminations", "Исключено внутри группы"],
  adjustments: ["Adjustments", "Корректировки"],
  remainder: ["of which, so that the row adds up", "в том числе чтобы строка сошлась"],
  printed: ["as printed by 1C", "итог в файле 1С"],
  noSubaccount: ["No subaccount", "Без субсчёта"],
  hint: [
    "In {{currency}}. Choose any figure to see where it comes from.",
    "Валюта: {{currency}}. Выберите любую сумму, чтобы увидеть, откуда она."
  ],
  empty: ["No figures yet", "Данных пока нет"],
  emptyHint: [
    "Upload and confirm a trial balance for all accounts of at least one legal entity.",
    "Загрузите и подтвердите ОСВ по всем счетам хотя бы одного юрлица."
  ],
  incomplete: [
    "These figures are incomplete. No trial balance is confirmed for {{names}}.",
    "Данные неполные. Нет подтверждённой ОСВ: {{names}}."
  ],
  offBalance: ["Off-balance accounts", "Забалансовые счета"],
  totals: ["Totals", "Итоги"],
  totalsHint: [
    "Svod adds up subaccounts without netting them, so its balances can exceed those that 1C prints.",
    "Svod складывает субсчета развёрнуто, поэтому его сальдо может быть больше, чем в итоге 1С."
  ],
  part: ["Part", "Слагаемое"],
  accountTitle: ["Account {{name}}", "Счёт {{name}}"],
  pair: ["{{entity}} · {{account}} · with {{counterparty}}", "{{entity}} · {{account}} · с {{counterparty}}"],
  byCounterparty: ["By counterparty", "Расшифровка по контрагентам"]
} satisfies Texts
