import type { Texts } from "../text.ts"

export const consolidationSentences = {
  VERSION_NOT_EDITABLE: [
    "This needs a version with this legal entity that is still being worked on. Create one, then try again.",
    "Для этого нужна рабочая версия, в которую входит это юрлицо. Создайте её и повторите."
  ],
  VERSION_IS_VERIFIED: [
    "Version {{number}} is verified and can no longer change. Create a new version.",
    "Версия {{number}} утверждена, менять её уже нельзя. Создайте новую версию."
  ],
  VERSION_IS_CANCELLED: [
    "Version {{number}} is cancelled and can no longer change. Create a new version.",
    "Версия {{number}} отменена, менять её уже нельзя. Создайте новую версию."
  ],
  VERSION_LOCKED: [
    "Someone else is editing this version. Wait until they finish, or ask them or an administrator to release it.",
    "Эту версию редактирует другой пользователь. Дождитесь окончания или попросите его либо администратора снять блокировку."
  ],
  VERSION_LOCKED_BY: [
    "{{name}} is editing this version until {{until, time}}. Wait, or ask them or an administrator to release the lock.",
    "Эту версию редактирует {{name}}, блокировка действует до {{until, time}}. Подождите или попросите коллегу либо администратора снять её."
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
  UNBALANCED_ADJUSTMENT: [
    "The adjustment's debit differs from its credit. Correct the lines so that they are equal.",
    "Дебет корректировки не равен кредиту. Исправьте строки, чтобы суммы совпали."
  ],
  DEBITS_DIFFER_FROM_CREDITS: [
    "The debits add up to {{debit, money}} and the credits to {{credit, money}}. Correct the lines so that the two are equal.",
    "По дебету выходит {{debit, money}}, а по кредиту {{credit, money}}. Исправьте строки, чтобы суммы совпали."
  ],
  EMPTY_ADJUSTMENT: [
    "The adjustment has no amounts. Enter a debit and a credit.",
    "В корректировке нет сумм. Укажите дебет и кредит."
  ],
  ACCOUNT_NOT_POSTABLE: [
    "One of the accounts has subaccounts, is off the balance sheet, or has no line in the statements. Choose a subaccount from the trial balance, or a line.",
    "У одного из счетов есть субсчета, либо он забалансовый или не отнесён к строке отчёта. Выберите субсчёт из ведомости или строку отчёта."
  ],
  ACCOUNT_HAS_SUBACCOUNTS: [
    "Account {{account}} has subaccounts: {{subaccounts, list}}. Name one of them.",
    "У счёта {{account}} есть субсчета: {{subaccounts, list}}. Укажите один из них."
  ],
  ACCOUNT_OFF_BALANCE: [
    "Account {{account}} is off the balance sheet. Name a balance account or a line.",
    "Счёт {{account}} забалансовый. Укажите балансовый счёт или строку отчётности."
  ],
  ACCOUNT_IN_SEVERAL_CHARTS: [
    "Account {{account}} is in two charts of this version, and they send it to different lines. Name a line of the statements instead.",
    "Счёт {{account}} есть в двух планах счетов этой версии и относится в них к разным строкам. Укажите вместо счёта строку отчётности."
  ],
  ACCOUNT_HAS_NO_LINE: [
    "No entity of the version has account {{account}}, and no rule gives it a line. Check the code, add a rule, or name a line.",
    "Счёта {{account}} нет ни у одного юрлица версии, и он не отнесён ни к одной строке отчётности. Проверьте номер, добавьте правило или укажите строку."
  ],
  NOT_IN_THIS_VERSION: [
    "This version was verified before Svod made statements. Create a new version to get them.",
    "Эта версия утверждена до появления отчётности группы. Чтобы получить отчётность, создайте новую версию."
  ],
  ENTRY_INCOMPLETE: [
    "The books do not give the VAT rate or the share that this entry needs. Enter it, or reject the entry.",
    "Для проводки нужна ставка НДС или доля, которых нет в учёте. Укажите её или отклоните проводку."
  ],
  ENTRY_NEEDS_VAT_RATE: [
    "The books do not give the VAT rate for the entry of {{companies, list}}. Enter it, or reject the entry.",
    "По данным учёта не удалось определить ставку НДС для проводки между юрлицами {{companies, list}}. Укажите её или отклоните проводку."
  ],
  ENTRY_NEEDS_SHARE: [
    "The books do not give the share of ownership for the entry of {{companies, list}}. Enter it, or reject the entry.",
    "По данным учёта не удалось определить долю владения для проводки между юрлицами {{companies, list}}. Укажите её или отклоните проводку."
  ],
  SHARES_EXCEED_WHOLE: [
    "The group's companies would own more than 100% of this company together. Lower one of the shares.",
    "Доли юрлиц группы в этом юрлице в сумме превысят 100%. Уменьшите одну из долей."
  ],
  COMPANY_OVER_OWNED: [
    "The group's companies would own {{share, number}}% of {{name}} together. Lower one of the shares.",
    "Доли юрлиц группы в {{name}} составят в сумме {{share, number}}%. Уменьшите одну из них."
  ],
  OWNERSHIP_CIRCLE: [
    "These companies own each other in a circle. Reject one of the investments, and enter an adjustment for it.",
    "Эти юрлица владеют друг другом по кругу. Отклоните одно из вложений и внесите по нему корректировку."
  ],
  COMPANIES_OWN_EACH_OTHER: [
    "These companies own each other in a circle: {{companies, list}}. Reject one of the investments, and enter an adjustment for it.",
    "Эти юрлица владеют друг другом по кругу: {{companies, list}}. Отклоните одно из вложений и внесите по нему корректировку."
  ],
  CONSOLIDATION_IN_USE: [
    "This consolidation already has versions or files that depend on it. Delete them first, or create another consolidation.",
    "У консолидации уже есть версии или файлы, которые от неё зависят. Сначала удалите их или создайте другую консолидацию."
  ],
  CONSOLIDATION_PERIOD_IN_USE: [
    "The consolidation has files or versions for its present period. Start another one for the new period.",
    "В консолидации уже есть файлы или версии за её нынешний период, поэтому менять его нельзя. Для нового периода создайте другую консолидацию."
  ],
  CONSOLIDATION_NOT_EMPTY: [
    "The consolidation has files or versions. Delete its files and working versions first; one with a verified or cancelled version is kept for good.",
    "В консолидации есть файлы или версии. Сначала удалите файлы и рабочие версии, а консолидацию с утверждённой или отменённой версией удалить нельзя."
  ],
  NOTHING_TO_WAIVE: [
    "The version no longer has this blocker as you saw it. Look at its readiness again.",
    "Этого замечания в прежнем виде уже нет. Проверьте готовность версии ещё раз."
  ],
  ALREADY_WAIVED: [
    "That blocker is waived already. Withdraw the waiver to give another reason.",
    "Это замечание уже принято. Чтобы указать другую причину, сначала отмените прежнее решение."
  ]
} as const satisfies Texts
