import { Effect } from "effect"
import { expect, test } from "vitest"
import { fingerprintOf } from "../../../../src/domain/wb/portal/file-reports.ts"
import { workbooksIn } from "../../../../src/domain/wb/portal/report-file.ts"
import { readPortalFile } from "../../../../src/formats/wb/portal/read.ts"

// Every amount of the first line differs, so a change in their order shows too.
const columns = {
  "Дата продажи": ["2025-09-02", "2025-09-03"],
  "Код номенклатуры": ["501", "502"],
  Srid: ["A.1", "b.2"],
  "Тип документа": ["Продажа", "Возврат"],
  "Обоснование для оплаты": ["Продажа", "Возврат"],
  "Кол-во": ["2", "1"],
  "Вайлдберриз реализовал Товар (Пр)": ["1000.50", "300"],
  "К перечислению Продавцу за реализованный Товар": ["800.25", "240"],
  "Услуги по доставке товара покупателю": ["3", "0"],
  Хранение: ["4", "0"],
  "Платная приемка": ["5", "0"],
  "Общая сумма штрафов": ["6", "0"],
  Удержания: ["7", "0"],
  Доплаты: ["8", "0"],
  "Сумма удержанная за начисленные баллы программы лояльности": ["9", "0"],
  "Компенсация скидки по программе лояльности": ["10", "0"],
  "Стоимость участия в программе лояльности": ["11", "0"],
  "Разовое изменение срока перечисления денежных средств": ["12", "0"]
}

test("a file has the fingerprint that release 0.1.0 stored for it", async () => {
  const rows = [Object.keys(columns), ...[0, 1].map((line) => Object.values(columns).map((cells) => cells[line]))]
  const file = new TextEncoder().encode(rows.map((cells) => cells.join(";")).join("\n"))

  const content = await Effect.runPromise(readPortalFile(file, "report.csv", () => Effect.succeed("")))

  expect(fingerprintOf(workbooksIn(content))).toBe("671e40be9887ce8ecc1afa4fe28e01f2")
})
