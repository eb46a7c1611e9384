import type { DateRange } from "../../domain/calendar.ts"
import { amountFields, type Amounts, sumAmounts } from "../../domain/ledger/amounts.ts"
import { Decimal } from "../../domain/money.ts"
import { groupedLines, isOffBalance, type LedgerLine, ledgerLines, type LedgerRow, rowsOf } from "./ledger.ts"

export interface Layout {
  /** The version of 1C. 8.3 by default. */
  readonly version?: "8.3" | "8.2" | "7.7"
  /** Where an account's name goes. In a column of its own by default. */
  readonly names?: "column" | "cell" | "none"
  /** Rows to print below each item's own, such as `НУ` or `Кол.`. Versions before 8.3 print quantities only. */
  readonly measures?: ReadonlyArray<string>
  readonly thousands?: boolean
  /** «Развернутое сальдо»: a row shows the debits and the credits below it, and not their difference. */
  readonly expandedBalances?: boolean
  /** Adds «Итого развернутое». */
  readonly expandedTotal?: boolean
  readonly signatures?: boolean
  /** An analysis prints `62` above `62.01`. */
  readonly parentAccounts?: boolean
}

export type AnalysisLevel = "Счет" | "Контрагенты" | "Учредители" | "Договоры"

export interface TrialBalance {
  readonly company: string
  /** The words after «за», such as `1 квартал 2026 г.`, or the days. */
  readonly period: string | DateRange
  /** For a report on one account, which takes only that account's rows. */
  readonly account?: string
  /** For «Анализ субконто»: its levels from the top down. It takes the rows that have its kind of counterparty. */
  readonly analysis?: ReadonlyArray<AnalysisLevel>
  readonly rows: ReadonlyArray<LedgerRow>
  /** The words after «Отбор:». */
  readonly filter?: string
  readonly layout?: Layout
}

export type PrintedCell = string | Decimal | undefined

export interface PrintedRow {
  readonly cells: ReadonlyArray<PrintedCell>
  readonly level: number
}

/** The accounts whose first level of detail is not «Контрагенты». */
const FIRST_LEVELS: Partial<Record<string, string>> = { "75": "Учредители", "91": "Прочие доходы и расходы" }

const firstLevelOf = ({ account }: LedgerRow): string => FIRST_LEVELS[account.split(".")[0] ?? ""] ?? "Контрагенты"

const analysisLines = (
  { rows, layout = {} }: TrialBalance,
  levels: ReadonlyArray<AnalysisLevel>
): ReadonlyArray<LedgerLine> =>
  groupedLines(
    rows.filter((one) => one.counterparty !== undefined && levels.some((level) => level === firstLevelOf(one))),
    (one, accounts) =>
      levels.flatMap((level) => {
        if (level === "Счет") return layout.parentAccounts ? accounts : one.account
        return (level === "Договоры" ? one.contract : one.counterparty) ?? "<...>"
      }),
    layout.expandedBalances
  )

const reportName = ({ account, analysis, layout = {} }: TrialBalance, details: ReadonlyArray<string>): string => {
  if (analysis !== undefined) {
    return (layout.version ?? "8.3") === "8.3" ? `Анализ субконто ${details.join(", ")}` : "Анализ субконто"
  }
  return `Оборотно-сальдовая ведомость${account === undefined ? "" : ` по счету${layout.version === "7.7" ? ":" : ""} ${account}`}`
}

const row = (...cells: ReadonlyArray<PrintedCell>): PrintedRow => ({ cells, level: 0 })

const dayText = (day: string): string => day.split("-").reverse().join(".")

const titleRows = (report: TrialBalance, details: ReadonlyArray<string>): ReadonlyArray<PrintedRow> => {
  const { company, period, filter, layout = {} } = report
  const dates = typeof period === "string" ? period : `${dayText(period.from)} - ${dayText(period.to)}`
  const name = reportName(report, details)
  const lines = {
    "8.3": [`${name} за ${dates}`, ""],
    "8.2": [
      name,
      `Период: ${dates}`,
      ...(details.length > 0 ? [`Детализация по субсчетам, субконто: ${details.join(", ")}`] : [])
    ],
    "7.7": [name, details.join("; "), `за ${dates}`]
  }[layout.version ?? "8.3"]
  return [
    ...[company, ...lines].map((line) => row(line)),
    ...(layout.thousands ? [row("Единица измерения: тыс. руб. (код по ОКЕИ 384)")] : []),
    ...(filter === undefined ? [] : [row("Отбор:", filter)]),
    row()
  ]
}

