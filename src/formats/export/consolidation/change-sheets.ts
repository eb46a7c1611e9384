import type { Adjustment, AdjustmentLine } from "../../../domain/consolidation/adjustment.ts"
import type { Debt, Elimination, Pair } from "../../../domain/consolidation/intercompany.ts"
import type { Amounts } from "../../../domain/ledger/amounts.ts"
import { fromKopecks, toKopecks, total } from "../../../domain/money.ts"
import type { Column, Sheet } from "../sheet.ts"
import {
  amountColumns,
  moneyColumn,
  reportSheet,
  textColumn,
  type PartExport,
  type VersionExport
} from "./version-export.ts"

export const intercompanySheet = (report: VersionExport): Sheet => {
  const { words, entityName } = report
  const debtColumns = (group: string, debt: (pair: Pair) => Debt): Array<Column<Pair>> =>
    (["receivable", "payable", "eliminated", "difference"] as const).map((field) => ({
      ...moneyColumn(words.debt[field], (pair: Pair) => debt(pair)[field]),
      group
    }))
  // A version verified by 0.1 has a pair for each section, and no turnovers.
  const hasSections = report.statements === null
  const turnoverColumns = (["sold", "bought"] as const).map((field) => ({
    ...moneyColumn(words.turnover[field], ({ turnovers }: Pair) =>
      fromKopecks(total((turnovers ?? []).map((turnover) => toKopecks(turnover[field]))))
    ),
    group: words.turnover.title
  }))
  return reportSheet<Pair>(report, {
    name: words.intercompany,
    title: words.intercompanyTitle,
    columns: [
      textColumn(words.creditor, (pair) => entityName(pair.creditor_id)),
      textColumn(words.debtor, (pair) => entityName(pair.debtor_id)),
      ...(hasSections
        ? [textColumn(words.section, ({ section }: Pair) => (section && words.sections[section]) ?? null)]
        : []),
      ...debtColumns(words.stage.opening, (pair) => pair.opening),
      ...debtColumns(words.stage.closing, (pair) => pair),
      ...(hasSections ? [] : turnoverColumns),
      textColumn(words.result, (pair) => words.pairStatus[pair.status])
    ],
    rows: report.pairs,
    emphasis: ({ status }) => (status === "matched" ? undefined : "subtotal"),
    frozenColumns: 2
  })
}

interface EliminationLine {
  readonly entity: string | null
  readonly account: string
  readonly counterparty: string | null
  readonly place: string | null
  readonly amounts: Amounts
}

export const eliminationsSheet = (report: PartExport): Sheet => {
  const { words, entityName } = report
  const linesOf = ({ legal_entity_id, counterparty_id, account_code, amounts, lines }: Elimination) => [
    {
      entity: entityName(legal_entity_id),
      account: account_code,
      counterparty: entityName(counterparty_id),
      place: words.eliminated,
      amounts
    },
    ...lines.map((line) => ({
      entity: null,
      account: line.account_code,
      counterparty: line.counterparty,
      place: `${line.file_name}, ${line.sheet}, ${line.row}`,
      amounts: line
    }))
  ]
  return reportSheet<EliminationLine>(report, {
    name: report.named(words.eliminations),
    title: words.eliminationsTitle,
    columns: [
      textColumn(words.entity, (line) => line.entity),
      textColumn(words.account, (line) => line.account),
      textColumn(words.counterparty, (line) => line.counterparty),
      textColumn(words.place, (line) => line.place),
      ...amountColumns<EliminationLine>(words)
    ],
    rows: report.eliminations.flatMap(linesOf),
    emphasis: ({ entity }) => (entity === null ? undefined : "subtotal")
  })
}

export const adjustmentsSheet = (report: VersionExport): Sheet => {
  const { words } = report
  return reportSheet<AdjustmentLine & { readonly head: Adjustment | undefined }>(report, {
    name: words.adjustments,
    title: words.adjustments,
    columns: [
      textColumn(words.description, ({ head }) => head?.description ?? null),
      textColumn(words.appliesTo, ({ head }) => (head === undefined ? null : words.stage[head.applies_to])),
      textColumn(words.account, (line) => line.account_code ?? line.line ?? null),
      moneyColumn(words.side.debit, (line) => line.debit),
      moneyColumn(words.side.credit, (line) => line.credit),
      textColumn(words.author, ({ head }) => head?.created_by_name ?? null)
    ],
    rows: report.adjustments.flatMap((adjustment) =>
      adjustment.lines.map((line, index) => ({ ...line, head: index === 0 ? adjustment : undefined }))
    )
  })
}
