import { describe, expect, test } from "vitest"
import {
  csv,
  failureOf,
  header,
  issuesOf,
  labelsOf,
  leavesOf,
  read,
  title,
  treeOf,
  turnovers,
  xlsx
} from "./reading.ts"

describe.each([
  ["outline levels", xlsx],
  ["no levels", csv]
])("with %s", (_, save) => {
  test.each([
    ["equal neighbours", "60", "60 30; >А 10; >>1 10; >Б 10; >>2 10; >В 10; >>3 5; >>4 5"],
    ["a contract that equals the two after it", "60", "60 20; >А 20; >>x 10; >>y 5; >>z 5"],
    ["reversals that cancel", "60", "60 15; >А 10; >>x 10; >>y 7; >>z -7; >Б 0; >>x 3; >>y -3; >В 5; >>x 5"],
    ["folders", "60", "60 19; >Опт 12; >>А 5; >>>x 5; >>Б 7; >>>x 3; >>>y 4; >В 7; >>x 1; >>y 6"],
    ["details named like accounts and totals", "60", "60 9; >Баланс 4; >>15 1; >>60-15 3; >ВТБ 5; >>01.02.25 5"],
    ["details named like subtotals", "60", "60 9; >Итого Плюс ООО 4; >>x 4; >Б 5; >>По разделу 2 сметы 2; >>y 3"],
    ["a name like a subtotal, with one contract", "60", "60 9; >Итого Плюс 4; >>x 4; >Б 5; >>y 5"],
    ["such a name last", "60", "60 9; >Б 5; >>y 5; >Всего по 100 ООО 4; >>x 4"],
    ["such a name that equals the row above", "60", "60 8; >Б 4; >>y 4; >По группе ИП 4; >>x 4"],
    ["a counterparty called «Всего»", "60", "60 9; >Всего 4; >>x 4; >Б 5; >>y 5"],
    ["a contract named like a Kazakh subaccount", "1210", "1210 9; >А 9; >>1215 4; >>x 5"],
    [
      "public-sector subaccounts",
      "101.00",
      "101.00 9; >101.30 9; >>101.34 4; >>>Стол 4; >>>>x 4; >>101.36 5; >>>Стул 5; >>>>x 5"
    ]
  ])("reads %s", async (_name, account, rows) => {
    const total = /\d+(?=;)/u.exec(rows)![0]
    const document = await read(
      save(`${title(account)}\n${header("Счет", "Контрагенты", "Договоры")}\n${turnovers(`${rows}; Итого ${total}`)}`)
    )
    expect([treeOf(document), document.issues]).toEqual([labelsOf(rows), []])
  })

  test.each([
    ["Russian", "10 6; >10.01 1; >10.10 2; >10.11 3; >>10.11.1 3; 68.04 4; >68.04.2 4; 76.АВ 1; 000 1"],
    ["Kazakh", "1000 3; >1010 1; >1020 2; >>1022 2; 1210 4; 1270 9; >1271 4; >1274 5"],
    ["bank", "1010 1; 1011 2; 1200 3; 1201 4"]
  ])("nests the accounts of the %s chart", async (_name, rows) => {
    expect(treeOf(await read(save(`${header()}\n${turnovers(rows)}`)))).toEqual(labelsOf(rows))
  })

  test("a wrong amount is reported where it is, and the tree stands", async () => {
    const rows = "60 30; >60.01 30; >>А 10; >>Б 10; >>В 11"
    const document = await read(
      save(`${title("60")}\n${header("Счет", "Контрагенты")}\n${turnovers(`${rows}; Итого 30`)}`)
    )
    expect(treeOf(document)).toEqual(labelsOf(rows))
    expect(document.issues).toMatchObject([
      { code: "CHILDREN_DIFFER_FROM_PARENT", row: 6, message: expect.stringContaining("30.00 against 31.00") },
      { code: "LINES_DIFFER_FROM_TOTAL", row: 10 }
    ])
  })

  test.each([
    ["subaccounts", title(), header(), "10 7; >10.01 3; >10.02 4; 41 5; >41.01 5", 24],
    ["counterparties", title("62"), header("Счет", "Контрагенты"), "62 7; >А 3; >Б 4", 14],
    ["contracts", title("62"), header("Счет", "Контрагенты", "Договоры"), "62 7; >А 3; >>x 3; >Б 4; >>y 4", 21]
  ])(
    "a total that adds parents to their %s fails, and the tree stands",
    async (_name, above, captions, rows, total) => {
      const document = await read(save(`${above}\n${captions}\n${turnovers(`${rows}; Итого ${total}`)}`))
      expect(treeOf(document)).toEqual(labelsOf(rows))
      expect(issuesOf(document).filter((code) => code !== "DEBIT_DIFFERS_FROM_CREDIT")).toEqual([
        "LINES_DIFFER_FROM_TOTAL"
      ])
    }
  )

  test("true subtotals are left out, beside a name that reads like one", async () => {
    const rows = "60 9; >А 4; >>x 4; >Итого А 4; >Итого Плюс ООО 5; >>y 5; >Итого по договорам 5; Итого 9"
    const document = await read(
      save(`${title("60")}\n${header("Счет", "Контрагенты", "Договоры")}\n${turnovers(rows)}`)
    )
    expect([treeOf(document), document.issues]).toEqual([["60", ">А", ">>x", ">Итого Плюс ООО", ">>y"], []])
  })

  test("with no total, a last counterparty named like one stays", async () => {
    const rows = "А 4; Итого Плюс ООО 5"
    const document = await read(save(`${title("60")}\n${header("Контрагенты")}\n${turnovers(rows)}`))
    expect([treeOf(document), issuesOf(document)]).toEqual([labelsOf(rows), ["TOTAL_MISSING"]])
  })

  test("a counterparty whose contracts cancel has a blank row, and keeps them", async () => {
    const document = await read(
      save(`${title("60")}\nДетализация по субсчетам, субконто: Контрагенты, Договоры\n${header("Субконто")}
        Клевер
        >Аванс | #5 | | | | #5 |
        >Поставка | | #5 | | | | #5
        Мята | | | #2 | | #2 |
        Количество | | | #40 | | #40 |
        >Поставка | | | #2 | | #2 |
        >>Обороты за Январь 25 | | | #2 | | #2 |
        Итого развернутое | #5 | #5 | | | #7 | #5
        Итого | | | #2 | | #2 |`)
    )
    expect(leavesOf(document)).toEqual([
      ["60", "Клевер", "Аванс"],
      ["60", "Клевер", "Поставка"],
      ["60", "Мята", "Поставка"]
    ])
    expect(document.issues).toEqual([])
  })

  test("rows with no label are quantities if the sums hold without them, and details if they hold with them", async () => {
    const leaves = async (second: number, total: number) => {
      const rows = `${turnovers("Гвоздь 5")}\n| | | #${second} | | #${second} |\n${turnovers(`Шуруп 4; Итого ${total}`)}`
      const document = await read(save(`${title("41")}\n${header("Субконто")}\n${rows}`))
      return [treeOf(document), document.issues]
    }
    expect(await leaves(100, 9)).toEqual([["Гвоздь", "Шуруп"], []])
    expect(await leaves(100, 109)).toEqual([["Гвоздь", "", "Шуруп"], []])
  })

  test("a report in thousands may be off by its rounding, and by no more", async () => {
    const issuesWith = async (unit: string, parent: number) => {
      const rows = turnovers(`60 ${parent}; >А 10; >Б 11; >В 12; Итого ${parent}`)
      return issuesOf(await read(save(`${title("60")}\n${unit}\n${header("Счет", "Контрагенты")}\n${rows}`)))
    }
    const faults = ["CHILDREN_DIFFER_FROM_PARENT", "LINES_DIFFER_FROM_TOTAL"]
    expect(await issuesWith("тыс. руб.", 33)).toEqual([])
    expect(await issuesWith("тыс. руб.", 34)).toEqual(["AMOUNTS_ROUNDED"])
    expect(await issuesWith("тыс. руб.", 36)).toEqual(faults)
    expect(await issuesWith("руб.", 34)).toEqual(faults)
  })

  test("a contract called 5 is not an account that lost its zero", async () => {
    const rows = "60 9; >60.01 9; >>А 9; >>>5 2; >>>x 7; 62 1; >Б 1; >>y 1"
    const document = await read(
      save(`${title()}\n${header("Счет", "Контрагенты", "Договоры")}\n${turnovers(`${rows}; Итого 10`)}`)
    )
    expect([treeOf(document), issuesOf(document)]).toEqual([labelsOf(rows), ["DEBIT_DIFFERS_FROM_CREDIT"]])
  })

  test("off-balance accounts stay out of the totals, after them or with none printed", async () => {
    const accounts = "51 | #5 | | | | #5 |\n80 | | #5 | | | | #5"
    const offBalance = turnovers("001 7; МЦ 3; >МЦ.04 3")
    const total = "Итого | #5 | #5 | | | #5 | #5"
    for (const body of [
      [total, "Забалансовые счета", offBalance, turnovers("Итого 10")],
      [offBalance],
      [offBalance, total]
    ]) {
      const document = await read(
        save([header(), accounts, ...body, "Бухгалтер | | (подпись) | 15.01.2026"].join("\n"))
      )
      expect(document.lines.filter((line) => line.is_off_balance).map((line) => line.account_code)).toEqual([
        "001",
        "МЦ",
        "МЦ.04"
      ])
      expect([document.totals.closing_debit, issuesOf(document)]).toEqual(["5.00", ["PERIOD_MISSING"]])
    }
  })
})

