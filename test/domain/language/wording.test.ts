import { expect, test } from "vitest"
import { message } from "../../../src/domain/language/message.ts"
import { apiWording, wordingFor } from "../../../src/domain/language/wording.ts"

const texts = {
  owed: ["{{amount, money}} by {{day, day}}", "{{amount, money}} до {{day, day}}"],
  due: ["Pay by {{day, day}}. Thanks.", "Оплатите до {{day, day}}. Спасибо."],
  named: ["«{{name}}» in {{sheets, list}}", "«{{name}}» на листах {{sheets, list}}"],
  quoted: ["Because: {{why, message}}", "Причина: {{why, message}}"],
  files: [
    { one: "{{count}} file", other: "{{count}} files" },
    { one: "{{count}} файл", few: "{{count}} файла", many: "{{count}} файлов" }
  ]
} as const

const russian = wordingFor("ru").translate(texts)
const owed = { amount: "12345678901234567.89", day: "2026-03-01" }

test.each([
  [russian("owed", owed), "12 345 678 901 234 567,89 до 1 мар. 2026 г."],
  [apiWording().translate(texts)("owed", owed), "12345678901234567.89 by 2026-03-01"],
  [russian("due", owed), "Оплатите до 1 мар. 2026 г. Спасибо."],
  [russian("named", { name: "ООО «Кедр»", sheets: ["ИП «Ель»"] }), "«ООО «Кедр» на листах ИП «Ель»"],
  [russian("named", { name: "«5»", sheets: ["А"] }), "««5»» на листах А"],
  [russian("files", { count: 22 }), "22 файла"],
  [russian("quoted", { why: message("UNAUTHORIZED") }), "Причина: Сеанс завершён. Войдите снова."]
])("fields are written as the reader expects: %s", (written, expected) => {
  expect(written.replaceAll(/\s/gu, " ")).toBe(expected)
})

test.each(["{{sheets}}", "{{sheets, list}}", "$t(files)", "$& $1 $$", "<b>"])("a user's text %s stays text", (name) => {
  expect(russian("named", { name, sheets: ["А", name] })).toBe(`«${name}» на листах А и ${name}`)
})
