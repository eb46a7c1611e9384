import { describe, expect, test } from "vitest"
import { addDays } from "../../../src/domain/calendar.ts"
import { failureOf, header, issuesOf, read, xlsx } from "./reading.ts"

const TABLE = `${header()}
  51 | #1.5 | | #2 | | #3.5 |
  80 | | #1.5 | | #2 | | #3.5
  Итого | #1.5 | #1.5 | #2 | #2 | #3.5 | #3.5`
const NAME = "Оборотно-сальдовая ведомость"

const under = (title: string) => read(xlsx(`${title}\n${TABLE}`))

describe("period", () => {
  test.each([
    ["за 2025 г.", "2025-01-01", "2025-12-31", "2025 Q4 true"],
    ["за 2025год", "2025-01-01", "2025-12-31", "2025 Q4 true"],
    ["за 1 квартал 2026 г.", "2026-01-01", "2026-03-31", "2026 Q1 true"],
    ["за 3 Квартал 2025 года", "2025-07-01", "2025-09-30", "2025 Q3 false"],
    ["за IV кв. 25 г.", "2025-10-01", "2025-12-31", "2025 Q4 false"],
    ["за II-й квартал 2025", "2025-04-01", "2025-06-30", "2025 Q2 false"],
    ["за 2кв.2025г.", "2025-04-01", "2025-06-30", "2025 Q2 false"],
    ["за первое полугодие 2025 г.", "2025-01-01", "2025-06-30", "2025 Q2 true"],
    ["за 9\u00a0месяцев 2025\u00a0г.", "2025-01-01", "2025-09-30", "2025 Q3 true"],
    ["\nПериод: 1 полугодие 2025 г.", "2025-01-01", "2025-06-30", "2025 Q2 true"],
    ["\nПериод: | 01.04.25 – 30.06.25", "2025-04-01", "2025-06-30", "2025 Q2 false"],
    ["\nза период с 01.01.2016 по 31.12.2016", "2016-01-01", "2016-12-31", "2016 Q4 true"],
    ["\nс 1 января по 30 сентября 2025 г.", "2025-01-01", "2025-09-30", "2025 Q3 true"],
    ["\n01.01.2025 0:00:00 - 31.03.2025 23:59:59", "2025-01-01", "2025-03-31", "2025 Q1 true"],
    ["за 2025-01-01 - 2025-03-31", "2025-01-01", "2025-03-31", "2025 Q1 true"],
    ["за 01.01.2025г.-31.03.2025г.", "2025-01-01", "2025-03-31", "2025 Q1 true"],
    ["за январь—март 2025 г.", "2025-01-01", "2025-03-31", "2025 Q1 true"],
    ["за 1 квартал 2025 г. - 3 квартал 2025 г.", "2025-01-01", "2025-09-30", "2025 Q3 true"],
    ["за 1-3 кв. 2025", "2025-01-01", "2025-09-30", "2025 Q3 true"],
    ["за 2025 год, 2 квартал", "2025-04-01", "2025-06-30", "2025 Q2 false"],
    ["за 2025 Q1 - 2025 Q3", "2025-01-01", "2025-09-30", "2025 Q3 true"],
    ["за три квартала 2025 года", "2025-01-01", "2025-09-30", "2025 Q3 true"],
    ["за 3 квартал 2025 г. (нарастающим итогом)", "2025-01-01", "2025-09-30", "2025 Q3 true"],
    ["за 2025 г. (включая межотчетный период)", "2025-01-01", "2025-12-31", "2025 Q4 true"],
    ["за 9 months of 2025", "2025-01-01", "2025-09-30", "2025 Q3 true"],
    ["за 4/1/2025 12:00:00 AM - 6/30/2025 11:59:59 PM", "2025-04-01", "2025-06-30", "2025 Q2 false"],
    ["за Cентябрь 2024 г.", "2024-09-01", "2024-09-30", undefined],
    ["за Февраль 2024 г.", "2024-02-01", "2024-02-29", undefined],
    ["за Май 2025 г.", "2025-05-01", "2025-05-31", undefined],
    ["за Январь 2026 г. - Апрель 2026 г.", "2026-01-01", "2026-04-30", undefined],
    ["за 2 полугодие 2025 г.", "2025-07-01", "2025-12-31", undefined],
    ["за 2024 г. - 2025 г.", "2024-01-01", "2025-12-31", undefined],
    ["за 01.10.2024 - 31.12.2025", "2024-10-01", "2025-12-31", undefined],
    ["за 02.01.2025 - 31.03.2025", "2025-01-02", "2025-03-31", undefined],
    ["за 31 марта 2025 г.", "2025-03-31", "2025-03-31", undefined],
    ["за 1999 г.", "1999-01-01", "1999-12-31", undefined]
  ])("%j", async (words, from, to, quarter) => {
    const document = await under(`${NAME} ${words}`)
    expect([document.period_from, document.period_to]).toEqual([from, to])
    expect(`${document.period_year} ${document.period_quarter} ${document.is_cumulative}`).toBe(
      quarter ?? "null null null"
    )
    const isWholeMonths = /^(20\d\d)-\d\d-01 \1-/u.test(`${from} ${to}`) && addDays(to, 1).endsWith("-01")
    expect(issuesOf(document)).toEqual(isWholeMonths ? [] : ["PERIOD_NOT_A_QUARTER"])
  })

  test.each([
    "",
    "за 1 квартал",
    "за 01.01.2025 - 31.02.2025",
    "за 31.03.2025 - 01.01.2025",
    "за 01.01.2025 - ...",
    "за период с 01.01.2025",
    "за 2024 и 2025 г.",
    "за март 2025 г. и май 2025 г.",
    "за 2 квартала 2025 г.",
    "за 2025 ж. 1 тоқсан",
    "за 1 декаду 2025 г.",
    "за 1/4/2025 - 1/6/2025",
    "за период с 1 по март 2025 г.",
    "за межотчетный период 2022-2023 гг.",
    "\nПериод: межотчётный период 2023",
    "\n15.01.2026"
  ])("%j is never guessed at", async (words) => {
    const document = await under(`${NAME} ${words}`)
    expect([document.period_from, document.period_year, issuesOf(document)]).toEqual([null, null, ["PERIOD_MISSING"]])
  })
})

