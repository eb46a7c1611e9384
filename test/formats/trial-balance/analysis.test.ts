import fc from "fast-check"
import { expect, test } from "vitest"
import { containers } from "../../../src/demo/trial-balance/containers.ts"
import { trialBalanceFile } from "../../../src/demo/trial-balance/file.ts"
import type { AnalysisLevel, TrialBalance } from "../../../src/demo/trial-balance/print.ts"
import { csv, failureOf, header, issuesOf, leavesOf, readAll, turnovers, xlsx } from "./reading.ts"

const ORDERS: Array<Array<AnalysisLevel>> = [
  ["Счет", "Контрагенты"],
  ["Контрагенты", "Счет"],
  ["Счет", "Контрагенты", "Договоры"],
  ["Счет", "Договоры", "Контрагенты"],
  ["Контрагенты", "Счет", "Договоры"],
  ["Контрагенты", "Договоры", "Счет"],
  ["Договоры", "Контрагенты", "Счет"],
  ["Договоры", "Счет", "Контрагенты"]
]
const CHARTS = [
  ["58.01.1", "58.03", "60.01", "60.02", "62.01", "76.09", "76.10", "76.11", "76.АВ"],
  ["1210", "1271", "1274", "3310", "3397"]
]

/** Few and round amounts, because equal rows are what makes a tree hard to rebuild. */
const invented = fc.constantFrom(...CHARTS).chain((accounts) =>
  fc.uniqueArray(
    fc.record({
      account: fc.constantFrom(...accounts),
      counterparty: fc.constantFrom("Клевер ООО", '"ТД "Мята" АО', "ВТБ", "7 цветов", "Итого Плюс ООО", "1000 мелочей"),
      contract: fc.constantFrom("Основной договор", "15 от 01.02.2025", "15", "Без договора"),
      opening_debit: fc.constantFrom("0.00", "100.00"),
      turnover_debit: fc.constantFrom("0.00", "100.00", "-100.00", "1234.56"),
      turnover_credit: fc.constantFrom("100.00", "200.00")
    }),
    { minLength: 1, maxLength: 12, selector: ({ account, counterparty }) => `${account} ${counterparty}` }
  )
)

const report = { company: 'ООО "Лютик"', period: "2025 г." }

test.each(ORDERS.map((order) => [order.join(", "), order] as const))("%s is read in every container", (_, analysis) =>
  fc.assert(
    fc.asyncProperty(
      invented,
      fc.constantFrom(...containers),
      fc.boolean(),
      async (rows, container, parentAccounts) => {
        const documents = await readAll(
          trialBalanceFile({ ...report, analysis, rows, layout: { parentAccounts } }, container)
        )
        const contractOf = (contract: string | null) => (analysis.includes("Договоры") ? contract : null)
        const printed = rows.map((row) =>
          [
            row.account.split(".")[0],
            row.account,
            row.counterparty,
            contractOf(row.contract),
            row.turnover_debit
          ].join()
        )
        const found = documents.flatMap(({ osv_account_code, lines }) =>
          lines
            .filter((line) => line.is_leaf)
            .map((line) =>
              [osv_account_code, line.account_code, line.counterparty, line.contract, line.turnover_debit].join()
            )
        )
        expect(found.toSorted()).toEqual(printed.toSorted())
        for (const document of documents) {
          expect(document).toMatchObject({
            kind: "ACCOUNT",
            company_name: report.company,
            period_to: "2025-12-31",
            issues: []
          })
        }
      }
    ),
    { seed: 1, numRuns: Number(process.env["RUNS"] ?? 20) }
  )
)

const ROWS = [
  { account: "62.01", counterparty: "Клевер ООО", turnover_debit: "700.00" },
  { account: "62.01", counterparty: "Мята АО", turnover_credit: "200.00" },
  { account: "75.02", counterparty: "Иванова А.Б.", turnover_credit: "50.00" }
]
const analysed = (more: Partial<TrialBalance>) =>
  readAll(trialBalanceFile({ ...report, analysis: ["Контрагенты", "Счет"], rows: ROWS, ...more }))

test("a document has its account's totals, and each leaf the row that prints it", async () => {
  const [document] = await analysed({})
  expect(document).toMatchObject({ is_subconto_analysis: true, totals: { turnover_debit: "700.00" } })
  expect(document!.lines.map(({ kind, name, row, closing_credit }) => [kind, name, row, closing_credit])).toEqual([
    ["ACCOUNT", "", 8, "200.00"],
    ["DETAIL", "Клевер ООО", 8, "0.00"],
    ["DETAIL", "Мята АО", 10, "200.00"]
  ])
})

