import { trialBalanceTerms } from "../../../src/domain/consolidation/texts.ts"
import type { Texts } from "../../../src/domain/language/text.ts"

export const trialBalanceTexts = {
  ...trialBalanceTerms,
  title: ["Consolidated trial balance", "Сводная ОСВ"],
  show: ["Figures to show", "Какие данные показать"],
  printed: ["as printed by 1C", "итог в файле 1С"],
  books: ["Chart of accounts and currency", "План счетов и валюта"],
  partsHint: [
    "Each chart and currency has its own trial balance. Debts with companies of another one stay here, and leave in the statements. Adjustments are here only where the currency is that of the statements.",
    "Для каждого плана счетов и валюты своя ОСВ. Долги с юрлицами из другой ОСВ здесь остаются и исключаются в отчётности. Корректировки видны только в ОСВ в валюте отчётности."
  ],
  workingPaper: [
    "A working paper: revenue and investments within the group are still in it, and leave only in the statements.",
    "Это рабочая таблица: внутригрупповые выручка и вложения здесь остаются и исключаются только в отчётности."
  ],
  replaced: ["As printed for all accounts", "Как напечатано в ОСВ по всем счетам"],
  replacedHint: [
    "The rows above restate these: subaccounts and both sides come from the detail, and a negative balance counts on the other side.",
    "Строки выше заменяют эти: субсчета и развёрнутое сальдо взяты из расшифровки, а отрицательное сальдо перенесено на другую сторону."
  ],
  moreRows: ["and {{left}} more on the Intercompany tab", "и ещё {{left}} на вкладке «Внутри группы»"],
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
  totals: ["Totals", "Итоги"],
  totalsHint: [
    "Svod nets neither subaccounts nor counterparties, so its balances can exceed those that 1C prints.",
    "Svod складывает субсчета и контрагентов развёрнуто, поэтому его сальдо может быть больше, чем в итоге 1С."
  ],
  part: ["Part", "Слагаемое"],
  accountTitle: ["Account {{name}}", "Счёт {{name}}"],
  pair: ["{{entity}} · {{account}} · with {{counterparty}}", "{{entity}} · {{account}} · с {{counterparty}}"],
  byCounterparty: ["By counterparty", "Расшифровка по контрагентам"]
} satisfies Texts
