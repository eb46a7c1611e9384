import { rowName } from "../../../domain/consolidation/row-name.ts"
import { entitiesLackingDetail } from "../../../domain/consolidation/statements/removal.ts"
import { statementNoteTexts } from "../../../domain/consolidation/statements/texts.ts"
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

const accountLine = (report: PartExport, row: TrialBalanceRow): Line => ({
  code: row.account_code,
  name: rowName(report.wording, row),
  depth: row.depth,
  amounts: row.consolidated
})

const totalLine = ({ t, balance }: PartExport): Line => ({
  name: t("total"),
  depth: 0,
  amounts: balance.totals.consolidated,
  emphasis: "total"
})

const under = (name: string, lines: ReadonlyArray<Line>): ReadonlyArray<Line> =>
  lines.length === 0 ? [] : [{ name, depth: 0, amounts: {}, emphasis: "total" }, ...lines]

const detailNotes = ({ wording, readiness, entityName, isOfFirstRelease }: PartExport): ReadonlyArray<string> => {
  const names = entitiesLackingDetail(readiness).map(entityName).join(", ")
  return isOfFirstRelease || names === "" ? [] : [wording.translate(statementNoteTexts)("lackOfDetail", { names })]
}

const sheetOf = (report: PartExport, name: string, title: string, rows: ReadonlyArray<Line>): Sheet =>
  reportSheet<Line>(
    report,
    {
      name: report.named(name),
      title,
      columns: [
        textColumn(report.t("account"), (line) => line.code ?? null),
        { ...textColumn(report.t("name"), (line: Line) => line.name), indent: ({ depth }) => depth },
        ...amountColumns<Line>(report)
      ],
      rows,
      emphasis: ({ emphasis }) => emphasis,
      frozenColumns: 2
    },
    detailNotes(report)
  )

export const trialBalanceSheet = (report: PartExport): Sheet => {
  const { t, balance } = report
  const line = (row: TrialBalanceRow): Line => ({
    ...accountLine(report, row),
    ...(row.depth === 0 && { emphasis: "subtotal" })
  })
  const title = report.isOfFirstRelease ? t("trialBalanceTitle") : `${t("trialBalance")}. ${t("consolidated")}`
  return sheetOf(report, t("trialBalance"), title, [
    ...balance.rows.map(line),
    totalLine(report),
    ...under(t("offBalance"), balance.off_balance_rows.map(line))
  ])
}

const isShown = ({ amounts }: Line): boolean => Object.values(amounts).some((amount) => amount !== "0.00")

const partsOf = ({ t, balance }: PartExport, columns: Columns): ReadonlyArray<Line> => {
  const entities = balance.perimeter
    .map(({ id, name }) => ({ name, depth: 1, amounts: columns.entities[id] ?? {} }))
    .filter(isShown)
  const changes = [
    { name: t("eliminations"), depth: 1, amounts: columns.eliminations },
    { name: t("remainder"), depth: 2, amounts: columns.remainder, emphasis: "aside" as const },
    { name: t("adjustments"), depth: 1, amounts: columns.adjustments }
  ].filter(isShown)
  const sum: Line = { name: t("sum"), depth: 1, amounts: columns.sum, emphasis: "aside" }
  return [...entities, ...(entities.length > 1 && changes.length > 0 ? [sum] : []), ...changes]
}

/** The parts go below their account, not beside it, so that the sheet fits a page however many entities there are. */
export const workingsSheet = (report: PartExport): Sheet => {
  const { t, balance } = report
  const lines = (rows: ReadonlyArray<TrialBalanceRow>): ReadonlyArray<Line> =>
    rows
      .filter(({ is_leaf }) => is_leaf)
      .flatMap((row) => [{ ...accountLine(report, row), depth: 0, emphasis: "subtotal" }, ...partsOf(report, row)])
  const printed = balance.perimeter.map(({ name, printed_totals }) => ({
    name,
    depth: 1,
    amounts: printed_totals ?? {}
  }))
  return sheetOf(report, t("workings"), t("workingsTitle"), [
    ...lines(balance.rows),
    totalLine(report),
    ...partsOf(report, balance.totals),
    ...under(t("printedTotals"), printed),
    ...under(t("offBalance"), lines(balance.off_balance_rows))
  ])
}
