import type { Texts } from "../../../src/domain/language/text.ts"

export const importTexts = {
  title: ["Imports", "Импорт"],
  hint: [
    "They run on the server, so you can close this page. An interrupted one goes on where it stopped.",
    "Импорт идёт на сервере, страницу можно закрыть. Прерванный импорт продолжается с того же места."
  ],
  empty: ["Nothing has been imported yet", "Импорта ещё не было"],
  emptyHint: [
    "Import the reports from Wildberries, or upload a file from the seller portal.",
    "Импортируйте отчёты из Wildberries или загрузите файл из кабинета продавца."
  ],
  emptyForViewer: ["An accountant can import the reports.", "Импортировать отчёты может бухгалтер."],
  start: ["Import", "Импортировать"],
  startTitle: ["Import from Wildberries", "Импорт из Wildberries"],
  what: ["Data", "Данные"],
  report: ["Sales reports", "Отчёты реализации"],
  orders: ["Orders", "Заказы"],
  sales: ["Sales feed", "Оперативные продажи"],
  adverts: ["Advertising", "Реклама"],
  storage: ["Storage", "Хранение"],
  acceptance: ["Acceptance", "Приёмка"],
  withReports: [
    "Advertising, storage and acceptance come with the reports, so that each article gets its share of them.",
    "Реклама, хранение и приёмка загружаются вместе с отчётами, чтобы разнести их по артикулам."
  ],
  minutes: ["{{minutes}} min", "{{minutes}} мин"],
  hours: ["{{hours}} h", "{{hours}} ч"],
  days: ["{{days}} days", "{{days}} дн."],
  aboutLeft: ["about {{span}} left", "осталось около {{span}}"],
  atLeastLeft: ["at least {{span}} left", "осталось не меньше {{span}}"],
  underMinuteLeft: ["under a minute left", "осталось меньше минуты"],
  startHint: [
    "Reports come in whole weeks, and importing one again never doubles it. Wildberries keeps orders and the sales feed for 90 days.",
    "Отчёты загружаются целыми неделями, повторный импорт их не задваивает. Заказы и оперативные продажи Wildberries хранит 90 дней."
  ],
  inProgress: [
    { one: "{{count}} import in progress", other: "{{count}} imports in progress" },
    { one: "Идёт {{count}} импорт", few: "Идут {{count}} импорта", many: "Идёт {{count}} импортов" }
  ],
  requested: ["Requested", "Запрошен"],
  nightly: ["On schedule", "По расписанию"],
  progress: ["Received", "Получено"],
  lines: [
    { one: "{{lines}} line", other: "{{lines}} lines" },
    { one: "{{lines}} строка", few: "{{lines}} строки", many: "{{lines}} строк" }
  ],
  pages: [
    { one: "{{count}} page", other: "{{count}} pages" },
    { one: "{{count}} страница", few: "{{count}} страницы", many: "{{count}} страниц" }
  ],
  queued: ["Queued", "В очереди"],
  running: ["Running", "Выполняется"],
  waiting: ["Waiting", "Ожидает"],
  succeeded: ["Done", "Готово"],
  withGaps: ["Done, with gaps", "Готово, есть пробелы"],
  failed: ["Failed", "Ошибка"],
  cancelled: ["Cancelled", "Отменён"],
  rate_limit: [
    "Wildberries limits how often it may be asked. Next request: {{time}}.",
    "Wildberries ограничивает частоту запросов. Следующий запрос: {{time}}."
  ],
  task: ["Wildberries is preparing the data.", "Wildberries готовит данные."],
  retry: [
    "Attempt {{attempt}} of {{max}} failed. Next attempt: {{time}}.",
    "Попытка {{attempt}} из {{max}} не удалась. Следующая: {{time}}."
  ],
  another_import: [
    "It starts when this account's other import of the same data ends.",
    "Начнётся, когда закончится другой импорт тех же данных этого кабинета."
  ],
  worker: ["It is about to start.", "Вот-вот начнётся."],
  resume: ["Retry", "Повторить"],
  stop: ["Cancel", "Отменить"],
  uploadAgain: ["Upload again", "Загрузить снова"],
  uploadFile: ["Upload a report", "Загрузить отчёт"],
  fileHint: [
    "A detailed report from the seller portal, or its list of weekly reports: xlsx or zip, up to 200 MB. Keep the file's name, which holds the report's number.",
    "Детализация отчёта или список еженедельных отчётов из кабинета продавца: xlsx или zip до 200 МБ. Не переименовывайте файл: в названии есть номер отчёта."
  ],
  weekDay: ["Any day of the report's week", "Любой день недели отчёта"],
  askWeek: [
    "The file does not show which week it covers, so Svod has to ask.",
    "По самому файлу не видно, за какую он неделю."
  ],
  someDays: [
    "The report is not for a whole week, or Svod got its week wrong",
    "Отчёт не за полную неделю или Svod ошибся с неделей"
  ],
  replaces: ["Replacing removes:", "При замене будут удалены:"],
  replaced: ["{{days}}, payout {{payout}}", "{{days}}, итого к оплате {{payout}}"],
  CHANGED_MEANWHILE: [
    "Someone has changed these days' reports since you were asked. What is this file?",
    "Пока вы отвечали, отчёты за эти дни изменились. Что это за файл?"
  ],
  askType: ["What is in the file?", "Что в файле?"],
  mainReport: ["A main report", "Основной отчёт"],
  buyoutReport: ["A buy-out report", "Отчёт по выкупам"],
  listOrSeveral: [
    "The list of reports, a report from that list, or an archive of several",
    "Список отчётов, отчёт из этого списка или архив с несколькими"
  ],
  WEEK_HAS_REPORT: [
    "These days already have a report with other lines. What is this file?",
    "За эти дни уже есть отчёт с другими строками. Что это за файл?"
  ],
  addReport: ["A second report for these days: count both", "Второй отчёт за эти дни: учитывать оба"],
  REPORT_DIFFERS: [
    "A report with this number is already here, with other lines. What is this file?",
    "Отчёт с этим номером уже загружен, но строки в нём другие. Что это за файл?"
  ],
  addPart: ["Another part of that report: count both", "Ещё одна часть этого отчёта: учитывать обе"],
  replace: ["A corrected report: replace the earlier file", "Исправленный отчёт: заменить прежний файл"]
} satisfies Texts
