import { Schema } from "effect"
import { Day } from "../../calendar.ts"
import { DocumentId, LegalEntityId, Uuid, VersionId } from "../../ids.ts"
import { Amounts } from "../../ledger/amounts.ts"
import { Issue } from "../../ledger/issue.ts"
import { Money } from "../../money.ts"
import { RateName } from "../rates/rates.ts"
import { Section } from "../settlement-accounts.ts"
import { EntryKind, GroupEntry } from "../statements/group-entry.ts"
import { LikelyCause, MissingData } from "../wb-comparison/comparison.ts"

const common = {
  message: Schema.String,
  legal_entity_ids: Schema.Array(LegalEntityId),
  document_ids: Schema.Array(DocumentId)
}

export interface About {
  readonly legal_entity_ids: ReadonlyArray<LegalEntityId>
  readonly document_ids: ReadonlyArray<DocumentId>
}

export type NameOf = (id: LegalEntityId) => string

const finding = <const Code extends string, const Fields extends Schema.Struct.Fields>(
  code: Code,
  fields: Fields
): Schema.Struct<{ readonly code: Schema.Literal<Code> } & typeof common & Fields> =>
  Schema.Struct({ code: Schema.Literal(code), ...common, ...fields })

const dates = { date_from: Day, date_to: Day }
const account_code = Schema.String
const account_codes = Schema.Array(account_code)
const entry = { entry_id: Uuid, kind: EntryKind }
const wbAmounts = { rule_name: Schema.String, wb: Money, books: Money, difference: Money }
const left_out_document_id = Schema.optionalKey(DocumentId).annotateKey({
  description: "The document that is wanted is confirmed, and was left out of the version. Put it back."
})
const debt = {
  creditor_id: LegalEntityId,
  debtor_id: LegalEntityId,
  section: Schema.optionalKey(Section).annotateKey({ description: "Only in versions that release 0.1 verified." }),
  receivable: Money,
  payable: Money
}
const oneSided = { ...debt, missing_detail_id: LegalEntityId, left_out_document_id }

export const waivedByDocument = [
  "OTHER_COMPANY_PRINTED",
  "OTHER_DATES_PRINTED",
  "SUMS_FAIL",
  "COMPANY_REPORT_FILTERED",
  "REPLACEMENT_WAITING",
  "OTHER_PERIOD_BOUND"
] as const

/** The blockers that a person can waive: for one document, or else once for an entity or a pair. */
export const WaivableCode = Schema.Literals([
  ...waivedByDocument,
  "ACCOUNT_DOCUMENT_MISSING",
  "SUBACCOUNTS_NEEDED",
  "DETAIL_WITHOUT_SUBACCOUNTS",
  "ACCOUNT_UNMAPPED",
  "INTERCOMPANY_ONE_SIDED",
  "OWNERSHIP_CHANGED"
]).annotate({ identifier: "WaivableCode" })
export type WaivableCode = typeof WaivableCode.Type

export const WaiverSubject = Schema.Struct({
  code: WaivableCode,
  document_id: Schema.optionalKey(DocumentId),
  legal_entity_ids: Schema.optionalKey(
    Schema.Array(LegalEntityId).check(Schema.isMinLength(1), Schema.isMaxLength(2))
  ).annotateKey({ description: "One entity, or the two of a pair in any order." })
}).annotate({ identifier: "WaiverSubject" })
export type WaiverSubject = typeof WaiverSubject.Type

const waivable = {
  waive_with: Schema.optionalKey(WaiverSubject).annotateKey({
    description: "To waive this blocker, add a `reason` and send it to `POST …/waivers`."
  })
}

export const Blocker = Schema.Union([
  finding("COMPANY_DOCUMENT_MISSING", { left_out_document_id }),
  finding("DEBIT_DIFFERS_FROM_CREDIT", {
    stage: Schema.Literals(["opening", "turnover", "closing"]),
    debit: Money,
    credit: Money
  }),
  finding("ENTRY_NOT_REVIEWED", { ...entry, amount: Money, needs: GroupEntry.fields.needs }),
  finding("RATES_NEEDED", {
    currency: Schema.String,
    rates: Schema.Array(RateName).annotate({ description: "Those that are missing or zero." })
  }),
  finding("OWNERSHIP_CIRCLE", {}),
  finding("OWNERSHIP_ABOVE_WHOLE", {}),
  finding("OTHER_COMPANY_PRINTED", { company_name: Schema.String, ...waivable }),
  finding("OTHER_DATES_PRINTED", { ...dates, ...waivable }),
  finding("SUMS_FAIL", { issues: Schema.Array(Issue).annotate({ description: "The first ten." }), ...waivable }),
  finding("COMPANY_REPORT_FILTERED", waivable),
  finding("REPLACEMENT_WAITING", {
    file_name: Schema.String.annotate({ description: "Of the document that waits, which is in `document_ids`." }),
    confirmed_document_id: DocumentId,
    ...waivable
  }),
  finding("OTHER_PERIOD_BOUND", { ...dates, ...waivable }),
  finding("ACCOUNT_DOCUMENT_MISSING", {
    account_code: account_code.annotate({ description: "The first of `account_codes`." }),
    account_codes: account_codes.annotate({ description: "The accounts to build a report for." }),
    subaccounts: account_codes,
    left_out_document_id,
    ...waivable
  }),
  finding("SUBACCOUNTS_NEEDED", { account_codes, ...waivable }),
  finding("DETAIL_WITHOUT_SUBACCOUNTS", { account_codes, ...waivable }),
  finding("ACCOUNT_UNMAPPED", { account_codes, ...waivable }),
  finding("INTERCOMPANY_ONE_SIDED", { ...oneSided, account_codes, ...waivable }),
  finding("OWNERSHIP_CHANGED", { ...entry, ...waivable })
]).annotate({ identifier: "Blocker" })
export type Blocker = typeof Blocker.Type

