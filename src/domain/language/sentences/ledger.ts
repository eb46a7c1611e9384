import type { Texts } from "../text.ts"

export const ledgerSentences = {
  FILE_NOT_RETRYABLE: [
    "This file is no longer in error, so there is nothing to retry. Check its present status.",
    "Файл уже не в состоянии ошибки, повторять нечего. Проверьте его текущий статус."
  ],
  MAX_ATTEMPTS_REACHED: [
    "This file has used all its attempts. Upload it again.",
    "Все попытки для этого файла исчерпаны. Загрузите его заново."
  ],
  VERSION_NOT_EDITABLE: [
    "This needs a version that is still being worked on. Create a new version with this legal entity and make the correction there.",
    "Для этого нужна рабочая версия. Создайте новую версию с этим юрлицом и внесите исправление в ней."
  ],
  VERSION_LOCKED: [
    "Someone else is editing this version. Wait until they finish, or ask them or an administrator to release it.",
    "Эту версию редактирует другой пользователь. Дождитесь окончания или попросите его либо администратора снять блокировку."
  ],
  VERSION_NOT_READY: [
    "This version still has blockers. Resolve or waive them, then verify it.",
    "В версии остались блокирующие замечания. Устраните или примите их, затем утвердите версию."
  ],
  MIXED_PERIMETER: [
    "These legal entities differ in chart of accounts or currency. Choose one of their trial balances.",
    "У этих юрлиц разные планы счетов или валюты. Выберите одну из их сводных ОСВ."
  ],
  INVALID_RATE_TABLE: [
    "The table of rates cannot be used. Correct it, or enter the three rates.",
    "Таблицу курсов не удалось использовать. Исправьте её или введите три курса вручную."
  ],
  DOCUMENT_NOT_EDITABLE: [
    "This document was deleted or replaced. Open the one that took its place, or upload the file again.",
    "Документ удалён или заменён. Откройте заменивший его документ или загрузите файл снова."
  ],
  INVALID_PERIOD_YEAR: [
    "That year is out of range. Enter one from 2000 to 2100.",
    "Такой год не подходит. Укажите год от 2000 до 2100."
  ],
  INVALID_PERIOD_QUARTER: [
    "There is no such quarter. Choose one of the four.",
    "Такого квартала нет. Выберите один из четырёх."
  ],
  INCOMPLETE_PERIOD: [
    "The period is incomplete. Fill in both the year and the quarter or months, or clear both.",
    "Период заполнен не полностью. Укажите и год, и квартал или месяцы либо очистите оба поля."
  ],
  INVALID_PERIOD_DATES: [
    "A period is whole months of one year. Choose its first and last month.",
    "Период — это целые месяцы одного года. Выберите первый и последний месяц."
  ],
  INVALID_ACCOUNT_CODE: [
    "That is not an account code. Enter one such as 60 or 62.01.",
    "Это не похоже на номер счёта. Введите, например, 60 или 62.01."
  ],
  DUPLICATE_ACCOUNT: [
    "Another document of this file has the same account and period. Correct or delete that one first.",
    "В этом файле уже есть документ с тем же счётом и периодом. Сначала исправьте или удалите его."
  ],
  HEADER_INCOMPLETE: [
    "The header lacks the period or the account. Fill it in, then confirm.",
    "В шапке не хватает периода или счёта. Заполните её и подтвердите документ."
  ],
  PERIOD_MISMATCH: [
    "The document's period is not the consolidation's. Correct the header, or upload the file to the right consolidation.",
    "Период документа не совпадает с периодом консолидации. Исправьте шапку или загрузите файл в нужную консолидацию."
  ],
  PLACE_TAKEN: [
    "Another document is already confirmed for this entity, period and account. Replace it, or leave this one unconfirmed.",
    "Для этого юрлица, периода и счёта уже подтверждён другой документ. Замените его или оставьте этот неподтверждённым."
  ],
  UNBALANCED_ADJUSTMENT: [
    "The adjustment's debit differs from its credit. Correct the lines so that they are equal.",
    "Дебет корректировки не равен кредиту. Исправьте строки, чтобы суммы совпали."
  ],
  EMPTY_ADJUSTMENT: [
    "The adjustment has no amounts. Enter a debit and a credit.",
    "В корректировке нет сумм. Укажите дебет и кредит."
  ],
  ACCOUNT_NOT_POSTABLE: [
    "One of the accounts has subaccounts, is off the balance sheet, or has no line in the statements. Choose a subaccount from the trial balance, or a line.",
    "У одного из счетов есть субсчета, либо он забалансовый или не отнесён к строке отчёта. Выберите субсчёт из ведомости или строку отчёта."
  ],
  NOT_IN_THIS_VERSION: [
    "This version was verified before Svod made statements. Create a new version to get them.",
    "Эта версия утверждена до появления отчётности группы. Чтобы получить отчётность, создайте новую версию."
  ],
  ENTRY_INCOMPLETE: [
    "The books do not give the VAT rate or the share that this entry needs. Enter it, or reject the entry.",
    "Для проводки нужна ставка НДС или доля, которых нет в учёте. Укажите её или отклоните проводку."
  ],
  SHARES_EXCEED_WHOLE: [
    "The group's companies would own more than 100% of this company together. Lower one of the shares.",
    "Доли компаний группы в этой компании в сумме превысят 100%. Уменьшите одну из долей."
  ],
  OWNERSHIP_CIRCLE: [
    "These companies own each other in a circle. Reject one of the investments, and enter an adjustment for it.",
    "Эти компании владеют друг другом по кругу. Отклоните одно из вложений и внесите по нему корректировку."
  ],
  CONSOLIDATION_IN_USE: [
    "This consolidation already has versions or files that depend on it. Delete them first, or create another consolidation.",
    "У консолидации уже есть версии или файлы, которые от неё зависят. Сначала удалите их или создайте другую консолидацию."
  ],
  DOCUMENT_DOES_NOT_FIT: [
    "Only a confirmed document of this version's entities and period can be added. Check its header and confirm it first.",
    "В версию можно включить только подтверждённый документ её юрлиц и периода. Проверьте шапку и сначала подтвердите его."
  ],
  NOTHING_TO_WAIVE: [
    "This blocker is gone or already waived. Look at the version's readiness again.",
    "Этого замечания уже нет или оно принято. Проверьте готовность версии ещё раз."
  ]
} as const satisfies Texts
