import type { Text, Texts } from "../../src/domain/language/text.ts"
import type { IssueCode } from "../../src/domain/ledger/issue.ts"

export const documentTexts = {
  header: ["Header", "Шапка"],
  editHeader: ["Edit the header", "Исправить шапку"],
  asRead: ["as read: {{value}}", "при распознавании: {{value}}"],
  readFromFile: ["Read from the file", "Распознано из файла"],
  notGiven: ["not given", "не указано"],
  allAccounts: ["All accounts", "Все счета"],
  printedCompany: ["Printed company", "Организация в файле"],
  printedDates: ["Printed dates", "Даты в файле"],
  otherCompany: ["Not this entity's name", "Не совпадает с юрлицом"],
  otherPeriod: ["Not the consolidation's period", "Не период консолидации"],
  companySettled: ["Settled: now a name of this entity", "Исправлено: это название юрлица"],
  periodSettled: ["Settled: period set in the header", "Исправлено: период задан в шапке"],
  editUndoes: [
    "This document is confirmed. Changing its header undoes the confirmation and takes it out of its working versions, until you confirm it again.",
    "Документ подтверждён. Изменение шапки снимет подтверждение и исключит его из рабочих версий, пока вы не подтвердите его снова."
  ],
  confirm: ["Confirm", "Подтвердить"],
  notConfirmed: ["The document was not confirmed", "Документ не подтверждён"],
  replaceTitle: ["Replace the confirmed document?", "Заменить подтверждённый документ?"],
  replaceHint: [
    "The earlier one leaves the working versions and stays as history. Verified versions keep it.",
    "Прежний документ выйдет из рабочих версий и останется в истории. В утверждённых версиях он сохранится."
  ],
  losers: ["These will lose a document:", "Документ выйдет отсюда:"],
  losingVersion: ["version {{number}}", "версия {{number}}"],
  getsNew: ["{{file}} gives way to this document.", "Вместо {{file}} будет учтён этот документ."],
  getsNothing: [
    "{{file}} goes and nothing takes its place, as this document was uploaded to another consolidation.",
    "{{file}} выйдет без замены: этот документ загружен в другую консолидацию."
  ],
  replace: ["Replace", "Заменить"],
  openOther: ["Open the other document", "Открыть другой документ"],
  deleteTitle: ["Delete this document?", "Удалить документ?"],
  deleteHint: [
    "It leaves the working versions, and only administrators will see it. To use it again, upload its file anew.",
    "Он выйдет из рабочих версий, и видеть его смогут только администраторы. Чтобы вернуть его, файл придётся загрузить заново."
  ],
  fileGoesToo: [
    "It is the last document of {{name}}, so that file is deleted too.",
    "Это последний документ файла {{name}}, поэтому файл тоже будет удалён."
  ],
  fileStays: [
    "{{name}} has other documents, so it stays and can still be downloaded whole. If it is the wrong file, delete the file instead.",
    "В файле {{name}} есть другие документы, поэтому он останется и его можно будет скачать целиком. Если файл загружен по ошибке, удалите сам файл."
  ],
  deleted: [
    "This document is deleted. Only administrators can see it.",
    "Документ удалён. Его видят только администраторы."
  ],
  replaced: ["This document was replaced, and is kept as history.", "Документ заменён и хранится как история."],
  openSuccessor: ["Open the one that replaced it", "Открыть документ, который его заменил"],
  placeTaken: [
    "A document for this entity, period and account is already confirmed. Check the header: this one can be confirmed only in its place.",
    "По этому юрлицу, периоду и счёту уже подтверждён другой документ. Проверьте шапку: этот можно подтвердить только взамен него."
  ],
  openHolder: ["Open the confirmed one", "Открыть подтверждённый"],
  frozen: [
    "A verified version holds this document, so it cannot be edited or deleted. To correct it, start a new version, upload the file again and confirm that one in its place.",
    "Документ входит в утверждённую версию, поэтому его нельзя изменить или удалить. Чтобы исправить его, создайте новую версию, загрузите файл заново и подтвердите с заменой."
  ],
  inNoVersion: [
    "Confirmed, but in no version: it was left out, or no working version has this entity and period.",
    "Подтверждён, но не входит ни в одну версию: он исключён или нет рабочей версии с этим юрлицом и периодом."
  ],
  issues: ["Issues found on reading", "Замечания при распознавании"],
  noIssues: ["None: the sums agree.", "Замечаний нет: суммы сходятся."],
  row: ["Row {{row}}", "Строка {{row}}"],
  sourceRow: ["Sheet {{sheet}}, row {{row}}", "Лист {{sheet}}, строка {{row}}"],
  lines: ["Lines", "Строки"],
  lineCount: [
    { one: "{{number}} line.", other: "{{number}} lines." },
    { one: "{{number}} строка.", few: "{{number}} строки.", many: "{{number}} строк." }
  ],
  rowNumbers: ["The grey numbers are rows of the file.", "Серые числа — номера строк в файле."],
  totalsComputed: [
    "The file prints no total, so the lines were added up.",
    "В файле нет итога, поэтому он рассчитан по строкам."
  ],
  offBalance: ["off balance", "за балансом"],
  history: ["History", "История"],
  when: ["When", "Когда"],
  who: ["Who", "Кто"],
  what: ["What", "Что"]
} satisfies Texts

