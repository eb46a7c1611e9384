import type { Text, Texts } from "../../language/text.ts"
import type { Finding, UnclosedSign } from "./finding.ts"

export const findingTexts = {
  COMPANY_DOCUMENT_MISSING: [
    "The version has no confirmed trial balance for all accounts.",
    "В версии нет подтверждённой ОСВ по всем счетам."
  ],
  DEBIT_DIFFERS_FROM_CREDIT: [
    "{{stage}}: debit is {{debit}} and credit {{credit}}.",
    "{{stage}}: дебет {{debit}}, кредит {{credit}}."
  ],
  OTHER_COMPANY_PRINTED: [
    "A document is headed {{company_name}}.",
    "В документе указана организация {{company_name}}."
  ],
  OTHER_DATES_PRINTED: [
    "A document is printed for {{dates}}, which is not the period in its header.",
    "Документ сформирован за {{dates}}, а в шапке указан другой период."
  ],
  OTHER_PERIOD_BOUND: [
    "A document for {{dates}} is included, which is not this version's period.",
    "В версию включён документ за {{dates}}, а это не её период."
  ],
  SUMS_FAIL: ["A document's sums do not agree.", "В документе не сходятся суммы."],
  COMPANY_REPORT_FILTERED: [
    "The trial balance was run with a filter and may be incomplete.",
    "ОСВ сформирована с отбором и может быть неполной."
  ],
  REPLACEMENT_WAITING: [
    "A document from {{file_name}} waits to replace the confirmed one, and is not in the figures.",
    "Документ из файла {{file_name}} ждёт подтверждения взамен учтённого и в цифры не вошёл."
  ],
  SUBACCOUNTS_NEEDED: [
    "The trial balance shows no subaccounts of {{accounts}}, so income or tax cannot be read.",
    "В ОСВ нет субсчетов к счетам {{accounts}}, поэтому доходы или налог определить нельзя."
  ],
  ACCOUNT_UNMAPPED: [
    "No rule sends these accounts to a line of the statements: {{accounts}}.",
    "Для этих счетов не задана строка отчётности: {{accounts}}."
  ],
  ACCOUNT_DOCUMENT_MISSING: [
    "There is no detail by counterparty for {{accounts}}, so dealings within the group may stay in the figures.",
    "Нет расшифровки по контрагентам к счетам {{accounts}}: внутригрупповые расчёты могут остаться в отчётности."
  ],
  ACCOUNT_REPORT_FILTERED: [
    "The trial balance of account {{account}} was run with a filter, so counterparties may be missing.",
    "ОСВ по счёту {{account}} сформирована с отбором: в ней могут быть не все контрагенты."
  ],
  ACCOUNT_DIFFERS_FROM_COMPANY: [
    "The trial balance of account {{account}} differs from that account's row in the one for all accounts.",
    "ОСВ по счёту {{account}} расходится со строкой этого счёта в ОСВ по всем счетам."
  ],
  BOOKS_NOT_CLOSED: ["The books are not closed.", "Период не закрыт."],
  RETAINED_EARNINGS_UNEXPLAINED: [
    "Retained earnings moved by {{amount}} besides the profit and dividends.",
    "Нераспределённая прибыль изменилась на {{amount}} помимо прибыли и дивидендов."
  ],
  OPENING_DIFFERS_FROM_PREVIOUS: [
    "Opening balances differ from the previous period's closing ones on {{accounts}}.",
    "Начальное сальдо расходится с конечным за прошлый период по счетам: {{accounts}}."
  ],
  INTERCOMPANY_ONE_SIDED: [
    "Their dealings have detail on one side only: that of {{entity}} is missing.",
    "Расчёты между ними расшифрованы только с одной стороны: нет данных {{entity}}."
  ],
  INTERCOMPANY_MISMATCH: [
    "The creditor shows {{receivable}} and the debtor {{payable}}. The difference of {{difference}} stays in the result.",
    "У кредитора числится {{receivable}}, у должника — {{payable}}. Расхождение {{difference}} остаётся в отчётности."
  ],
  INTERCOMPANY_NEEDS_ADJUSTMENT: [
    "{{subject}} within the group, {{amount}} on {{accounts}}, stays in the statements: the other company books nothing against it.",
    "{{subject}} внутри группы, {{amount}} на счёте {{accounts}}, остаётся в отчётности: у второй стороны встречной записи нет."
  ],
  DETAIL_WITHOUT_SUBACCOUNTS: [
    "The detail shows no subaccounts of {{accounts}}, so any investment, loan or dividends within the group stay in the statements.",
    "В ОСВ по счёту {{accounts}} нет субсчетов, поэтому вложения, займы и дивиденды внутри группы, если они есть, остаются в отчётности."
  ],
  INTEREST_NOT_SEPARATED: [
    "The detail shows no subaccounts of {{accounts}}, so any interest within the group stays in both income and expenses. Profit is not affected.",
    "В ОСВ по счёту {{accounts}} нет субсчетов, поэтому проценты по займам внутри группы, если они есть, остаются и в доходах, и в расходах. На прибыль это не влияет."
  ],
  ENTRIES_NOT_PROPOSED: [
    "In this chart Svod cannot read investments, interest or dividends from {{accounts}}, so any within the group stay in the statements.",
    "В этом плане счетов Svod не различает вложения, проценты и дивиденды на счетах {{accounts}}. Внутригрупповые, если они есть, остаются в отчётности."
  ],
  STOCK_PROFIT_NOT_ENTERED: [
    "The entry for sales was accepted with no profit in stock, while the buyer has stock of {{amount}}. The group's profit may be too high.",
    "Проводка по продажам принята без прибыли в запасах, а запасов у покупателя на {{amount}}. Прибыль группы может быть завышена."
  ],
  ENTRY_NOT_REVIEWED: [
    "A group entry has not been reviewed: {{kind}}, {{amount}}.",
    "Не проверена проводка группы: {{kind}}, {{amount}}."
  ],
  ENTRY_EXCEEDS_LINE: [
    "A group entry ({{kind}}) is more than line {{line}} holds, so {{amount}} went to line 2460.",
    "Проводка группы ({{kind}}) больше суммы по строке {{line}}, поэтому {{amount}} отнесено на строку 2460."
  ],
  OWNERSHIP_CHANGED: [
    "The first company bought or sold its share in the second during the period, while the statements hold the second one's figures for all of it.",
    "Первое юрлицо купило или продало долю во втором в течение периода, а в отчётность показатели второго вошли за весь период."
  ],
  RATES_NEEDED: [
    "A rate of {{currency}} is missing or zero, so the statements leave these books out.",
    "Курс {{currency}} не задан или равен нулю, поэтому эти данные не вошли в отчётность."
  ],
  RATES_FAR_APART: [
    "One rate of {{currency}} is more than twice another.",
    "Курсы {{currency}} на начало, средний и на конец различаются более чем вдвое."
  ],
  OWNERSHIP_CIRCLE: ["These companies own each other in a circle.", "Эти юрлица владеют друг другом по кругу."],
  OWNERSHIP_ABOVE_WHOLE: [
    "The group's shares in this company add up to more than 100%.",
    "Доли группы в этом юрлице в сумме больше 100%."
  ],
  WB_DIFFERS_FROM_BOOKS: [
    "{{rule}}: Wildberries gives {{wb}} and the books {{books}}.",
    "{{rule}}: по данным Wildberries {{wb}}, в учёте {{books}}."
  ],
  WB_NOT_PROVEN: [
    "{{rule}}: Wildberries gives {{wb}} and the books {{books}}. Other sales could hide a missed week.",
    "{{rule}}: по данным Wildberries {{wb}}, в учёте {{books}}. За другими продажами может скрываться пропущенная неделя."
  ],
  WB_NOT_COMPARED: [
    "{{rule}}: the books could not be compared with Wildberries.",
    "{{rule}}: сверить учёт с Wildberries не удалось."
  ]
} satisfies Record<Finding["code"], Text>

