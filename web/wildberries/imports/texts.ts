import type { Texts } from "../../language/text.ts"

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
  failed: ["Failed", "Ошибка"],
  cancelled: ["Cancelled", "Отменён"],
  rate_limit: [
    "Wildberries limits how often it may be asked. Next request: {{time}}.",
    "Wildberries ограничивает частоту запросов. Следующий запрос: {{time}}."
  ],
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
    "A weekly detailed report from the seller portal: xlsx or zip, up to 200 MB. Keep the file's name, which holds the report's number.",
    "Детализация еженедельного отчёта из кабинета продавца: xlsx или zip до 200 МБ. Не переименовывайте файл: в названии есть номер отчёта."
  ],
  weekDay: ["Any day of the report's week", "Любой день недели отчёта"],
  askWeek: [
    "The file does not show which week it covers, so Svod has to ask.",
    "По самому файлу не видно, за какую он неделю."
  ],
  askMode: [
    "This week already has a report with other lines. What is this file?",
    "За эту неделю уже есть отчёт с другими строками. Что это за файл?"
  ],
  add: ["The week's second report: count both", "Второй отчёт за неделю: учитывать оба"],
  replace: ["A corrected report: replace the week's files", "Исправленный отчёт: заменить файлы этой недели"]
} satisfies Texts
