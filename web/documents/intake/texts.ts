import type { WaitingReason } from "../../../src/domain/documents/waiting.ts"
import type { Text, Texts } from "../../../src/domain/language/text.ts"

export const intakeTexts = {
  title: ["Check before uploading", "Проверьте перед загрузкой"],
  hint: [
    "The company and the period are read from each file's title. Nothing is stored until you upload.",
    "Организация и период взяты из заголовка каждого файла. Пока вы не нажмёте «Загрузить», ничего не сохраняется."
  ],
  upload: ["Upload", "Загрузить"],
  take: ["Upload this file", "Загрузить этот файл"],
  notTaken: ["Will not be uploaded", "Не будет загружен"],
  reading: ["Reading its title…", "Читаем заголовок…"],
  noCompany: ["No single company named", "Организация не определена"],
  none: ["No period of whole months", "Нет периода из целых месяцев"],
  several: ["Several periods", "Несколько периодов"],
  analysisOf: ["«Анализ субконто»: {{accounts}}", "Анализ субконто: {{accounts}}"],
  reports: [
    { one: "{{count}} trial balance", other: "{{count}} trial balances" },
    { one: "{{count}} ведомость", few: "{{count}} ведомости", many: "{{count}} ведомостей" }
  ],
  chooseEntity: ["Choose a legal entity", "Выберите юрлицо"],
  newOne: ["New: {{name}}", "Новое: {{name}}"],
  newCompanies: ["New legal entities and their charts of accounts", "Новые юрлица и их планы счетов"],
  chooseOwners: [
    "Some files name no company, or one that only resembles a known legal entity. Choose theirs.",
    "В некоторых файлах организация не указана или лишь похожа на известное юрлицо. Выберите его сами."
  ],
  askForEntity: [
    "Some files name none of your legal entities. Choose theirs, or untick them and ask an administrator to add the company.",
    "В некоторых файлах нет названия ни одного из ваших юрлиц. Выберите юрлицо или снимите отметку и попросите администратора добавить его."
  ],
  consolidationFor: [
    { one: "Consolidation for {{count}} file · {{period}}", other: "Consolidation for {{count}} files · {{period}}" },
    {
      one: "Консолидация для {{count}} файла · {{period}}",
      few: "Консолидация для {{count}} файлов · {{period}}",
      many: "Консолидация для {{count}} файлов · {{period}}"
    }
  ],
  newConsolidation: ["New: {{name}}", "Новая: {{name}}"],
  noConsolidation: ["Any that fits its period", "Любая подходящая по периоду"],
  toAny: [
    "Once confirmed, a document joins the working versions of its period.",
    "После подтверждения документ войдёт в рабочие версии своего периода."
  ],
  firstVersion: ["Its first version will have: {{names}}.", "В первую версию войдут: {{names}}."],
  inCurrency: ["The statements will be in {{currency}}.", "Валюта отчётности: {{currency}}."],
  toVersion: ["The files go to version {{number}}.", "Файлы попадут в версию {{number}}."],
  nextVersion: [
    "Version {{number}} is final, so a new one starts with its entities and adjustments.",
    "Версия {{number}} закрыта, поэтому будет создана новая с её юрлицами и корректировками."
  ],
  joining: ["Added to its perimeter: {{names}}.", "В периметр добавятся: {{names}}."]
} satisfies Texts

export const waitingTexts = {
  beingRead: [
    { one: "{{count}} file is still being read.", other: "{{count}} files are still being read." },
    {
      one: "Ещё распознаётся {{count}} файл.",
      few: "Ещё распознаются {{count}} файла.",
      many: "Ещё распознаются {{count}} файлов."
    }
  ],
  ready: [
    {
      one: "{{count}} document has no findings and waits to be confirmed.",
      other: "{{count}} documents have no findings and wait to be confirmed."
    },
    {
      one: "{{count}} документ без замечаний ждёт подтверждения.",
      few: "{{count}} документа без замечаний ждут подтверждения.",
      many: "{{count}} документов без замечаний ждут подтверждения."
    }
  ],
  confirmAll: [
    { one: "Confirm {{count}} document", other: "Confirm {{count}} documents" },
    {
      one: "Подтвердить {{count}} документ",
      few: "Подтвердить {{count}} документа",
      many: "Подтвердить {{count}} документов"
    }
  ],
  confirmed: [
    { one: "{{count}} document is confirmed.", other: "{{count}} documents are confirmed." },
    {
      one: "Подтверждён {{count}} документ.",
      few: "Подтверждены {{count}} документа.",
      many: "Подтверждено {{count}} документов."
    }
  ],
  held: ["Documents that need you", "Документы, требующие решения"],
  document: ["Document", "Документ"],
  finding: ["Finding", "Замечание"],
  addName: ["It is this company", "Это то же юрлицо"],
  confirmAnyway: ["Confirm anyway", "Всё же подтвердить"],
  takeThis: ["Take this one", "Взять этот"],
  deleteRepeats: ["Delete all repeats", "Удалить все повторы"],
  deleteRepeatsHint: [
    "Another document has the same amounts as each of these, so the figures lose nothing.",
    "Суммы каждого из этих документов уже есть в другом, поэтому цифры не изменятся."
  ],
  replaceAll: ["Replace all", "Заменить все"],
  replaceAllHint: [
    "Each of these is confirmed in place of the earlier document, which stays as history. Verified versions keep it.",
    "Каждый из этих документов будет подтверждён взамен прежнего. Прежние останутся в истории и в утверждённых версиях."
  ]
} satisfies Texts

export const reasonTexts = {
  HEADER_INCOMPLETE: ["Its header lacks the period or the account.", "В шапке не хватает периода или счёта."],
  PERIOD_MISMATCH: [
    "It is for {{period}}, which is not this consolidation's period.",
    "Его период — {{period}}, а у консолидации другой."
  ],
  OTHER_COMPANY_PRINTED: [
    "It is headed {{company}}, which is no name of this legal entity.",
    "В заголовке указано {{company}}, а у этого юрлица такого названия нет."
  ],
  REPEATS_ANOTHER: [
    "Another document already has all of its amounts, so it can be deleted.",
    "Все его суммы уже есть в другом документе, поэтому его можно удалить."
  ],
  HAS_ISSUES: ["It has issues. Open it to see them.", "К нему есть замечания. Откройте его, чтобы посмотреть."],
  PLACE_TAKEN: [
    "It differs from the document that is already confirmed for this account.",
    "Он отличается от документа, уже подтверждённого по этому счёту."
  ],
  DIFFERS_FROM_ANOTHER: [
    "Another waiting document for this account differs from it. Take the right one.",
    "По этому счёту ждёт подтверждения ещё один документ, и они расходятся. Возьмите верный."
  ]
} satisfies Record<WaitingReason, Text>