/** Parts of the sentences above, and the sentences that stand in for them. */
export const variantTexts = {
  opening: [
    "The opening debt is {{ours}} in the books of {{first}} and {{theirs}} in those of {{second}}.",
    "Долг на начало: {{ours}} в учёте {{first}} и {{theirs}} в учёте {{second}}."
  ],
  turnover: [
    "{{first}} has booked sales of {{ours}}, and {{second}} purchases of {{theirs}}.",
    "Продажи в учёте {{first}} — {{ours}}, а покупки в учёте {{second}} — {{theirs}}."
  ],
  closing: [
    "The closing debt is {{ours}} in the books of {{first}} and {{theirs}} in those of {{second}}.",
    "Долг на конец: {{ours}} в учёте {{first}} и {{theirs}} в учёте {{second}}."
  ],
  openingLines: [
    "The opening column differs from the previous version's closing one: {{lines}}.",
    "Баланс на начало расходится с балансом на конец в предыдущей версии: {{lines}}."
  ],
  lineDiffers: ["{{line}} is {{opening}} and was {{closing}}", "{{line}} — {{opening}}, было {{closing}}"],
  debitOn: ["debit {{amount}} on {{account}}", "дебет счёта {{account}} — {{amount}}"],
  creditOn: ["credit {{amount}} on {{account}}", "кредит счёта {{account}} — {{amount}}"],
  lease: ["A lease", "Аренда"],
  reserve: ["A reserve", "Резерв"]
} satisfies Texts

