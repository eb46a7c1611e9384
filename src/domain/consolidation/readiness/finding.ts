import { Schema } from "effect"
import { Day } from "../../calendar.ts"
import { DocumentId, LegalEntityId } from "../../ids.ts"
import { Amounts } from "../../ledger/amounts.ts"
import { Issue } from "../../ledger/issue.ts"
import { Money } from "../../money.ts"
import { Section } from "../settlement-accounts.ts"
import { LikelyCause } from "../wb-comparison/comparison.ts"

const common = {
  message: Schema.String,
  legal_entity_ids: Schema.Array(LegalEntityId),
  document_ids: Schema.Array(DocumentId)
}

const finding = <const Code extends string, const Fields extends Schema.Struct.Fields>(
  code: Code,
  fields: Fields
): Schema.Struct<{ readonly code: Schema.Literal<Code> } & typeof common & Fields> =>
  Schema.Struct({ code: Schema.Literal(code), ...common, ...fields })

const dates = { date_from: Day, date_to: Day }
const account_code = Schema.String
const left_out_document_id = Schema.optionalKey(DocumentId).annotateKey({
  description: "The document that is wanted is confirmed, and was left out of the version. Put it back."
})
const debt = {
  creditor_id: LegalEntityId,
  debtor_id: LegalEntityId,
  section: Schema.optionalKey(Section).annotateKey({ description: "Only in a version verified by 0.1." }),
  receivable: Money,
  payable: Money
}

/** The blockers that a person can waive, each for one document. */
export const WaivableCode = Schema.Literals([
  "OTHER_COMPANY_PRINTED",
  "OTHER_DATES_PRINTED",
  "SUMS_FAIL",
  "COMPANY_REPORT_FILTERED",
  "REPLACEMENT_WAITING"
]).annotate({ identifier: "WaivableCode" })
export type WaivableCode = typeof WaivableCode.Type

export const Blocker = Schema.Union([
  finding("COMPANY_DOCUMENT_MISSING", { left_out_document_id }),
  finding("DEBIT_DIFFERS_FROM_CREDIT", {
    stage: Schema.Literals(["opening", "turnover", "closing"]),
    debit: Money,
    credit: Money
  }),
  finding("OTHER_COMPANY_PRINTED", { company_name: Schema.String }),
  finding("OTHER_DATES_PRINTED", dates),
  finding("SUMS_FAIL", { issues: Schema.Array(Issue).annotate({ description: "The first ten." }) }),
  finding("COMPANY_REPORT_FILTERED", {}),
  finding("REPLACEMENT_WAITING", {
    file_name: Schema.String.annotate({ description: "Of the document that waits, which is in `document_ids`." }),
    confirmed_document_id: DocumentId
  })
]).annotate({ identifier: "Blocker" })
export type Blocker = typeof Blocker.Type

export const Warning = Schema.Union([
  finding("ACCOUNT_DIFFERS_FROM_COMPANY", { account_code, account_totals: Amounts, company_row: Amounts }),
  finding("OPENING_DIFFERS_FROM_PREVIOUS", {
    accounts: Schema.Array(Schema.Struct({ account_code, previous_closing: Money, opening: Money })).annotate({
      description: "Balances are debit less credit."
    })
  }),
  finding("INTERCOMPANY_MISMATCH", { ...debt, difference: Money }),
  finding("INTERCOMPANY_ONE_SIDED", { ...debt, missing_detail_id: LegalEntityId, left_out_document_id }),
  finding("ACCOUNT_REPORT_FILTERED", { account_code }),
  finding("OTHER_PERIOD_BOUND", dates),
  finding("ACCOUNT_DOCUMENT_MISSING", { account_code, subaccounts: Schema.Array(Schema.String), left_out_document_id }),
  finding("WB_DIFFERS_FROM_BOOKS", {
    rule_name: Schema.String,
    wb: Money,
    books: Money,
    difference: Money,
    likely_causes: Schema.Array(LikelyCause)
  })
]).annotate({ identifier: "Warning" })
export type Warning = typeof Warning.Type
