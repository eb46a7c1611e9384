import type { Texts } from "../../../src/domain/language/text.ts"

export const readinessTexts = {
  ready: [
    "Nothing blocks this version. Look through the figures, then verify it.",
    "Блокирующих замечаний нет. Просмотрите данные и утвердите версию."
  ],
  board: ["Documents by legal entity", "Документы по юрлицам"],
  allAccounts: ["All accounts", "Все счета"],
  accountCode: ["Account {{code}}", "Счёт {{code}}"],
  unreadFiles: ["Unread files", "Нераспознанные файлы"],
  blockers: ["Blockers", "Блокирующие замечания"],
  blockersHint: [
    "The version cannot be verified while any of these stands.",
    "Пока они есть, версию нельзя утвердить."
  ],
  warnings: ["Warnings", "Предупреждения"],
  pastWarningsHint: ["These may affect the figures.", "Они могут влиять на цифры."],
  warningsHint: [
    "These do not stop verification, but may affect the figures.",
    "Утверждению они не мешают, но могут влиять на цифры."
  ],
  waived: ["Waived", "Принятые замечания"],
  waive: ["Waive", "Принять"],
  waiveTitle: ["Waive this blocker", "Принять замечание"],
  reason: ["Reason", "Обоснование"],
  reasonHint: ["It is kept with the version and in the audit log.", "Оно сохранится в версии и в журнале изменений."],
  withdraw: ["Withdraw", "Отозвать"],
  toFiles: ["Go to the files", "Перейти к файлам"],
  toDocuments: ["Go to the documents", "Перейти к документам"],
  dropping: [
    "Verifying this version takes out of the group's figures: {{names}}.",
    "После утверждения этой версии из отчётности группы выйдут: {{names}}."
  ],
  dropped: [
    "This version took out of the group's figures: {{names}}.",
    "С этой версией из отчётности группы вышли: {{names}}."
  ],
  toOtherDocument: ["Open the other document", "Открыть другой документ"],
  toEntries: ["Go to the group entries", "Перейти к проводкам группы"],
  toStatements: ["Go to the statements", "Перейти к отчётности"],
  toAdjustments: ["Go to the adjustments", "Перейти к корректировкам"],
  wholeGroup: ["The whole group", "Вся группа"],
  forEntity: [
    "The waiver holds for this entity in this version, until the finding names another account.",
    "Замечание принимается для этого юрлица в этой версии, пока в нём не появится новый счёт."
  ],
  forPair: [
    "The waiver holds for these two entities in this version.",
    "Замечание принимается для этой пары юрлиц в этой версии."
  ],
  showAll: ["Show all {{number}}", "Показать все: {{number}}"],
  toComparison: ["See the comparison", "Открыть сверку"]
} satisfies Texts