export const unclosedTexts = {
  result_not_closed: [
    "Income and expenses do not net to zero: {{balances}}.",
    "Финансовый результат не списан на счёт 99: {{balances}}."
  ],
  costs_not_closed: ["Overheads were not written off: {{balances}}.", "Не закрыты косвенные расходы: {{balances}}."],
  opening_balances_unfinished: [
    "The auxiliary account has a balance: {{balances}}.",
    "На вспомогательном счёте есть сальдо: {{balances}}."
  ],
  last_year_not_closed: [
    "The year opens with last year's result: {{balances}}.",
    "На 1 января остался результат прошлого года: {{balances}}."
  ],
  negative_stock: ["Stock is negative: {{balances}}.", "Отрицательный остаток запасов: {{balances}}."],
  negative_cash: ["Cash is negative: {{balances}}.", "Отрицательный остаток денег: {{balances}}."],
  wrong_side: [
    "A debt or an advance is on the wrong side: {{balances}}.",
    "Долг или аванс числится не на той стороне счёта: {{balances}}."
  ],
  negative_net_assets: ["Net assets are negative: {{amount}}.", "Чистые активы отрицательны: {{amount}}."]
} satisfies Record<UnclosedSign, Text>

const closeTheMonth: Text = [
  "Run «Закрытие месяца» in 1C for every month of the period, and upload the trial balance again.",
  "Выполните в 1С «Закрытие месяца» за все месяцы периода и загрузите ОСВ заново."
]

