import { read, utils } from "@e965/xlsx"
import { expect, it } from "vitest"
import { closeBooks, ledgerOf } from "../../../../src/demo/trial-balance/bookkeeping.ts"
import { addEntity, ok } from "../../../harness/client.ts"
import { openPair, openVersion, posted, Q3 } from "../../../harness/group.ts"
import { useService } from "../../../harness/service.ts"

const service = useService()

/** Two sisters. Кедр serves Липа for 3,000, and the group earns 10,400 and spends 2,500 outside. */
const openSisters = () =>
  openPair(
    service.admin,
    [
      ["51", "80", 1400, "opening"],
      ["62.01 Липа ООО", "90.01", 3000],
      ["90.02", "70", 2500]
    ],
    [
      ["41", "80", 1450, "opening"],
      ["90.02", "60.01 Кедр ООО", 3000],
      ["51", "90.01", 10_400]
    ]
  )

/** Each sheet's rows as they are shown, with a bar between the cells. */
const exported = async (path: string, query = "") => {
  const book = read(await ok(service.admin.get(`${path}/export?${query}`)), { cellNF: true })
  const rowsOf = (name: string) =>
    utils
      .sheet_to_json<Array<string>>(book.Sheets[name]!, { header: 1, raw: false, blankrows: false })
      .map((cells) => cells.flatMap((cell) => cell.trim() || []).join(" | "))
  return Object.fromEntries(book.SheetNames.map((name) => [name, rowsOf(name)]))
}

it("begins with the statements, marked as a draft until the version is verified", async () => {
  const version = await openSisters()
  const draft = await exported(version.path)
  expect(Object.keys(draft).slice(0, 6)).toEqual([
    "Баланс",
    "Финансовые результаты",
    "Движение денег",
    "По юрлицам",
    "Проводки группы",
    "ОСВ"
  ])
  expect(draft["Баланс"]!.slice(0, 6)).toEqual([
    expect.stringMatching(/^ПРОЕКТ/u),
    "Комбинированный баланс",
    "Группа «Лес»",
    "На 30.09.2025",
    "Единица измерения: руб.",
    "Наименование показателя | Код | На 30.09.2025 | На 30.06.2025"
  ])
  expect(draft["Баланс"]).toContain("Денежные средства | 1250 | 11,800.00 | 1,400.00")
  expect(draft["Баланс"]!.join(" ")).toMatch(/Юрлица: ООО «Кедр», ООО «Липа».*комбинированная.*Главный бухгалтер/u)
  // Липа has stock, and nobody has said how much of it came from Кедр.
  expect(draft["Баланс"]!.join(" ")).toMatch(
    /операции между ними — не все\. В цифрах могла остаться прибыль по товарам/u
  )
  expect(draft["Финансовые результаты"]).toContain("Себестоимость продаж | 2120 | (2,500.00)")
  expect(draft["По юрлицам"]).toContain("2110 | Выручка | 3,000.00 | 10,400.00 | 13,400.00 | -3,000.00 | 10,400.00")
  expect(draft["Проводки группы"]).toContain("Продажи: ООО «Кедр» → ООО «Липа» | Не проверена | 3,000.00")

  const [entry] = (await version.read("group-entries")).items
  await ok(service.admin.patch(`${version.path}/group-entries/${entry.id}`, { status: "accepted" }))
  await ok(version.verify())
  const verified = await exported(version.path)
  for (const sheet of ["Баланс", "Финансовые результаты"]) expect(verified[sheet]).toEqual(draft[sheet]!.slice(1))
})

it("prints thousands that add up and balance, and refuses another unit", async () => {
  const version = await openSisters()
  const sheets = await exported(version.path, "unit=thousands&lang=en")
  expect(sheets["Balance sheet"]).toEqual(
    expect.arrayContaining([
      "Unit: thousands of RUB",
      "Total assets | 1600 | 13 | 3",
      "Total equity and liabilities | 1700 | 13 | 3"
    ])
  )
  expect(sheets["Income statement"]).toEqual(
    expect.arrayContaining(["Revenue | 2110 | 10", "Cost of sales | 2120 | (3)", "Net profit | 2400 | 7"])
  )
  expect(sheets["Cash flow"]).toEqual(
    expect.arrayContaining([
      "Net profit | 7",
      "Cash at the start of the period | 4450 | 1",
      "Cash at the end of the period | 4500 | 12",
      "Change in cash | 11"
    ])
  )
  expect((await service.admin.get(`${version.path}/export?unit=millions`)).body.detail).toContain("unit")
})

it("does not claim that all dealings are removed once an entry is rejected", async () => {
  const version = await openSisters()
  const [entry] = (await version.read("group-entries")).items
  await ok(service.admin.patch(`${version.path}/group-entries/${entry.id}`, { status: "rejected" }))
  expect((await exported(version.path, "lang=en"))["Income statement"]!.join(" ")).toContain(
    "not all of their dealings"
  )
})

it("does not claim that debts and dealings are removed where their missing detail was waived", async () => {
  const version = await openPair(service.admin, [["51", "80", 10]])
  await version.add(version.lime, { rows: posted([["62.01", "90.01", 700]]) })
  await version.waiveAll()
  await ok(version.verify())
  const sheets = await exported(version.path, "lang=en")
  for (const name of ["Balance sheet", "Income statement", "Cash flow", "Trial balance"]) {
    expect(sheets[name]!.join(" "), name).toMatch(/may remain in the figures: .* incomplete for ООО «Липа»\./u)
    expect(sheets[name]!.join(" "), name).not.toContain("are removed")
  }
})

it("names the company whose profit is an estimate after the closing of the year", async () => {
  const entity = await addEntity(service.admin, { name: "ООО «Кедр»" })
  const version = await openVersion(service.admin, [entity], { ...Q3, period_quarter: "Q4" })
  const journal = closeBooks(new Map([["2025-12", [["51", "90.01", "700"]]]]))
  await version.add(entity, { period: "4 квартал 2025 г.", rows: ledgerOf(journal, "2025-10", "2025-12") })
  const page = (await exported(version.path, "lang=en"))["Income statement"]!
  expect(page).toEqual(expect.arrayContaining(["Income statement", "Net profit | 2400 | 700.00"]))
  expect(page.join(" ")).toMatch(/Net profit is an estimate for ООО «Кедр»\./u)
})

it("holds the comparison with another version on a sheet of its own, and says what is not like for like", async () => {
  const quarter = await openSisters()
  const month = await openVersion(service.admin, [quarter.cedar], { date_from: "2025-10-01", date_to: "2025-10-31" })
  await month.add(quarter.cedar, { period: "Октябрь 2025 г.", rows: posted([["51", "90.01", 400]]) })
  expect((await exported(month.path, `lang=en&compare_with=${quarter.id}`))["Comparison"]).toEqual(
    expect.arrayContaining([
      expect.stringContaining("Only in the other: ООО «Липа»."),
      expect.stringContaining("The periods differ in length"),
      "Revenue | 2110 | 400.00 | 10,400.00 | -10,000.00"
    ])
  )
})
