import { Schema } from "effect"
import { Day } from "../calendar.ts"
import { DocumentId, LegalEntityId } from "../ids.ts"
import { Amounts } from "../ledger/amounts.ts"
import { Chart } from "../legal-entity.ts"
import { Money } from "../money.ts"
import { text } from "../text.ts"
import { Adjustment } from "./adjustment.ts"
import { SourceDocument, SourceLine } from "./books.ts"
import { partQuery } from "./chart-parts.ts"
import { Elimination } from "./intercompany.ts"

export const Columns = Schema.Struct({
  entities: Schema.Record(Schema.String, Amounts).annotate({ description: "By the legal entity's id." }),
  sum: Amounts,
  eliminations: Amounts,
  adjustments: Amounts,
  consolidated: Amounts,
  remainder: Schema.Struct({ turnover_debit: Money, turnover_credit: Money }).annotate({
    description: "Zero, except in a version verified by 0.1: the eliminated turnover that only makes the row add up."
  })
}).annotate({ identifier: "TrialBalanceColumns" })
export type Columns = typeof Columns.Type

export const TrialBalanceRow = Schema.Struct({
  account_code: Schema.String,
  name: Schema.String.annotate({ description: "Empty where no file prints one." }),
  parent_code: Schema.NullOr(Schema.String),
  depth: Schema.Int,
  is_leaf: Schema.Boolean,
  is_no_subaccount: Schema.Boolean.annotate({ description: "What stands on the parent itself, as `60.-` under `60`." }),
  ...Columns.fields
}).annotate({ identifier: "TrialBalanceRow" })
export type TrialBalanceRow = typeof TrialBalanceRow.Type

const Member = Schema.Struct({
  id: LegalEntityId,
  name: Schema.String,
  document_id: Schema.NullOr(DocumentId).annotate({ description: "If null, the entity is missing from the figures." }),
  printed_totals: Schema.NullOr(Amounts).annotate({ description: "1C nets balances in these; `totals` does not." })
})

export const TrialBalance = Schema.Struct({
  chart: Chart,
  currency: Schema.String,
  date_from: Day,
  date_to: Day,
  perimeter: Schema.Array(Member),
  rows: Schema.Array(TrialBalanceRow).annotate({ description: "Each account is followed by its subaccounts." }),
  totals: Columns,
  off_balance_rows: Schema.Array(TrialBalanceRow)
})
export type TrialBalance = typeof TrialBalance.Type

/** Where an entity's rows are not those that its report for all accounts prints. */
export const Restatement = Schema.Struct({
  legal_entity_id: LegalEntityId,
  printed_codes: Schema.Array(Schema.String),
  lines: Schema.Array(SourceLine)
})
export type Restatement = typeof Restatement.Type

/** With what the sources of its rows need, which a verified version must keep. */
export const WorkedTrialBalance = Schema.Struct({ ...TrialBalance.fields, restatements: Schema.Array(Restatement) })
export type WorkedTrialBalance = typeof WorkedTrialBalance.Type

export const sourcesQuery = {
  ...partQuery,
  account_code: Schema.optionalKey(text(30)).annotateKey({ description: "A row's code. Without it, the totals." }),
  legal_entity_id: Schema.optionalKey(LegalEntityId).annotateKey({ description: "Only this entity's part." })
}
export type SourcesQuery = Schema.Struct.Type<typeof sourcesQuery>

/** Where the figures of one row come from. */
export const RowSources = Schema.Struct({
  lines: Schema.Array(SourceLine).annotate({
    description: "These add up to `sum`. A row taken from the detail points to its account there, with gross balances."
  }),
  replaced_lines: Schema.Array(SourceLine).annotate({ description: "The rows that those replace, as printed." }),
  eliminations: Schema.Array(Elimination).annotate({
    description: "These, with any `remainder`, give `eliminations`."
  }),
  adjustments: Schema.Array(Adjustment).annotate({ description: "Each with only its lines on this row." }),
  account_documents: Schema.Array(SourceDocument).annotate({ description: "The documents that break the row down." })
}).annotate({ identifier: "RowSources" })
export type RowSources = typeof RowSources.Type
