import { Effect, Schema } from "effect"
import { HttpApiBuilder } from "effect/http-api"
import { Api } from "../../../api/api.ts"
import { Expense, expenseTableFields, MAX_EXPENSE_TABLE_BYTES } from "../../../domain/wb/expenses/expense.ts"
import { findLegalEntity } from "../../../services/legal-entities/read.ts"
import { once } from "../../../services/operations/idempotency/once.ts"
import { getExpenseCategories } from "../../../services/wb/expenses/categories.ts"
import {
  createExpense,
  deleteExpense,
  requireExpenseEditor,
  updateExpense,
  uploadExpenses
} from "../../../services/wb/expenses/change.ts"
import { getExpense, getExpenseTemplate, listExpenses } from "../../../services/wb/expenses/read.ts"
import { workbookResponse } from "../../download.ts"
import { withUpload } from "../../receive-upload.ts"

const form = { maxBytes: MAX_EXPENSE_TABLE_BYTES, fields: Schema.Struct(expenseTableFields) }

export const expensesHandlers = HttpApiBuilder.group(Api, "expenses", (handlers) =>
  handlers.handleAll({
    add: Effect.fnUntraced(function* ({ params: { id }, payload }) {
      if ("category" in payload) return yield* once(createExpense(id, payload), Expense, () => findLegalEntity(id))
      yield* requireExpenseEditor(id)
      return yield* withUpload(payload, form, (file, { mode }) => uploadExpenses(id, file, mode))
    }),
    list: ({ params, query }) => listExpenses(params.id, query),
    template: ({ params, query }) =>
      Effect.map(getExpenseTemplate(params.id, query.lang ?? "ru"), (bytes) =>
        workbookResponse({ en: "expenses", ru: "Расходы" }, query.lang ?? "ru", bytes)
      ),
    get: ({ params }) => getExpense(params.id, params.expense_id),
    update: ({ params, payload }) => updateExpense(params.id, params.expense_id, payload),
    remove: ({ params }) => deleteExpense(params.id, params.expense_id),
    categories: ({ query }) => getExpenseCategories(query)
  })
)
