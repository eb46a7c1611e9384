import type { Caption, Language } from "../../../domain/language/language.ts"
import type { ExpenseTerms } from "../../../domain/wb/expenses/expense.ts"
import { type Sheet, tableSheet } from "../../export/sheet.ts"

const TITLE = { en: "Expenses", ru: "Расходы" }
const MONTHLY = { en: "monthly", ru: "ежемесячно" }

const NOTES: ReadonlyArray<Caption> = [
  {
    en: "Add a row for each expense, with its category, amount and first day (YYYY-MM-DD). Stored rows are not added twice.",
    ru: "Добавьте строку на каждый расход: категорию, сумму и первый день (ДД.ММ.ГГГГ). Сохранённые строки не задвоятся."
  },
  {
    en: "For wages or rent, write “monthly” under “Repeats”. An expense with no account is shared by sales.",
    ru: "Для зарплаты или аренды впишите «ежемесячно» в столбец «Повтор». Расход без кабинета делится по продажам."
  }
]

export interface TemplateRow extends ExpenseTerms {
  readonly account: string | null
}

export const expenseTemplate = (rows: ReadonlyArray<TemplateRow>, language: Language): Sheet => {
  const column = (caption: Caption, value: (row: TemplateRow) => string | null, kind: "text" | "money" = "text") => ({
    header: caption[language],
    kind,
    value
  })
  return tableSheet({
    name: TITLE[language],
    title: TITLE[language],
    notes: NOTES.map((note) => note[language]),
    rows,
    columns: [
      column({ en: "Category", ru: "Категория" }, (row) => row.category),
      column({ en: "Amount", ru: "Сумма" }, (row) => row.amount, "money"),
      column({ en: "Date from", ru: "Дата с" }, (row) => row.date_from),
      column({ en: "Date to", ru: "Дата по" }, (row) => row.date_to),
      column({ en: "Repeats", ru: "Повтор" }, (row) => row.repeats && MONTHLY[language]),
      column({ en: "Account", ru: "Кабинет" }, (row) => row.account),
      column({ en: "WB article", ru: "Артикул WB" }, (row) => row.nm_id),
      column({ en: "Note", ru: "Примечание" }, (row) => row.note || null)
    ]
  })
}
