import type { Unworded } from "../../language/unworded.ts"
import { amountsAgree, kopecksOf, netOf, type Stage, sumAmounts } from "../../ledger/amounts.ts"
import { compareCodes, isBelow, lineage } from "../../ledger/chart.ts"
import type { Chart } from "../../legal-entity.ts"
import { fromKopecks } from "../../money.ts"
import {
  covers,
  leavesWithin,
  onBalance,
  printsOnlyAbove,
  type AccountReport,
  type Books,
  type CompanyReport,
  type Group
} from "../books.ts"
import { about, isFiltered } from "./blockers.ts"
import type { Warning } from "./finding.ts"

/** Not where the report for all accounts has only a wider row than what the detail covers. */
const isComparable = (chart: Chart, report: AccountReport, company: CompanyReport): boolean => {
  const covered = report.isAnalysis ? report.leaves.map(({ account_code }) => account_code) : []
  return ![report.osv_account_code, ...covered].some((code) => printsOnlyAbove(chart, company, code))
}

function* accountWarnings({ chart }: Group, books: Books): Generator<Unworded<Warning>> {
  const { company } = books
  for (const report of books.accounts) {
    const { osv_account_code: account_code, totals: account_totals } = report
    if (isFiltered(report)) {
      yield { code: "ACCOUNT_REPORT_FILTERED", ...about(report), account_code }
    }
    if (company === undefined || !isComparable(chart, report, company)) continue
    const rows = leavesWithin(chart, company, account_code)
    const company_row = sumAmounts(rows.filter((row) => covers(chart, report, row.account_code)))
    if (amountsAgree(account_totals, company_row)) continue
    yield {
      code: "ACCOUNT_DIFFERS_FROM_COMPANY",
      legal_entity_ids: [books.entity.id],
      document_ids: [report.id, company.id],
      account_code,
      account_totals,
      company_row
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
function* openingWarnings(
  { chart }: Group,
  { entity, company }: Books,
  previous: CompanyReport
): Generator<Unworded<Warning>> {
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
  previous: CompanyReport | undefined
): ReadonlyArray<Unworded<Warning>> => [
  ...accountWarnings(group, books),
  ...(previous === undefined ? [] : openingWarnings(group, books, previous))
]