export const adviceTexts = {
  buildTrialBalance: [
    "In 1C, build «Оборотно-сальдовая ведомость» for the period with «По субсчетам» and «Развернутое сальдо» ticked and no filter. Upload and confirm it.",
    "Сформируйте в 1С «Оборотно-сальдовую ведомость» за период с флажками «По субсчетам» и «Развернутое сальдо», без отбора. Загрузите и подтвердите её."
  ],
  buildDetail: [
    "In 1C, build «Оборотно-сальдовая ведомость по счету» for {{accounts}} with «По субсчетам», «Контрагенты» and «Договоры» ticked and no filter. On account 75, tick «Учредители» instead. Upload and confirm it.",
    "Сформируйте в 1С «Оборотно-сальдовую ведомость по счету» {{accounts}} с флажками «По субсчетам», «Контрагенты» и «Договоры», без отбора. На счёте 75 вместо контрагентов отметьте «Учредители». Загрузите и подтвердите её."
  ],
  buildAnalysis: [
    "In 1C, build one «Анализ субконто» for the period, with «Контрагенты» as its only «Вид субконто», «По субсчетам» ticked and no filter. Upload and confirm it. An account that it leaves out needs its own «Оборотно-сальдовая ведомость по счету».",
    "Сформируйте в 1С один «Анализ субконто» за период: вид субконто только «Контрагенты», флажок «По субсчетам», без отбора. Загрузите и подтвердите его. Для счёта, который в него не попал, нужна своя «Оборотно-сальдовая ведомость по счету»."
  ],
  putBack: [
    "The document was left out of this version. Put it back.",
    "Документ исключён из этой версии. Верните его."
  ],
  otherCompany: [
    "Replace it, or add that name to the entity's other names.",
    "Замените его или добавьте это название юрлицу."
  ],
  confirmOrDelete: ["Confirm it or delete it.", "Подтвердите или удалите его."],
  buildForPeriod: [
    "Build the same report in 1C for the version's period, and upload it.",
    "Сформируйте тот же отчёт в 1С за период версии и загрузите его."
  ],
  saveUnedited: [
    "Look at its issues. Save the report from 1C again, and upload it unedited.",
    "Посмотрите замечания к нему. Сохраните отчёт из 1С заново и загрузите без правок."
  ],
  buildBoth: [
    "Build both in 1C again, one after the other, and upload them.",
    "Сформируйте обе в 1С заново, одну за другой, и загрузите их."
  ],
  addRule: [
    "Choose a line for each in the account rules. Until then they are on the line «Accounts with no line».",
    "Выберите для каждого строку в правилах счетов. До тех пор они показаны в строке «Счета без строки отчета»."
  ],
  result_not_closed: closeTheMonth,
  costs_not_closed: closeTheMonth,
  opening_balances_unfinished: [
    "Finish «Ввод начальных остатков» in 1C, and upload the trial balance again.",
    "Завершите в 1С «Ввод начальных остатков» и загрузите ОСВ заново."
  ],
  last_year_not_closed: [
    "Run «Закрытие месяца» in 1C for last December, with «Реформация баланса», and upload the trial balance again.",
    "Выполните в 1С «Закрытие месяца» за прошлый декабрь с реформацией баланса и загрузите ОСВ заново."
  ],
  negative_stock: [
    "Post the missing receipts in 1C, close the month again, and upload the trial balance.",
    "Проведите в 1С недостающие поступления, закройте месяц заново и загрузите ОСВ."
  ],
  negative_cash: [
    "Load the missing bank statements and cash documents into 1C, and upload the trial balance again.",
    "Внесите в 1С недостающие выписки и кассовые документы и загрузите ОСВ заново."
  ],
  wrong_side: [
    "Check the contracts in 1C, run «Групповое перепроведение документов», and upload the reports again.",
    "Проверьте в 1С договоры, выполните «Групповое перепроведение документов» и загрузите отчёты заново."
  ],
  negative_net_assets: [
    "Check in 1C that all income and capital is posted. If it is, the figure is right.",
    "Проверьте в 1С, все ли доходы и вклады проведены. Если все, цифра верна."
  ],
  lookAtEarnings: [
    "It may be a fine on 99, or a correction of earlier years. Look at «Анализ счета» in 1C for 84 and 99, or for 5600 in the Kazakh chart.",
    "Это может быть штраф на счёте 99 или исправление прошлых лет. Посмотрите в 1С «Анализ счета» 84 и 99, а в казахстанском плане счетов — 5600."
  ],
  uploadPrevious: [
    "If that period was changed since, upload its trial balance again.",
    "Если тот период с тех пор менялся, загрузите его ОСВ заново."
  ],
  checkOpening: [
    "Check the list of entities, the opening profit in stock and the adjustments. If the earlier books have changed, verify a new version of that period.",
    "Проверьте состав юрлиц, прибыль в запасах на начало и корректировки. Если прошлый период менялся, утвердите его новую версию."
  ],
  reconcile: [
    "Build «Акт сверки расчетов» in both companies' 1C and post what is missing, or, for cash or goods in transit, enter an adjustment that reverses in the next period: debit the line 1250 or 1210, credit «Unreconciled balances within the group».",
    "Сформируйте «Акт сверки расчетов» в 1С обоих юрлиц и проведите недостающее. Для денег и товаров в пути внесите корректировку со сторно в следующем периоде: дебет строки 1250 или 1210, кредит строки «Несверенные расчеты внутри группы»."
  ],
  lease: [
    "Enter an adjustment that removes the liability and the right-of-use asset, with their interest and depreciation.",
    "Внесите корректировку: уберите обязательство и право пользования активом вместе с процентами и амортизацией."
  ],
  reserve: ["Enter an adjustment that reverses it.", "Внесите корректировку, которая его сторнирует."],
  removeByAdjustment: ["Remove them with an adjustment.", "Уберите их корректировкой."],
  enterStockProfit: [
    "Enter the profit in stock at the end, or 0 if none of those goods is left.",
    "Укажите в проводке прибыль в запасах на конец или 0, если этого товара не осталось."
  ],
  review: ["Check it, then accept or reject it.", "Проверьте её и примите или отклоните."],
  vat_rate: ["Enter the VAT rate and accept it, or reject it.", "Укажите ставку НДС и примите её либо отклоните."],
  share: [
    "Enter the share that is owned and accept it, or reject it.",
    "Укажите долю владения и примите её либо отклоните."
  ],
  moveExcess: [
    "If the amount was capitalised or is on another line, change the entry or enter an adjustment.",
    "Если сумма включена в стоимость актива или отражена по другой строке, измените проводку или внесите корректировку."
  ],
  takeOutDays: [
    "Take out the days when it was not in the group with an adjustment, then waive this.",
    "Уберите корректировкой дни, когда она не входила в группу, и примите замечание."
  ],
  checkUnits: [
    "Check that all three are for the same number of units, and that none is upside down.",
    "Проверьте, что все три указаны за одно и то же число единиц и среди них нет обратного курса."
  ],
  setRates: [
    "Enter the opening, average and closing rates above the statements, or upload a table of daily rates there.",
    "Введите над отчётностью курсы на начало, средний и на конец или загрузите там таблицу курсов по дням."
  ],
  breakCircle: [
    "Reject one of their investment entries, and remove that holding with an adjustment.",
    "Отклоните одну из их проводок по вложениям и уберите эту долю корректировкой."
  ],
  setShares: ["Set the right share in each investment entry.", "Укажите верную долю в каждой проводке по вложениям."],
  compareWeeks: [
    "Compare the reports with «Карточка счета» in 1C, week by week.",
    "Сравните отчёты с «Карточкой счета» в 1С по неделям."
  ]
} satisfies Texts