test.each([
  ["по счету 60 за 2025 г.", "60"],
  ["по счёту: 62\nза 2025 г.", "62"],
  ["ПО СЧЕТУ 76.ab ЗА 2025 Г.", "76.АВ"],
  ["по счету № 60,01, Расчеты с поставщиками за 2025 г.", "60.01"],
  ["\nпо счету МЦ.04\nза 2025 г.", "МЦ.04"],
  ["по счету 60, 01.01.2025 - 31.12.2025", "60"],
  ["\nПериод: 2025 г.\nСчет: 60", "60"],
  ["по счету (план 2) 305.01 за 2025 г.", "305.01"],
  ["по счету: [хозрасчетный] № 62 за 2025 г.", "62"],
  ["по сч. «76.05» за 2025 г.", "76.05"],
  ["по счету Я81 за 2025 г.", "Я81"],
  ["по счетам 60, 62 за 2025 г.", null]
])("%j names account %s", async (words, account) => {
  expect(await under(`${NAME} ${words}`)).toMatchObject({
    kind: "ACCOUNT",
    osv_account_code: account,
    period_year: 2025
  })
})

test.each([
  ["Единица измерения: рубль (код по ОКЕИ 383)", "1.50"],
  ["Единица измерения: | тыс. руб. (код по ОКЕИ 384)", "1500.00"],
  ["Единица измерения: 385", "1500000.00"],
  ["Единицы измерения: | 384", "1500.00"],
  ["(т.р.)", "1500.00"],
  ["(в тысячах рублей)", "1500.00"],
  ["| | | млн руб.", "1500000.00"]
])("%j scales 1.5 to %s", async (unit, amount) => {
  expect((await under(`${NAME} за 2025 г.\n${unit}`)).totals.opening_debit).toBe(amount)
})

test.each([
  [`Единица измерения: тыс. руб.\n${NAME} за 2025 г.`, "1500.00"],
  [`Единица измерения: тыс. руб.\n${NAME} за 2025 г.\nЕдиница измерения: рубль`, "1.50"],
  ["в тыс. руб.", "1500.00"],
  ["Сверить с планом, он в тыс. руб.", "1.50"]
])("outside a title only a stated unit counts: %j gives %s", async (lines, amount) => {
  expect((await under(lines)).totals.opening_debit).toBe(amount)
})

test("notes above the title give neither company, period nor unit", async () => {
  const document = await under(
    `Анализ счета 51 за 2024 г. пришлю позже\nПлан был в тыс. руб.\nЛютик\n${NAME} за 2025 г.`
  )
  expect(document).toMatchObject({
    company_name: "Лютик",
    period_year: 2025,
    totals: { opening_debit: "1.50" },
    issues: []
  })
})

test.each([
  [`${NAME} за 2025 г.`, null],
  [`Сформирован: 15.01.2026\n${NAME} за 2025 г.`, null],
  [`Сверить с ООО «Клевер»\nЛютик\n${NAME} за 2025 г.`, "Лютик"],
  [`проверено | ООО «Лютик»\nпроверено | ${NAME} за 2025 г.`, "ООО «Лютик»"],
  [`7 цветов ООО\n15.01.2026 10:12\n${NAME} за 2025 г.`, "7 цветов ООО"],
  [`${NAME} за 2025 г.\nОрганизация: | ЧУП «Васілёк»`, "ЧУП «Васілёк»"],
  [`${NAME} за 2025 г.\nОтбор: | Контрагент Равно ООО "Клевер"`, null]
])("the company in %j is %s", async (title, company) => {
  expect((await under(title)).company_name).toBe(company)
})

test("a filter is an issue, above the table or below it, and its dates are not the period", async () => {
  const above = await under(`${NAME}\nОтбор: | Договор Равно "Аренда за 2024 г."`)
  expect(above.issues).toMatchObject([{ code: "PERIOD_MISSING" }, { code: "REPORT_FILTERED", row: 2 }])
  const below = await read(xlsx(`${NAME} за 2025 г.\n${TABLE}\nОтбор: Подразделение Равно "Склад"`))
  expect(issuesOf(below)).toEqual(["REPORT_FILTERED"])
})

test.each([
  ["По валюте: EUR", ["REPORT_FILTERED"]],
  ["Валюта: | Доллар США", ["REPORT_FILTERED"]],
  ["Валюта: руб.", []]
])("the line %j gives the issues %j", async (line, issues) => {
  expect(issuesOf(await under(`${NAME} за 2025 г.\n${line}`))).toEqual(issues)
})

test.each([
  "Анализ субконто Номенклатура",
  "Анализ субконто Контрагенты",
  "Карточка счёта 51",
  "Обороты счета 60",
  "АНАЛИЗ СЧЕТА 62"
])("%j is not a trial balance, whatever its columns", async (name) => {
  const failure = await failureOf(xlsx(`ООО "Лютик"\n${name} за 2025 г.\n${TABLE}`))
  expect(failure).toMatchObject({ code: "NOT_AN_OSV", message: expect.stringContaining(name) })
})
