import type { Language } from "../../../domain/language.ts"
import type { Sheet } from "../sheet.ts"
import { trialBalanceSheet, workingsSheet } from "./balance-sheets.ts"
import { adjustmentsSheet, eliminationsSheet, intercompanySheet } from "./change-sheets.ts"
import { findingsSheet, comparisonSheet, sourcesSheet } from "./check-sheets.ts"
import { reportOf, type Contents } from "./version-export.ts"

const SHEETS = [
  trialBalanceSheet,
  workingsSheet,
  intercompanySheet,
  eliminationsSheet,
  adjustmentsSheet,
  comparisonSheet,
  findingsSheet,
  sourcesSheet
]

export const groupSheets = (contents: Contents, language: Language): ReadonlyArray<Sheet> => {
  const report = reportOf(contents, language)
  return SHEETS.map((sheet) => sheet(report))
}
