import type { Texts } from "../../language/text.ts"

export const intercompanyTexts = {
  trade: ["Trade debts", "Расчёты"],
  loans: ["Loans", "Займы"],
  excluded: ["Left out", "Не учитываются"],
  matrixHint: [
    "The closing debt that is eliminated. Choose an amount to see both sides and their rows.",
    "Исключённый долг на конец периода. Выберите сумму, чтобы увидеть обе стороны и их строки."
  ],
  corner: ["Creditor ↓ / Debtor →", "Кредитор ↓ / Должник →"],
  matched: ["Matches", "Сходится"],
  mismatched: ["Differs by {{amount}}", "Разница {{amount}}"],
  one_sided: ["One side only", "Одна сторона"],
  empty: ["No debts within the group were found", "Внутригрупповых долгов не найдено"],
  emptyHint: [
    "They are read from trial balances by counterparty. Upload and confirm those of the settlement and loan accounts.",
    "Они берутся из ОСВ по контрагентам. Загрузите и подтвердите ОСВ по счетам расчётов и займов."
  ],
  pairTitle: ["What {{debtor}} owes {{creditor}}", "Долг {{debtor}} перед {{creditor}}"],
  receivable: ["In the creditor's books", "У кредитора"],
  payable: ["In the debtor's books", "У должника"],
  eliminated: ["Eliminated", "Исключено"],
  difference: ["Difference", "Разница"],
  lacksDetail: [
    "{{entity}} has no trial balance by counterparty for these accounts. Upload and confirm one.",
    "У {{entity}} нет ОСВ по контрагентам для этих счетов. Загрузите и подтвердите её."
  ],
  suggestions: ["Counterparties that may be in the group", "Контрагенты, похожие на юрлица группы"],
  suggestionsHint: [
    "Nothing is matched by guesswork. Add a name to the entity's other names only if it is the same company.",
    "Svod не сопоставляет наугад. Добавляйте название юрлицу, только если это та же компания."
  ],
  suggestionsForOthers: [
    "Nothing is matched by guesswork. If it is the same company, an administrator can add it to the entity's other names.",
    "Svod не сопоставляет наугад. Если это та же компания, администратор может добавить это название юрлицу."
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
