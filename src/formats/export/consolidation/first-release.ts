// A version that release 0.1 verified exports word for word what it did then, since that workbook may have been
// handed on. Nothing here is used for any other version, and none of it may change.
import type { SourceDocument } from "../../../domain/consolidation/books.ts"
import type { Finding } from "../../../domain/consolidation/readiness/finding.ts"
import type { ComparisonRow } from "../../../domain/consolidation/wb-comparison/comparison.ts"
import { ruleInWords } from "../../../domain/consolidation/wb-comparison/in-words.ts"
import { hasText, type Texts } from "../../../domain/language/text.ts"
import type { Wording } from "../../../domain/language/wording.ts"
import { workingTexts } from "./texts.ts"

export const firstReleaseTexts = {
  ...workingTexts,
  VERIFIED: ["Verified", "Проверена"],
  matched: ["Matched", "Совпадает"],
  one_sided: ["Detail on one side only", "Данные одной стороны"],
  receivable: ["Receivable", "У кредитора"],
  payable: ["Payable", "У должника"],
  eliminated: ["Eliminated", "Исключено"],
  description: ["Description", "Содержание"],
  appliesTo: ["Applies to", "Относится к"],
  books: ["Books", "Учёт"],
  no_data: ["No data", "Нет данных"]
} satisfies Texts

const labels = {
  COMPANY_DOCUMENT_MISSING: ["No trial balance for all accounts", "Нет общей ОСВ"],
  DEBIT_DIFFERS_FROM_CREDIT: ["Debit differs from credit", "Дебет не равен кредиту"],
  OTHER_COMPANY_PRINTED: ["The file prints another company", "В файле указана другая организация"],
  OTHER_DATES_PRINTED: ["The file prints other dates", "В файле указаны другие даты"],
  SUMS_FAIL: ["The file fails its sums", "В файле не сходятся суммы"],
  COMPANY_REPORT_FILTERED: ["The trial balance is filtered", "Общая ОСВ сохранена с отбором"],
  REPLACEMENT_WAITING: [
    "Another document waits to replace a confirmed one",
    "Другой документ ждёт подтверждения взамен учтённого"
  ],
  ACCOUNT_DIFFERS_FROM_COMPANY: ["An account's report differs from the whole", "ОСВ по счёту расходится с общей"],
  OPENING_DIFFERS_FROM_PREVIOUS: [
    "Opening balances differ from the period before",
    "Начальное сальдо расходится с прошлым периодом"
  ],
  INTERCOMPANY_MISMATCH: ["A debt within the group does not match", "Задолженность внутри группы не совпадает"],
  INTERCOMPANY_ONE_SIDED: [
    "A debt within the group has detail on one side only",
    "Задолженность внутри группы раскрыта одной стороной"
  ],
  ACCOUNT_REPORT_FILTERED: ["An account's report is filtered", "ОСВ по счёту сохранена с отбором"],
  OTHER_PERIOD_BOUND: ["A document is of another period", "Документ относится к другому периоду"],
  ACCOUNT_DOCUMENT_MISSING: [
    "A settlement account has no report by counterparty",
    "По счёту расчётов нет ОСВ по контрагентам"
  ],
  WB_DIFFERS_FROM_BOOKS: ["Wildberries differs from the books", "Wildberries расходится с учётом"],

  REPORT_NOT_POSTED: ["Report not posted", "Не проведён отчёт"],
  REPORT_POSTED_TWICE: ["Report posted twice", "Дважды проведён отчёт"],
  WEEK_NOT_POSTED: ["Week not posted", "Не проведена неделя"],
  WEEK_POSTED_TWICE: ["Week posted twice", "Дважды проведена неделя"],
  PERIOD_EDGES: ["Weeks at the period's edges", "Недели на границах периода"],
  BUYOUTS_POSTED: ["Buy-outs posted to this account", "На этот счёт проведены выкупы"],
  COMPANY_DOCUMENT_NEEDED: ["Upload the trial balance for all accounts", "Загрузите общую ОСВ"],
  SUBACCOUNTS_NEEDED: ["Upload a trial balance that shows the subaccount", "Загрузите ОСВ, в которой есть субсчёт"],
  ACCOUNT_DOCUMENT_NEEDED: ["Upload the trial balance of the account", "Загрузите ОСВ по счёту"],
  WB_WEEKS_NEEDED: ["Import the reports for the weeks from", "Загрузите отчёты за недели с"],
  WB_WEEKS_EMPTY: ["Wildberries gave no report for the weeks from", "Wildberries не выдал отчёты за недели с"],
  WB_WEEKS_UNFINISHED: ["No reports yet for the weeks from", "Ещё нет отчётов за недели с"],
  WB_CURRENCY_DIFFERS: ["The reports are in another currency", "Отчёты в другой валюте"]
} satisfies Texts

export const labelOf = ({ translate }: Wording, code: string): string =>
  hasText(labels, code) ? translate(labels)(code) : code

export const briefExplanation = (wording: Wording, { likely_causes, missing }: ComparisonRow): string =>
  [
    ...likely_causes.map(({ code, reports }) => ({
      code,
      objects: reports.map(({ date_from, date_to }) => wording.formats.days(date_from, date_to))
    })),
    ...missing.map(({ code, account_codes, weeks }) => ({
      code,
      objects: [...account_codes, ...weeks.map(wording.formats.day)]
    }))
  ]
    .map(({ code, objects }) => `${labelOf(wording, code)} ${[...new Set(objects)].join(", ")}`.trim())
    .join("; ")

export const subjectOf = (wording: Wording, finding: Finding, documents: ReadonlyArray<SourceDocument>): string => {
  const t = wording.translate(firstReleaseTexts)
  if ("account_code" in finding) return `${t("account")} ${finding.account_code}`
  if ("file_name" in finding) return finding.file_name
  if ("accounts" in finding) return finding.accounts.map(({ account_code }) => account_code).join(", ")
  if ("section" in finding && finding.section !== undefined) return t(finding.section)
  if ("rule_name" in finding) return ruleInWords(wording, finding.rule_name)
  const files = documents.filter(({ id }) => finding.document_ids.includes(id))
  return files.map(({ file_name }) => file_name).join(", ")
}