test("a bank's subtotals follow their children, and are stored before them", async () => {
  const rows =
    "КЛАСС 1 Деньги; 1010 1; 1011 2; #10 3; 1201 4; #12 4; ПО КЛАССУ 7; КЛАСС 2 Кредиты; 2020 5; #20 5; ПО КЛАССУ 5; БАЛАНС 12"
  const document = await read(xlsx(`${header("Б/сч")}\n${turnovers(rows)}`))
  expect(treeOf(document)).toEqual([
    "ПО КЛАССУ",
    ">10",
    ">>1010",
    ">>1011",
    ">12",
    ">>1201",
    "ПО КЛАССУ",
    ">20",
    ">>2020"
  ])
  expect(document.lines[2]).toMatchObject({ kind: "ACCOUNT", row: 4, parent_index: 1, is_leaf: true })
  expect(issuesOf(document)).toEqual(["PERIOD_MISSING", "DEBIT_DIFFERS_FROM_CREDIT"])
})

test("outline levels tell a name from a subtotal, even where the sums hold without it", async () => {
  const treeIn = async (rows: string) =>
    treeOf(await read(xlsx(`${title("60")}\n${header("Счет", "Контрагенты", "Договоры")}\n${turnovers(rows)}`)))
  expect(await treeIn("60 4; >Итого Плюс ООО 4; >>x 4; Итого 4")).toEqual(["60", ">Итого Плюс ООО", ">>x"])
  expect(await treeIn("60 4; >А 4; >>x 4; >Итого А 4; Итого 4")).toEqual(["60", ">А", ">>x"])
})

