import { expect, test } from "vitest"
import { csv, failureOf, header, issuesOf, leavesOf, read, readAll, title, treeOf, xlsx } from "./reading.ts"

const ROW = { account_code: "51", opening_debit: "1.00", opening_credit: "2.00", turnover_debit: "30.00" }
const REST = { turnover_credit: "4.00", closing_debit: "31.00", closing_credit: "6.00" }
const SIX = "#1 | #2 | #30 | #4 | #31 | #6"

test.each([
  [
    "one row",
    `Счет | Нач. сальдо Дт | Нач. сальдо Кт | Оборот Дт | Оборот Кт | Кон. сальдо Дт | Кон. сальдо Кт\n51 | ${SIX}`
  ],
  [
    "a bank's words",
    `Б/сч | ВХОДЯЩЕЕ САЛЬДО | | ОБОРОТЫ | | ИСХОДЯЩЕЕ САЛЬДО\n| Актив | Пассив | Дебет | Кредит | Актив | Пассив\n51 | ${SIX}`
  ],
  [
    "dates for captions",
    `Счет | Сальдо на 01.01.25 | | Обороты | | Сальдо на 31.12.25\n| Д-т | К-т | Д-т | К-т | Д-т | К-т\n51 | ${SIX}`
  ],
  ["units", `${header()}\n| руб. | руб. | руб. | руб. | руб. | руб.\n| - | - | - | - | - | -\n51 | ${SIX}`],
  [
    "another order",
    "Кон. Кт | Кон. Дт | Оборот Кт | Оборот Дт | Нач. Кт | Нач. Дт | Счет\n#6 | #31 | #4 | #30 | #2 | #1 | 51"
  ],
  ["numbered columns", `${header()}\n1 | 2 | 3 | 4 | 5 | 6 | 7\n51 | ${SIX}`],
  [
    "gaps and extra columns",
    `${title()}
     | № | Счет | Сальдо на начало | | | Обороты | | Сальдо на конец | Сверено | | Примечание
     | | | Дебет | | Кредит | Дебет | Кредит | Дебет | | Кредит
     | #1 | 51 | #1 | | #2 | #30 | #4 | #31 | да | #6 | #999`
  ],
  [
    "a fourth pair",
    `Счет | Сальдо на начало периода | | Обороты с начала года | | Обороты за период | | Сальдо на конец периода
     | Дебет | Кредит | Дебет | Кредит | Дебет | Кредит | Дебет | Кредит
     51 | #1 | #2 | #777 | #888 | #30 | #4 | #31 | #6`
  ],
  [
    "quantities beside each amount",
    `Счет | Остаток на начало | | | | Обороты | | | | Остаток на конец
     | Дебет | | Кредит | | Дебет | | Кредит | | Дебет | | Кредит
     | ${"Кол-во | Сумма | ".repeat(6)}
     51 | #9 | #1 | #9 | #2 | #9 | #30 | #9 | #4 | #9 | #31 | #9 | #6`
  ],
  [
    "a broken «Показатели»",
    `Счет | Показа- тели | Сальдо на начало | | Обороты | | Сальдо на конец
     | | Дебет | Кредит | Дебет | Кредит | Дебет | Кредит
     51 | Кол. | #9 | #9 | много | #9 | #9 | #9
     | Сумма | ${SIX}
     | Вал. | #9 | #9 | #9 | #9 | #9 | #9`
  ]
])("finds the six columns in a header with %s", async (_, drawing) => {
  for (const save of [xlsx, csv]) expect((await read(save(drawing))).lines).toMatchObject([{ ...ROW, ...REST }])
})

test("the header's list says which level is the counterparty, whatever its order", async () => {
  const drawing = `${title("60")}
    ${header("Подразделение", "Счет", "Договоры", "Контрагенты")}
    Склад | | | #7 | | #7 |
    >60.01 | | | #7 | | #7 |
    >>Поставка | | | #7 | | #7 |
    >>>Клевер ООО | | | #3 | | #3 |
    >>><...> | | | #4 | | #4 |
    Итого | | | #7 | | #7 |`
  for (const save of [xlsx, csv]) {
    const document = await read(save(drawing))
    expect(leavesOf(document)).toEqual([
      ["60.01", "Клевер ООО", "Поставка"],
      ["60.01", null, "Поставка"]
    ])
    expect(document.issues).toEqual([])
  }
})

test("folders of counterparties, and a currency that one subaccount lacks, shift no level", async () => {
  const folders = await read(
    xlsx(`${title("62")}\n${header("Счет", "Контрагенты", "Договоры")}
      62 | | | #5 | | #5 |
      >Оптовики | | | #5 | | #5 |
      >>Клевер ООО | | | #5 | | #5 |
      >>>Основной | | | #5 | | #5 |`)
  )
  expect(folders.lines.map((line) => line.counterparty)).toEqual([null, null, "Клевер ООО", "Клевер ООО"])
  const currencies = await read(
    xlsx(`${title("62")}\n${header("Счет", "Валюта", "Контрагенты, ИНН")}
      62.01 | | | #5 | | #5 |
      >Клевер ООО, 7700000001 | | | #5 | | #5 |
      62.21 | | | #2 | | #2 |
      >USD | | | #2 | | #2 |
      >>Clover Ltd, 9909000001 | | | #2 | | #2 |`)
  )
  expect(leavesOf(currencies)).toEqual([
    ["62.01", "Клевер ООО", null],
    ["62.21", "Clover Ltd", null]
  ])
})

