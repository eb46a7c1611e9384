import type { Texts } from "../../../src/domain/language/text.ts"

export const expenseTexts = {
  title: ["Expenses of {{name}}", "Расходы: {{name}}"],
  hint: [
    "Wages, rent and whatever else Wildberries' reports do not show. Each is spread evenly over its days, and lowers net profit.",
    "Зарплата, аренда и всё, чего нет в отчётах Wildberries. Расход делится поровну между своими днями и уменьшает чистую прибыль."
  ],
  add: ["Add an expense", "Добавить расход"],
  edit: ["Change the expense", "Изменить расход"],
  editHint: [
    "A change holds for all its months. For a new amount, end this expense and add another from the next day.",
    "Изменение действует на все месяцы. Если сумма стала другой, завершите этот расход и добавьте новый со следующего дня."
  ],
  upload: ["Upload a table", "Загрузить таблицу"],
  template: ["Download as a table", "Скачать таблицей"],
  fileHint: [
    "The downloaded table, or your own with a category, an amount and a date: xlsx or csv, up to 10 MB. Rows that are stored already are not added again.",
    "Скачанная таблица или своя, с категорией, суммой и датой: xlsx или csv до 10 МБ. Уже сохранённые строки не задвоятся."
  ],
  saved: [
    "Added: {{added}}. Corrected: {{replaced}}. Stored already: {{unchanged}}. With no amount: {{skipped}}.",
    "Добавлено: {{added}}. Исправлено: {{replaced}}. Уже были: {{unchanged}}. Без суммы: {{skipped}}."
  ],
  mode: ["Such rows are", "Такие строки — это"],
  replace: ["Corrections: replace the stored expenses", "Исправления: заменить сохранённые расходы"],
  addBoth: ["Other expenses: count both", "Другие расходы: учесть и те и другие"],
  category: ["Category", "Категория"],
  amount: ["Amount", "Сумма"],
  monthlyAmount: ["Amount for a month", "Сумма за месяц"],
  perMonth: ["a month", "в месяц"],
  repeats: ["Repeats every month", "Повторяется каждый месяц"],
  dates: ["Dates", "Даты"],
  firstDay: ["First day", "Первый день"],
  lastDay: ["Last day", "Последний день"],
  oneDayHint: ["With no last day, it all falls on the first.", "Без последнего дня вся сумма придётся на первый."],
  noEndHint: [
    "With no last day, it goes on. A part of a month gets its part of the amount.",
    "Без последнего дня расход продолжается. На неполный месяц приходится часть суммы."
  ],
  noEnd: ["from {{day}}", "с {{day}}"],
  shared: ["All, shared by sales", "Все, пропорционально продажам"],
  nmId: ["Wildberries article number", "Артикул Wildberries"],
  nmIdHint: ["Only if the expense is for one article.", "Только если расход относится к одному товару."],
  ofArticle: ["Article {{nmId}}", "Артикул {{nmId}}"],
  note: ["Note", "Примечание"],
  notCounted: [
    "Not counted: no account is in this currency. Choose an account.",
    "Не учтён: нет кабинета в этой валюте. Выберите кабинет."
  ],
  wages: ["Wages", "Зарплата"],
  rent: ["Rent", "Аренда"],
  packing: ["Packing and fulfilment", "Упаковка и фулфилмент"],
  promotion: ["Promotion elsewhere", "Внешняя реклама"],
  services: ["Services and bank", "Сервисы и банк"],
  share: ["Share", "Доля"],
  byCategory: ["By category", "По категориям"],
  inPeriod: ["Falls on {{days}}", "Приходится на {{days}}"],
  all: ["All expenses", "Все расходы"],
  noneInPeriod: ["No expense falls on these dates.", "На эти даты расходов не приходится."],
  empty: ["No expenses yet", "Расходов пока нет"],
  emptyHint: [
    "Until they are entered, net profit is before wages, rent and the like.",
    "Пока они не внесены, чистая прибыль не учитывает зарплату, аренду и подобное."
  ],
  removeTitle: ["Delete the expense «{{name}}»?", "Удалить расход «{{name}}»?"],
  removeWarning: [
    "Net profit is worked out again without it, for past days too. To stop an expense that repeats, give it a last day instead.",
    "Чистая прибыль будет пересчитана без него, в том числе за прошлое. Чтобы прекратить повторяющийся расход, задайте ему последний день."
  ]
} satisfies Texts
