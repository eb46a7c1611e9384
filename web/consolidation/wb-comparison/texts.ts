import { Record } from "effect"
import { comparisonTerms } from "../../../src/domain/consolidation/wb-comparison/texts.ts"
import { asText, type Text, type Texts } from "../../../src/domain/language/text.ts"
import { wbCaptions, type WbField } from "../../../src/domain/wb/for-books.ts"

export const comparisonTexts = {
  ...comparisonTerms,
  empty: ["Nothing to compare", "Сверять нечего"],
  emptyHint: [
    "No legal entity of this version has a Wildberries account. Connect one and import its reports.",
    "Ни у одного юрлица этой версии нет кабинета Wildberries. Подключите кабинет и импортируйте отчёты."
  ],
  toWildberries: ["Go to Wildberries", "Перейти к Wildberries"],
  noRules: [
    "This entity has no rules, so nothing is compared. A rule names a Wildberries figure and the account it is posted to.",
    "У юрлица нет правил, поэтому сверка не ведётся. Правило связывает показатель Wildberries со счётом, на котором он отражается."
  ],
  buyouts: ["Buy-outs", "Выкупы"],
  onlyChannel: ["Is Wildberries this entity's only sales channel?", "Wildberries — единственный канал продаж юрлица?"],
  isOnlyChannel: ["Yes, the only one", "Да, единственный"],
  hasOtherChannels: ["No, there are others", "Нет, есть другие"],
  answeredOnly: ["Wildberries is the only sales channel.", "Wildberries — единственный канал продаж."],
  answeredOthers: ["There are sales channels besides Wildberries.", "Кроме Wildberries есть другие каналы продаж."],
  changeAnswer: ["Change the answer", "Изменить ответ"],
  buyoutReports: ["Buy-out reports", "Отчёты по выкупам"],
  include: ["Counted as sales", "Входят в сумму"],
  exclude: ["Left out", "Не входят в сумму"],
  withBuyouts: ["with buy-outs", "с выкупами"],
  withoutBuyouts: ["without buy-outs", "без выкупов"],
  reports: ["Wildberries reports", "Отчёты Wildberries"],
  report: ["Report", "Отчёт"],
  buyout: ["Buy-outs", "Выкупы"],
  rules: ["Rules", "Правила"],
  rulesOf: ["Rules for {{entity}}", "Правила для {{entity}}"],
  ruleNumber: ["Rule {{number}}", "Правило {{number}}"],
  addRule: ["Add a rule", "Добавить правило"],
  removeRule: ["Delete this rule", "Удалить правило"],
  field: ["Wildberries figure", "Показатель Wildberries"],
  accounts: ["Accounts, with subaccounts", "Счета с субсчетами"],
  side: ["Turnover", "Оборот"],
  counterparties: ["Only these counterparties", "Только эти контрагенты"],
  countBy: ["Count", "Считать"],
  byReport: ["Whole reports, by their end date", "Отчёт целиком, по дате конца"],
  byDay: ["Day by day", "По дням"],
  comparison: ["The account holds", "На счёте отражается"],
  exact: ["Wildberries alone", "Только Wildberries"],
  at_least: ["Other channels too", "Не только Wildberries"],
  inform: ["Not sure: only inform", "Неизвестно: справочно"]
} satisfies Texts

export const fieldTexts = {
  ...Record.map(wbCaptions, asText),
  // A rule names one figure alone, where "of which" would mean nothing.
  advertising: ["Advertising", "Реклама"],
  loan_principal: ["Loan repayment", "Погашение займа"]
} satisfies Record<WbField, Text>