test("stray spaces are not levels", async () => {
  const text = Buffer.from(csv(`${header()}\n${turnovers("10 3; 10.01 1; 10.02 2; 51 4; 52 4; Итого 11")}`)).toString()
  const document = await read(Buffer.from(text.replace("10.02", " 10.02").replace("52;", "  52 ;")))
  expect(treeOf(document)).toEqual(["10", ">10.01", ">10.02", "51", "52"])
})

test("each row must add up, and a report with no total may be cut off", async () => {
  const document = await read(xlsx(`${title("51")}\n${header()}\n51 | #1 | | #2 | #0.5 | #2.49 |`))
  expect(document.issues).toMatchObject([
    { code: "TOTAL_MISSING" },
    { code: "ROW_DOES_NOT_ADD_UP", row: 5, sheet: "Лист_1" }
  ])
  expect(document).toMatchObject({ totals_printed: false, totals: { closing_debit: "2.49" } })
})

test("each cell is rounded to kopecks before it is added, and stays in its column", async () => {
  const { totals } = await read(
    xlsx(`${header()}\n50 | #1.005 | #-0.004 | #0.30000000000000004\n51 | #1.005 | #-2.675 | #1e-9`)
  )
  expect(totals).toMatchObject({ opening_debit: "2.02", opening_credit: "-2.68", turnover_debit: "0.30" })
})

test.each([
  ["н/д", "not an amount"],
  ["#REF!", "not an amount"],
  ["1,234", "may be 1234 or 1.234"],
  ["1,26E+15", "not an amount"],
  ["#1e16", "too large"]
])("the cell %j fails the file, with its address", async (cell, cause) => {
  const failure = await failureOf(xlsx(`${header()}\n50 | #1\n51 | | ${cell}`))
  expect(failure.code).toBe("UNREADABLE_FILE")
  expect(failure.message).toMatch(new RegExp(`Cell C4 of sheet «Лист_1».*${cause}`, "u"))
})

