// The results as release 0.1 and later ones have stored them. This describes bytes that exist, so it never changes,
// and it repeats the API's schemas on purpose: those are free to change.
import { Effect, Schema } from "effect"
import { DocumentId, FileId, LegalEntityId, VersionId, WbAccountId } from "../../ids.ts"
import { Money } from "../../money.ts"
import { NO_REVISION } from "../../revision.ts"
import { WbField } from "../../wb/for-books.ts"
import { WaiverId } from "../readiness/waiver.ts"

const { Array: List, Boolean: Flag, Int, Literal, Literals, NullOr, String: Text, Struct } = Schema

const notStored = Schema.Null.pipe(Schema.withDecodingDefaultKey(Effect.succeed(null)))

const turnovers = { turnover_debit: Money, turnover_credit: Money }
const Amounts = Struct({
  opening_debit: Money,
  opening_credit: Money,
  ...turnovers,
  closing_debit: Money,
  closing_credit: Money
})
const dates = { date_from: Text, date_to: Text }
const section = Literals(["trade", "loans"])
const Line = Struct({
  legal_entity_id: LegalEntityId,
  file_id: FileId,
  file_name: Text,
  document_id: DocumentId,
  line_index: Int,
  sheet: Text,
  row: Int,
  account_code: Text,
  counterparty: NullOr(Text),
  contract: NullOr(Text),
  ...Amounts.fields
})
const lines = List(Line)

const Columns = Struct({
  entities: Schema.Record(Text, Amounts),
  sum: Amounts,
  eliminations: Amounts,
  adjustments: Amounts,
  consolidated: Amounts,
  remainder: Struct(turnovers)
})
const Row = Struct({
  account_code: Text,
  name: Text,
  parent_code: NullOr(Text),
  depth: Int,
  is_leaf: Flag,
  is_no_subaccount: Flag,
  ...Columns.fields
})
const TrialBalance = Struct({
  chart: Literals(["RU", "BY", "KZ"]),
  currency: Text,
  ...dates,
  perimeter: List(
    Struct({ id: LegalEntityId, name: Text, document_id: NullOr(DocumentId), printed_totals: NullOr(Amounts) })
  ),
  rows: List(Row),
  totals: Columns,
  off_balance_rows: List(Row),
  // Release 0.1 took every row as printed.
  restatements: Schema.Tuple([]).pipe(Schema.withDecodingDefaultKey(Effect.succeed([] as const)))
})

const Debt = Struct({ receivable: Money, payable: Money, eliminated: Money, difference: Money })
const sides = { creditor_id: LegalEntityId, debtor_id: LegalEntityId, section }
const Pair = Struct({
  ...sides,
  status: Literals(["matched", "mismatched", "one_sided"]),
  missing_detail_id: NullOr(LegalEntityId),
  ...Debt.fields,
  opening: Debt,
  turnovers: notStored,
  lines: List(Struct({ ...Line.fields, section: notStored }))
})
const Elimination = Struct({
  legal_entity_id: LegalEntityId,
  counterparty_id: LegalEntityId,
  section,
  account_code: Text,
  amounts: Amounts,
  lines
})

const reports = List(
  Struct({ account_id: WbAccountId, report_id: NullOr(Text), week: Text, ...dates, is_buyout: Flag, amount: Money })
)
const likely_causes = List(
  Struct({
    code: Literals([
      "REPORT_NOT_POSTED",
      "REPORT_POSTED_TWICE",
      "WEEK_NOT_POSTED",
      "WEEK_POSTED_TWICE",
      "PERIOD_EDGES",
      "BUYOUTS_POSTED"
    ]),
    message: Text,
    reports
  })
)
const Rule = Struct({
  name: Text,
  // Not repeated: a new charge of Wildberries adds a name to this list, and none is ever taken away.
  field: WbField,
  accounts: List(Text),
  side: Literals(["debit", "credit"]),
  counterparties: List(Text),
  count_by: Literals(["report", "day"]),
  // Rules had no such choice, and never counted buy-outs.
  buyouts: Literals(["include", "exclude"]).pipe(Schema.withDecodingDefaultKey(Effect.succeed("exclude"))),
  comparison: Literals(["exact", "at_least", "inform"])
})
const MissingData = Struct({
  code: Literals([
    "COMPANY_DOCUMENT_NEEDED",
    "SUBACCOUNTS_NEEDED",
    "ACCOUNT_DOCUMENT_NEEDED",
    "WB_WEEKS_NEEDED",
    "WB_WEEKS_EMPTY",
    "WB_WEEKS_UNFINISHED",
    "WB_CURRENCY_DIFFERS"
  ]),
  message: Text,
  account_codes: List(Text),
  wb_account_id: NullOr(WbAccountId),
  weeks: List(Text)
})
const ComparisonRow = Struct({
  legal_entity_id: LegalEntityId,
  rule: Rule,
  status: Literals(["matched", "mismatched", "not_proven", "informational", "no_data"]),
  wb: NullOr(Money),
  books: NullOr(Money),
  difference: NullOr(Money),
  buyouts: NullOr(Money),
  is_only_channel: notStored,
  by_counterparty: notStored,
  likely_causes,
  missing: List(MissingData),
  unconfirmed_weeks: List(Text),
  reports,
  lines
})

