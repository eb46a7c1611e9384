import { Schema } from "effect"
import { Day } from "../calendar.ts"
import { StorableAmounts } from "./amounts.ts"
import { Issue } from "./issue.ts"
import { quarterFields } from "./period.ts"

/** `COMPANY` covers all accounts; `ACCOUNT` details one. */
export const DocumentKind = Schema.Literals(["COMPANY", "ACCOUNT"]).annotate({ identifier: "DocumentKind" })
export type DocumentKind = typeof DocumentKind.Type

/** `ACCOUNT` prints an account's code, `DETAIL` breaks an account down, `GROUP` adds accounts up under no code. */
const LineKind = Schema.Literals(["ACCOUNT", "DETAIL", "GROUP"]).annotate({ identifier: "LineKind" })

export const RecognizedLine = Schema.Struct({
  sheet: Schema.String,
  row: Schema.Int.annotate({ description: "Counted from 1, as a spreadsheet shows it." }),
  parent_index: Schema.NullOr(Schema.Int).annotate({
    description: "The parent's position among the document's lines, from 0. A parent always comes before its children."
  }),
  depth: Schema.Int.annotate({ description: "0 for a line with no parent." }),
  kind: LineKind,
  account_code: Schema.NullOr(Schema.String).annotate({ description: "A detail has the code of its account." }),
  name: Schema.String.annotate({ description: "Empty where the file prints only a code." }),
  counterparty: Schema.NullOr(Schema.String).annotate({ description: "The line's own, or that of a line above it." }),
  contract: Schema.NullOr(Schema.String).annotate({ description: "The line's own, or that of a line above it." }),
  ...StorableAmounts.fields,
  is_leaf: Schema.Boolean,
  is_off_balance: Schema.Boolean.annotate({ description: "Such lines stay out of the totals." })
}).annotate({ identifier: "RecognizedLine" })
export type RecognizedLine = typeof RecognizedLine.Type

/** One trial balance, as read from a file. */
export const RecognizedDocument = Schema.Struct({
  kind: DocumentKind,
  ...quarterFields,
  osv_account_code: Schema.NullOr(Schema.String),
  is_subconto_analysis: Schema.optionalKey(Schema.Boolean).annotateKey({
    description: "It is one account of «Анализ субконто», and so is detail only for the subaccounts that it has."
  }),
  period_from: Schema.NullOr(Day),
  period_to: Schema.NullOr(Day),
  company_name: Schema.NullOr(Schema.String),
  totals: StorableAmounts,
  totals_printed: Schema.Boolean.annotate({ description: "If false, the totals are the sums of the leaves." }),
  issues: Schema.Array(Issue),
  lines: Schema.Array(RecognizedLine)
}).annotate({ identifier: "RecognizedDocument" })
export type RecognizedDocument = typeof RecognizedDocument.Type
