import { authorInWords } from "../../../domain/access/author-name.ts"
import type { Adjustment, AdjustmentLine } from "../../../domain/consolidation/adjustment.ts"
import type { Debt, Elimination, Pair } from "../../../domain/consolidation/intercompany.ts"
import { formCode, lineCaptions } from "../../../domain/consolidation/statements/lines.ts"
import type { Amounts } from "../../../domain/ledger/amounts.ts"
import { isWorthNaming } from "../../../domain/ledger/sheet-name.ts"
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
  const { t, entityName } = report
  const debtColumns = (group: string, debt: (pair: Pair) => Debt): Array<Column<Pair>> =>
    (["receivable", "payable", "eliminated", "difference"] as const).map((field) => ({
      ...moneyColumn(t(field), (pair: Pair) => debt(pair)[field]),
      group
    }))
  // A version verified by 0.1 has a pair for each section, and no turnovers.
  const hasSections = report.isOfFirstRelease
  const turnoverColumns = (["sold", "bought"] as const).map((field) => ({
    ...moneyColumn(t(field), ({ turnovers }: Pair) =>
      fromKopecks(total((turnovers ?? []).map((turnover) => toKopecks(turnover[field]))))
    ),
    group: t("sales")
  }))
  return reportSheet<Pair>(report, {
    name: t("intercompany"),
    title: t("intercompanyTitle"),
    columns: [
      textColumn(t("creditor"), (pair) => entityName(pair.creditor_id)),
      textColumn(t("debtor"), (pair) => entityName(pair.debtor_id)),
      ...(hasSections ? [textColumn(t("section"), ({ section }: Pair) => (section && t(section)) ?? null)] : []),
      ...debtColumns(t("opening"), (pair) => pair.opening),
      ...debtColumns(t("closing"), (pair) => pair),
      ...(hasSections ? [] : turnoverColumns),
      textColumn(t("result"), (pair) => t(pair.status))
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
  const { t, entityName } = report
  const linesOf = ({ legal_entity_id, counterparty_id, account_code, amounts, lines }: Elimination) => [
    {
      entity: entityName(legal_entity_id),
      account: account_code,
      counterparty: entityName(counterparty_id),
      place: t("removed"),
      amounts
    },
    ...lines.map((line) => ({
      entity: null,
      account: line.account_code,
      counterparty: line.counterparty,
      place: [line.file_name, ...(isWorthNaming(line.sheet) ? [line.sheet] : []), line.row].join(", "),
      amounts: line
    }))
  ]
  return reportSheet<EliminationLine>(report, {
    name: report.named(t("eliminations")),
    title: t("eliminationsTitle"),
    columns: [
      textColumn(t("legalEntity"), (line) => line.entity),
      textColumn(t("account"), (line) => line.account),
      textColumn(t("counterparty"), (line) => line.counterparty),
      textColumn(t("place"), (line) => line.place),
      ...amountColumns<EliminationLine>(report)
    ],
    rows: report.eliminations.flatMap(linesOf),
    emphasis: ({ entity }) => (entity === null ? undefined : "subtotal")
  })
}

export const adjustmentsSheet = (report: VersionExport): Sheet => {
  const { t, wording } = report
  const lineName = (line: string): string => `${formCode(line)} ${lineCaptions[line]?.[wording.language] ?? ""}`.trim()
  return reportSheet<AdjustmentLine & { readonly head: Adjustment | undefined }>(report, {
    name: t("adjustments"),
    title: t("adjustments"),
    columns: [
      textColumn(t("description"), ({ head }) => head?.description ?? null),
      textColumn(t("appliesTo"), ({ head }) => (head === undefined ? null : t(head.applies_to))),
      textColumn(t("account"), (line) => line.account_code ?? lineName(line.line ?? "")),
      moneyColumn(t("debit"), (line) => line.debit),
      moneyColumn(t("credit"), (line) => line.credit),
      textColumn(t("author"), ({ head }) => (head === undefined ? null : authorInWords(wording, head.created_by_name)))
    ],
    rows: report.adjustments.flatMap((adjustment) =>
      adjustment.lines.map((line, index) => ({ ...line, head: index === 0 ? adjustment : undefined }))
    )
  })
}