test("counterparty and contract may have columns of their own", async () => {
  const document = await read(
    csv(`Счет | Контрагент | Договор | Нач. Дт | Нач. Кт | Оборот Дт | Оборот Кт | Кон. Дт | Кон. Кт
      60.01 | Клевер ООО | № 1 | | | #5 | | #5 |
      60.01 | Клевер ООО | № 2 | | | #5 | | #5 |
      60.02 | Мята АО | № 3 | | | #5 | | #5 |`)
  )
  expect(document).toMatchObject({ kind: "ACCOUNT", osv_account_code: "60", totals: { turnover_debit: "15.00" } })
  expect(leavesOf(document)).toEqual([
    ["60.01", "Клевер ООО", "№ 1"],
    ["60.01", "Клевер ООО", "№ 2"],
    ["60.02", "Мята АО", "№ 3"]
  ])
})

test("a header repeated on every page continues the report", async () => {
  const document = await read(
    csv(`${title()}\n${header()}
      51 | #5 | | | | #5 |
      Страница 2
      ${header()}
      80 | | #5 | | | | #5
      Итого | #5 | #5 | | | #5 | #5`)
  )
  expect([treeOf(document), document.issues]).toEqual([["51", "80"], []])
})

const accountReport = (account: string) =>
  `${title(account)}\n${header()}\n${account} | #5 | | | | #5 |\nИтого | #5 | | | | #5 |`

test("several reports are read in order, past other sheets and reports, and a repeated account is cleared", async () => {
  const card = `ООО "Лютик"\nКарточка счета 51\n01.02.25 | Списание | #7 | #8`
  const stacked = [
    accountReport("60"),
    card,
    accountReport("62"),
    'Отбор: | Контрагент Равно "Мята"',
    accountReport("60")
  ]
  const documents = await readAll(xlsx("Заметки | #1", stacked.join("\n"), accountReport("76")))
  expect(documents.map((document) => [document.osv_account_code, document.lines.length, issuesOf(document)])).toEqual([
    ["60", 1, []],
    ["62", 1, ["REPORT_FILTERED"]],
    [null, 1, ["DUPLICATE_ACCOUNT"]],
    ["76", 1, []]
  ])
})

test("a report with no movement is a document of zeros", async () => {
  expect(await read(xlsx(`${title("57")}\n${header()}\nИтого`))).toMatchObject({
    lines: [],
    issues: [],
    totals: { closing_debit: "0.00" }
  })
})

test("a report that ends at its header may be cut off", async () => {
  expect(issuesOf(await read(csv(`${title("57")}\n${header()}`)))).toEqual(["TOTAL_MISSING"])
})

test("a table of another shape is not a trial balance", async () => {
  expect(await failureOf(csv("Счет | Дебет | Кредит\n51 | #1 | #2"))).toMatchObject({ code: "NOT_AN_OSV" })
})

test("three pairs in an order that their captions deny are not guessed at", async () => {
  const drawing = `Счет | Обороты | | На 01.01.25 | | На 31.12.25\n| Дт | Кт | Дт | Кт | Дт | Кт\n51 | ${SIX}`
  expect(await failureOf(csv(drawing))).toMatchObject({ code: "NOT_AN_OSV" })
})

test("a title may stand on the sheets before its table", async () => {
  const document = await read(
    xlsx(title("51"), "Выводимые данные: | БУ", `${header()}\n51 | #5 | | | | #5\nИтого | #5 | | | | #5`)
  )
  expect(document).toMatchObject({ company_name: 'ООО "Лютик"', osv_account_code: "51", period_year: 2025, issues: [] })
})

test("a sum added below the report's total is not the total", async () => {
  const document = await read(xlsx(`${accountReport("51")}\nВсего | #10 | | | | #10`))
  expect(document).toMatchObject({ totals: { opening_debit: "5.00" }, issues: [] })
})

test.each(["left", "right"])("a column on the %s that numbers every row changes nothing", async (side) => {
  const drawing = `${title("60")}\nОтбор: | Счет.Код Равно 60\n${header("Счет", "Контрагенты", "Договоры")}
    60 | #5 | | | | #5\nКлевер | #5 | | | | #5\nПоставка | #5 | | | | #5\nИтого | #5 | | | | #5`
  const numbered = drawing
    .split("\n")
    .map((row, at) =>
      side === "left" ? `#${at + 1} | ${row}` : `${row} ${"|".repeat(9 - row.split("|").length)} #${at + 1}`
    )
  const document = await read(xlsx(numbered.join("\n")))
  const plain = await read(xlsx(drawing))
  expect({ ...document, issues: issuesOf(document) }).toEqual({ ...plain, issues: ["REPORT_FILTERED"] })
})

test.each(["БУ:", "Сумма (руб.)", "Сумма в рублях", "Сумма (регл.)"])("the measure %j is money", async (measure) => {
  const drawing = `Счет | Показатели | Нач. Дт | Нач. Кт | Оборот Дт | Оборот Кт | Кон. Дт | Кон. Кт
    51 | ${measure} | ${SIX}\n| Кол. | #9`
  expect((await read(xlsx(drawing))).lines).toMatchObject([ROW])
})
