// The words that only the workbook has. Those that a screen shows too come from the domain.
import { changeTerms } from "../../../domain/consolidation/comparison/texts.ts"
import { statementNoteTexts, statementTerms } from "../../../domain/consolidation/statements/texts.ts"
import {
  adjustmentTerms,
  pairTerms,
  trialBalanceTerms,
  versionStatusTexts
} from "../../../domain/consolidation/texts.ts"
import { comparisonTerms } from "../../../domain/consolidation/wb-comparison/texts.ts"
import { commonTerms } from "../../../domain/language/terms.ts"
import type { Texts } from "../../../domain/language/text.ts"
import { sideTexts, stageTexts } from "../../../domain/ledger/texts.ts"

export const workingTexts = {
  ...commonTerms,
  ...stageTexts,
  ...sideTexts,
  ...versionStatusTexts,
  ...trialBalanceTerms,
  ...pairTerms,
  ...adjustmentTerms,
  ...comparisonTerms,

  trialBalance: ["Trial balance", "ОСВ"],
  trialBalanceTitle: ["Consolidated trial balance", "Сводная оборотно-сальдовая ведомость"],
  workings: ["Workings", "Расчёт"],
  workingsTitle: ["From the entities to the group", "От юрлиц к группе"],
  intercompany: ["Intercompany", "Внутригрупповые"],
  intercompanyTitle: ["Debts within the group", "Задолженность внутри группы"],
  eliminationsTitle: ["Eliminations and the rows that they come from", "Исключения и строки, из которых они получены"],
  comparisonTitle: ["Wildberries against the books", "Сверка Wildberries с учётом"],
  findings: ["Findings", "Замечания"],
  sources: ["Sources", "Источники"],
  sourcesTitle: ["Source files", "Исходные файлы"],

  version: ["version", "версия"],
  amountsIn: ["Amounts in", "Суммы в"],
  notReady: [
    "The version has blockers, so these figures may be wrong: see the sheet “Findings”.",
    "В версии есть блокирующие замечания, данные могут быть неверны: см. лист «Замечания»."
  ],
  nothing: ["None.", "Нет."],

  account: ["Account", "Счёт"],
  name: ["Name", "Наименование"],
  printedTotals: ["Totals as printed, with balances netted by 1C", "Итоги из файлов, сальдо свёрнуто в 1С"],
  section: ["Section", "Раздел"],
  trade: ["Trade", "Расчёты"],
  loans: ["Loans", "Займы"],
  result: ["Result", "Результат"],
  sales: ["Sales to each other", "Продажи друг другу"],
  counterparty: ["Counterparty", "Контрагент"],
  place: ["File, sheet, row", "Файл, лист, строка"],
  removed: ["Eliminated", "Исключено"],
  author: ["Entered by", "Автор"],

  buyouts: ["Buy-outs, apart", "Выкупы, отдельно"],
  buyoutsIncluded: ["Buy-outs, included", "В том числе выкупы"],
  withWildberries: ["Turnover with Wildberries", "Оборот с Wildberries"],
  explanation: ["Likely cause, or what is missing", "Вероятная причина или чего не хватает"],

  kind: ["Kind", "Вид"],
  blocker: ["Blocker", "Блокирует"],
  waived: ["Waived", "Принято"],
  warning: ["Warning", "Предупреждение"],
  finding: ["Finding", "Замечание"],
  details: ["Details", "Подробности"],

  allAccounts: ["All", "Все"],
  period: ["Printed period", "Период в файле"],
  file: ["File", "Файл"]
} satisfies Texts

export const statementTexts = {
  ...statementTerms,
  ...statementNoteTexts,
  ...changeTerms,

  balanceTab: ["Balance sheet", "Баланс"],
  incomeTab: ["Income statement", "Финансовые результаты"],
  cashFlowTab: ["Cash flow", "Движение денег"],
  consolidatedBalance: ["Consolidated balance sheet", "Консолидированный баланс"],
  combinedBalance: ["Combined balance sheet", "Комбинированный баланс"],
  consolidatedIncome: ["Consolidated income statement", "Консолидированный отчёт о финансовых результатах"],
  combinedIncome: ["Combined income statement", "Комбинированный отчёт о финансовых результатах"],
  consolidatedCashFlow: ["Consolidated cash flow statement", "Консолидированный отчёт о движении денежных средств"],
  combinedCashFlow: ["Combined cash flow statement", "Комбинированный отчёт о движении денежных средств"],

  forDays: ["For {{days}}", "За {{days}}"],
  unit: ["Unit: {{currency}}", "Единица измерения: {{currency}}"],
  unitOfThousands: ["Unit: thousands of {{currency}}", "Единица измерения: тыс. {{currency}}"],
  roubles: ["RUB", "руб."],
  draft: [
    "DRAFT. This version is not verified, and its figures may change.",
    "ПРОЕКТ. Версия не утверждена, данные могут измениться."
  ],
  lacksTrialBalances: [
    "INCOMPLETE. Companies are left out, since they have no trial balance:",
    "НЕПОЛНЫЕ ДАННЫЕ. Не включены юрлица, по которым нет ОСВ:"
  ],
  lacksRates: [
    "INCOMPLETE. Companies are left out, since there are no rates for their currency:",
    "НЕПОЛНЫЕ ДАННЫЕ. Не включены юрлица, для валюты которых нет курсов:"
  ],
  cancelled: ["CANCELLED. This version must not be relied on.", "ОТМЕНЕНО. На данные этой версии нельзя полагаться."],

  line: ["Line", "Наименование показателя"],
  "1100": ["I. Non-current assets", "I. Внеоборотные активы"],
  "1200": ["II. Current assets", "II. Оборотные активы"],
  "1300": ["III. Equity", "III. Капитал"],
  "1400": ["IV. Long-term liabilities", "IV. Долгосрочные обязательства"],
  "1500": ["V. Short-term liabilities", "V. Краткосрочные обязательства"],

  companies: ["Companies", "Юрлица"],
  basis: [
    "Management statements, made from the accounting records.",
    "Управленческая отчётность, составлена по данным бухгалтерского учёта."
  ],
  translated: [
    "Books in {{currency}} are translated at these rates, in {{quoted_in}} for {{units}} {{currency}}: opening {{opening, number}}, average {{average, number}}, closing {{closing, number}}.",
    "Данные в {{currency}} пересчитаны по курсам, {{quoted_in}} за {{units}} {{currency}}: на начало {{opening, number}}, средний {{average, number}}, на конец {{closing, number}}."
  ],
  rounded: [
    "Lines are rounded to thousands, and totals are the sums of the rounded lines.",
    "Строки округлены до тысяч, итоги равны сумме округлённых строк."
  ],
  director: ["Director", "Руководитель"],
  chiefAccountant: ["Chief accountant", "Главный бухгалтер"],
  underSignature: ["(signature and name)", "(подпись, расшифровка подписи)"],
  signedOn: ["Date: ____________________", "«____» ________________ 20____ г."],

  byCompany: ["By company", "По юрлицам"],
  byCompanyTitle: ["From the companies' statements to the group's", "От отчётности юрлиц к отчётности группы"],
  groupEntries: ["Group entries", "Проводки группы"],
  entry: ["Entry, and the lines that it changes", "Проводка и строки, которые она меняет"],
  amount: ["Amount", "Сумма"],
  effect: ["Change in the line", "Изменение строки"],

  comparison: ["Comparison", "Сравнение"],
  comparisonTitle: ["Comparison with another version", "Сравнение с другой версией"],
  comparedWith: ["Compared with", "Сравнивается с:"]
} satisfies Texts
