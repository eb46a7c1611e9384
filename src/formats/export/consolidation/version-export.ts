import type { Adjustment } from "../../../domain/consolidation/adjustment.ts"
import type { SourceDocument } from "../../../domain/consolidation/books.ts"
import type { StatementsComparison } from "../../../domain/consolidation/comparison/comparison.ts"
import type { FiguresHeading, Results } from "../../../domain/consolidation/figures.ts"
import type { TrialBalance } from "../../../domain/consolidation/trial-balance.ts"
import type { Version } from "../../../domain/consolidation/version.ts"
import type { LegalEntityId } from "../../../domain/ids.ts"
import type { Language } from "../../../domain/language/language.ts"
import type { Translate, Wording } from "../../../domain/language/wording.ts"
import type { Amounts } from "../../../domain/ledger/amounts.ts"
import { tableSheet, type Column, type Sheet, type Table } from "../sheet.ts"
import { exportWordings } from "../wording.ts"
import { firstReleaseTexts } from "./first-release.ts"
import { workingTexts } from "./texts.ts"

/** All that an export shows beside the results. */
export interface ExportSubject extends FiguresHeading {
  readonly version: Version
  readonly comparison?: StatementsComparison | undefined
  readonly adjustments: ReadonlyArray<Adjustment>
  readonly documents: ReadonlyArray<SourceDocument>
}

export interface Contents extends ExportSubject, Results {}

/** The contents, with what every sheet needs to show them in one language. */
export interface VersionExport extends Contents {
  readonly wording: Wording
  readonly t: Translate<keyof typeof workingTexts>
  readonly isOfFirstRelease: boolean
  readonly entityName: (id: LegalEntityId) => string
  /** With the currency of its books where that is another, for rows whose amounts are in it. */
  readonly entityInBooks: (id: LegalEntityId) => string
}

/** The entities of one chart and currency, for the sheets of their trial balance. */
export interface PartExport extends VersionExport {
  readonly balance: TrialBalance
  /** Tells its sheets from those of the other parts. */
  readonly named: (name: string) => string
}

export const partExports = (report: VersionExport): ReadonlyArray<PartExport> =>
  report.trial_balance.map((balance, _, all) => ({
    ...report,
    balance,
    currency: balance.currency,
    eliminations: report.eliminations.filter((one) => balance.perimeter.some(({ id }) => id === one.legal_entity_id)),
    named: (name) => (all.length > 1 ? `${name} ${balance.chart} ${balance.currency}` : name)
  }))

export const reportOf = (contents: Contents, language: Language): VersionExport => {
  const members = new Map(
    contents.trial_balance.flatMap(({ currency, perimeter }) =>
      perimeter.map(({ id, name }) => [id, { name, currency }] as const)
    )
  )
  const wording = exportWordings[language]
  const isOfFirstRelease = contents.statements === null
  return {
    ...contents,
    wording,
    t: wording.translate(isOfFirstRelease ? firstReleaseTexts : workingTexts),
    isOfFirstRelease,
    entityName: (id) => members.get(id)?.name ?? id,
    entityInBooks: (id) => {
      const { name = id, currency = contents.currency } = members.get(id) ?? {}
      return currency === contents.currency ? name : `${name} (${currency})`
    }
  }
}

export const versionName = (
  { t }: VersionExport,
  consolidation: string,
  { number, status }: Pick<Version, "number" | "status">
): string => `${consolidation}, ${t("version")} ${number} (${t(status).toLowerCase()})`

/** Any sheet may be printed alone, so each says whose figures it holds and whether they are final. */
export const reportSheet = <Row>(
  report: VersionExport,
  table: Omit<Table<Row>, "notes">,
  ownNotes: ReadonlyArray<string> = []
): Sheet => {
  const { t, version } = report
  const dates = report.trial_balance
    .slice(0, 1)
    .map(({ date_from, date_to }) => report.wording.formats.days(date_from, date_to))
  const notes = [
    versionName(report, report.consolidation_name, version),
    [...dates, `${t("amountsIn")} ${report.currency}.`].join(". "),
    ...(report.readiness.ready ? [] : [t("notReady")]),
    ...ownNotes,
    ...(table.rows.length === 0 ? [t("nothing")] : [])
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

export const amountColumns = <Row extends { readonly amounts: Partial<Amounts> }>({
  t
}: VersionExport): Array<Column<Row>> =>
  (["opening", "turnover", "closing"] as const).flatMap((stage) =>
    (["debit", "credit"] as const).map((side) => ({
      ...moneyColumn(t(side), ({ amounts }: Row) => amounts[`${stage}_${side}`] ?? null),
      group: t(stage)
    }))
  )
