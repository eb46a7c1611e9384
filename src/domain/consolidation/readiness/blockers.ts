import type { DocumentId } from "../../ids.ts"
import { type Amounts, amountsAgree, sumAmounts } from "../../ledger/amounts.ts"
import { namesCompany } from "../../ledger/company-name.ts"
import { arithmeticIssueCodes, type Issue } from "../../ledger/issue.ts"
import { datesOfPeriod } from "../../ledger/period.ts"
import { onBalance, type Books, type CompanyReport, type SourceDocument } from "../books.ts"
import type { Pending, UnboundDocument } from "./board.ts"
import type { Blocker } from "./finding.ts"

/** Debit against credit has a blocker of its own, which cannot be waived. */
const sumIssueCodes = new Set<string>(arithmeticIssueCodes.filter((code) => code !== "DEBIT_DIFFERS_FROM_CREDIT"))

export const about = (document: SourceDocument): Pick<Blocker, "legal_entity_ids" | "document_ids"> => ({
  legal_entity_ids: [document.legal_entity_id],
  document_ids: [document.id]
})

export const titleOf = ({ entity }: Books, { osv_account_code, file_name }: SourceDocument): string =>
  `The trial balance of ${entity.name}${osv_account_code === null ? "" : ` for account ${osv_account_code}`} (${file_name})`

export const isFiltered = ({ issues }: SourceDocument): boolean => issues.some(({ code }) => code === "REPORT_FILTERED")

const leafTotals = (company: CompanyReport): Amounts => sumAmounts(onBalance(company))

const imbalance = (books: Books, company: CompanyReport): ReadonlyArray<Blocker> =>
  [company.totals, leafTotals(company)]
    .flatMap((totals) =>
      (["turnover", "opening", "closing"] as const).flatMap((stage): ReadonlyArray<Blocker> => {
        const [debit, credit] = [totals[`${stage}_debit`], totals[`${stage}_credit`]]
        if (debit === credit) return []
        const message = `${titleOf(books, company)} has ${stage} debits of ${debit} and credits of ${credit}. Save it again from 1C, with all accounts.`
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

function* waivableBlockers(books: Books, report: CompanyReport): Generator<Blocker> {
  const title = titleOf(books, report)
  const { company_name, period_from: date_from, period_to: date_to } = report
  if (company_name !== null && !namesCompany(company_name, books.entity)) {
    const message = `${title} is headed ${company_name}. Replace it, add that name as an alias, or waive this.`
    yield { code: "OTHER_COMPANY_PRINTED", message, ...about(report), company_name }
  }
  const header = datesOfPeriod(report)
  if (date_from !== null && date_to !== null && (date_from !== header.from || date_to !== header.to)) {
    const message = `${title} is printed for ${date_from} to ${date_to}, while its header says ${header.from} to ${header.to}. Replace it or waive this.`
    yield { code: "OTHER_DATES_PRINTED", message, ...about(report), date_from, date_to }
  }
  const issues = failedSums(report).slice(0, 10)
  if (issues[0] !== undefined) {
    const message = `${title} fails its sums. ${issues[0].message} Replace it or waive this.`
    yield { code: "SUMS_FAIL", message, ...about(report), issues }
  }
  if (report.kind === "COMPANY" && isFiltered(report)) {
    const message = `${title} was saved with a filter, so it may be incomplete. Save it without one, or waive this.`
    yield { code: "COMPANY_REPORT_FILTERED", message, ...about(report) }
  }
}

/** For a finding whose document needs no upload, since it is there already. */
export const wasLeftOut = (
  { id, file_name }: UnboundDocument,
  lack: string
): { readonly message: string; readonly left_out_document_id: DocumentId } => ({
  message: `${lack} The one from ${file_name} was left out. Put it back.`,
  left_out_document_id: id
})

const companyMissing = ({ entity }: Books, { leftOut }: Pending): Blocker => {
  const finding = { code: "COMPANY_DOCUMENT_MISSING", legal_entity_ids: [entity.id], document_ids: [] } as const
  const document = leftOut.find(({ kind }) => kind === "COMPANY")
  if (document === undefined) {
    return {
      ...finding,
      message: `${entity.name} has no confirmed trial balance for all accounts. Upload and confirm one.`
    }
  }
  return { ...finding, ...wasLeftOut(document, `The version has no trial balance of ${entity.name} for all accounts.`) }
}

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

export function* blockersOf(books: Books, pending: Pending): Generator<Blocker> {
  const { company, accounts } = books
  if (company === undefined) {
    yield companyMissing(books, pending)
  } else {
    yield* imbalance(books, company)
    yield* waivableBlockers(books, company)
  }
  for (const report of accounts) yield* waivableBlockers(books, report)
  yield* waitingReplacements(books, pending)
}
