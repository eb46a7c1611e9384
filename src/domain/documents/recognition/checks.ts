import { namesCompany, type Company } from "../../ledger/company-name.ts"
import { datesOfPeriod, isSamePeriod, type Period } from "../../ledger/period.ts"
import type { RecognizedDocument } from "../../ledger/recognized-document.ts"
import type { CheckResult } from "../document.ts"

type Heading = Omit<RecognizedDocument, "lines">

const verdict = (isOk: boolean): CheckResult => (isOk ? "OK" : "MISMATCH")

/** A report for one month has no quarter, yet its dates show that it is not the consolidation's. */
export const periodCheck = (document: Heading, expected: Period | undefined): CheckResult => {
  if (expected === undefined) return "UNKNOWN"
  const { period_year, period_quarter, is_cumulative, period_from, period_to } = document
  if (period_year !== null && period_quarter !== null && is_cumulative !== null) {
    return verdict(isSamePeriod({ period_year, period_quarter, is_cumulative }, expected))
  }
  if (period_from === null || period_to === null) return "UNKNOWN"
  const { from, to } = datesOfPeriod(expected)
  return verdict(period_from === from && period_to === to)
}

export const counterpartyCheck = ({ company_name }: Heading, entity: Company): CheckResult =>
  company_name === null ? "UNKNOWN" : verdict(namesCompany(company_name, entity))