export const settledIssueTexts = {
  PERIOD_MISSING: ["Settled: the period is set in the header.", "Исправлено: период задан в шапке."],
  PERIOD_NOT_A_QUARTER: [
    "Settled: the period is set in the header. The amounts are still those of the printed dates.",
    "Исправлено: период задан в шапке. Суммы по-прежнему относятся к датам в файле."
  ],
  ACCOUNT_MISSING: ["Settled: the account is set in the header.", "Исправлено: счёт задан в шапке."],
  DUPLICATE_ACCOUNT: ["Settled: the account is set in the header.", "Исправлено: счёт задан в шапке."]
} satisfies Partial<Record<IssueCode, Text>>

export const issueTexts = {
  ROW_DOES_NOT_ADD_UP: [
    "The opening balance and the turnover do not give the closing balance.",
    "Сальдо на начало и обороты не дают сальдо на конец."
  ],
  CHILDREN_DIFFER_FROM_PARENT: [
    "The lines under this one do not add up to it.",
    "Вложенные строки в сумме не дают эту строку."
  ],
  LINES_DIFFER_FROM_TOTAL: ["The lines do not add up to the printed total.", "Сумма строк не равна итогу в файле."],
  DEBIT_DIFFERS_FROM_CREDIT: ["Debit differs from credit.", "Дебет не равен кредиту."],
  PERIOD_MISSING: [
    "The file prints no period. Set it in the header.",
    "В файле не указан период. Задайте его в шапке."
  ],
  PERIOD_NOT_A_QUARTER: [
    "The printed dates are not whole months of one year. Run the report again, or set the period in the header.",
    "Даты в файле — не целые месяцы одного года. Сформируйте отчёт заново или задайте период в шапке."
  ],
  REPORT_FILTERED: [
    "The report was run with a filter, so it may be incomplete.",
    "Отчёт сформирован с отбором и может быть неполным."
  ],
  TOTAL_MISSING: [
    "The report has no total, so the file may be cut off.",
    "В отчёте нет итога: возможно, файл обрезан."
  ],
  AMOUNTS_ROUNDED: [
    "The report is in thousands or millions, and adds up only within its rounding. Run it in roubles for exact figures.",
    "Отчёт в тысячах или миллионах и сходится только с точностью до округления. Для точных сумм сформируйте его в рублях."
  ],
  ACCOUNT_MISSING: [
    "The file does not say which account it details. Set it in the header.",
    "В файле не указано, по какому он счёту. Задайте счёт в шапке."
  ],
  ACCOUNT_CODE_IS_A_NUMBER: [
    "Account codes were saved as numbers and may have lost zeros. Check them, or save the report from 1C again.",
    "Номера счетов сохранены как числа и могли потерять нули. Проверьте их или сохраните отчёт из 1С заново."
  ],
  DUPLICATE_ACCOUNT: [
    "An earlier report in this file has the same account and period. Set the right account in the header.",
    "Выше в этом файле есть отчёт по тому же счёту и периоду. Задайте верный счёт в шапке."
  ],
  TREE_GUESSED: [
    "The file has no levels, and its sums do not settle which row belongs under which. Amounts may stand under the wrong counterparty: check the lines, or save the report from 1C as xlsx.",
    "В файле нет уровней группировки, а по суммам нельзя точно определить, какая строка в какую входит. Суммы могли попасть не к тому контрагенту: проверьте строки или сохраните отчёт из 1С в формате xlsx."
  ]
} satisfies Record<IssueCode, Text>
