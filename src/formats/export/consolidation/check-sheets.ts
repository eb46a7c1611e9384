import { authorInWords } from "../../../domain/access/author-name.ts"
import type { DateRange } from "../../../domain/calendar.ts"
import type { SourceDocument } from "../../../domain/consolidation/books.ts"
import type { Finding } from "../../../domain/consolidation/readiness/finding.ts"
import { findingInWords } from "../../../domain/consolidation/readiness/in-words.ts"
import type { Waiver } from "../../../domain/consolidation/readiness/waiver.ts"
import type { ComparisonRow } from "../../../domain/consolidation/wb-comparison/comparison.ts"
import { explainRow, ruleInWords } from "../../../domain/consolidation/wb-comparison/in-words.ts"
import type { WbRule } from "../../../domain/consolidation/wb-comparison/rule.ts"
import type { Sheet } from "../sheet.ts"
import { briefExplanation, labelOf, subjectOf } from "./first-release.ts"
import { moneyColumn, reportSheet, textColumn, type VersionExport } from "./version-export.ts"

const periodOf = ({ statements }: VersionExport): DateRange | undefined =>
  statements === null ? undefined : { from: statements.date_from, to: statements.date_to }

const explanation = (report: VersionExport, row: ComparisonRow): string => {
  const period = periodOf(report)
  return period === undefined
    ? briefExplanation(report.wording, row)
    : explainRow(report.wording, row, period).join("\n")
}

export const comparisonSheet = (report: VersionExport): Sheet => {
  const { t } = report
  const { rows } = report.wb_comparison
  const buyoutColumn = (heading: string, treatment: WbRule["buyouts"]) =>
    moneyColumn<ComparisonRow>(heading, (row) => (row.rule.buyouts === treatment ? row.buyouts : null))
  const includesBuyouts = rows.some(({ rule }) => rule.buyouts === "include")
  const excludesBuyouts = rows.length === 0 || rows.some(({ rule }) => rule.buyouts === "exclude")
  return reportSheet<ComparisonRow>(report, {
    name: t("wb"),
    title: t("comparisonTitle"),
    columns: [
      textColumn(t("legalEntity"), (row) => report.entityInBooks(row.legal_entity_id)),
      textColumn(t("rule"), ({ rule }) => ruleInWords(report.wording, rule.name)),
      textColumn(t("account"), ({ rule }) => `${t(rule.side)} ${rule.accounts.join(", ")}`),
      moneyColumn(t("wb"), (row) => row.wb),
      moneyColumn(t("books"), (row) => row.books),
      moneyColumn(t("difference"), (row) => row.difference),
      ...(includesBuyouts ? [buyoutColumn(t("buyoutsIncluded"), "include")] : []),
      ...(excludesBuyouts ? [buyoutColumn(t("buyouts"), "exclude")] : []),
      ...(rows.some(({ by_counterparty }) => by_counterparty !== null)
        ? [moneyColumn<ComparisonRow>(t("withWildberries"), (row) => row.by_counterparty?.books ?? null)]
        : []),
      textColumn(t("result"), (row) => t(row.status)),
      textColumn(t("explanation"), (row) => explanation(report, row))
    ],
    rows,
    emphasis: ({ status }) => (status === "mismatched" ? "subtotal" : undefined)
  })
}

interface Noted {
  readonly kind: "blocker" | "waived" | "warning"
  readonly finding: Finding
  readonly waiver?: Waiver
}

/** What was found, and its details: what to do about it, or why it was waived. */
const cellsOf = (report: VersionExport, { finding, waiver }: Noted): readonly [found: string, details: string] => {
  const { wording, entityName, documents } = report
  const period = periodOf(report)
  const reason = waiver && `${waiver.reason} (${authorInWords(wording, waiver.created_by_name)})`
  if (period === undefined) {
    const subject = subjectOf(wording, finding, documents)
    return [labelOf(wording, finding.code), reason === undefined ? subject : `${subject}: ${reason}`]
  }
  const [found, ...next] = findingInWords(wording, finding, { entityName, period })
  return [found, reason ?? next.join("\n")]
}

export const findingsSheet = (report: VersionExport): Sheet => {
  const { t, readiness } = report
  const fileNames = new Map(report.documents.map(({ id, file_name }) => [id, file_name]))
  const filesOf = ({ finding }: Noted): string =>
    [...new Set(finding.document_ids.flatMap((id) => fileNames.get(id) ?? []))].join(", ")
  const rows = [
    ...readiness.blockers.map((finding): Noted => ({ kind: "blocker", finding })),
    ...readiness.waived.map(({ blocker, waiver }): Noted => ({ kind: "waived", finding: blocker, waiver })),
    ...readiness.warnings.map((finding): Noted => ({ kind: "warning", finding }))
  ].map((noted) => ({ ...noted, cells: cellsOf(report, noted) }))
  return reportSheet<(typeof rows)[number]>(report, {
    name: t("findings"),
    title: t("findings"),
    columns: [
      textColumn(t("kind"), ({ kind }) => t(kind)),
      textColumn(t("legalEntity"), ({ finding: { legal_entity_ids: ids } }) =>
        ids.map(ids.length === 1 ? report.entityInBooks : report.entityName).join(", ")
      ),
      textColumn(t("finding"), ({ cells: [found] }) => found),
      textColumn(t("details"), ({ cells: [, details] }) => details),
      ...(report.isOfFirstRelease ? [] : [textColumn(t("file"), filesOf)])
    ],
    rows,
    emphasis: ({ kind }) => (kind === "blocker" ? "subtotal" : undefined)
  })
}

export const sourcesSheet = (report: VersionExport): Sheet => {
  const { t } = report
  return reportSheet<SourceDocument>(report, {
    name: t("sources"),
    title: t("sourcesTitle"),
    columns: [
      textColumn(t("legalEntity"), (document) => report.entityName(document.legal_entity_id)),
      textColumn(t("account"), (document) => document.osv_account_code ?? t("allAccounts")),
      textColumn(
        t("period"),
        ({ period_from: from, period_to: to }) => from && to && report.wording.formats.days(from, to)
      ),
      textColumn(t("file"), (document) => document.file_name),
      textColumn("SHA-256", (document) => document.sha256)
    ],
    rows: report.documents
  })
}
