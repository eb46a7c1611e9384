import { Schema } from "effect"
import { HttpApiEndpoint, HttpApiGroup, HttpApiSchema, OpenApi } from "effect/http-api"
import { Forbidden, NotFound } from "../../domain/errors.ts"
import { LegalEntityId, Uuid } from "../../domain/ids.ts"
import { Page, pageQuery } from "../../domain/page.ts"
import { ChangedMeanwhile } from "../../domain/revision.ts"
import { FilePart, FileTooLarge } from "../../domain/upload.ts"
import { WbId } from "../../domain/wb/costs/costs.ts"
import {
  Expense,
  ExpenseCategories,
  ExpenseChanges,
  expenseTableFields,
  InvalidExpenseTable,
  NewExpense,
  SavedExpenses
} from "../../domain/wb/expenses/expense.ts"
import { MixedCurrencies, rangeQuery } from "../../domain/wb/profit/range.ts"
import { bodyErrors, ifMatchHeader, parameterErrors } from "../conventions.ts"
import { Idempotency } from "../idempotency.ts"
import { languageQuery, Workbook } from "../workbook.ts"

const entity = { id: LegalEntityId }
const params = { ...entity, expense_id: Uuid }
const error = [...parameterErrors, NotFound] as const

export const expensesApi = HttpApiGroup.make("expenses")
  .add(
    HttpApiEndpoint.post("add", "/legal-entities/:id/expenses", {
      params: entity,
      payload: [
        NewExpense,
        Schema.Struct({ file: FilePart, ...expenseTableFields }).pipe(HttpApiSchema.asMultipartStream())
      ],
      success: [Expense.pipe(HttpApiSchema.status(201)), SavedExpenses],
      error: [...bodyErrors, FileTooLarge, NotFound, Forbidden, InvalidExpenseTable]
    })
      .middleware(Idempotency)
      .annotate(OpenApi.Summary, "Add an expense as JSON (201), or many from a table of at most 10 MB (200)"),
    HttpApiEndpoint.get("list", "/legal-entities/:id/expenses", {
      params: entity,
      query: pageQuery,
      success: Page(Expense),
      error
    }).annotate(OpenApi.Summary, "List a legal entity's expenses"),
    HttpApiEndpoint.get("template", "/legal-entities/:id/expenses/template", {
      params: entity,
      query: languageQuery,
      success: Workbook,
      error
    }).annotate(OpenApi.Summary, "Download the expenses as a table to add to"),
    HttpApiEndpoint.get("get", "/legal-entities/:id/expenses/:expense_id", {
      params,
      success: Expense,
      error
    }).annotate(OpenApi.Summary, "Read an expense"),
    HttpApiEndpoint.patch("update", "/legal-entities/:id/expenses/:expense_id", {
      params,
      payload: ExpenseChanges,
      success: Expense,
      headers: ifMatchHeader,
      error: [...bodyErrors, NotFound, Forbidden, ChangedMeanwhile]
    }).annotate(OpenApi.Summary, "Change an expense, for all its days"),
    HttpApiEndpoint.delete("remove", "/legal-entities/:id/expenses/:expense_id", {
      params,
      headers: ifMatchHeader,
      error: [...error, Forbidden, ChangedMeanwhile]
    }).annotate(OpenApi.Summary, "Remove an expense"),
    HttpApiEndpoint.get("categories", "/financial-report/expenses", {
      query: { ...rangeQuery, nm_id: Schema.optionalKey(Schema.Union([WbId, Schema.Literal("0")])) },
      success: ExpenseCategories,
      error: [...error, MixedCurrencies]
    }).annotate(OpenApi.Summary, "The summary's expenses by category, largest first")
  )
  .annotate(OpenApi.Title, "Expenses")
