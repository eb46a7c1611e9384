// What a user is told of a bad file: the code and its fields, and the Russian sentence that they make.
import { Effect, Schema } from "effect"
import { expect, test } from "vitest"
import { portalTable } from "../../src/demo/wb/portal/table.ts"
import { usableExplanation } from "../../src/domain/documents/recognition/explanation.ts"
import { Message } from "../../src/domain/language/message.ts"
import { wordingFor } from "../../src/domain/language/wording.ts"
import { readDailyRates } from "../../src/formats/rates/read.ts"
import { readTrialBalances } from "../../src/formats/trial-balance/read.ts"
import { readCostList } from "../../src/formats/wb/cost-list/read.ts"
import { readExpenseTable } from "../../src/formats/wb/expense-table/read.ts"
import { readPortalFile } from "../../src/formats/wb/portal/read.ts"
import { archive, storage } from "../harness/profit.ts"
import { header, read, title, xlsx } from "./trial-balance/reading.ts"

const { say } = wordingFor("ru")

/** Also checks that the message survives the way from a recognizer to the console. */
const inRussian = (explanation) => {
  expect(usableExplanation(Schema.decodeUnknownSync(Message)(explanation))).toEqual(explanation)
  return say(explanation).replaceAll(/\s/gu, " ")
}

const readers = {
  osv: readTrialBalances,
  costs: readCostList,
  expenses: readExpenseTable,
  rates: (bytes) => readDailyRates(bytes, { currency: "KZT", quoted_in: "RUB", units: null }),
  portal: (bytes) => readPortalFile(bytes, "report", () => Effect.succeed(""))
}

const withAmount = (cell: string) => xlsx(`${title()}\n${header()}\n51 | | | ${cell} | | #5 |`)
const badCell = (code: string, value: string) => ({
  code: "OSV_BAD_CELL",
  fields: { sheet: "Лист_1", cell: "D5", fault: { code, fields: { value } } }
})
const badPortalText = [...portalTable([storage(1, "пять")])].map((cells) => cells.join("\t")).join("\n")
const LIST = "№ отчета;Дата начала;Дата конца;Продажа;Итого к оплате"
const EXPENSES = "Категория;Сумма;Дата;По;Повтор"

