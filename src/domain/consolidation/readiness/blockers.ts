import { sameDates } from "../../calendar.ts"
import { type Amounts, amountsAgree, sumAmounts } from "../../ledger/amounts.ts"
import { namesCompany } from "../../ledger/company-name.ts"
import { arithmeticIssueCodes, type Issue } from "../../ledger/issue.ts"
import { datesOfPeriod, type Period } from "../../ledger/period.ts"
import { documentsOf, onBalance, type Books, type CompanyReport, type SourceDocument } from "../books.ts"
import { askForDocument, BUILD_TRIAL_BALANCE, buildDetail } from "./advice.ts"
import type { Pending } from "./board.ts"
import type { About, Blocker } from "./finding.ts"

/** Debit against credit has a blocker of its own, which cannot be waived. */
const sumIssueCodes = new Set<string>(arithmeticIssueCodes.filter((code) => code !== "DEBIT_DIFFERS_FROM_CREDIT"))

export const about = (document: SourceDocument): About => ({
  legal_entity_ids: [document.legal_entity_id],
  document_ids: [document.id]
})

export const titleOf = ({ entity }: Books, { osv_account_code, file_name }: SourceDocument): string =>
  `The trial balance of ${entity.name}${osv_account_code === null ? "" : ` for account ${osv_account_code}`} (${file_name})`

export const isFiltered = ({ issues }: SourceDocument): boolean => issues.some(({ code }) => code === "REPORT_FILTERED")

export const buildAgain = ({ osv_account_code }: SourceDocument): string =>
  osv_account_code === null ? BUILD_TRIAL_BALANCE : buildDetail(osv_account_code)

const leafTotals = (company: CompanyReport): Amounts => sumAmounts(onBalance(company))

const imbalance = (books: Books, company: CompanyReport): ReadonlyArray<Blocker> =>
  [company.totals, leafTotals(company)]
    .flatMap((totals) =>
      (["turnover", "opening", "closing"] as const).flatMap((stage): ReadonlyArray<Blocker> => {
        const [debit, credit] = [totals[`${stage}_debit`], totals[`${stage}_credit`]]
        if (debit === credit) return []
        const message = `${titleOf(books, company)} has ${stage} debits of ${debit} and credits of ${credit}. ${BUILD_TRIAL_BALANCE}`
        return [{ code: "DEBIT_DIFFERS_FROM_CREDIT", message, ...about(company), stage, debit, credit }]
      })
    )
    .slice(0, 1)

/** The accounts are added up again here, since another recognizer may not have checked them. */
const failedSums = (report: CompanyReport): ReadonlyArray<Issue> => {
  const issues = report.issues.filter(({ code }) => sumIssueCodes.has(code))
  if (issues.length > 0 || report.kind === "ACCOUNT" || amountsAgree(leafTotals(report), report.totals)) return issues
  const message = "The rows that have an account code do not add up to the total."
  return [{ code: "LINES_DIFFER_FROM_TOTAL", message, sheet: null, row: null }]
}

function* waivableBlockers(period: Period, books: Books, report: CompanyReport): Generator<Blocker> {
  const title = titleOf(books, report)
  const { company_name, period_from: date_from, period_to: date_to } = report
  if (company_name !== null && !namesCompany(company_name, books.entity)) {
    const message = `${title} is headed ${company_name}. Replace it, add that name as an alias, or waive this.`
    yield { code: "OTHER_COMPANY_PRINTED", message, ...about(report), company_name }
  }
  const header = datesOfPeriod(report)
  if (date_from !== null && date_to !== null && (date_from !== header.from || date_to !== header.to)) {
    const message = `${title} is printed for ${date_from} to ${date_to}, while its header says ${header.from} to ${header.to}. ${buildAgain(report)} Or waive this.`
    yield { code: "OTHER_DATES_PRINTED", message, ...about(report), date_from, date_to }
  }
  if (!sameDates(report, period)) {
    const message = `${title} is for ${header.from} to ${header.to}, which is not the version's period. ${buildAgain(report)} Or waive this.`
    yield { code: "OTHER_PERIOD_BOUND", message, ...about(report), date_from: header.from, date_to: header.to }
  }
  const issues = failedSums(report).slice(0, 10)
  if (issues[0] !== undefined) {
    const message = `${title} fails its sums. ${issues[0].message} ${buildAgain(report)} Or waive this.`
    yield { code: "SUMS_FAIL", message, ...about(report), issues }
  }
  if (report.kind === "COMPANY" && isFiltered(report)) {
    const message = `${title} was saved with a filter, so it may be incomplete. ${BUILD_TRIAL_BALANCE} Or waive this.`
    yield { code: "COMPANY_REPORT_FILTERED", message, ...about(report) }
  }
}

const companyMissing = ({ entity }: Books, { leftOut }: Pending): Blocker => ({
  code: "COMPANY_DOCUMENT_MISSING",
  ...askForDocument(
    `The version has no confirmed trial balance of ${entity.name} for all accounts.`,
    BUILD_TRIAL_BALANCE,
    leftOut.find(({ kind }) => kind === "COMPANY")
  ),
  legal_entity_ids: [entity.id],
  document_ids: []
})

function* waitingReplacements(books: Books, { waiting }: Pending): Generator<Blocker> {
  for (const { id, kind, osv_account_code, file_name, is_of_other_period } of waiting) {
    const confirmed =
      kind === "COMPANY" ? books.company : books.accounts.find((report) => report.osv_account_code === osv_account_code)
    if (confirmed === undefined || is_of_other_period) continue
    yield {
      code: "REPLACEMENT_WAITING",
      message: `${titleOf(books, confirmed)} is in the figures, while ${file_name} waits to replace it. Confirm the waiting document, delete it, or waive this.`,
      legal_entity_ids: [books.entity.id],
      document_ids: [id],
      file_name,
      confirmed_document_id: confirmed.id
    }
  }
}

export function* documentBlockers(period: Period, books: Books, pending: Pending): Generator<Blocker> {
  yield* books.company === undefined ? [companyMissing(books, pending)] : imbalance(books, books.company)
  for (const report of documentsOf(books)) yield* waivableBlockers(period, books, report)
  yield* waitingReplacements(books, pending)
}
