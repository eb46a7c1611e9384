import { Record } from "effect"
import { type Journal, ledgerOf } from "../trial-balance/bookkeeping.ts"
import { trialBalanceFile } from "../trial-balance/file.ts"
import type { TrialBalance } from "../trial-balance/print.ts"
import { withNames } from "./account-names.ts"
import type { DemoQuarter } from "./calendar.ts"
import { type Company, companyNames, monthOf } from "./companies.ts"

export interface Upload {
  readonly company: Company
  readonly file: File
}

type Journals = Record<Company, Journal>

const DAMAGED_BYTES = 1500

/** The report on all accounts, and one for each account that has detail. */
const reportsOf = (company: Company, journal: Journal, period: DemoQuarter): Array<TrialBalance> => {
  const rows = ledgerOf(journal, monthOf(period.from), monthOf(period.to))
  const detailed = new Set(rows.flatMap((row) => (row.counterparty === undefined ? [] : row.account.slice(0, 2))))
  const heading = { company: companyNames[company], period }
  return [{ ...heading, rows: withNames(rows) }, ...[...detailed].map((account) => ({ ...heading, account, rows }))]
}

const uploadOf = (company: Company, label: string | undefined, bytes: Uint8Array): Upload => {
  const words = ["ОСВ", label ?? [], companyNames[company].replaceAll(/^ООО «|»$/gu, "")].flat()
  return { company, file: new File([bytes.slice()], `${words.join(" ")}.xlsx`) }
}

/** One workbook for each company, with a sheet for each report. */
export const earlierUploads = (journals: Journals, quarter: DemoQuarter): Array<Upload> =>
  Record.collect(journals, (company, journal) =>
    uploadOf(
      company,
      `${quarter.period.period_quarter.slice(1)} кв.`,
      trialBalanceFile(reportsOf(company, journal, quarter))
    )
  )

/** A file for each report, two of them in need of the accountant. */
export const latestUploads = (journals: Journals, quarter: DemoQuarter): Array<Upload> =>
  Record.toEntries(journals).flatMap(([company, journal]) =>
    reportsOf(company, journal, quarter).map((report) => {
      const printsNoPeriod = company === "mill" && report.account === "60"
      const isCutShort = company === "warehouse" && report.account === "60"
      const bytes = trialBalanceFile(printsNoPeriod ? { ...report, period: "" } : report)
      return uploadOf(company, report.account, isCutShort ? bytes.slice(0, DAMAGED_BYTES) : bytes)
    })
  )
