import { Record } from "effect"
import type { LikelyCause, MissingData } from "../../../src/domain/consolidation/wb-comparison/comparison.ts"
import { wbCaptions, type WbField } from "../../../src/domain/wb/for-books.ts"
import { asText, type Text, type Texts } from "../../language/text.ts"

export const comparisonTexts = {
  empty: ["Nothing to compare", "Сверять нечего"],
  emptyHint: [
    "No legal entity of this version has a Wildberries account. Connect one and import its reports.",
    "Ни у одного юрлица этой версии нет кабинета Wildberries. Подключите кабинет и загрузите отчёты."
  ],
  toWildberries: ["Go to Wildberries", "Перейти к Wildberries"],
  noRules: [
    "This entity has no rules, so nothing is compared. A rule names a Wildberries figure and the account it is posted to.",
    "У юрлица нет правил, поэтому сверка не ведётся. Правило связывает показатель Wildberries со счётом, на котором он отражается."
  ],
  rule: ["Rule", "Правило"],
  wb: ["Wildberries", "Wildberries"],
  books: ["In the books", "В учёте"],
  difference: ["Difference", "Разница"],
  buyouts: ["Buy-outs, apart", "Выкупы, отдельно"],
  matched: ["Matches", "Сходится"],
  mismatched: ["Differs", "Расходится"],
  not_proven: ["Not proven", "Не доказано"],
  informational: ["For information", "Справочно"],
  no_data: ["Lacks data", "Не хватает данных"],
  notProven: [
    "The account may hold other sales too. If Wildberries is the only channel, say so in the rule.",
    "На счёте могут быть и другие продажи. Если Wildberries — единственный канал, укажите это в правиле."
  ],
  unconfirmed: [
    "Known only from files, so a report may be missing: {{dates}}",
    "Известны только из файлов, отчёта может не хватать: {{dates}}"
  ],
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

/** The names of the rules that Svod starts with. */
export const defaultRuleTexts = {
  Revenue: ["Revenue", "Выручка"],
  Settlements: ["Settlements", "Расчёты"]
} satisfies Texts

export const fieldTexts = {
  ...Record.map(wbCaptions, asText),
  // A rule names one figure alone, where "of which" would mean nothing.
  advertising: ["Advertising", "Реклама"],
  loan_principal: ["Loan repayment", "Погашение займа"],
  payout: ["Payout", "Выплата"]
} satisfies Record<WbField, Text>

export const explanationTexts = {
  REPORT_NOT_POSTED: [
    "The difference equals the report for {{dates}}, which may not have been posted.",
    "Разница равна отчёту за {{dates}}: возможно, он не проведён."
  ],
  REPORT_POSTED_TWICE: [
    "The surplus equals the report for {{dates}}, which may have been posted twice.",
    "Излишек равен отчёту за {{dates}}: возможно, он проведён дважды."
  ],
  WEEK_NOT_POSTED: [
    "The difference equals the reports for {{dates}} together, which may not have been posted.",
    "Разница равна сумме отчётов за {{dates}}: возможно, они не проведены."
  ],
  WEEK_POSTED_TWICE: [
    "The surplus equals the reports for {{dates}} together, which may have been posted twice.",
    "Излишек равен сумме отчётов за {{dates}}: возможно, они проведены дважды."
  ],
  PERIOD_EDGES: [
    "The difference arises at the period's edge: the reports for {{dates}} may be posted under other dates.",
    "Разница возникла на границе периода: отчёты за {{dates}} могли провести другими датами."
  ],
  BUYOUTS_POSTED: [
    "The surplus equals the buy-out reports, which may be posted to the same account.",
    "Излишек равен отчётам по выкупам: возможно, они проведены по тому же счёту."
  ],
  COMPANY_DOCUMENT_NEEDED: [
    "Upload and confirm the trial balance for all accounts.",
    "Загрузите и подтвердите ОСВ по всем счетам."
  ],
  SUBACCOUNTS_NEEDED: [
    "The trial balance does not show {{accounts}}. Upload one saved with subaccounts.",
    "В ОСВ не видно субсчетов {{accounts}}. Загрузите ОСВ с субсчетами."
  ],
  ACCOUNT_DOCUMENT_NEEDED: [
    "Upload and confirm a trial balance by subaccount and counterparty for: {{accounts}}.",
    "Загрузите и подтвердите ОСВ по субсчетам и контрагентам для счетов: {{accounts}}."
  ],
  WB_WEEKS_NEEDED: [
    "Import or upload the Wildberries reports for {{dates}}",
    "Импортируйте или загрузите отчёты Wildberries за {{dates}}"
  ],
  WB_WEEKS_EMPTY: [
    "Wildberries gave no report for {{dates}}: import those weeks again, or upload the portal's files.",
    "Wildberries не выдал отчёты за {{dates}}: повторите импорт или загрузите файлы из кабинета."
  ],
  WB_WEEKS_UNFINISHED: [
    "There are no reports for {{dates}} yet: import them once those weeks end.",
    "Отчётов за {{dates}} ещё нет: импортируйте их, когда эти недели закончатся."
  ],
  WB_CURRENCY_DIFFERS: [
    "The reports and the books are in different currencies, so they cannot be compared.",
    "Отчёты и учёт ведутся в разных валютах, сравнить их нельзя."
  ]
} satisfies Record<(LikelyCause | MissingData)["code"], Text>
