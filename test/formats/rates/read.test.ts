import { utils, write } from "@e965/xlsx"
import { Effect } from "effect"
import { expect, it } from "vitest"
import { daysOf } from "../../../src/domain/calendar.ts"
import { ratesOfPeriod } from "../../../src/domain/consolidation/rates/daily-rates.ts"
import { readDailyRates } from "../../../src/formats/rates/read.ts"

const JUNE = { from: "2025-06-01", to: "2025-06-30" }

const read = (file: string | Uint8Array, period = JUNE, wanted = {}) =>
  readDailyRates(Buffer.from(file as string), { currency: "KZT", quoted_in: "RUB", units: null, ...wanted }).pipe(
    Effect.flatMap((table) => Effect.fromResult(ratesOfPeriod(table, period))),
    Effect.catch((refusal) => Effect.succeed(refusal)),
    Effect.runPromise
  )

/** Tuesday to Saturday, as the Bank of Russia dates them: 15 until 10 June, and 18 from the 11th. */
const DAYS = daysOf({ from: "2025-05-27", to: "2025-06-30" })
  .filter((day) => new Date(day).getUTCDay() > 1)
  .map((day) => ({ day, dotted: day.split("-").toReversed().join("."), rate: day < "2025-06-11" ? 15 : 18 }))
const RIGHT = { units: 100, opening: "15.0000", average: "17.0000", closing: "18.0000" }

const table = (header: string, row: (day: (typeof DAYS)[number]) => string, days = DAYS) =>
  [header, ...days.map(row)].join("\n")
const plain = (days = DAYS) => table("Дата;Номинал;Курс", ({ dotted, rate }) => `${dotted};100;${rate},0000`, days)

const download = (name: string) => {
  const rows = DAYS.toReversed().map(({ day, rate }) => [100, new Date(`${day}T12:00`), rate, name])
  const sheet = utils.aoa_to_sheet([["nominal", "data", "curs", "cdx"], ...rows])
  return write(utils.book_new(sheet, "RC"), { type: "buffer", bookType: "xlsx" })
}

it.each([
  ["the Bank of Russia's download", download("Казахстанский тенге")],
  ["decimal commas", plain()],
  ["a title above and a note below", `Курс тенге к рублю за 2025 год\n\n${plain()}\nСреднее;;17`],
  ["rows in any order, one of them twice", plain([...DAYS.slice(9), ...DAYS.slice(0, 10)])],
  ["the nominal in the header", table("Date,Rate per 100 KZT", ({ day, rate }) => `${day},${rate}.00`)],
  [
    "a nominal that changes",
    table("Курс;Единиц;Дата", ({ dotted, rate }) => `${rate === 15 ? "0,15;1" : "18;100"};${dotted}`)
  ],
  [
    "several currencies in a column",
    table("Дата;Валюта;Номинал;Курс", ({ day, rate }) => `${day};USD;1;80\n${day};KZT;100;${rate}`)
  ],
  ["a column for each currency", table("Дата;USD;KZT за 100", ({ day, rate }) => `${day};80;${rate}`)]
])("reads %s", async (_, file) => expect(await read(file)).toEqual(RIGHT))

it.each([
  ["USD", "RUB", { units: 1 }],
  ["BYN", "RUB", { units: 1 }],
  ["RUB", "KZT", { units: 1 }],
  ["RUB", "BYN", { reason: "no_units" }],
  ["TRY", "RUB", { reason: "no_units" }],
  ["JPY", "RUB", { reason: "no_units" }]
])("takes a missing nominal for 1 only where it surely is: %s in %s", async (currency, quoted_in, expected) => {
  const file = table("Дата;Курс", ({ day, rate }) => `${day};${rate}`)
  expect(await read(file, JUNE, { currency, quoted_in })).toMatchObject(expected)
})

it("takes the nominal from the request where the table has none", async () => {
  const file = table("Дата;Курс", ({ day, rate }) => `${day};${rate}`)
  expect(await read(file)).toMatchObject({ reason: "no_units" })
  expect(await read(file, JUNE, { units: 100 })).toEqual(RIGHT)
})

it("leaves the opening rate unset when the table starts with the period", async () => {
  const rates = await read(plain(DAYS.filter(({ day }) => day >= "2025-06-11")), { ...JUNE, from: "2025-06-11" })
  expect(rates).toEqual({ units: 100, opening: null, average: "18.0000", closing: "18.0000" })
})

it("carries a rate over the New Year holidays", async () => {
  const file = "Дата;Номинал;Курс\n29.12.2024;100;19\n10.01.2025;100;20"
  expect(await read(file, { from: "2025-01-01", to: "2025-01-10" })).toMatchObject({
    opening: "19.0000",
    average: "19.1000"
  })
})

it.each([
  ["stops early", DAYS.filter(({ day }) => day <= "2025-06-26"), "2025-06-27", "2025-06-30"],
  ["starts late", DAYS.filter(({ day }) => day >= "2025-06-03"), "2025-06-01", "2025-06-02"],
  ["lacks two weeks", DAYS.filter(({ day }) => day < "2025-06-08" || day > "2025-06-23"), "2025-06-14", "2025-06-23"],
  ["is empty", [], "2025-06-01", "2025-06-30"]
])("names the days that a table lacks when it %s", async (_, days, date_from, date_to) =>
  expect(await read(plain(days))).toMatchObject({ reason: "not_covered", date_from, date_to })
)

it.each([
  [{ reason: "other_currency" }, download("Доллар США")],
  [{ reason: "other_currency" }, `Курс евро\n${plain()}`],
  [{ reason: "other_currency" }, table("Date;RUB_quant;Курс RUB", ({ day }) => `${day};1;6,5`)],
  [{ reason: "no_columns" }, "Счет;Сумма\n51;100"],
  [{ reason: "bad_rate", row: 2 }, plain().replace("15,0000", "0")],
  [{ reason: "bad_rate", row: 2 }, plain().replace("15,0000", "#Н/Д")],
  [{ reason: "bad_date", row: 2 }, plain().replace("27.05", "37.05")],
  [{ reason: "bad_units", row: 2 }, plain().replace(";100;", ";;")],
  [{ reason: "two_rates" }, `${plain()}\n03.06.2025;100;16`]
])("refuses with %j", async (refusal, file) => expect(await read(file)).toMatchObject(refusal))
