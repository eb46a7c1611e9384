import { Record } from "effect"
import { matchTerms } from "../../../src/domain/language/terms.ts"
import { asText, type Text, type Texts } from "../../../src/domain/language/text.ts"
import { moneyColumns } from "../../../src/domain/wb/line.ts"
import type { ColumnMeaning } from "../../../src/domain/wb/reports/report.ts"

export const reportTexts = {
  matched: matchTerms.matched,
  mismatched: matchTerms.mismatched,
  title: ["Wildberries' reports", "Отчёты Wildberries"],
  hint: [
    "Svod adds up each report's lines and compares them with Wildberries' own totals. For files, upload the portal's list of weekly reports: it has the totals.",
    "Svod складывает строки каждого отчёта и сверяет их с итогами Wildberries. Чтобы сверить файлы, загрузите список еженедельных отчётов из кабинета продавца: итоги есть в нём."
  ],
  empty: ["No reports yet", "Отчётов пока нет"],
  report: ["Report", "Отчёт"],
  noNumber: ["No number", "Без номера"],
  main: ["Main", "Основной"],
  buyouts: ["Buy-outs", "По выкупам"],
  file: ["From a file", "Из файла"],
  daily: ["Daily", "Ежедневный"],
  provisional: ["Provisional", "Предварительный"],
  dailyNote: [
    "Counts until the weekly report comes. Wildberries may still change it.",
    "Учитывается до выхода еженедельного отчёта. Wildberries ещё может его изменить."
  ],
  lacksFields: [
    "It has no seller's price, acquiring or deliveries yet. The nightly sync fetches them, or you can upload the report's file.",
    "В нём пока нет цены продавца, эквайринга или числа доставок. Их загрузит ночная синхронизация; можно также загрузить файл отчёта."
  ],
  fileLacksFields: [
    "It was stored without the seller's price, acquiring or deliveries. To add them, upload the file again with all its columns.",
    "Он сохранён без цены продавца, эквайринга или числа доставок. Чтобы добавить их, загрузите файл снова со всеми столбцами."
  ],
  download: ["Download {{name}}", "Скачать {{name}}"],
  notCounted: [
    "Not counted: another report stands for these days",
    "Не учитывается: за эти дни действует другой отчёт"
  ],
  awaited: ["Not imported", "Не загружен"],
  awaitedNote: [
    "Wildberries lists it with a payout of {{payout}}",
    "Есть в списке Wildberries, итого к оплате {{payout}}"
  ],
  unread: ["Not read in full", "Прочитан не весь"],
  uploadAgain: [
    "Its loyalty points were not read. Upload the file again, as a corrected report.",
    "Баллы программы лояльности не были прочитаны. Загрузите файл снова как исправленный отчёт."
  ],
  unknownColumn: ["Unknown column «{{header}}»: {{total}}", "Неизвестный столбец «{{header}}»: {{total}}"],
  knownColumn: ["Column «{{header}}»: {{meaning}}", "Столбец «{{header}}»: {{meaning}}"],
  nameColumn: ["Say what it is", "Указать, что это"],
  changeColumn: ["Change", "Изменить"],
  columnTitle: ["An unknown column", "Неизвестный столбец"],
  columnQuestion: [
    "The column «{{header}}» adds up to {{total}}. What is it?",
    "В столбце «{{header}}» суммы на {{total}}. Что это?"
  ],
  columnHint: [
    "Wildberries renames its columns from time to time. Your answer holds for all of this account's files.",
    "Wildberries время от времени переименовывает столбцы. Ответ действует для всех файлов этого кабинета."
  ],
  oneWeek: ["Only one week is shown: {{days}}", "Показана только одна неделя: {{days}}"],
  allWeeks: ["Show all weeks", "Показать все недели"],
  nothingSold: ["Nothing was sold", "Продаж не было"],
  nothingSoldHint: [
    "Tick the dates for which the seller portal has no main report. They will count as having no sales and no charges.",
    "Отметьте даты, за которые в кабинете продавца нет основного отчёта. Они будут считаться днями без продаж и списаний."
  ],
  confirm: ["Confirm", "Подтвердить"],
  emptyWeeks: ["Weeks without sales", "Недели без продаж"],
  emptyWeeksHint: [
    "A user has confirmed that their days without a report had no sales.",
    "Пользователь подтвердил, что в дни без отчёта продаж не было."
  ],
  withdraw: ["Take back", "Отменить"],
  withdrawTitle: ["Take back the confirmation for {{days}}?", "Отменить подтверждение за {{days}}?"],
  withdrawWarning: ["These weeks will be shown as missing again.", "Эти недели снова будут считаться незагруженными."],
  removeList: ["Delete the list", "Удалить список"],
  removeListTitle: ["Delete the uploaded list of reports?", "Удалить загруженный список отчётов?"],
  removeListWarning: [
    "Files will no longer be compared with its totals, and its missing reports will not be asked for. No report's lines are deleted.",
    "Файлы больше не будут сверяться с его итогами, а недостающие отчёты из него перестанут запрашиваться. Строки отчётов не удаляются."
  ],
  reconciliation: ["Reconciliation", "Сверка"],
  unavailable: ["Not compared", "Не сверен"],
  difference: [
    "{{figure}}: {{lines}} in the lines, {{wildberries}} at Wildberries, a difference of {{difference}}",
    "{{figure}}: в строках {{lines}}, у Wildberries {{wildberries}}, расхождение {{difference}}"
  ],
  removeTitle: ["Delete the report for {{days}}?", "Удалить отчёт за {{days}}?"],
  removeWarning: [
    "Its lines leave every figure, and its file is no longer kept for it.",
    "Его строки исчезнут из всех показателей, а скачать его файл будет нельзя."
  ]
} satisfies Texts

export const columnTexts = {
  ...Record.mapEntries(moneyColumns, ({ column, caption }) => [column, asText(caption)]),
  none: ["None of these: it does not change the payout", "Ничего из этого: на «Итого к оплате» не влияет"]
} satisfies Record<ColumnMeaning, Text>

export const advanceTexts = {
  markUsed: ["The advance is used up", "Аванс израсходован"],
  markHint: [
    "Check in the seller portal that nothing is left of it. The whole advance becomes a cost on the day that you give.",
    "Проверьте в кабинете продавца, что от аванса ничего не осталось. Вся его сумма станет расходом в указанный день."
  ],
  advance: ["Advance", "Аванс"],
  named: ["{{amount}} of {{day}}", "{{amount}} от {{day}}"],
  usedUpOn: ["Used up on", "Когда израсходован"],
  usedUp: ["Used up on {{day}}", "Израсходован {{day}}"],
  title: ["Used-up advances for reviews", "Израсходованные авансы за отзывы"],
  hint: [
    "Each is a cost on its day, unless Wildberries refunds a part of it after all.",
    "Каждый учтён как расход в указанный день, если только Wildberries всё же не вернул остаток."
  ],
  reopen: ["Take back", "Отменить отметку"],
  reopenTitle: ["Take back the mark on the advance {{advance}}?", "Отменить отметку об авансе {{advance}}?"],
  reopenWarning: [
    "The advance will be open again, and no longer a cost.",
    "Аванс снова будет открыт и перестанет считаться расходом."
  ]
} satisfies Texts
