import type { SourceDocument } from "../../../domain/consolidation/books.ts"
import type { Blocker, Warning } from "../../../domain/consolidation/readiness/finding.ts"
import type { Waiver } from "../../../domain/consolidation/readiness/waiver.ts"
import type { ComparisonRow } from "../../../domain/consolidation/wb-comparison/comparison.ts"
import type { WbRule } from "../../../domain/consolidation/wb-comparison/rule.ts"
import type { Money } from "../../../domain/money.ts"
import type { Sheet } from "../sheet.ts"
import { moneyColumn, reportSheet, textColumn, type VersionExport } from "./version-export.ts"

const ruleName = ({ words }: VersionExport, name: string): string =>
  name === "Revenue" || name === "Settlements" ? words.defaultRules[name] : name

const explanation = ({ words, day, days }: VersionExport, { likely_causes, missing }: ComparisonRow): string =>
  [
    ...likely_causes.map(({ code, reports }) => ({
      code,
      objects: reports.map(({ date_from, date_to }) => days(date_from, date_to))
    })),
    ...missing.map(({ code, account_codes, weeks }) => ({ code, objects: [...account_codes, ...weeks.map(day)] }))
  ]
    .map(({ code, objects }) => `${words.explanations[code]} ${[...new Set(objects)].join(", ")}`.trim())
    .join("; ")

export const comparisonSheet = (report: VersionExport): Sheet => {
  const { words } = report
  const { rows } = report.wb_comparison
  const buyoutColumn = (heading: string, treatment: WbRule["buyouts"]) =>
    moneyColumn<ComparisonRow>(heading, (row) => (row.rule.buyouts === treatment ? row.buyouts : null))
  const includesBuyouts = rows.some(({ rule }) => rule.buyouts === "include")
  const excludesBuyouts = rows.length === 0 || rows.some(({ rule }) => rule.buyouts === "exclude")
  return reportSheet<ComparisonRow>(report, {
    name: words.reconciliation,
    title: words.comparisonTitle,
    columns: [
      textColumn(words.entity, (row) => report.entityInBooks(row.legal_entity_id)),
      textColumn(words.rule, ({ rule }) => ruleName(report, rule.name)),
      textColumn(words.account, ({ rule }) => `${words.side[rule.side]} ${rule.accounts.join(", ")}`),
      moneyColumn("Wildberries", (row) => row.wb),
      moneyColumn(words.books, (row) => row.books),
      moneyColumn(words.debt.difference, (row) => row.difference),
      ...(includesBuyouts ? [buyoutColumn(words.buyoutsIncluded, "include")] : []),
      ...(excludesBuyouts ? [buyoutColumn(words.buyouts, "exclude")] : []),
      ...(rows.some(({ by_counterparty }) => by_counterparty !== null)
        ? [moneyColumn<ComparisonRow>(words.withWildberries, (row) => row.by_counterparty?.books ?? null)]
        : []),
      textColumn(words.result, (row) => words.rowStatus[row.status]),
      textColumn(words.explanation, (row) => explanation(report, row))
    ],
    rows,
    emphasis: ({ status }) => (status === "mismatched" ? "subtotal" : undefined)
  })
}

interface Noted {
  readonly kind: "blocker" | "waived" | "warning"
  readonly finding: Blocker | Warning
  readonly waiver?: Waiver
}

const subjectOf = (report: VersionExport, finding: Noted["finding"]): string => {
  const { words } = report
  if ("currency" in finding) return finding.currency
  if ("sign" in finding) {
    return `${words.unclosed[finding.sign]} ${finding.accounts.map(({ account_code }) => account_code).join(", ")}`.trim()
  }
  if ("account_codes" in finding && finding.account_codes.length > 0)
    return `${words.account} ${finding.account_codes.join(", ")}`
  if ("line" in finding) return `${words.line} ${finding.line}`
  if ("lines" in finding) return `${words.line} ${finding.lines.map(({ line }) => line).join(", ")}`
  if ("differences" in finding) return finding.differences.map(({ stage }) => words.stage[stage]).join(", ")
  if ("account_code" in finding) return `${words.account} ${finding.account_code}`
  if ("file_name" in finding) return finding.file_name
  if ("accounts" in finding) return finding.accounts.map(({ account_code }) => account_code).join(", ")
  if ("section" in finding && finding.section !== undefined) return words.sections[finding.section]
  if ("rule_name" in finding) return ruleName(report, finding.rule_name)
  const files = report.documents.filter(({ id }) => finding.document_ids.includes(id))
  return files.map(({ file_name }) => file_name).join(", ")
}

export const findingsSheet = (report: VersionExport): Sheet => {
  const { words, readiness } = report
  const amountOf = ({ finding }: Noted): Money | null => ("amount" in finding ? finding.amount : null)
  const rows = [
    ...readiness.blockers.map((finding): Noted => ({ kind: "blocker", finding })),
    ...readiness.waived.map(({ blocker, waiver }): Noted => ({ kind: "waived", finding: blocker, waiver })),
    ...readiness.warnings.map((finding): Noted => ({ kind: "warning", finding }))
  ]
  return reportSheet<Noted>(report, {
    name: words.findings,
    title: words.findings,
    columns: [
      textColumn(words.kind, ({ kind }) => words.kinds[kind]),
      textColumn(words.entity, ({ finding: { legal_entity_ids: ids } }) =>
        ids.map(ids.length === 1 ? report.entityInBooks : report.entityName).join(", ")
      ),
      textColumn(words.finding, ({ finding }) => words.findingCodes[finding.code]),
      textColumn(words.details, ({ finding, waiver }) => {
        const subject = subjectOf(report, finding)
        return waiver === undefined ? subject : `${subject}: ${waiver.reason} (${waiver.created_by_name})`
      }),
      ...(rows.some((row) => amountOf(row) !== null) ? [moneyColumn(words.amount, amountOf)] : [])
    ],
    rows,
    emphasis: ({ kind }) => (kind === "blocker" ? "subtotal" : undefined)
  })
}

export const sourcesSheet = (report: VersionExport): Sheet => {
  const { words } = report
  return reportSheet<SourceDocument>(report, {
    name: words.sources,
    title: words.sourcesTitle,
    columns: [
      textColumn(words.entity, (document) => report.entityName(document.legal_entity_id)),
      textColumn(words.account, (document) => document.osv_account_code ?? words.allAccounts),
      textColumn(words.period, ({ period_from: from, period_to: to }) => from && to && report.days(from, to)),
      textColumn(words.file, (document) => document.file_name),
      textColumn("SHA-256", (document) => document.sha256)
    ],
    rows: report.documents
  })
}