export const UnclosedSign = Schema.Literals([
  "result_not_closed",
  "costs_not_closed",
  "opening_balances_unfinished",
  "last_year_not_closed",
  "negative_stock",
  "negative_cash",
  "wrong_side",
  "negative_net_assets"
])
export type UnclosedSign = typeof UnclosedSign.Type

export const PairDifference = Schema.Struct({
  stage: Schema.Literals(["opening", "turnover", "closing"]),
  legal_entity_ids: Schema.Tuple([LegalEntityId, LegalEntityId]).annotate({
    description: "The creditor or the seller comes first."
  }),
  amounts: Schema.Tuple([Money, Money]).annotate({ description: "In the books of each." })
})
export type PairDifference = typeof PairDifference.Type

const openings = { previous_closing: Money, opening: Money }
const debitLessCredit = { description: "Balances are debit less credit." }
const blocksNow = { description: "A blocker now. It is a warning only in versions that release 0.1 verified." }

export const Warning = Schema.Union([
  finding("ACCOUNT_DIFFERS_FROM_COMPANY", { account_code, account_totals: Amounts, company_row: Amounts }),
  finding("OPENING_DIFFERS_FROM_PREVIOUS", {
    accounts: Schema.Array(Schema.Struct({ account_code, ...openings })).annotate(debitLessCredit),
    previous_version_id: Schema.optionalKey(VersionId),
    lines: Schema.optionalKey(Schema.Array(Schema.Struct({ line: Schema.String, ...openings }))).annotateKey({
      description: "In place of `accounts`, where the group's balance sheet differs from the previous version's."
    })
  }),
  finding("ACCOUNT_REPORT_FILTERED", { account_code }),
  finding("BOOKS_NOT_CLOSED", {
    sign: UnclosedSign,
    accounts: Schema.Array(Schema.Struct({ account_code, balance: Money })).annotate(debitLessCredit),
    amount: Money
  }),
  finding("RETAINED_EARNINGS_UNEXPLAINED", { amount: Money }),
  finding("INTERCOMPANY_MISMATCH", {
    ...debt,
    difference: Money,
    differences: Schema.optionalKey(Schema.Array(PairDifference))
  }),
  finding("INTERCOMPANY_NEEDS_ADJUSTMENT", {
    kind: Schema.Literals(["lease", "reserve"]),
    account_codes,
    amount: Money
  }),
  finding("INTEREST_NOT_SEPARATED", { account_codes }),
  finding("ENTRIES_NOT_PROPOSED", { account_codes }),
  finding("STOCK_PROFIT_NOT_ENTERED", { ...entry, buyer_stock: Money }),
  finding("RATES_FAR_APART", { currency: Schema.String }),
  finding("ENTRY_EXCEEDS_LINE", { ...entry, line: Schema.String, amount: Money }),
  finding("WB_DIFFERS_FROM_BOOKS", { ...wbAmounts, likely_causes: Schema.Array(LikelyCause) }),
  finding("WB_NOT_PROVEN", { ...wbAmounts, is_only_channel: Schema.NullOr(Schema.Boolean) }),
  finding("WB_NOT_COMPARED", { rule_name: Schema.String, missing: Schema.Array(MissingData) }),
  finding("INTERCOMPANY_ONE_SIDED", oneSided).annotate(blocksNow),
  finding("OTHER_PERIOD_BOUND", dates).annotate(blocksNow),
  finding("ACCOUNT_DOCUMENT_MISSING", { account_code, subaccounts: account_codes, left_out_document_id }).annotate(
    blocksNow
  )
]).annotate({ identifier: "Warning" })
export type Warning = typeof Warning.Type

export type Finding = Blocker | Warning
