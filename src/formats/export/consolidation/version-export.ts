import type { Day } from "../../../domain/calendar.ts"
import type { Adjustment } from "../../../domain/consolidation/adjustment.ts"
import type { SourceDocument } from "../../../domain/consolidation/books.ts"
import type { StatementsComparison } from "../../../domain/consolidation/comparison/comparison.ts"
import type { GroupFigures } from "../../../domain/consolidation/figures.ts"
import type { Version } from "../../../domain/consolidation/version.ts"
import type { LegalEntityId } from "../../../domain/ids.ts"
import type { Language } from "../../../domain/language.ts"
import type { Amounts } from "../../../domain/ledger/amounts.ts"
import { tableSheet, type Column, type Sheet, type Table } from "../sheet.ts"
import { groupWords, type Words } from "./words.ts"

export interface Contents extends GroupFigures {
  readonly version: Version
  readonly comparison?: StatementsComparison | undefined
  readonly adjustments: ReadonlyArray<Adjustment>
  readonly documents: ReadonlyArray<SourceDocument>
}

/** The contents, with what every sheet needs to show them in one language. */
export interface VersionExport extends Contents {
  readonly words: Words
  readonly day: (day: Day) => string
  readonly days: (from: Day, to: Day) => string
  readonly entityName: (id: LegalEntityId) => string
}

export const reportOf = (contents: Contents, language: Language): VersionExport => {
  const names = new Map(contents.trial_balance.perimeter.map(({ id, name }) => [id, name]))
  const day = (iso: Day): string => (language === "ru" ? iso.split("-").toReversed().join(".") : iso)
  return {
    ...contents,
    words: groupWords[language],
    day,
    days: (from, to) => `${day(from)} – ${day(to)}`,
    entityName: (id) => names.get(id) ?? id
  }
}

/** Any sheet may be printed alone, so each says whose figures it holds and whether they are final. */
export const reportSheet = <Row>(report: VersionExport, table: Omit<Table<Row>, "notes">): Sheet => {
  const { words, version, trial_balance: figures } = report
  const notes = [
    `${report.consolidation_name}, ${words.version} ${version.number} (${words.status[version.status]})`,
    `${report.days(figures.date_from, figures.date_to)}. ${words.amountsIn} ${figures.currency}.`,
    ...(report.readiness.ready ? [] : [words.notReady]),
    ...(table.rows.length === 0 ? [words.nothing] : [])
  ]
  return tableSheet({ ...table, notes })
}

export const textColumn = <Row>(header: string, value: (row: Row) => string | null): Column<Row> => ({
  header,
  kind: "text",
  value
})

export const moneyColumn = <Row>(header: string, value: (row: Row) => string | null): Column<Row> => ({
  header,
  kind: "money",
  value
})

export const amountColumns = <Row extends { readonly amounts: Partial<Amounts> }>(words: Words): Array<Column<Row>> =>
  (["opening", "turnover", "closing"] as const).flatMap((stage) =>
    (["debit", "credit"] as const).map((side) => ({
      ...moneyColumn(words.side[side], ({ amounts }: Row) => amounts[`${stage}_${side}`] ?? null),
      group: words.stage[stage]
    }))
  )
