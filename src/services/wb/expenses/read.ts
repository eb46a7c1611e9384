import { Effect, Struct } from "effect"
import { notFound } from "../../../domain/errors.ts"
import type { LegalEntityId } from "../../../domain/ids.ts"
import type { Language } from "../../../domain/language/language.ts"
import type { PageQuery } from "../../../domain/page.ts"
import { codeKey } from "../../../domain/wb/costs/catalogue.ts"
import { Expense } from "../../../domain/wb/expenses/expense.ts"
import { writeWorkbook } from "../../../formats/export/workbook.ts"
import { expenseTemplate } from "../../../formats/wb/expense-table/template.ts"
import { Database } from "../../../layers/database/database.ts"
import { revisedRow } from "../../../layers/database/revisions.ts"
import { allRows, optionalRow, pageOfRows } from "../../../layers/database/rows.ts"
import { snapshot } from "../../../layers/database/transaction.ts"
import { findLegalEntity } from "../../legal-entities/read.ts"
import { ACCOUNT_CURRENCIES, readAccountCurrencies } from "../accounts/currency.ts"

// These two follow the accounts' reports.
const ExpenseRow = revisedRow(Expense, Struct.omit(["currency", "is_counted"]))

const expensesOf = (sql: Database["Service"], entityId: LegalEntityId) => sql`
  WITH accounts AS MATERIALIZED (SELECT * FROM ${sql.literal(ACCOUNT_CURRENCIES)} account WHERE legal_entity_id = ${entityId})
  SELECT expense.id, expense.seq, expense.legal_entity_id, category, amount, date_from, date_to, repeats, account_id,
    nm_id::text, note, coalesce(account.currency, entity.currency) AS currency,
    account_id IS NOT NULL OR entity.currency IN (SELECT currency FROM accounts) AS is_counted
  FROM expenses expense
  JOIN legal_entities entity ON entity.id = expense.legal_entity_id
  LEFT JOIN accounts account ON account.id = expense.account_id
  WHERE entity.id = ${entityId}`

/** Of an entity that the caller is known to see. */
export const readExpenses = Effect.fnUntraced(function* (entityId: LegalEntityId) {
  const sql = yield* Database
  return yield* allRows(ExpenseRow, sql`${expensesOf(sql, entityId)} ORDER BY expense.seq`)
})

export const findExpense = Effect.fnUntraced(function* (entityId: LegalEntityId, id: string) {
  const sql = yield* Database
  const expense = yield* optionalRow(ExpenseRow, sql`${expensesOf(sql, entityId)} AND expense.id = ${id}`)
  return expense ?? (yield* notFound("expense", id))
})

export const getExpense = Effect.fn("Expenses.get")(
  (entityId: LegalEntityId, id: string) => Effect.andThen(findLegalEntity(entityId), findExpense(entityId, id)),
  snapshot
)

export const listExpenses = Effect.fn("Expenses.list")(function* (entityId: LegalEntityId, query: PageQuery) {
  const sql = yield* Database
  yield* findLegalEntity(entityId)
  return yield* pageOfRows(
    ExpenseRow,
    query,
    (cursor, limit) =>
      sql`${expensesOf(sql, entityId)} AND expense.seq > ${cursor ?? "0"} ORDER BY expense.seq LIMIT ${limit}`
  )
}, snapshot)

export const getExpenseTemplate = Effect.fn("Expenses.template")(function* (
  entityId: LegalEntityId,
  language: Language
) {
  const [, accounts, expenses] = yield* snapshot(
    Effect.all([findLegalEntity(entityId), readAccountCurrencies([entityId]), readExpenses(entityId)])
  )
  // Two accounts of one name could not be told apart when the table comes back.
  const names = new Map(
    accounts.map(({ id, name }) => {
      const isShared = accounts.some((other) => other.id !== id && codeKey(other.name) === codeKey(name))
      return [id, isShared ? id : name]
    })
  )
  const rows = expenses.map((expense) => ({
    ...expense,
    account: expense.account_id && (names.get(expense.account_id) ?? null)
  }))
  return yield* writeWorkbook([expenseTemplate(rows, language)])
})
