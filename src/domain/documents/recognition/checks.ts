import { sameDates } from "../../calendar.ts"
import { namesCompany, type Company } from "../../ledger/company-name.ts"
import { periodOf, recognizedPeriod, type Period } from "../../ledger/period.ts"
import type { RecognizedDocument } from "../../ledger/recognized-document.ts"
import type { CheckResult } from "../document.ts"

type Heading = Omit<RecognizedDocument, "lines">

const verdict = (isOk: boolean): CheckResult => (isOk ? "OK" : "MISMATCH")

/** A report for odd days has no period, yet its dates show that it is not the consolidation's. */
export const periodCheck = (document: Heading, expected: Period | undefined): CheckResult => {
  const dates =
    periodOf(recognizedPeriod(document)) ?? periodOf({ date_from: document.period_from, date_to: document.period_to })
  return expected === undefined || dates === undefined ? "UNKNOWN" : verdict(sameDates(dates, expected))
}

export const counterpartyCheck = ({ company_name }: Heading, entity: Company): CheckResult =>
  company_name === null ? "UNKNOWN" : verdict(namesCompany(company_name, entity))
