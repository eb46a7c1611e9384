import { changeTerms } from "../../../src/domain/consolidation/comparison/texts.ts"
import { statementTerms } from "../../../src/domain/consolidation/statements/texts.ts"
import type { Texts } from "../../../src/domain/language/text.ts"

export const comparisonTexts = {
  ...changeTerms,
  compareWith: ["Compare with", "Сравнить с"],
  choose: ["Compare with…", "Сравнить с…"],
  previousPeriod: ["The previous period", "Прошлый период"],
  yearBefore: ["The year before", "Год назад"],
  otherVersions: ["Other versions", "Другие версии"],
  version: ["Version {{number}}", "Версия {{number}}"],
  back: ["Back to the statements", "Назад к отчётности"],
  export: ["Export with the comparison", "Выгрузить со сравнением"],
  nothingChosen: ["No version is chosen to compare with", "Версия для сравнения не выбрана"],
  nothingChosenHint: [
    "Choose a version above. Verified earlier periods and this consolidation's other versions are offered.",
    "Выберите версию выше. Предлагаются утверждённые прошлые периоды и другие версии этой консолидации."
  ],
  withoutStatements: [
    "That version was verified before Svod made statements. Create and verify a new version of its period to compare with it.",
    "Та версия утверждена до появления отчётности в Svod. Чтобы сравнить, создайте и утвердите новую версию за её период."
  ],
  hint: [
    "In {{currency}}. Choose a change to see what made it.",
    "Валюта: {{currency}}. Выберите изменение, чтобы увидеть, что его вызвало."
  ],
  onlyChanged: ["Only changed lines", "Только изменившиеся строки"],
  noChanges: ["No line of the statements differs.", "Ни одна строка отчётности не отличается."],
  openingBalance: ["Balance sheet at the start of the period", "Баланс на начало периода"],
  was: ["against {{amount}}", "против {{amount}}"],

  cause: ["What made the change", "Что вызвало изменение"],
  entries: statementTerms.entries,
  wholeLine: ["The whole line", "Вся строка"],
  inThis: ["In this version:", "В этой версии:"],
  inOther: ["In the other:", "В другой:"],
  sameDocuments: [
    "The documents are the same, so a rule, an alias, a rate or a filed profit differs.",
    "Документы те же, значит, отличаются правила, другие названия юрлиц, курсы или прибыль из сданной отчётности."
  ],
  openHere: ["Open in this version", "Открыть в этой версии"],
  openThere: ["Open in the other", "Открыть в другой"],

  history: ["Period by period", "Период за периодом"],
  historyHint: [
    "This version and the verified ones that it continues, in {{currency}}.",
    "Эта версия и утверждённые версии, которые она продолжает. Валюта: {{currency}}."
  ],
  asTable: ["The figures", "Цифры"],
  otherCurrencies: ["Periods in another currency are left out.", "Периоды в другой валюте не показаны."],
  otherLengths: ["The periods differ in length.", "Периоды разной длины."],
  otherCompanies: ["The companies changed in: {{periods}}.", "Состав юрлиц изменился: {{periods}}."],
  estimatedIn: ["Net profit is an estimate in: {{periods}}.", "Чистая прибыль — оценка: {{periods}}."],
  unverified: ["{{period}} is not verified.", "{{period}}: версия не утверждена."]
} satisfies Texts
