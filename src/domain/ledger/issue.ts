import { Schema } from "effect"
import { Message, message } from "../language/message.ts"
import { inEnglish } from "../language/wording.ts"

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
  explanation: Schema.optionalKey(Message).annotateKey({
    description: "Absent from what release 0.1 stored, and from a recognizer that gives none."
  }),
  sheet: Schema.NullOr(Schema.String),
  row: Schema.NullOr(Schema.Int).annotate({ description: "Counted from 1, as a spreadsheet shows it." })
}).annotate({ identifier: "Issue" })
export type Issue = typeof Issue.Type

export const issueOf = (code: IssueCode, explanation: Message, place: Pick<Issue, "sheet" | "row">): Issue => ({
  code,
  message: inEnglish(explanation),
  explanation,
  ...place
})

/** Found only when a version adds the accounts up again. */
export const accountsDifferFromTotal = (): Issue =>
  issueOf("LINES_DIFFER_FROM_TOTAL", message("ISSUE_ACCOUNTS_DIFFER_FROM_TOTAL"), { sheet: null, row: null })