const about = { message: Text, legal_entity_ids: List(LegalEntityId), document_ids: List(DocumentId) }
const left_out_document_id = Schema.optionalKey(DocumentId)
const debt = { ...sides, receivable: Money, payable: Money }
const Issue = Struct({ code: Text, message: Text, sheet: NullOr(Text), row: NullOr(Int) })
const stage = Literals(["opening", "turnover", "closing"])
const Blocker = Schema.Union([
  Struct({ code: Literal("COMPANY_DOCUMENT_MISSING"), ...about, left_out_document_id }),
  Struct({ code: Literal("DEBIT_DIFFERS_FROM_CREDIT"), ...about, stage, debit: Money, credit: Money }),
  Struct({ code: Literal("OTHER_COMPANY_PRINTED"), ...about, company_name: Text }),
  Struct({ code: Literal("OTHER_DATES_PRINTED"), ...about, ...dates }),
  Struct({ code: Literal("SUMS_FAIL"), ...about, issues: List(Issue) }),
  Struct({ code: Literal("COMPANY_REPORT_FILTERED"), ...about }),
  Struct({ code: Literal("REPLACEMENT_WAITING"), ...about, file_name: Text, confirmed_document_id: DocumentId })
])
const aboutAccount = { ...about, account_code: Text }
const Warning = Schema.Union([
  Struct({
    code: Literal("ACCOUNT_DIFFERS_FROM_COMPANY"),
    ...aboutAccount,
    account_totals: Amounts,
    company_row: Amounts
  }),
  Struct({
    code: Literal("OPENING_DIFFERS_FROM_PREVIOUS"),
    ...about,
    accounts: List(Struct({ account_code: Text, previous_closing: Money, opening: Money }))
  }),
  Struct({ code: Literal("INTERCOMPANY_MISMATCH"), ...about, ...debt, difference: Money }),
  Struct({
    code: Literal("INTERCOMPANY_ONE_SIDED"),
    ...about,
    ...debt,
    missing_detail_id: LegalEntityId,
    left_out_document_id
  }),
  Struct({ code: Literal("ACCOUNT_REPORT_FILTERED"), ...aboutAccount }),
  Struct({ code: Literal("OTHER_PERIOD_BOUND"), ...about, ...dates }),
  Struct({ code: Literal("ACCOUNT_DOCUMENT_MISSING"), ...aboutAccount, subaccounts: List(Text), left_out_document_id }),
  Struct({
    code: Literal("WB_DIFFERS_FROM_BOOKS"),
    ...about,
    rule_name: Text,
    wb: Money,
    books: Money,
    difference: Money,
    likely_causes
  })
])
const Waiver = Struct({
  id: WaiverId,
  version_id: VersionId,
  code: Literals([
    "OTHER_COMPANY_PRINTED",
    "OTHER_DATES_PRINTED",
    "SUMS_FAIL",
    "COMPANY_REPORT_FILTERED",
    "REPLACEMENT_WAITING"
  ]),
  document_id: DocumentId,
  // A waiver was always for a document.
  legal_entity_ids: List(LegalEntityId).pipe(Schema.withDecodingDefaultKey(Effect.succeed([]))),
  account_codes: List(Text).pipe(Schema.withDecodingDefaultKey(Effect.succeed([]))),
  reason: Text,
  created_by_name: Text,
  created_at: Text,
  // Release 0.1.0 did not store it.
  revision: Text.pipe(Schema.withDecodingDefaultKey(Effect.succeed(NO_REVISION)))
})
const Cell = Struct({
  account_code: NullOr(Text),
  status: Literals(["missing", "processing", "error", "recognized", "confirmed", "left_out"]),
  document_id: NullOr(DocumentId),
  file_id: NullOr(FileId)
})
const UnreadFile = Struct({
  file_id: FileId,
  name: Text,
  status: Literals(["processing", "error"]),
  error_code: NullOr(Text),
  error_message: NullOr(Text)
})
const BoardRow = Struct({
  legal_entity_id: LegalEntityId,
  name: Text,
  company: Cell,
  // Release 0.1.0 did not store it.
  other_company_documents: List(Cell).pipe(Schema.withDecodingDefaultKey(Effect.succeed([]))),
  accounts: List(Cell),
  unread_files: List(UnreadFile)
})

export const Format1 = Struct({
  trial_balance: TrialBalance,
  pairs: List(Pair),
  eliminations: List(Elimination),
  wb_comparison: Struct({ rows: List(ComparisonRow), entities_without_rules: List(LegalEntityId) }),
  readiness: Struct({
    ready: Flag,
    board: List(BoardRow),
    blockers: List(Blocker),
    warnings: List(Warning),
    waived: List(Struct({ blocker: Blocker, waiver: Waiver }))
  })
})
