import type { Blocker, Warning } from "../../../src/domain/consolidation/readiness/finding.ts"
import type { Text, Texts } from "../../language/text.ts"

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
  reasonHint: ["It is kept with the version and in the audit log.", "Оно сохранится в версии и в журнале аудита."],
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
  toComparison: ["See the comparison", "Открыть сверку"]
} satisfies Texts

export const findingTexts = {
  COMPANY_DOCUMENT_MISSING: [
    "No trial balance for all accounts is confirmed. Upload and confirm one.",
    "Нет подтверждённой ОСВ по всем счетам. Загрузите и подтвердите её."
  ],
  DEBIT_DIFFERS_FROM_CREDIT: [
    "{{stage}}: debit is {{debit}} and credit {{credit}}. Save the trial balance from 1C again, with all accounts.",
    "{{stage}}: дебет {{debit}}, кредит {{credit}}. Сохраните ОСВ из 1С заново, по всем счетам."
  ],
  OTHER_COMPANY_PRINTED: [
    "A document is headed {{company_name}}. Replace it, add that name to the entity's other names, or waive this.",
    "В документе указана организация {{company_name}}. Замените его, добавьте это название юрлицу или примите замечание."
  ],
  OTHER_DATES_PRINTED: [
    "A document is printed for {{dates}}, which is not the period in its header. Replace it or waive this.",
    "Документ сформирован за {{dates}}, а в шапке указан другой период. Замените его или примите замечание."
  ],
  SUMS_FAIL: [
    "A document's sums do not agree. Look at its issues, then replace it or waive this.",
    "В документе не сходятся суммы. Посмотрите замечания к нему, затем замените его или примите замечание."
  ],
  COMPANY_REPORT_FILTERED: [
    "The trial balance was run with a filter and may be incomplete. Save it without one, or waive this.",
    "ОСВ сформирована с отбором и может быть неполной. Сохраните её без отбора или примите замечание."
  ],
  REPLACEMENT_WAITING: [
    "A document from {{file_name}} waits to replace the confirmed one, and is not in the figures. Confirm it, delete it, or waive this.",
    "Документ из файла {{file_name}} ждёт подтверждения взамен учтённого и в цифры не вошёл. Подтвердите или удалите его либо примите замечание."
  ],
  ACCOUNT_DIFFERS_FROM_COMPANY: [
    "The trial balance of account {{account_code}} differs from that account's row in the one for all accounts. Save both from 1C at the same time.",
    "ОСВ по счёту {{account_code}} расходится со строкой этого счёта в общей ОСВ. Сохраните обе из 1С одновременно."
  ],
  OPENING_DIFFERS_FROM_PREVIOUS: [
    "Opening balances differ from the previous period's closing ones on {{accounts}}. Check whether that period was changed since.",
    "Начальное сальдо расходится с конечным за прошлый период по счетам: {{accounts}}. Проверьте, не менялся ли тот период."
  ],
  INTERCOMPANY_MISMATCH: [
    "The creditor shows {{receivable}} and the debtor {{payable}}. The difference of {{difference}} stays in the result.",
    "У кредитора числится {{receivable}}, у должника — {{payable}}. Разница {{difference}} остаётся в своде."
  ],
  INTERCOMPANY_ONE_SIDED: [
    "Only one side has detail, so the debt is not eliminated. Upload the trial balance by counterparty of {{entity}}.",
    "Расшифровка есть только у одной стороны, поэтому долг не исключён. Загрузите ОСВ по контрагентам для {{entity}}."
  ],
  ACCOUNT_REPORT_FILTERED: [
    "The trial balance of account {{account_code}} was run with a filter, so counterparties may be missing.",
    "ОСВ по счёту {{account_code}} сформирована с отбором: в ней могут быть не все контрагенты."
  ],
  OTHER_PERIOD_BOUND: [
    "A document for {{dates}} is included, which is not this version's period.",
    "В версию включён документ за {{dates}}, а это не её период."
  ],
  ACCOUNT_DOCUMENT_MISSING: [
    "Account {{account_code}} has a balance and no confirmed trial balance by counterparty, so debts within the group may stay in the result.",
    "По счёту {{account_code}} есть сальдо, но нет подтверждённой ОСВ по контрагентам: внутригрупповые долги могут остаться в своде."
  ],
  WB_DIFFERS_FROM_BOOKS: [
    "{{rule}}: Wildberries gives {{wb}} and the books {{books}}.",
    "{{rule}}: по данным Wildberries {{wb}}, в учёте {{books}}."
  ]
} satisfies Record<(Blocker | Warning)["code"], Text>

/** In place of the sentences that ask for an upload, where the document is there and was left out. */
export const leftOutTexts = {
  COMPANY_DOCUMENT_MISSING: [
    "The trial balance for all accounts was left out of this version. Put it back.",
    "ОСВ по всем счетам исключена из этой версии. Верните её."
  ],
  ACCOUNT_DOCUMENT_MISSING: [
    "Account {{account_code}} has a balance, and its trial balance by counterparty was left out, so debts within the group may stay in the result. Put it back.",
    "По счёту {{account_code}} есть сальдо, а ОСВ по контрагентам исключена из версии: внутригрупповые долги могут остаться в своде. Верните её."
  ],
  INTERCOMPANY_ONE_SIDED: [
    "The trial balance by counterparty of {{entity}} was left out, so the debt is not eliminated. Put it back.",
    "ОСВ по контрагентам для {{entity}} исключена из версии, поэтому долг остался в своде. Верните её."
  ]
} satisfies Texts
