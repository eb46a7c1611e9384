import { expect, test } from "vitest"
import { foreignIn } from "./english.ts"

test.each([
  ["Svod читает отчёты Wildberries из xlsx и CSV", []],
  ["Ячейка D12 в файле «ОСВ.xlsx», 100 KZT", []],
  ["Войдите как books@example.com", []],
  ["Укажите папку в настройке SVOD_BACKUP_DIR.", []],
  ["Файл is empty", ["is", "empty"]],
  ["Wildberries token", ["token"]],
  ["Excellent", ["Excellent"]],
  ["Ошибка: NOT_FOUND", ["NOT_FOUND"]],
  ["Статус: DRAFT", ["DRAFT"]],
  ["Строка {{row}}", ["{{row}}"]],
  ["Строка {{строка}}", ["{{строка}}"]],
  ["Прибыль: NaN", ["NaN"]]
])("%s", (text, foreign) => expect(foreignIn({ text })).toEqual(foreign))

test("a command may be in English, but may not hide a code", () => {
  expect(foreignIn({ text: "npm start", isVerbatim: true })).toEqual([])
  expect(foreignIn({ text: "NOT_FOUND", isVerbatim: true })).toEqual(["NOT_FOUND"])
})