test.each<[keyof typeof readers, () => unknown, object, string]>([
  ["osv", () => withAmount("нет"), badCell("CELL_NOT_AMOUNT", "нет"), "ячейка D5: вместо суммы стоит «нет»"],
  ["osv", () => withAmount("1,234"), badCell("CELL_AMBIGUOUS_AMOUNT", "1,234"), "и как 1234, и как 1.234"],
  ["osv", () => withAmount("9".repeat(20)), badCell("CELL_AMOUNT_TOO_LARGE", "9".repeat(20)), "слишком много цифр"],
  ["osv", () => withAmount("$t(FORBIDDEN) {{cell}} $&"), { code: "OSV_BAD_CELL" }, "«$t(FORBIDDEN) {{cell}} $&»"],
  ["osv", () => withAmount(`${"я".repeat(59)}😀`), { code: "OSV_BAD_CELL" }, "я".repeat(59)],
  [
    "osv",
    () => `${title()}\n${header()}\n51 | | | нет | | 5 |`.replaceAll("|", ";"),
    { code: "OSV_BAD_CELL_OF_FILE" },
    "Ячейка D5: вместо суммы стоит «нет»"
  ],
  ["osv", () => "", { code: "FILE_IS_EMPTY" }, "Файл пуст."],
  ["osv", () => "%PDF-1.7", { code: "FILE_IS_PDF" }, "откройте отчёт в 1С"],
  ["osv", () => "<html><table><tr>", { code: "FILE_IS_DAMAGED" }, "Файл повреждён"],
  ["osv", () => "а;б", { code: "OSV_NO_TABLE" }, "Сформируйте в 1С"],
  ["osv", () => "Карточка счета 51", { code: "OSV_IS_OTHER_REPORT" }, "«Карточка счета 51», а не ОСВ"],
  ["costs", () => "%PDF-1.7", { code: "FILE_IS_PDF" }, "Сохраните таблицу"],
  [
    "costs",
    () => "Артикул;Себестоимость\nчай;-5",
    { code: "TABLE_BAD_CELL", fields: { column: "Себестоимость", cell: "B2", place: { fields: { row: 2 } } } },
    "Строка 2, столбец «Себестоимость» (ячейка B2): стоит «-5», а сумма не может быть меньше нуля."
  ],
  ["costs", () => "Артикул;Себестоимость\n;5", { code: "COSTS_NO_ARTICLE" }, "Строка 2: есть себестоимость"],
  ["costs", () => "Артикул;Закупка;Закупка 2\nчай;5;6", { code: "TABLE_DOUBLED_COLUMN" }, "«Закупка 2» (ячейка C1)"],
  ["expenses", () => `${EXPENSES}\n;5;01.02.2025`, { fields: { cell: "A2" } }, "не указана категория"],
  ["expenses", () => `${EXPENSES}\nАренда;5;вчера`, { fields: { cell: "C2" } }, "вместо даты стоит «вчера»"],
  ["expenses", () => `${EXPENSES}\nАренда;5;02.02.2025;01.02.2025`, { fields: { cell: "D2" } }, "кончается раньше"],
  ["expenses", () => `${EXPENSES}\nАренда;5;02.02.2025;;иногда`, { fields: { cell: "E2" } }, "стоит «иногда»"],
  ["rates", () => "%PDF-1.7", { code: "FILE_IS_PDF" }, "Сохраните таблицу"],
  ["rates", () => "Дата;Номинал;Курс\n01.02.2025;100;нет", { fields: { cell: "C2" } }, "«нет», а такого курса"],
  ["rates", () => "Дата;Номинал;Курс\n01.02.2025;сто;19,5", { fields: { cell: "B2" } }, "«сто», а нужен номинал"],
  ["rates", () => "Дата;Номинал;Курс\n01.02.2025;100;16,841", { fields: { cell: "C2" } }, "нужны четыре знака"],
  ["rates", () => "Дата;Курс\n01.02.2025;19,5", { code: "RATES_NO_UNITS" }, "за сколько KZT"],
  ["rates", () => "Дата;Номинал;Курс\n01.02.2025;100;0", { fields: { cell: "C2" } }, "«Курс» (ячейка C2): стоит «0»"],
  ["portal", () => "%PDF-1.7", { code: "FILE_IS_PDF" }, "в кабинете продавца"],
  [
    "portal",
    () => badPortalText,
    { code: "PORTAL_BAD_CELL", fields: { row: 2, column: "Хранение", fault: { fields: { value: "пять" } } } },
    "Строка 2, столбец «Хранение»"
  ],
  [
    "portal",
    async () => archive({ "неделя.zip": await archive({ "отчёт.csv": badPortalText }) }),
    { code: "ARCHIVE_BAD_FILE", fields: { file: "неделя.zip" } },
    "«отчёт.csv» в архиве. Строка 2, столбец «Хранение»"
  ],
  ["portal", () => `${LIST}\nх;01.09.2025;07.09.2025;1;1`, { fields: { cell: "A2" } }, "вместо номера отчёта стоит «х»"]
])("%s: bad file %# is refused with its particulars", async (reader, make, expected, words) => {
  const bytes = Buffer.from((await make()) as Uint8Array)
  const { explanation } = await Effect.runPromise(Effect.flip(readers[reader](bytes)))
  expect(explanation).toMatchObject(expected)
  expect(inRussian(explanation)).toContain(words)
})

test("a document's issues name their amounts and dates", async () => {
  const rows = "60 | | | #1500 | | #1400 |\n>60.01 | | | #1000 | | #1000 |\nИтого | | | #1500 | | #1500 |"
  const { issues } = await read(xlsx(`Оборотно-сальдовая ведомость за 01.02.2025 - 10.02.2025\n${header()}\n${rows}`))
  const differences = "оборот по дебету 1 500,00, а по строкам 1 000,00; сальдо на конец (дебет минус кредит)"
  expect(issues.map(({ code, explanation }) => [code, inRussian(explanation)])).toEqual([
    ["PERIOD_NOT_A_QUARTER", expect.stringContaining("с 1 февр. 2025 г. по 10 февр. 2025 г.")],
    ["ROW_DOES_NOT_ADD_UP", expect.stringMatching(/«60».* 1 400,00, .* выходит 1 500,00/u)],
    ["CHILDREN_DIFFER_FROM_PARENT", expect.stringContaining(`${differences} 1 400,00, а по строкам 1 000,00.`)],
    ["LINES_DIFFER_FROM_TOTAL", expect.stringContaining(`${differences} 1 500,00, а по строкам 1 000,00.`)],
    ["DEBIT_DIFFERS_FROM_CREDIT", expect.stringContaining("оборот по дебету 1 500,00, по кредиту 0,00")]
  ])
})
