import { STATEMENT_LINES_ROW } from "../../../domain/consolidation/adjustment.ts"
import { DIFFERENCE_ROW } from "../../../domain/consolidation/intercompany.ts"
import type { Columns, TrialBalanceRow } from "../../../domain/consolidation/trial-balance.ts"
import type { Amounts } from "../../../domain/ledger/amounts.ts"
import type { Emphasis, Sheet } from "../sheet.ts"
import { amountColumns, reportSheet, textColumn, type PartExport } from "./version-export.ts"

interface Line {
  readonly code?: string
  readonly name: string
  readonly depth: number
  readonly amounts: Partial<Amounts>
  readonly emphasis?: Emphasis
}

const nameOf = ({ words }: PartExport, row: TrialBalanceRow): string => {
  if (row.is_no_subaccount) return words.noSubaccount
  if (row.account_code === STATEMENT_LINES_ROW) return words.statementLinesRow
  return row.account_code === DIFFERENCE_ROW ? words.differenceRow : row.name
}

const accountLine = (report: PartExport, row: TrialBalanceRow): Line => ({
  code: row.account_code,
  name: nameOf(report, row),
  depth: row.depth,
  amounts: row.consolidated
})

const totalLine = ({ words, balance }: PartExport): Line => ({
  name: words.total,
  depth: 0,
  amounts: balance.totals.consolidated,
  emphasis: "total"
})

const under = (name: string, lines: ReadonlyArray<Line>): ReadonlyArray<Line> =>
  lines.length === 0 ? [] : [{ name, depth: 0, amounts: {}, emphasis: "total" }, ...lines]

const sheetOf = (report: PartExport, name: string, title: string, rows: ReadonlyArray<Line>): Sheet =>
  reportSheet<Line>(report, {
    name: report.named(name),
    title,
    columns: [
      textColumn(report.words.account, (line) => line.code ?? null),
      { ...textColumn(report.words.name, (line: Line) => line.name), indent: ({ depth }) => depth },
      ...amountColumns<Line>(report.words)
    ],
    rows,
    emphasis: ({ emphasis }) => emphasis,
    frozenColumns: 2
  })

export const trialBalanceSheet = (report: PartExport): Sheet => {
  const { words, balance } = report
  const line = (row: TrialBalanceRow): Line => ({
    ...accountLine(report, row),
    ...(row.depth === 0 && { emphasis: "subtotal" })
  })
  const title = report.statements === null ? words.trialBalanceTitle : `${words.trialBalance}. ${words.combined}`
  return sheetOf(report, words.trialBalance, title, [
    ...balance.rows.map(line),
    totalLine(report),
    ...under(words.offBalance, balance.off_balance_rows.map(line))
  ])
}

const isShown = ({ amounts }: Line): boolean => Object.values(amounts).some((amount) => amount !== "0.00")

const partsOf = ({ words, balance }: PartExport, columns: Columns): ReadonlyArray<Line> => {
  const entities = balance.perimeter
    .map(({ id, name }) => ({ name, depth: 1, amounts: columns.entities[id] ?? {} }))
    .filter(isShown)
  const changes = [
    { name: words.eliminations, depth: 1, amounts: columns.eliminations },
    { name: words.remainder, depth: 2, amounts: columns.remainder, emphasis: "aside" as const },
    { name: words.adjustments, depth: 1, amounts: columns.adjustments }
  ].filter(isShown)
  const sum: Line = { name: words.sum, depth: 1, amounts: columns.sum, emphasis: "aside" }
  return [...entities, ...(entities.length > 1 && changes.length > 0 ? [sum] : []), ...changes]
}

/** The parts go below their account, not beside it, so that the sheet fits a page however many entities there are. */
export const workingsSheet = (report: PartExport): Sheet => {
  const { words, balance } = report
  const lines = (rows: ReadonlyArray<TrialBalanceRow>): ReadonlyArray<Line> =>
    rows
      .filter(({ is_leaf }) => is_leaf)
      .flatMap((row) => [{ ...accountLine(report, row), depth: 0, emphasis: "subtotal" }, ...partsOf(report, row)])
  const printed = balance.perimeter.map(({ name, printed_totals }) => ({
    name,
    depth: 1,
    amounts: printed_totals ?? {}
  }))
  return sheetOf(report, words.workings, words.workingsTitle, [
    ...lines(balance.rows),
    totalLine(report),
    ...partsOf(report, balance.totals),
    ...under(words.printedTotals, printed),
    ...under(words.offBalance, lines(balance.off_balance_rows))
  ])
}
