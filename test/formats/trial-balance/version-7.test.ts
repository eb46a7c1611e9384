import { describe, expect, test } from "vitest"
import { csv, failureOf, header, leavesOf, read, title, treeOf, turnovers, xlsx } from "./reading.ts"

const byAccount = (rows: string) => `${title("62.6")}\nКонтрагенты; Договоры\n${header("Субконто")}\n${turnovers(rows)}`

describe.each([
  ["outline levels", xlsx],
  ["no levels", csv]
])("1C 7.7 with %s", (_, save) => {
  test("rows of currencies are neither counterparties nor contracts", async () => {
    const shares = "Валюта EUR 200; В валюте 2; Валюта Дирхам ОАЭ 75; В валюте 3"
    const document = await read(
      save(
        byAccount(`Клевер 275; ${shares}; >Экспорт 275; ${shares}
          Валюта Плюс ООО 90; Валюта: USD 90; >Поставка 90; USD 90; В валюте 1; Итого 365; Валюта EUR 200`)
      )
    )
    expect(leavesOf(document)).toEqual([
      ["62.6", "Клевер", "Экспорт"],
      ["62.6", "Валюта Плюс ООО", "Поставка"]
    ])
    expect([document.totals.turnover_debit, document.issues]).toEqual(["365.00", []])
  })

  test.each(["Валюта EUR; В валюте", "Количество", "Кол-во, шт."])("a report of only %j is refused", async (rows) => {
    const failure = await failureOf(save(byAccount(`Клевер; ${rows} 2; >Экспорт; ${rows} 2; Итого`)))
    expect(failure).toMatchObject({ code: "NOT_AN_OSV", message: expect.stringContaining("БУ") })
  })

  test.each([
    ["nothing", "", []],
    ["a signature", "Кассир | | Лютикова", []],
    ["off-balance accounts", turnovers("002 3"), ["002"]],
    ["a heading", turnovers("Забалансовые счета; 002 3; ЗАБ 1"), ["002", "ЗАБ"]],
    ["a second total with no label", `${turnovers("Забалансовые счета; 002 3")}\n| | | #3 | | #3`, ["002"]],
    ["a second total with one", turnovers("Забалансовые счета:; 002 3; Итого 3"), ["002"]],
    ["a subtotal", turnovers("Забалансовые счета; 002 3; Итого по забалансовым счетам 3"), ["002"]]
  ])("a total with no label is found above %s", async (_name, below, offBalance) => {
    const rows = "50 | #8 | | | | #8\n75 | | #8 | | | | #8\n75.1 | | #8 | | | | #8\n| #8 | #8 | | | #8 | #8"
    const document = await read(save(`${title()}\n${header()}\n${rows}\n${below}`))
    expect(treeOf(document)).toEqual(["50", "75", ">75.1", ...offBalance])
    expect(document.lines.filter((line) => line.is_off_balance)).toHaveLength(offBalance.length)
    expect(document).toMatchObject({ totals_printed: true, totals: { closing_debit: "8.00" }, issues: [] })
  })
})
