import fc from "fast-check"
import type { LedgerRow } from "../../../src/demo/trial-balance/ledger.ts"
import type { TrialBalance } from "../../../src/demo/trial-balance/print.ts"
import { Decimal, sum } from "../../../src/domain/money.ts"

const CHARTS = [
  {
    accounts: ["01.01", "09", "10.01", "10.10", "10.11.1", "51", "60.01", "60.02", "68.04.2", "76.АВ"],
    detailed: "60",
    capital: "80",
    offBalance: ["001", "МЦ.04"]
  },
  {
    accounts: ["01", "10.1", "10.10", "18.3", "51", "60.1.1", "60.1.2", "60.2", "90.2"],
    detailed: "60",
    capital: "80",
    offBalance: ["006"]
  },
  {
    accounts: ["1010", "1022", "1210", "1271", "1274", "3310", "3397"],
    detailed: "1270",
    capital: "5030",
    offBalance: []
  }
]
const COUNTERPARTIES = ["Клевер ООО", '"ТД "Мята" АО', "Иванова А.Б.", "Роза; шипы, и <Ко> & сын", "ВТБ", "7 цветов"]
const CONTRACTS = ["Основной договор", "№ 15 от 01.02.2025", "15", "Без договора"]
const PERIODS = [
  {
    words: "2025 г.",
    header: { period_from: "2025-01-01", period_to: "2025-12-31", period_quarter: "Q4", is_cumulative: true }
  },
  {
    words: "2 квартал 2025 г.",
    header: { period_from: "2025-04-01", period_to: "2025-06-30", period_quarter: "Q2", is_cumulative: false }
  },
  {
    words: { from: "2025-01-01", to: "2025-09-30" },
    header: { period_to: "2025-09-30", period_quarter: "Q3", is_cumulative: true }
  }
]

/** Round amounts come often, because equal rows are what makes a tree hard to rebuild. */
const kopecks = fc.oneof(fc.constantFrom(0, 0, 100_000, 200_000), fc.bigInt(-100_000n, 10n ** 12n).map(Number))
const money = kopecks.map((amount) => new Decimal(amount).div(100).toFixed(2))

const balanced = (rows: Array<LedgerRow>, account: string): Array<LedgerRow> => {
  const excess = (stage: "opening" | "turnover") =>
    sum(rows.map((row) => row[`${stage}_debit`] ?? "0")).minus(sum(rows.map((row) => row[`${stage}_credit`] ?? "0")))
  const opening = excess("opening")
  return [
    ...rows,
    {
      account,
      [opening.isNegative() ? "opening_debit" : "opening_credit"]: opening.abs().toFixed(2),
      turnover_credit: excess("turnover").toFixed(2)
    }
  ]
}

const layout = fc.record({
  version: fc.constantFrom("8.3", "8.2", "7.7"),
  names: fc.constantFrom("column", "cell", "none"),
  measures: fc.constantFrom([], [], ["НУ", "ПР", "ВР"], ["Кол."], ["Вал."]),
  thousands: fc.boolean(),
  expandedTotal: fc.boolean(),
  signatures: fc.boolean()
})

/** A company's report and one of its accounts', each in a layout of its own, and the header they must be read with. */
export const inventedReports = fc.constantFrom(...CHARTS).chain((chart) => {
  const row = (accounts: Array<string>) =>
    fc.record({
      account: fc.constantFrom(...accounts),
      name: fc.constantFrom("Расчеты, прочие", "Материалы"),
      counterparty: fc.constantFrom(...COUNTERPARTIES),
      contract: fc.constantFrom(...CONTRACTS),
      opening_debit: money.map((amount) => amount.replace("-", "")),
      turnover_debit: money,
      turnover_credit: money.filter((amount) => amount !== "0.00")
    })
  const detailedAccounts = chart.accounts.filter((account) =>
    account.startsWith(chart.detailed.replace(/(?<=\d{3})0$/u, ""))
  )
  return fc
    .record({
      rows: fc.array(row(chart.accounts), { maxLength: 15 }),
      details: fc.array(row(detailedAccounts), { minLength: 1, maxLength: 15 }),
      offBalance: fc.subarray(chart.offBalance),
      period: fc.constantFrom(...PERIODS),
      layouts: fc.tuple(layout, layout)
    })
    .map(({ rows, details, offBalance, period, layouts }) => {
      const all = [
        ...balanced([...rows, ...details], chart.capital),
        ...offBalance.map((account) => ({ account, turnover_debit: "7.00" }))
      ]
      const report = { company: 'ООО "Лютик"', period: period.words, rows: all }
      const reports: Array<TrialBalance> = [
        { ...report, layout: layouts[0] },
        { ...report, account: chart.detailed, layout: layouts[1] }
      ]
      return { reports, header: period.header }
    })
})