test("a founder is a counterparty", async () => {
  expect((await analysed({ analysis: ["Учредители", "Счет"] })).map(leavesOf)).toEqual([
    [["75.02", "Иванова А.Б.", null]]
  ])
})

test.each(["8.2", "7.7"] as const)("1C %s lists the levels in the title", async (version) => {
  for (const analysis of ORDERS.slice(0, 2)) {
    expect((await analysed({ analysis, layout: { version } })).flatMap(leavesOf)).toEqual([
      ["62.01", "Клевер ООО", null],
      ["62.01", "Мята АО", null]
    ])
  }
})

test.each([
  ['Счет Равно "62"', "62", []],
  ['Счет Равно "62.01"', "62.01", []],
  ['Счет В списке "60; 62.01; 62.02"', "62", []],
  ['Счет В группе из списка "60; 62" И Счет Не равно "62.02"', "62", []],
  ['Счет Равно "62" И Контрагенты Равно "ООО "Клевер""', "62", ["REPORT_FILTERED"]],
  ['Контрагенты В группе "Счет 62"', "62", ["REPORT_FILTERED"]]
])("the filter %s gives account %s and the issues %j", async (filter, account, issues) => {
  expect((await analysed({ filter })).map((one) => [one.osv_account_code, issuesOf(one)])).toEqual([[account, issues]])
})

test("with no accounts printed, only a filter can name the account", async () => {
  const [document] = await analysed({ analysis: ["Контрагенты"], filter: 'Счет Равно "62.01"' })
  expect([document!.osv_account_code, leavesOf(document!).length]).toEqual(["62.01", 2])
  expect(await failureOf(trialBalanceFile({ ...report, analysis: ["Контрагенты"], rows: ROWS }))).toMatchObject({
    code: "NOT_AN_OSV",
    message: expect.stringContaining("По субсчетам")
  })
})

const drawn = (levels: Array<string>, rows: string) =>
  `ООО "Лютик"\nАнализ субконто Контрагенты за 2025 г.\n${header(...levels)}\n${turnovers(rows)}`

test.each([xlsx, csv])("accounts with no counterparty, or off the balance, give no document", async (save) => {
  const rows = "002 9; >Клевер ООО 9; 62.01 5; >Клевер ООО 5; 71.01 3; 76.09 4; ><...> 4; Итого 21"
  const documents = await readAll(save(drawn(["Счет", "Контрагенты"], rows)))
  expect(documents.map((one) => [one.osv_account_code, issuesOf(one)])).toEqual([["62", []]])
})

test("folders of counterparties, and divisions that only some accounts have, are not taken for names", async () => {
  const rows = "Покупатели 8; >Клевер ООО 8; >>60.01 3; >>62.01 5; >>>Склад 5; Итого 8"
  const documents = await readAll(xlsx(drawn(["Контрагенты", "Счет", "Подразделение"], rows)))
  expect(documents.flatMap(leavesOf)).toEqual([
    ["60.01", "Клевер ООО", null],
    ["62.01", "Клевер ООО", null]
  ])
})

test("a wrong sum is an issue of the documents that it touches, and a wrong total of all", async () => {
  const issuesIn = async (rows: string, save = xlsx) =>
    (await readAll(save(drawn(["Контрагенты", "Счет"], rows)))).map(issuesOf)
  expect(await issuesIn("Клевер ООО 4; >60.01 3; Мята АО 5; >62.01 5; Итого 8")).toEqual([
    ["CHILDREN_DIFFER_FROM_PARENT"],
    []
  ])
  expect(await issuesIn("Клевер ООО 3; >60.01 3; Мята АО 5; >62.01 5; Итого 9")).toEqual([
    ["LINES_DIFFER_FROM_TOTAL"],
    ["LINES_DIFFER_FROM_TOTAL"]
  ])
  expect(await issuesIn("Клевер ООО 3; >60.01 3; Мята АО 5; Итого 8")).toEqual([["LINES_DIFFER_FROM_TOTAL"]])
})

test("an analysis with a damaged header is refused for that, and not for being an analysis", async () => {
  const damaged = drawn(["Счет", "Контрагенты"], "").replaceAll("Кредит", "Расход")
  expect((await failureOf(csv(damaged))).message).toContain("no table of opening balance")
})
