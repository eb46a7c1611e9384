import { amountsAgree, kopecksOf, netOf, type Stage, sumAmounts } from "../../ledger/amounts.ts"
import { compareCodes, isBelow, isWithin, lineage } from "../../ledger/chart.ts"
import { datesOfPeriod, isSamePeriod } from "../../ledger/period.ts"
import type { Chart } from "../../legal-entity.ts"
import { fromKopecks } from "../../money.ts"
import { leavesWithin, onBalance, printsOnlyAbove, type Books, type CompanyReport, type Group } from "../books.ts"
import { undetailedAccounts } from "../undetailed.ts"
import { about, isFiltered, titleOf, wasLeftOut } from "./blockers.ts"
import type { Pending } from "./board.ts"
import type { Warning } from "./finding.ts"

function* accountWarnings({ chart }: Group, books: Books): Generator<Warning> {
  const { company } = books
  for (const report of books.accounts) {
    const { osv_account_code: account_code, totals: account_totals } = report
    if (isFiltered(report)) {
      const message = `${titleOf(books, report)} was saved with a filter, so some counterparties may be missing.`
      yield { code: "ACCOUNT_REPORT_FILTERED", message, ...about(report), account_code }
    }
    if (company === undefined || printsOnlyAbove(chart, company, account_code)) continue
    const company_row = sumAmounts(leavesWithin(chart, company, account_code))
    if (amountsAgree(account_totals, company_row)) continue
    yield {
      code: "ACCOUNT_DIFFERS_FROM_COMPANY",
      message: `${titleOf(books, report)} differs from that account's row in ${company.file_name}. Save both from 1C at the same time.`,
      legal_entity_ids: [books.entity.id],
      document_ids: [report.id, company.id],
      account_code,
      account_totals,
      company_row
    }
  }
}

function* periodWarnings({ period }: Group, books: Books): Generator<Warning> {
  for (const report of [books.company, ...books.accounts]) {
    if (report === undefined || isSamePeriod(report, period)) continue
    const { from: date_from, to: date_to } = datesOfPeriod(report)
    const message = `${titleOf(books, report)} is for ${date_from} to ${date_to}, which is not the version's period.`
    yield { code: "OTHER_PERIOD_BOUND", message, ...about(report), date_from, date_to }
  }
}

/** One report on the listed account details all of its subaccounts, so they share a warning. */
function* missingDetailWarnings(group: Group, books: Books, { leftOut }: Pending): Generator<Warning> {
  const withBalance = undetailedAccounts(group, books)
    .filter(({ closing_debit, closing_credit }) => closing_debit !== "0.00" || closing_credit !== "0.00")
    .map(({ account_code }) => account_code)
  for (const [account_code, codes] of Map.groupBy(withBalance, (code) => group.listing(code)?.account ?? code)) {
    const message = `${books.entity.name} has a balance on ${codes.join(", ")} and no trial balance of account ${account_code} by counterparty, so debts within the group may stay in the result.`
    const detail = leftOut.find(
      ({ osv_account_code: detailed }) =>
        detailed !== null && codes.some((code) => isWithin(group.chart, code, detailed))
    )
    yield {
      code: "ACCOUNT_DOCUMENT_MISSING",
      ...(detail === undefined ? { message } : wasLeftOut(detail, message)),
      legal_entity_ids: [books.entity.id],
      document_ids: [],
      account_code,
      subaccounts: codes.filter((code) => code !== account_code)
    }
  }
}

const balances = (chart: Chart, report: CompanyReport, stage: Stage): ReadonlyMap<string, bigint> => {
  const sums = new Map<string, bigint>()
  for (const line of onBalance(report)) {
    const balance = netOf(kopecksOf(line), stage)
    for (const code of lineage(chart, line.account_code)) sums.set(code, (sums.get(code) ?? 0n) + balance)
  }
  return sums
}

/** Compares account by account, as deep as both reports print subaccounts. */
function* openingWarnings({ chart }: Group, { entity, company }: Books, previous: CompanyReport): Generator<Warning> {
  if (company === undefined) return
  const [before, now] = [balances(chart, previous, "closing"), balances(chart, company, "opening")]
  const differing = [...new Set([...before.keys(), ...now.keys()])]
    .filter((code) => (before.get(code) ?? 0n) !== (now.get(code) ?? 0n))
    .filter((code) => !printsOnlyAbove(chart, previous, code) && !printsOnlyAbove(chart, company, code))
  const codes = differing
    .filter((code) => !differing.some((other) => isBelow(chart, other, code)))
    .toSorted(compareCodes)
  if (codes.length === 0) return
  yield {
    code: "OPENING_DIFFERS_FROM_PREVIOUS",
    message: `The opening balances of ${entity.name} differ from the closing ones in ${previous.file_name} on ${codes.join(", ")}. The earlier period may have been changed since.`,
    legal_entity_ids: [entity.id],
    document_ids: [company.id, previous.id],
    accounts: codes.map((account_code) => ({
      account_code,
      previous_closing: fromKopecks(before.get(account_code) ?? 0n),
      opening: fromKopecks(now.get(account_code) ?? 0n)
    }))
  }
}

export const documentWarnings = (
  group: Group,
  books: Books,
  pending: Pending,
  previous: CompanyReport | undefined
): ReadonlyArray<Warning> => [
  ...periodWarnings(group, books),
  ...accountWarnings(group, books),
  ...(previous === undefined ? [] : openingWarnings(group, books, previous)),
  ...missingDetailWarnings(group, books, pending)
]