const leavesOf = (lines: ReadonlyArray<LedgerLine>): ReadonlyArray<LedgerLine> =>
  lines.flatMap((line) => (line.children.length === 0 ? [line] : leavesOf(line.children)))

const totalOf = (lines: ReadonlyArray<LedgerLine>): Amounts => sumAmounts(lines.map(({ amounts }) => amounts))

/** The rows of a report as 1C prints it. */
export const printTrialBalance = (report: TrialBalance): ReadonlyArray<PrintedRow> => {
  const { account, analysis, rows, layout = {} } = report
  const isOfCompany = account === undefined && analysis === undefined
  const { version = "8.3", measures = [] } = layout
  const names = isOfCompany ? (layout.names ?? "column") : "none"
  const hasMeasureColumn = version === "8.3" && measures.length > 0
  const lines = analysis ? analysisLines(report, analysis) : ledgerLines(rows, account, layout.expandedBalances)
  const detailed = account === undefined ? [] : rowsOf(rows, account)
  const details = analysis?.filter((level) => level !== "Счет") ?? [
    ...(detailed.some(({ counterparty }) => counterparty !== undefined)
      ? [FIRST_LEVELS[account ?? ""] ?? "Контрагенты"]
      : []),
    ...(detailed.some(({ contract }) => contract !== undefined) ? ["Договоры"] : [])
  ]

  const left = (label: string, name: string, measure: string): ReadonlyArray<string> => [
    label,
    ...(names === "column" ? [name] : []),
    ...(hasMeasureColumn ? [measure] : [])
  ]
  const item = (label: string, name: string, amounts: Amounts, level: number): ReadonlyArray<PrintedRow> => {
    const figures = (divisor: number): ReadonlyArray<PrintedCell> =>
      amountFields.map((field) => (amounts[field] === "0.00" ? undefined : new Decimal(amounts[field]).div(divisor)))
    const others = hasMeasureColumn ? measures : measures.slice(0, 1).map(() => "Количество")
    return [
      { cells: [...left(label, name, "БУ"), ...figures(layout.thousands ? 1000 : 1)], level },
      ...others.map((measure) => ({
        cells: [...left(hasMeasureColumn ? "" : measure, "", measure), ...figures(4)],
        level
      }))
    ]
  }
  const tree = (line: LedgerLine, level: number): ReadonlyArray<PrintedRow> => {
    const code = names === "cell" && line.name !== "" ? `${line.account}, ${line.name}` : line.account
    return [
      ...item(line.isAccount ? code : line.name, line.name, line.amounts, level),
      ...line.children.flatMap((child) => tree(child, level + 1))
    ]
  }

  const [first = "", second = "", ...more] =
    version === "8.3"
      ? (analysis ?? [names === "cell" ? "Счет, Наименование" : "Счет", ...details])
      : isOfCompany
        ? ["Счет", "Код"]
        : ["Субконто"]
  const inBalance = lines.filter((line) => !isOfCompany || !isOffBalance(line.account))
  // Before 8.3, a report on one account has no row for the account itself.
  const shown =
    version !== "8.3" && account !== undefined
      ? inBalance.flatMap((line) => (line.children.length > 0 ? line.children : [line]))
      : inBalance
  return [
    ...titleRows(report, details),
    row(
      ...left(first, "Наименование", "Показатели"),
      "Сальдо на начало периода",
      "",
      "Обороты за период",
      "",
      "Сальдо на конец периода",
      ""
    ),
    row(...left(second, "", ""), "Дебет", "Кредит", "Дебет", "Кредит", "Дебет", "Кредит"),
    ...more.map((caption) => row(caption)),
    ...shown.flatMap((line) => tree(line, 0)),
    ...(layout.expandedTotal ? item("Итого развернутое", "", totalOf(leavesOf(inBalance)), 0) : []),
    ...item(version === "7.7" && isOfCompany ? "" : "Итого", "", totalOf(inBalance), 0),
    ...lines.filter((line) => !inBalance.includes(line)).flatMap((line) => tree(line, 0)),
    ...(layout.signatures
      ? [row(), row("Главный бухгалтер"), row("", "", "(подпись)", "", "(расшифровка подписи)")]
      : [])
  ]
}
