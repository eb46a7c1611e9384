import type { Issue } from "../domain/ledger/issue.ts"
import type { RecognizedDocument } from "../domain/ledger/recognized-document.ts"

const SHOWN_ISSUES = 20

const periodOf = (document: RecognizedDocument): string => {
  if (document.period_from === null) return "not printed"
  const days = `${document.period_from} to ${document.period_to}`
  if (document.period_year === null) return days
  return `${days} (${document.period_quarter} ${document.period_year}${document.is_cumulative ? ", cumulative" : ""})`
}

const describeIssue = ({ code, message, row }: Issue): string =>
  `  ${code}${row === null ? "" : `, row ${row}`}: ${message}`

const describeDocument = (document: RecognizedDocument): string => {
  const { kind, lines, totals, issues } = document
  const columns = (name: string, debit: string, credit: string): string =>
    `${name.padEnd(10)}${debit.padStart(21)}${credit.padStart(21)}`
  return [
    kind === "COMPANY"
      ? "Trial balance of all accounts"
      : `Trial balance of account ${document.osv_account_code ?? "(unknown)"}`,
    `Company   ${document.company_name ?? "not printed"}`,
    `Period    ${periodOf(document)}`,
    `Lines     ${lines.length}, of which ${lines.filter((line) => line.is_leaf).length} are leaves`,
    "",
    columns(document.totals_printed ? "Totals" : "Leaf sums", "Debit", "Credit"),
    columns("Opening", totals.opening_debit, totals.opening_credit),
    columns("Turnover", totals.turnover_debit, totals.turnover_credit),
    columns("Closing", totals.closing_debit, totals.closing_credit),
    "",
    issues.length === 0 ? "No issues." : "Issues",
    ...issues.slice(0, SHOWN_ISSUES).map(describeIssue),
    ...(issues.length > SHOWN_ISSUES ? [`  and ${issues.length - SHOWN_ISSUES} more; --json lists them all`] : [])
  ].join("\n")
}

export const describeDocuments = (documents: ReadonlyArray<RecognizedDocument>): string =>
  documents.map(describeDocument).join("\n\n")
