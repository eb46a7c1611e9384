import type { PrintedUnit } from "../../../domain/consolidation/printed-unit.ts"
import type { Language } from "../../../domain/language/language.ts"
import type { Sheet } from "../sheet.ts"
import { trialBalanceSheet, workingsSheet } from "./balance-sheets.ts"
import { adjustmentsSheet, eliminationsSheet, intercompanySheet } from "./change-sheets.ts"
import { findingsSheet, comparisonSheet, sourcesSheet } from "./check-sheets.ts"
import { comparedSheet } from "./compared-sheet.ts"
import { byCompanySheet, groupEntriesSheet } from "./entry-sheets.ts"
import { balanceSheet, cashFlowSheet, incomeStatementSheet } from "./statement-sheets.ts"
import { statementTexts } from "./texts.ts"
import { partExports, reportOf, type Contents, type VersionExport } from "./version-export.ts"

const STATEMENT_SHEETS = [balanceSheet, incomeStatementSheet, cashFlowSheet, byCompanySheet, groupEntriesSheet]

const workingSheets = (report: VersionExport): ReadonlyArray<Sheet> => {
  const parts = partExports(report)
  return [
    ...parts.flatMap((part) => [trialBalanceSheet(part), workingsSheet(part)]),
    intercompanySheet(report),
    ...parts.map(eliminationsSheet),
    ...[adjustmentsSheet, comparisonSheet, findingsSheet, sourcesSheet].map((sheet) => sheet(report))
  ]
}

/** A version that was verified before there were statements exports only the working sheets, as it always did. */
export const groupSheets = (contents: Contents, language: Language, unit: PrintedUnit): ReadonlyArray<Sheet> => {
  const report = reportOf(contents, language)
  const workings = workingSheets(report)
  const { statements, comparison } = contents
  if (statements === null) return workings
  const closed = { ...report, statements, unit, terms: report.wording.translate(statementTexts) }
  const compared = comparison === undefined ? [] : [comparedSheet(closed, comparison)]
  return [...STATEMENT_SHEETS.map((sheet) => sheet(closed)), ...compared, ...workings]
}
