import { Schema } from "effect"

/** The checks on a report's sums. */
export const arithmeticIssueCodes = [
  "ROW_DOES_NOT_ADD_UP",
  "CHILDREN_DIFFER_FROM_PARENT",
  "LINES_DIFFER_FROM_TOTAL",
  "DEBIT_DIFFERS_FROM_CREDIT"
] as const

/** What the built-in reader reports. Another recognizer may add codes of its own. */
export type IssueCode =
  | (typeof arithmeticIssueCodes)[number]
  | "PERIOD_MISSING"
  | "PERIOD_NOT_A_QUARTER"
  | "REPORT_FILTERED"
  | "TOTAL_MISSING"
  | "AMOUNTS_ROUNDED"
  | "ACCOUNT_MISSING"
  | "ACCOUNT_CODE_IS_A_NUMBER"
  | "DUPLICATE_ACCOUNT"
  | "TREE_GUESSED"

/** Something about a document that a person should look at. It never fails the file. */
export const Issue = Schema.Struct({
  code: Schema.String,
  message: Schema.String,
  sheet: Schema.NullOr(Schema.String),
  row: Schema.NullOr(Schema.Int).annotate({ description: "Counted from 1, as a spreadsheet shows it." })
}).annotate({ identifier: "Issue" })
export type Issue = typeof Issue.Type
