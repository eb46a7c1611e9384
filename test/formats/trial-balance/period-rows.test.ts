import { describe, expect, test } from "vitest"
import { csv, header, issuesOf, read, title, xlsx } from "./reading.ts"

/** Rows of `label opening debit credit`, with the closing balance worked out. */
const balances = (rows: string) =>
  rows
    .split(/\s*[;\n]\s*/u)
    .map((row) =>
      row.replace(
        / (\d+) (\d+) (\d+)$/u,
        (_, opening, debit, credit) => ` | #${opening} | | #${debit} | #${credit} | #${+opening + +debit - credit} |`
      )
    )
    .join("\n")

describe.each([
  ["outline levels", xlsx],
  ["no levels", csv]
])("with %s", (_, save) => {
  const readRows = (captions: Array<string>, rows: string) =>
    read(save(`${title("62")}\n${header(...captions)}\n${balances(`${rows}; Итого 150 75 30`)}`))

  const expectLeaves = async (captions: Array<string>, rows: string) => {
    const { lines, issues } = await readRows(captions, rows)
    const leaves = lines.filter((line) => line.is_leaf)
    expect(
      leaves.map((line) => [line.counterparty, line.opening_debit, line.turnover_debit, line.closing_debit])
    ).toEqual([
      ["Клевер", "100.00", "50.00", "120.00"],
      ["Мята", "50.00", "25.00", "75.00"]
    ])
    expect(issues).toEqual([])
  }

  const aboveCounterparties = (first: string, second: string, cloverOpens = 110) =>
    `62 150 75 30; >${first} 150 45 10; >>Клевер 100 20 10; >>Мята 50 25 0
     >${second} 185 30 20; >>Клевер ${cloverOpens} 30 20`

  test.each([
    [["Счет", "Период", "Контрагенты"], "Обороты за Январь 2025", "Обороты за Февраль 2025"],
    [["Счет", "Контрагенты"], "Обороты за Январь 25", "Обороты за Февраль 25"],
    [["Счет", "Период", "Контрагенты"], "Август 2025 г.", "Сентябрь 2025 г."],
    [["Счет", "Контрагенты"], "Август 2025", "Сентябрь 2025"],
    [["Счет", "Период", "Контрагенты"], "1 квартал 2025 г.", "2 квартал 2025 г."],
    [["Счет", "Период", "Контрагенты"], "09.01.2025", "10.01.2025"]
  ])("under %j, a counterparty in %j and %j is one line", (captions, first, second) =>
    expectLeaves(captions, aboveCounterparties(first, second))
  )

  test("months above counterparties and contracts", () =>
    expectLeaves(
      ["Счет", "Период", "Контрагенты", "Договоры"],
      `62 150 75 30; >Май 2025 150 45 10; >>Клевер 100 20 10; >>>x 100 20 10; >>Мята 50 25 0; >>>x 50 25 0
       >Июнь 2025 185 30 20; >>Клевер 110 30 20; >>>x 110 30 20; >>Мята 75 0 0; >>>x 75 0 0`
    ))

  test("a contract that is idle in a month may be left out of it", async () => {
    const { lines, issues } = await readRows(
      ["Счет", "Период", "Контрагенты", "Договоры"],
      `62 150 75 30; >Май 2025 150 50 30; >>Клевер 150 50 30; >>>x 100 50 30
       >Июнь 2025 170 25 0; >>Клевер 170 25 0; >>>y 50 25 0`
    )
    expect(lines.map((line) => [line.counterparty, line.contract, line.closing_debit])).toEqual([
      [null, null, "195.00"],
      ["Клевер", null, "195.00"],
      ["Клевер", "x", "120.00"],
      ["Клевер", "y", "75.00"]
    ])
    expect(issues).toEqual([])
  })

  test("months between counterparties and contracts", () =>
    expectLeaves(
      ["Счет", "Контрагенты", "Период", "Договоры"],
      `62 150 75 30; >Клевер 100 50 30; >>Май 2025 100 20 10; >>>x 100 20 10; >>Июнь 2025 110 30 20; >>>x 110 30 20
       >Мята 50 25 0; >>Май 2025 50 25 0; >>>x 50 25 0`
    ))

  test("months under each subaccount", () =>
    expectLeaves(
      ["Счет", "Период", "Контрагенты"],
      `62 150 75 30; >62.01 100 50 30; >>Май 2025 100 20 10; >>>Клевер 100 20 10; >>Июнь 2025 110 30 20
       >>>Клевер 110 30 20; >62.02 50 25 0; >>Май 2025 50 25 0; >>>Мята 50 25 0`
    ))

  test("months above the account", () =>
    expectLeaves(
      ["Период", "Счет", "Контрагенты"],
      `Май 2025 150 45 10; >62 150 45 10; >>Клевер 100 20 10; >>Мята 50 25 0
       Июнь 2025 185 30 20; >62 185 30 20; >>Клевер 110 30 20; >>Мята 75 0 0`
    ))

  test("months as the last level", () =>
    expectLeaves(
      ["Счет", "Контрагенты", "Период"],
      `62 150 75 30; >Клевер 100 50 30; >>Май 2025 100 20 10; >>Июнь 2025 110 30 20
       >Мята 50 25 0; >>Май 2025 50 25 0`
    ))

  test("contracts named after months stay contracts", async () => {
    const { lines } = await readRows(
      ["Счет", "Контрагенты", "Договоры"],
      "62 150 75 30; >Клевер 150 75 30; >>Май 2025 100 50 30; >>Июнь 2025 50 25 0"
    )
    expect(lines.map((line) => line.contract)).toEqual([null, null, "Май 2025", "Июнь 2025"])
  })

  test("a month that does not open where the one before closed is an issue", async () => {
    const rows = aboveCounterparties("Май 2025", "Июнь 2025", 111)
    expect(issuesOf(await readRows(["Счет", "Период", "Контрагенты"], rows))).toContain("ROW_DOES_NOT_ADD_UP")
  })
})