test("codes that a spreadsheet took for numbers get their zeros back, with an issue each", async () => {
  const document = await read(
    xlsx(`${header()}\n${turnovers("#1 1; #1.01 1; #10.09 2; #10.1 3; #51 4; #0 1; Итого 11; #2 5")}`)
  )
  expect(treeOf(document)).toEqual(["01", ">01.01", "10.09", "10.10", "51", "000", "002"])
  expect(document.issues.filter(({ code }) => code === "ACCOUNT_CODE_IS_A_NUMBER").map(({ row }) => row)).toEqual([
    3, 4, 6, 8, 10
  ])
})

test("a code that became a date fails the file", async () => {
  expect((await failureOf(csv(`${header()}\n${turnovers("10.янв 1; 51 2")}`))).message).toMatch(
    /Cell A3 .* date «10\.янв»/u
  )
})

test("text that cannot be stored is cleaned", async () => {
  const text = Buffer.from(
    csv(`${title("60")}\n${header("Счет", "Контрагенты")}\n${turnovers("60 1; Кле@вер 1")}`)
  ).toString()
  expect((await read(Buffer.from(text.replace("@", "\0и\u0306")))).lines[1]?.counterparty).toBe("Кле йвер")
})

describe("a tree that the sums do not settle is an issue, unless the file has levels", () => {
  const report = (rows: string) => `${title("62")}\n${header("Контрагенты", "Договоры")}\n${turnovers(rows)}`

  test.each([
    ["equal rows in branches of two depths", "А 10; >x 10; Б 10; В 5; >y 5; Итого 25", []],
    ["equal rows, of which only one is a contract", "А 10; >x 10; Б 10; В 10; Итого 30", []],
    ["a total that counts both levels", "А 3; >x 3; Б 4; >y 4; Итого 14", ["LINES_DIFFER_FROM_TOTAL"]]
  ])("%s", async (_, rows, withLevels) => {
    expect(issuesOf(await read(xlsx(report(rows))))).toEqual(withLevels)
    expect(issuesOf(await read(csv(report(rows))))).toEqual(["TREE_GUESSED"])
  })

  test("two even trees", async () => {
    const rows = "А 5; x 5; y 3; z 3; v -3; w -3; Б 1; u 1; Итого 6"
    expect((await read(csv(report(rows)))).issues).toMatchObject([{ code: "TREE_GUESSED", row: 5 }])
  })

  test("no tree that adds up", async () => {
    expect(issuesOf(await read(csv(report("А 10; x 4; y 7; Б 5; z 5; Итого 15"))))).toEqual([
      "TREE_GUESSED",
      "LINES_DIFFER_FROM_TOTAL"
    ])
  })
})

describe("with no total row, words in the amount columns", () => {
  const ending = (row: string) => csv(`${title("62")}\n${header("Контрагенты")}\n${turnovers("Клевер 5")}\n${row}`)

  test.each(["Мята | н/д | н/д | н/д | н/д | н/д | н/д", "Мята | | | пять тысяч", "Директор ООО | #REF!"])(
    "fail the file at %j",
    async (row) =>
      expect(await failureOf(ending(row))).toMatchObject({
        code: "UNREADABLE_FILE",
        message: expect.stringMatching(/Cell [BD]6 .* not an amount/u)
      })
  )

  test.each(["Главный бухгалтер | | Лютикова А. А.", "Ответственный:\nкассир | | Лютикова", "| | (подпись)"])(
    "are a signature in %j",
    async (row) => expect(treeOf(await read(ending(row)))).toEqual(["Клевер"])
  )
})

test("a retired account is in the balance, unless its old code is not", async () => {
  const document = await read(
    csv(
      `${title()}\n${header()}\n50 | #8 | | | | #8\nЯ81 | | #8 | | | | #8\nЯ81.02 | | #8 | | | | #8\nЯ004 | #1 | | | | #1`
    )
  )
  expect(treeOf(document)).toEqual(["50", "Я81", ">Я81.02", "Я004"])
  expect(document.lines.map((line) => line.is_off_balance)).toEqual([false, false, false, true])
  expect(issuesOf(document)).toEqual(["TOTAL_MISSING"])
})
