import { sameDates } from "../../calendar.ts"
import type { Unworded } from "../../language/unworded.ts"
import { type Amounts, amountsAgree, sumAmounts } from "../../ledger/amounts.ts"
import { namesCompany } from "../../ledger/company-name.ts"
import { accountsDifferFromTotal, arithmeticIssueCodes, type Issue } from "../../ledger/issue.ts"
import { datesOfPeriod, type Period } from "../../ledger/period.ts"
import { documentsOf, onBalance, type Books, type CompanyReport, type SourceDocument } from "../books.ts"
import { pointAtLeftOut } from "./advice.ts"
import type { Pending } from "./board.ts"
import type { About, Blocker } from "./finding.ts"

/** Debit against credit has a blocker of its own, which cannot be waived. */
const sumIssueCodes = new Set<string>(arithmeticIssueCodes.filter((code) => code !== "DEBIT_DIFFERS_FROM_CREDIT"))

export const about = (document: SourceDocument): About => ({
  legal_entity_ids: [document.legal_entity_id],
  document_ids: [document.id]
})

export const isFiltered = ({ issues }: SourceDocument): boolean => issues.some(({ code }) => code === "REPORT_FILTERED")

const leafTotals = (company: CompanyReport): Amounts => sumAmounts(onBalance(company))

const imbalance = (company: CompanyReport): ReadonlyArray<Unworded<Blocker>> =>
  [company.totals, leafTotals(company)]
    .flatMap((totals) =>
      (["turnover", "opening", "closing"] as const).flatMap((stage): ReadonlyArray<Unworded<Blocker>> => {
        const [debit, credit] = [totals[`${stage}_debit`], totals[`${stage}_credit`]]
        if (debit === credit) return []
        return [{ code: "DEBIT_DIFFERS_FROM_CREDIT", ...about(company), stage, debit, credit }]
      })
    )
    .slice(0, 1)

/** The accounts are added up again here, since another recognizer may not have checked them. */
const failedSums = (report: CompanyReport): ReadonlyArray<Issue> => {
  const issues = report.issues.filter(({ code }) => sumIssueCodes.has(code))
  if (issues.length > 0 || report.kind === "ACCOUNT" || amountsAgree(leafTotals(report), report.totals)) return issues
  return [accountsDifferFromTotal()]
}

function* waivableBlockers(period: Period, books: Books, report: CompanyReport): Generator<Unworded<Blocker>> {
  const { company_name, period_from: date_from, period_to: date_to } = report
  if (company_name !== null && !namesCompany(company_name, books.entity)) {
    yield { code: "OTHER_COMPANY_PRINTED", ...about(report), company_name }
  }
  const header = datesOfPeriod(report)
  if (date_from !== null && date_to !== null && (date_from !== header.from || date_to !== header.to)) {
    yield { code: "OTHER_DATES_PRINTED", ...about(report), date_from, date_to }
  }
  if (!sameDates(report, period)) {
    yield { code: "OTHER_PERIOD_BOUND", ...about(report), date_from: header.from, date_to: header.to }
  }
  const issues = failedSums(report).slice(0, 10)
  if (issues.length > 0) {
    yield { code: "SUMS_FAIL", ...about(report), issues }
  }
  if (report.kind === "COMPANY" && isFiltered(report)) {
    yield { code: "COMPANY_REPORT_FILTERED", ...about(report) }
  }
}

const companyMissing = ({ entity }: Books, { leftOut }: Pending): Unworded<Blocker> => ({
  code: "COMPANY_DOCUMENT_MISSING",
  ...pointAtLeftOut(leftOut.find(({ kind }) => kind === "COMPANY")),
  legal_entity_ids: [entity.id],
  document_ids: []
})

function* waitingReplacements(books: Books, { waiting }: Pending): Generator<Unworded<Blocker>> {
  for (const { id, kind, osv_account_code, file_name, is_of_other_period } of waiting) {
    const confirmed =
      kind === "COMPANY" ? books.company : books.accounts.find((report) => report.osv_account_code === osv_account_code)
    if (confirmed === undefined || is_of_other_period) continue
    yield {
      code: "REPLACEMENT_WAITING",
      legal_entity_ids: [books.entity.id],
      document_ids: [id],
      file_name,
      confirmed_document_id: confirmed.id
    }
  }
}

export function* documentBlockers(period: Period, books: Books, pending: Pending): Generator<Unworded<Blocker>> {
  yield* books.company === undefined ? [companyMissing(books, pending)] : imbalance(books.company)
  for (const report of documentsOf(books)) yield* waivableBlockers(period, books, report)
  yield* waitingReplacements(books, pending)
}
