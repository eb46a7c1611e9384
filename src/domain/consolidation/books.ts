import { Schema, Struct } from "effect"
import { Day } from "../calendar.ts"
import { DocumentId, FileId, LegalEntityId } from "../ids.ts"
import { Amounts } from "../ledger/amounts.ts"
import { isWithin, lineage } from "../ledger/chart.ts"
import { Issue } from "../ledger/issue.ts"
import { quarterFields, type Period } from "../ledger/period.ts"
import { DocumentKind } from "../ledger/recognized-document.ts"
import type { Chart, LegalEntity } from "../legal-entity.ts"
import type { ListedAccount } from "./settlement-accounts.ts"

/** A document that a version's figures come from. */
export const SourceDocument = Schema.Struct({
  id: DocumentId,
  legal_entity_id: LegalEntityId,
  kind: DocumentKind,
  osv_account_code: Schema.NullOr(Schema.String),
  ...quarterFields,
  date_from: Day,
  date_to: Day,
  period_from: Schema.NullOr(Day),
  period_to: Schema.NullOr(Day),
  company_name: Schema.NullOr(Schema.String),
  totals: Amounts,
  issues: Schema.Array(Issue),
  file_id: FileId,
  file_name: Schema.String,
  sha256: Schema.String
}).annotate({ identifier: "SourceDocument" })
export type SourceDocument = typeof SourceDocument.Type

const printed = {
  document_id: DocumentId,
  line_index: Schema.Int,
  sheet: Schema.String,
  row: Schema.Int,
  account_code: Schema.String,
  counterparty: Schema.NullOr(Schema.String),
  contract: Schema.NullOr(Schema.String),
  ...Amounts.fields
}

/** A leaf of an `ACCOUNT` document that has a counterparty. */
export const DetailLine = Schema.Struct(printed)
export type DetailLine = typeof DetailLine.Type

/** A line that prints an account's code. */
export const AccountLine = Schema.Struct({
  ...printed,
  name: Schema.String,
  parent_index: Schema.NullOr(Schema.Int),
  is_leaf: Schema.Boolean,
  is_off_balance: Schema.Boolean
})
export type AccountLine = typeof AccountLine.Type

/** A row of an uploaded file, with its amounts as printed. */
export const SourceLine = Schema.Struct({
  legal_entity_id: LegalEntityId,
  file_id: FileId,
  file_name: Schema.String,
  ...printed
}).annotate({ identifier: "SourceLine" })
export type SourceLine = typeof SourceLine.Type

export const sourceLine = (document: SourceDocument, line: DetailLine): SourceLine => ({
  legal_entity_id: document.legal_entity_id,
  file_id: document.file_id,
  file_name: document.file_name,
  document_id: line.document_id,
  line_index: line.line_index,
  sheet: line.sheet,
  row: line.row,
  account_code: line.account_code,
  counterparty: line.counterparty,
  contract: line.contract,
  opening_debit: line.opening_debit,
  opening_credit: line.opening_credit,
  turnover_debit: line.turnover_debit,
  turnover_credit: line.turnover_credit,
  closing_debit: line.closing_debit,
  closing_credit: line.closing_credit
})

export interface CompanyReport extends SourceDocument {
  readonly accountLines: ReadonlyArray<AccountLine>
  /** The account lines that have no subaccounts below them, off-balance ones too. */
  readonly leaves: ReadonlyArray<AccountLine>
  /** «Анализ субконто» leaves out the subaccounts that are not kept by counterparty. */
  readonly isAnalysis: boolean
}

export interface AccountReport extends CompanyReport {
  readonly osv_account_code: string
}

/** What a version holds of one entity. */
export interface Books {
  readonly entity: LegalEntity
  readonly company: CompanyReport | undefined
  readonly accounts: ReadonlyArray<AccountReport>
}

export const documentsOf = ({ company, accounts }: Books): ReadonlyArray<CompanyReport> =>
  company === undefined ? accounts : [company, ...accounts]

export const headerOf = (report: CompanyReport): SourceDocument =>
  Struct.omit(report, ["accountLines", "leaves", "isAnalysis"])

/** The perimeter as one entity's books read it: in their chart and currency. */
export interface Group {
  readonly chart: Chart
  readonly currency: string
  readonly period: Period
  readonly listing: (code: string) => ListedAccount | undefined
  /** In the order of the perimeter. */
  readonly books: ReadonlyArray<Books>
}

export interface Perimeter {
  readonly books: ReadonlyArray<Books>
  readonly seenBy: (id: LegalEntityId) => Group
}

/** Details can stand between an account and its subaccounts, so the codes count as well as the tree. */
export const leafAccounts = (chart: Chart, lines: ReadonlyArray<AccountLine>): ReadonlyArray<AccountLine> => {
  const parentLines = new Set(lines.map(({ parent_index }) => parent_index))
  const parentCodes = new Set(lines.flatMap(({ account_code }) => lineage(chart, account_code).slice(1)))
  return lines.filter(
    (line) => line.is_leaf || !(parentLines.has(line.line_index) || parentCodes.has(line.account_code))
  )
}

export const onBalance = ({ leaves }: CompanyReport): ReadonlyArray<AccountLine> =>
  leaves.filter(({ is_off_balance }) => !is_off_balance)

export const leavesWithin = (chart: Chart, { leaves }: CompanyReport, account: string): ReadonlyArray<AccountLine> =>
  leaves.filter(({ account_code }) => isWithin(chart, account_code, account))

/** Whether the report prints an account above this one and none of that account's subaccounts. */
export const printsOnlyAbove = (chart: Chart, report: CompanyReport, account: string): boolean =>
  leavesWithin(chart, report, account).length === 0 &&
  report.leaves.some(({ account_code }) => isWithin(chart, account, account_code))

/** Whether a code within the document's account is among those that it is detail for. */
export const covers = (chart: Chart, report: AccountReport, code: string): boolean => {
  const printed = report.isAnalysis ? leavesWithin(chart, report, report.osv_account_code) : []
  return printed.length === 0 || printed.some(({ account_code }) => isWithin(chart, code, account_code))
}

/** The most specific `ACCOUNT` document that covers the code. */
export const reportFor = (chart: Chart, { accounts }: Books, code: string): AccountReport | undefined =>
  lineage(chart, code).flatMap((account) =>
    accounts.filter((report) => report.osv_account_code === account && covers(chart, report, code))
  )[0]
