import { Effect } from "effect"
import { expect, test } from "vitest"
import { readExpenseTable } from "../../../../src/formats/wb/expense-table/read.ts"

const read = (table: string) => readExpenseTable(Buffer.from(table))

test.each([
  ["category,amount,date_from,date_to,repeats\nАренда,1234.5,2025-03-01,,monthly", "2025-03-01", null, "monthly"],
  [
    "Расходы за год\n\nДата;Статья расходов;Сумма, руб.\n05.03.25;Аренда;1 234,50 ₽\n;Итого;1 234,50",
    "2025-03-05",
    null,
    null
  ],
  ["Статья;Сумма;С;По\nАренда;1234,5;01.03.2025;10.03.2025", "2025-03-01", "2025-03-10", null],
  ["Статья;Сумма;Период\nАренда;1234,5;01.03.2025-10.03.2025", "2025-03-01", "2025-03-10", null],
  ["Статья;Сумма;Период\nАренда;1234,5;2025-03-01 – 2025-03-10", "2025-03-01", "2025-03-10", null],
  ["Статья;Сумма;Период\nАренда;1234,5;Февраль 2024", "2024-02-01", "2024-02-29", null],
  ["Месяц;Расход;Сумма\n01.04.2025;Аренда;1234,5\n01.04.2025;Итого за апрель;1234,5", "2025-04-01", "2025-04-30", null],
  ["Месяц;Категория;Сумма;Ежемесячно\n04.2025;Аренда;1234,5;Да", "2025-04-01", null, "monthly"],
  ["Статья;Сумма;Период;Повтор\nАренда;1234,5;01.03.2025-31.03.2025;да", "2025-03-01", "2025-03-31", "monthly"]
])("%j is read", async (table, date_from, date_to, repeats) => {
  expect(await Effect.runPromise(read(table))).toMatchObject([
    { terms: { category: "Аренда", amount: "1234.50", date_from, date_to, repeats } }
  ])
})

test.each([
  ["Аренда;-5;01.03.2025", "bad_amount"],
  ["Аренда;1,234;01.03.2025", "bad_amount"],
  [";5;01.03.2025", "bad_category"],
  ["Аренда;5;", "bad_date"],
  ["Аренда;5;01/02/2025", "bad_date"],
  ["Аренда;5;02.03.2025;01.03.2025", "bad_date"],
  ["Аренда;5;01.03.2025;;еженедельно", "bad_repeats"]
])("the row %j is refused", async (row, reason) => {
  const fault = await Effect.runPromise(Effect.flip(read(`Категория;Сумма;Дата;Дата по;Повтор\n${row}`)))
  expect(fault).toMatchObject({ reason, place: { row: 2 } })
})
