import type { Text, Texts } from "../../../src/domain/language/text.ts"
import type { ExpenseTableFault } from "../../../src/domain/wb/expenses/expense.ts"
import { listFaultTexts } from "../costs/texts.ts"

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

export const tableFaultTexts = {
  unreadable: [
    "The file cannot be read. Save the table as xlsx or CSV.",
    "Файл не читается. Сохраните таблицу в xlsx или CSV."
  ],
  no_header: [
    "The table needs the columns Category, Amount and Date. Start from the downloaded one.",
    "В таблице нужны столбцы «Категория», «Сумма» и «Дата». Возьмите за основу скачанную."
  ],
  doubled_column: listFaultTexts.doubled_column,
  no_expenses: ["No row has an amount.", "Ни в одной строке нет суммы."],
  too_many_rows: [
    "The table has more than 20,000 rows. Add them up by month, or send it in parts.",
    "В таблице больше 20 000 строк. Сложите их по месяцам или загрузите частями."
  ],
  bad_category: [
    "The category is missing, or is longer than 100 characters.",
    "Категория не указана или длиннее 100 знаков."
  ],
  bad_amount: [
    "The amount is unclear, negative or too large. Write it like 1234.50.",
    "Сумма не читается, отрицательна или слишком велика. Образец: 1234.50."
  ],
  bad_date: [
    "A date is missing or unclear, or the end is before the start. Write it like 24.03.2025.",
    "Дата не указана или непонятна, либо конец раньше начала. Образец: 24.03.2025."
  ],
  bad_repeats: [
    "Only a monthly repeat is possible. Write “monthly”, or leave the cell blank.",
    "Повтор бывает только ежемесячным. Впишите «ежемесячно» или оставьте ячейку пустой."
  ],
  unknown_account: [
    "The entity has no account of this name, or has two. Write it as on the Accounts tab, or leave it blank.",
    "У юрлица нет кабинета с таким названием либо их два. Напишите его как на вкладке «Кабинеты» или оставьте пустым."
  ],
  account_needed: [
    "None of the entity's accounts is in its currency. Name an account, and give the amount in that account's currency.",
    "У юрлица нет кабинета в его валюте. Укажите кабинет и сумму в валюте этого кабинета."
  ],
  unknown_article: [
    "This is not one article of the reports. Give its number in a column “WB article”.",
    "В отчётах нет такого артикула либо их несколько. Укажите номер в столбце «Артикул WB»."
  ],
  differs_from_stored: [
    "An expense of this category and first day is stored with another amount or end. Say what such rows are, and upload again.",
    "Расход этой категории с тем же первым днём уже сохранён с другой суммой или сроком. Укажите, что это за строки, и загрузите снова."
  ]
} satisfies Record<ExpenseTableFault, Text>
