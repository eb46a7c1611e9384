import { cautionsInWords } from "../../../domain/consolidation/comparison/cautions.ts"
import type { ComparedFigure, StatementsComparison } from "../../../domain/consolidation/comparison/comparison.ts"
import { cashFlowCaptions } from "../../../domain/consolidation/statements/cash-flow.ts"
import { formCode } from "../../../domain/consolidation/statements/lines.ts"
import { tableSheet, type Emphasis, type Sheet } from "../sheet.ts"
import { nameOfLine, type StatementsExport } from "./statement-sheets.ts"
import { moneyColumn, textColumn, versionName } from "./version-export.ts"

interface Row extends Partial<ComparedFigure> {
  readonly name: string
  readonly line?: string
  readonly emphasis?: Emphasis | undefined
}

export const comparedSheet = (report: StatementsExport, other: StatementsComparison): Sheet => {
  const { statements, terms, t, wording, version } = report
  const {
    language,
    formats: { days }
  } = wording
  const header = (of: Pick<StatementsComparison, "date_from" | "date_to" | "currency">, number: number): string =>
    `${days(of.date_from, of.date_to)}, ${t("version")} ${number}, ${of.currency}`
  const row = (name: string, { line, is_total }: { line: string; is_total: boolean }, figure: ComparedFigure): Row => ({
    name,
    line: formCode(line),
    emphasis: is_total ? "subtotal" : undefined,
    ...figure
  })
  const rows: ReadonlyArray<Row> = [
    { name: terms("closingBalance"), emphasis: "total" },
    ...other.balance_sheet.map((each) => row(nameOfLine(report, each), each, each.closing)),
    { name: terms("incomeStatement"), emphasis: "total" },
    ...other.income_statement.map((each) => row(nameOfLine(report, each), each, each.period)),
    { name: terms("cashFlow"), emphasis: "total" },
    ...other.cash_flow.map((each) => row(cashFlowCaptions[each.line]?.[language] ?? each.name, each, each.period))
  ]
  const notes = [
    versionName(report, report.consolidation_name, version),
    `${terms("comparedWith")} ${versionName(report, other.consolidation_name, other)}`,
    ...cautionsInWords(wording, statements, other, report.entityName),
    !report.readiness.ready && t("notReady")
  ]
  return tableSheet<Row>({
    name: terms("comparison"),
    title: terms("comparisonTitle"),
    notes: notes.filter((note) => note !== false),
    columns: [
      textColumn(terms("line"), ({ name }) => name),
      textColumn(terms("code"), ({ line }) => line ?? null),
      moneyColumn(header(statements, version.number), ({ amount }) => amount ?? null),
      moneyColumn(header(other, other.number), (each) => each.other ?? null),
      moneyColumn(terms("change"), ({ change }) => change ?? null)
    ],
    rows: rows.filter((each) => each.emphasis !== undefined || each.amount !== "0.00" || each.other !== "0.00"),
    emphasis: ({ emphasis }) => emphasis
  })
}
