import { Schema, Struct } from "effect"
import { Day } from "../../calendar.ts"
import { LegalEntityId, Uuid, WbAccountId } from "../../ids.ts"
import { message } from "../../language/message.ts"
import { Money } from "../../money.ts"
import { Problem } from "../../problem.ts"
import { Revision } from "../../revision.ts"
import { filledText, text } from "../../text.ts"
import { WbId } from "../costs/costs.ts"
import { RowPlace } from "../row-place.ts"

export const MAX_EXPENSE_TABLE_BYTES = 10 * 1024 * 1024
export const MAX_EXPENSE_ROWS = 20_000
export const LONGEST_CATEGORY = 100
export const LONGEST_NOTE = 300

const Amount = Schema.String.check(
  Schema.isPattern(/^(?=.*[1-9])\d{1,12}(?:\.\d{1,2})?$/u, {
    expected: 'an amount above zero as a string, such as "450.00"',
    explanation: message("NOT_A_POSITIVE_AMOUNT")
  })
)

const optionalTerms = {
  date_to: Schema.NullOr(Day).annotate({
    description: "Without one, the expense is for one day, or repeats with no end"
  }),
  repeats: Schema.NullOr(Schema.Literal("monthly")).annotate({
    description: "The amount is then for each calendar month"
  }),
  account_id: Schema.NullOr(WbAccountId).annotate({
    description: "Without one, it is shared among the entity's accounts by sales"
  }),
  nm_id: Schema.NullOr(WbId),
  note: text(LONGEST_NOTE)
}

/** All that a user says about an expense. */
export const ExpenseTerms = Schema.Struct({
  category: filledText(LONGEST_CATEGORY),
  amount: Money,
  date_from: Day,
  ...optionalTerms
})
export type ExpenseTerms = typeof ExpenseTerms.Type

export const termsOf = (expense: ExpenseTerms): ExpenseTerms => Struct.pick(expense, Struct.keys(ExpenseTerms.fields))

export const NewExpense = Schema.Struct({
  category: ExpenseTerms.fields.category,
  amount: Amount,
  date_from: Day,
  ...Struct.map(optionalTerms, Schema.optionalKey)
}).annotate({ identifier: "NewExpense" })
export type NewExpense = typeof NewExpense.Type

export const ExpenseChanges = Schema.Struct(
  Struct.map({ ...ExpenseTerms.fields, amount: Amount }, Schema.optionalKey)
).annotate({ identifier: "ExpenseChanges" })
export type ExpenseChanges = typeof ExpenseChanges.Type

export const Expense = Schema.Struct({
  id: Uuid,
  legal_entity_id: LegalEntityId,
  ...ExpenseTerms.fields,
  currency: Schema.String.annotate({ description: "Its account's, or else its entity's" }),
  is_counted: Schema.Boolean.annotate({ description: "False while none of the entity's accounts is in its currency" }),
  revision: Revision
}).annotate({ identifier: "Expense" })
export type Expense = typeof Expense.Type

export const UploadMode = Schema.Literals(["replace", "add"]).annotate({
  description:
    "What to do with a row that differs from a stored expense of its category, first day, account and article"
})
export type UploadMode = typeof UploadMode.Type

export const expenseTableFields = { mode: Schema.optionalKey(UploadMode) }

export const SavedExpenses = Schema.Struct({
  added: Schema.Int,
  replaced: Schema.Int,
  unchanged: Schema.Int.annotate({ description: "Rows that were stored already, and were not added again" }),
  skipped: Schema.Int.annotate({ description: "Rows whose amount is blank or zero" })
}).annotate({ identifier: "SavedExpenses" })
export type SavedExpenses = typeof SavedExpenses.Type

export const ExpenseCategories = Schema.Struct({
  currency: Schema.NullOr(Schema.String),
  total: Money,
  items: Schema.Array(Schema.Struct({ category: Schema.String, amount: Money }))
}).annotate({ identifier: "ExpenseCategories" })
export type ExpenseCategories = typeof ExpenseCategories.Type

export const ExpenseTableFault = Schema.Literals([
  "unreadable",
  "no_header",
  "doubled_column",
  "no_expenses",
  "too_many_rows",
  "bad_category",
  "bad_amount",
  "bad_date",
  "bad_repeats",
  "unknown_account",
  "account_needed",
  "unknown_article",
  "differs_from_stored"
]).annotate({ identifier: "ExpenseTableFault" })
export type ExpenseTableFault = typeof ExpenseTableFault.Type

export class InvalidExpenseTable extends Problem<InvalidExpenseTable>()(
  "InvalidExpenseTable",
  { code: "INVALID_EXPENSE_TABLE", status: 422, title: "The table of expenses cannot be used" },
  { reason: ExpenseTableFault, place: Schema.optionalKey(RowPlace) }
) {}
