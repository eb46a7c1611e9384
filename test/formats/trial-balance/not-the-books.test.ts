import { describe, expect, test } from "vitest"
import { csv, failureOf, header, read, readAll, title, turnovers, xlsx } from "./reading.ts"

const TABLE = `${header("Счет", "Контрагенты")}\n${turnovers("62 7; Клевер 7; Итого 7")}`
const SIDES = "Нач. Дт | Нач. Кт | Оборот Дт | Оборот Кт | Кон. Дт | Кон. Кт"
const STAGES = "Счет | Сальдо на начало | | | | Обороты | | | | Сальдо на конец"

const expectRefused = async (drawing: string, shown: string) => {
  for (const save of [xlsx, csv]) {
    const failure = await failureOf(save(drawing))
    expect(failure).toMatchObject({ code: "NOT_AN_OSV", message: expect.stringContaining(`«${shown}»`) })
  }
}

const turnoverIn = async (drawing: string) => (await read(xlsx(drawing))).totals.turnover_debit

describe("«Выводимые данные»", () => {
  test.each([
    "НУ (данные налогового учета)",
    "ПР (постоянные разницы)",
    "ВР",
    "ПР, ВР",
    "БУ-НУ",
    "БУ – НУ (разница)",
    "БУ минус НУ",
    "Контроль (БУ - (НУ + ПР + ВР))",
    "Валютная сумма",
    "валютная сумма, количество",
    "Сумма в валюте",
    "Сумма (НУ)",
    "Сумма УУ",
    "Количество",
    "Показатель из новой версии"
  ])("of %j is refused", async (measures) => {
    await expectRefused(`${title("62")}\nВыводимые данные: ${measures}\n${TABLE}`, measures)
    await expectRefused(`${title("62")}\nВыводимые данные: | ${measures}\n${TABLE}`, measures)
  })

  test.each([
    ["above the name", `Выводимые данные: ВР\n${title("62")}\n${TABLE}`],
    ["with no name", `Выводимые данные: ВР\n${TABLE}`],
    ["on two lines", `${title("62")}\nВыводимые данные:\nВР\n${TABLE}`],
    ["below the table", `${title("62")}\n${TABLE}\nВыводимые данные: ВР`]
  ])("counts %s", (_, drawing) => expectRefused(drawing, "ВР"))

  test.each([
    "БУ",
    "БУ (данные бухгалтерского учета)",
    "БУ (суммы бухучета, руб.)",
    "Данные бухгалтерского учёта",
    "сумма",
    "сумма, валютная сумма",
    "Количество и сумма",
    "БУ-НУ; БУ",
    "НУ (данные налогового учета) БУ (данные бухгалтерского учета)",
    "БУ НУ ПР ВР"
  ])("of %j has the books", async (measures) =>
    expect(await turnoverIn(`${title("62")}\nВыводимые данные: | ${measures}\n${TABLE}`)).toBe("7.00")
  )
})

test.each([
  ["(налоговый учет) по счету 62 за 2025 г.", "налоговый учет"],
  ["по счету 62 (НУ) за 2025 г.", "(ну)"],
  ["по счету 62 за 2025 г. в валюте USD", "в валюте"],
  ["за 2025 г.\nПо данным управленческого учета", "по данным управленческого учета"],
  ["за 2025 г. Выводимые данные: ПР", "ПР"],
  ["за 2025 г.\nВид учета: НУ", "НУ"]
])("the title %j is refused", (words, shown) => expectRefused(`Оборотно-сальдовая ведомость ${words}\n${TABLE}`, shown))

test("the name of a company or an account refuses nothing", async () => {
  const name = "Оборотно-сальдовая ведомость по счету 62, Расчеты в валюте за 2025 г."
  expect(await turnoverIn(`${name}\nООО «Налоговый учет»\n${TABLE}`)).toBe("7.00")
})

test.each(["Вал.", "Кол.", "НУ", "ПР", "БУ-НУ"])("a column of measures with only %j is refused", async (measure) => {
  const rows = `62 | ${measure} | | | #7 | | #7\nКлевер | ${measure} | | | #7 | | #7\nИтого | | | | #7 | | #7`
  await expectRefused(`Счет | Показатели | ${SIDES}\n${rows}`, measure)
  await expectRefused(`Счет | | ${SIDES}\n${rows}`, measure)
})

test("columns of currency amounts never stand in for roubles", async () => {
  const captions = `${STAGES}\n| ${"Дебет | | Кредит | | ".repeat(3)}\n| ${"В валюте | В рублях | ".repeat(6)}`
  expect(await turnoverIn(`${captions}\n62 | | | | | #1 | #90 | | | #1 | #90`)).toBe("90.00")
  const inCurrency = SIDES.replace(/т(?= \||$)/gu, "т (вал.)")
  expect(await turnoverIn(`Счет | ${inCurrency} | ${SIDES}\n62 | | | #1 | | #1 | | | | #90 | | #90`)).toBe("90.00")
  expect(await failureOf(csv(`Счет | ${inCurrency}\n62 | | | #1 | | #1`))).toMatchObject({ code: "NOT_AN_OSV" })
  await expectRefused(`${header()}\n| ${"НУ | ".repeat(6)}\n62 | | | #1 | | #1`, "НУ")
})

test("a sheet of tax amounts beside the books is passed over", async () => {
  const tax = `${title("62")}\nВыводимые данные: НУ\n${TABLE.replaceAll("#7", "#6")}`
  expect(await readAll(xlsx(tax, `${title("62")}\n${TABLE}`))).toMatchObject([
    { osv_account_code: "62", totals: { turnover_debit: "7.00" }, issues: [] }
  ])
})
