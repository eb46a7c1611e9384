import { pairTerms } from "../../../src/domain/consolidation/texts.ts"
import type { Texts } from "../../../src/domain/language/text.ts"

export const intercompanyTexts = {
  ...pairTerms,
  trade: ["Trade debts", "Расчёты"],
  loans: ["Loans", "Займы"],
  excluded: ["Left out", "Не учитываются"],
  debts: ["Debts at the end of the period", "Долги на конец периода"],
  debtsHint: [
    "All settlement accounts of two companies are netted, and both sides are removed in full. Any difference goes to the row ВГО. Choose a pair's result to see its rows.",
    "Все счета расчётов двух юрлиц сворачиваются, обе стороны исключаются полностью. Расхождение попадает в строку ВГО. Выберите результат пары, чтобы увидеть её строки."
  ],
  bySectionHint: [
    "This version was verified when trade debts and loans were matched apart, and a difference stayed on its account.",
    "Эта версия утверждена, когда расчёты и займы сверялись отдельно, а расхождение оставалось на своём счёте."
  ],
  debt: ["Debt", "Долг"],
  openingDiffers: ["Opening differs by {{amount}}", "Расхождение на начало {{amount}}"],
  salesDiffer: ["Sales differ", "Обороты расходятся"],
  sales: ["Sales in the period, with VAT", "Продажи за период, с НДС"],
  sale: ["{{seller}} to {{buyer}}", "{{seller}} → {{buyer}}"],
  reversedDebt: [
    "A negative amount is a debt in the other direction.",
    "Сумма с минусом означает долг в обратную сторону."
  ],
  differsBy: ["Differs by {{amount}}", "Расхождение {{amount}}"],
  empty: ["No debts within the group were found", "Внутригрупповых долгов не найдено"],
  emptyHint: [
    "They are read from trial balances by counterparty. Upload and confirm those of the settlement and loan accounts.",
    "Они берутся из ОСВ по контрагентам. Загрузите и подтвердите ОСВ по счетам расчётов и займов."
  ],
  pairTitle: ["What {{debtor}} owes {{creditor}}", "Долг {{debtor}} перед {{creditor}}"],
  lacksDetail: [
    "{{entity}} has no trial balance by counterparty for these accounts. Upload and confirm one.",
    "У {{entity}} нет ОСВ по контрагентам для этих счетов. Загрузите и подтвердите её."
  ],
  suggestions: ["Counterparties that may be in the group", "Контрагенты, похожие на юрлица группы"],
  suggestionsHint: [
    "Nothing is matched by guesswork. Add a name to the entity's other names only if it is the same company.",
    "Svod не сопоставляет наугад. Добавляйте название, только если это то же юрлицо."
  ],
  suggestionsForOthers: [
    "Nothing is matched by guesswork. If it is the same company, an administrator can add it to the entity's other names.",
    "Svod не сопоставляет наугад. Если это то же юрлицо, администратор может добавить ему это название."
  ],
  printedName: ["Name in the file", "Название в файле"],
  mayBe: ["May be", "Возможно, это"],
  why: ["Why", "Почему"],
  other_legal_form: ["The same name with another legal form", "То же название, другая правовая форма"],
  fits_several: ["The name fits several entities", "Название подходит нескольким юрлицам"],
  similar_name: ["A similar name", "Похожее название"],
  addAlias: ["Add this name", "Добавить название"],
  accounts: ["Accounts that are matched", "Счета для сопоставления"],
  accountsHint: [
    "With their subaccounts. The lists serve every working version of this chart of accounts.",
    "Вместе с субсчетами. Списки действуют во всех рабочих версиях с этим планом счетов."
  ]
} satisfies Texts
