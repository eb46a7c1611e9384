import { matchTerms } from "../../language/terms.ts"
import type { Text, Texts } from "../../language/text.ts"
import type { LikelyCause, MissingData } from "./comparison.ts"

/** A row's statuses and columns. */
export const comparisonTerms = {
  ...matchTerms,
  rule: ["Rule", "Правило"],
  wb: ["Wildberries", "Wildberries"],
  books: ["In the books", "В учёте"],
  not_proven: ["Not proven", "Не доказано"],
  informational: ["For information", "Справочно"],
  no_data: ["Lacks data", "Не хватает данных"]
} satisfies Texts

/** The names of the rules that Svod starts with. */
export const defaultRuleTexts = {
  Revenue: ["Revenue", "Выручка"],
  Settlements: ["Settlements", "Расчёты"]
} satisfies Texts

export const explanationTexts = {
  notProven: [
    "The books show more than Wildberries, and other sales could hide a missed week.",
    "В учёте больше, чем у Wildberries: за другими продажами может скрываться пропущенная неделя."
  ],
  proveByDetail: [
    "For a verdict, build «Оборотно-сальдовая ведомость по счету» in 1C for 62 and 76 with «По субсчетам» and «Контрагенты» ticked, and upload it.",
    "Чтобы это проверить, сформируйте в 1С «Оборотно-сальдовую ведомость по счету» 62 и 76 с флажками «По субсчетам» и «Контрагенты» и загрузите её."
  ],
  counterpartyMatches: [
    "The turnover with Wildberries on {{accounts}} is {{books}} and equals the reports. The difference is sales to others.",
    "Оборот с Wildberries по счёту {{accounts}} равен отчётам: {{books}}. Расхождение — это продажи другим покупателям."
  ],
  counterpartyDiffers: [
    "The turnover with Wildberries on {{accounts}} is {{books}}, which differs from the reports by {{difference}}.",
    "Оборот с Wildberries по счёту {{accounts}} — {{books}}, он расходится с отчётами на {{difference}}."
  ],
  explained: ["Explained to the kopeck: {{cause}}.", "Расхождение объясняется до копейки: {{cause}}."],
  explainedByTwo: [
    "Two things together explain it to the kopeck: {{first}}; {{second}}.",
    "Расхождение до копейки объясняют две причины вместе: {{first}}; {{second}}."
  ],
  unconfirmed: [
    "Known only from files, so a report may be missing: {{dates}}.",
    "Известны только из файлов, отчёта может не хватать: {{dates}}."
  ]
} satisfies Texts

export const causeTexts = {
  REPORT_NOT_POSTED: ["the report for {{dates}} may not have been posted", "возможно, не проведён отчёт за {{dates}}"],
  REPORT_POSTED_TWICE: [
    "the report for {{dates}} may have been posted twice",
    "возможно, дважды проведён отчёт за {{dates}}"
  ],
  WEEK_NOT_POSTED: ["the reports for {{dates}} may not have been posted", "возможно, не проведены отчёты за {{dates}}"],
  WEEK_POSTED_TWICE: [
    "the reports for {{dates}} may have been posted twice",
    "возможно, дважды проведены отчёты за {{dates}}"
  ],
  PERIOD_EDGES: [
    "the reports for {{dates}}, at the period's edge, may be posted under other dates",
    "отчёты за {{dates}} на границе периода могли провести другими датами"
  ],
  BUYOUTS_POSTED: [
    "buy-out reports, which the rule leaves out, may be posted to this account",
    "возможно, по этому счёту проведены выкупы, которые правило не считает"
  ],
  BUYOUTS_NOT_POSTED: [
    "buy-out reports may not be posted to this account",
    "возможно, по этому счёту не проведены выкупы"
  ]
} satisfies Record<LikelyCause["code"], Text>

export const missingTexts = {
  ACCOUNT_NOT_IN_BOOKS: [
    "The books have no account {{accounts}}. Post the reports, or name the account that holds them in the rule.",
    "В учёте нет счёта {{accounts}}. Проведите отчёты или укажите в правиле счёт, на котором они отражены."
  ],
  COUNTERPARTY_NOT_IN_BOOKS: [
    "None of the rule's counterparties is on account {{accounts}}. Put the name that 1C prints, or its tax id, in the rule.",
    "На счёте {{accounts}} нет контрагентов из правила. Укажите в правиле название из 1С или ИНН."
  ],
  COMPANY_DOCUMENT_NEEDED: [
    "Upload and confirm the trial balance for all accounts.",
    "Загрузите и подтвердите ОСВ по всем счетам."
  ],
  SUBACCOUNTS_NEEDED: [
    "The trial balance does not show {{accounts}}. In 1C, build «Оборотно-сальдовая ведомость» with «По субсчетам» ticked, and upload it.",
    "В ОСВ не видно субсчетов {{accounts}}. Сформируйте её в 1С с флажком «По субсчетам» и загрузите."
  ],
  ACCOUNT_DOCUMENT_NEEDED: [
    "In 1C, build «Оборотно-сальдовая ведомость по счету» for {{accounts}} with «По субсчетам» and «Контрагенты» ticked. Upload and confirm it.",
    "Сформируйте в 1С «Оборотно-сальдовую ведомость по счету» {{accounts}} с флажками «По субсчетам» и «Контрагенты», загрузите и подтвердите её."
  ],
  WB_WEEKS_NEEDED: [
    "Import or upload the Wildberries reports for {{dates}}.",
    "Импортируйте или загрузите отчёты Wildberries за {{dates}}."
  ],
  WB_WEEKS_EMPTY: [
    "Wildberries gave no report for {{dates}}: import those weeks again, upload the portal's files, or confirm that nothing was sold.",
    "Wildberries не выдал отчёты за {{dates}}: повторите импорт, загрузите файлы из кабинета или подтвердите, что продаж не было."
  ],
  WB_WEEKS_UNFINISHED: [
    "There are no reports for {{dates}} yet: import them once those weeks end.",
    "Отчётов за {{dates}} ещё нет: импортируйте их, когда эти недели закончатся."
  ],
  WB_CURRENCY_DIFFERS: [
    "The reports and the books are in different currencies, so they cannot be compared.",
    "Отчёты и учёт ведутся в разных валютах, сравнить их нельзя."
  ]
} satisfies Record<MissingData["code"], Text>
