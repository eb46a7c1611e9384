import { Array as Arr, Effect, Schema, Stream } from "effect"
import { requireEditor } from "../../../domain/access/actor.ts"
import { type AuditAction, type Change, changedFields } from "../../../domain/audit/event.ts"
import { invalidField, notFound } from "../../../domain/errors.ts"
import { type LegalEntityId, Uuid } from "../../../domain/ids.ts"
import { message } from "../../../domain/language/message.ts"
import { toMoney } from "../../../domain/money.ts"
import { explained } from "../../../domain/problem.ts"
import { explainedFailure } from "../../../domain/read-failure.ts"
import { requireUnchanged } from "../../../domain/revision.ts"
import type { Upload } from "../../../domain/upload.ts"
import { joinCatalogues } from "../../../domain/wb/costs/catalogue.ts"
import { type ExpenseRow, faultInRow, planUpload, resolveExpenses } from "../../../domain/wb/expenses/expense-table.ts"
import {
  type ExpenseChanges,
  type ExpenseTerms,
  InvalidExpenseTable,
  type NewExpense,
  SavedExpenses,
  termsOf,
  type UploadMode
} from "../../../domain/wb/expenses/expense.ts"
import { nameOfRow } from "../../../domain/wb/row-place.ts"
import { Database } from "../../../layers/database/database.ts"
import { oneRow } from "../../../layers/database/rows.ts"
import { snapshot, transaction } from "../../../layers/database/transaction.ts"
import { FileReader } from "../../../layers/file-reader/file-reader.ts"
import { expenseTableJob } from "../../../layers/file-reader/jobs.ts"
import { readObject } from "../../../layers/object-store/object-store.ts"
import { recordChangedRows } from "../../audit/changed-rows.ts"
import { recordChange } from "../../audit/record.ts"
import { findLegalEntity } from "../../legal-entities/read.ts"
import { once } from "../../operations/idempotency/once.ts"
import { readAccountCurrencies } from "../accounts/currency.ts"
import { readCatalogue } from "../costs/read.ts"
import { findExpense, readExpenses } from "./read.ts"

const ROWS_IN_A_STATEMENT = 2000

const expenseEvent = (action: AuditAction, id: LegalEntityId): Change => ({
  action,
  section: "WILDBERRIES",
  object_type: "legal_entity",
  object_id: id,
  legal_entity_ids: [id]
})

/** Also keeps the entity's accounts from being removed meanwhile. */
const lockExpenses = Effect.fnUntraced(function* (entityId: LegalEntityId) {
  const sql = yield* Database
  const { currency } = yield* findLegalEntity(entityId, "FOR NO KEY UPDATE")
  yield* requireEditor
  yield* sql`SELECT 1 FROM wb_accounts WHERE legal_entity_id = ${entityId} FOR KEY SHARE`
  const accounts = yield* readAccountCurrencies([entityId])
  const canShare = accounts.length === 0 || accounts.some((account) => account.currency === currency)
  const whyNotShared = canShare ? undefined : message("EXPENSE_NEEDS_ACCOUNT", { currency })
  return { accounts, whyNotShared }
})

const checkTerms = Effect.fnUntraced(function* (
  { accounts, whyNotShared }: Effect.Success<ReturnType<typeof lockExpenses>>,
  given: Omit<ExpenseTerms, "amount"> & { readonly amount: string }
) {
  const { date_from, date_to, account_id } = given
  if (date_to !== null && date_to < date_from)
    return yield* invalidField("date_to", message("DAY_BEFORE_START", { first: date_from }))
  if (account_id === null && whyNotShared !== undefined) return yield* invalidField("account_id", whyNotShared)
  if (account_id !== null && !accounts.some(({ id }) => id === account_id)) {
    return yield* notFound("Wildberries account of this entity", account_id)
  }
  return termsOf({ ...given, category: given.category.trim(), amount: toMoney(given.amount) })
})

export const createExpense = Effect.fn("Expenses.create")(function* (entityId: LegalEntityId, given: NewExpense) {
  const sql = yield* Database
  const unsaid = { date_to: null, repeats: null, account_id: null, nm_id: null, note: "" }
  const terms = yield* checkTerms(yield* lockExpenses(entityId), { ...unsaid, ...given })
  const { id } = yield* oneRow(
    Schema.Struct({ id: Uuid }),
    sql`INSERT INTO expenses ${sql.insert({ legal_entity_id: entityId, ...terms })} RETURNING id`
  )
  yield* recordChange({ ...expenseEvent("EXPENSE_CREATE", entityId), after_value: { id, ...terms } })
  return yield* findExpense(entityId, id)
}, transaction)

export const updateExpense = Effect.fn("Expenses.update")(function* (
  entityId: LegalEntityId,
  id: string,
  changes: ExpenseChanges
) {
  const sql = yield* Database
  const entity = yield* lockExpenses(entityId)
  const stored = yield* findExpense(entityId, id)
  yield* requireUnchanged(stored)
  const terms = yield* checkTerms(entity, { ...stored, ...changes })
  if (changedFields(termsOf(stored), terms) === undefined) return stored
  yield* sql`UPDATE expenses SET ${sql.update({ ...terms })} WHERE id = ${id}`
  // All the terms, since the event's object is the entity and only they tell which expense this was.
  yield* recordChange({
    ...expenseEvent("EXPENSE_UPDATE", entityId),
    before_value: { id, ...termsOf(stored) },
    after_value: { id, ...terms }
  })
  return yield* findExpense(entityId, id)
}, transaction)

export const deleteExpense = Effect.fn("Expenses.delete")(function* (entityId: LegalEntityId, id: string) {
  const sql = yield* Database
  yield* lockExpenses(entityId)
  const stored = yield* findExpense(entityId, id)
  yield* requireUnchanged(stored)
  yield* sql`DELETE FROM expenses WHERE id = ${id}`
  yield* recordChange({ ...expenseEvent("EXPENSE_DELETE", entityId), before_value: { id, ...termsOf(stored) } })
}, transaction)

const saveTable = Effect.fnUntraced(function* (
  entityId: LegalEntityId,
  rows: ReadonlyArray<ExpenseRow>,
  mode?: UploadMode
) {
  const sql = yield* Database
  const { accounts, whyNotShared } = yield* lockExpenses(entityId)
  const known = joinCatalogues(yield* Effect.forEach(accounts, ({ id }) => readCatalogue(id, rows)))
  const given = yield* Effect.fromResult(resolveExpenses(rows, accounts, known))
  const shared = given.find(({ account_id }) => account_id === null)
  if (shared !== undefined && whyNotShared !== undefined) {
    const explanation = message("EXPENSES_ROW_WITHOUT_ACCOUNT", { place: nameOfRow(shared.place), why: whyNotShared })
    return yield* faultInRow(shared.place, "account_needed", explanation)
  }
  const { added, replaced, unchanged } = yield* Effect.fromResult(
    planUpload(given, yield* readExpenses(entityId), mode)
  )

  const changes = [
    ...replaced.map(({ stored, row }) => ({
      before_value: { id: stored.id, ...termsOf(stored) },
      after_value: { id: stored.id, ...termsOf(row) }
    })),
    ...added.map((row) => ({ before_value: null, after_value: { id: crypto.randomUUID(), ...termsOf(row) } }))
  ]
  for (const batch of Arr.chunksOf(changes, ROWS_IN_A_STATEMENT)) {
    yield* sql`
      INSERT INTO expenses (id, legal_entity_id, account_id, nm_id, category, amount, date_from, date_to, repeats, note)
      SELECT id, ${entityId}::uuid, account_id, nm_id, category, amount, date_from, date_to, repeats, note
      FROM jsonb_populate_recordset(NULL::expenses, ${JSON.stringify(batch.map(({ after_value }) => after_value))}::jsonb)
      ON CONFLICT (id) DO UPDATE SET (category, amount, date_to, repeats, note) =
        (excluded.category, excluded.amount, excluded.date_to, excluded.repeats, excluded.note)`
  }
  yield* recordChangedRows(expenseEvent("EXPENSES_UPLOAD", entityId), "expenses", changes)
  return { added: added.length, replaced: replaced.length, unchanged, skipped: rows.length - given.length }
}, transaction)

/** Runs before a body is received, so that a caller with no right to the entity stores nothing. */
export const requireExpenseEditor = Effect.fn("Expenses.requireEditor")(
  (entityId: LegalEntityId) => Effect.andThen(findLegalEntity(entityId), requireEditor),
  snapshot
)

export const uploadExpenses = Effect.fn("Expenses.upload")(function* (
  entityId: LegalEntityId,
  { key }: Upload,
  mode?: UploadMode
) {
  const reader = yield* FileReader
  const bytes = yield* Effect.catchTag(readObject(key), "ObjectMissing", Effect.die)
  const batches = yield* Stream.runCollect(reader.stream(expenseTableJob, bytes)).pipe(
    Effect.catchTag(
      "ReadFailure",
      (failure) => new InvalidExpenseTable({ reason: "unreadable", ...explainedFailure(failure) })
    )
  )
  const rows = batches.flat()
  if (rows.every(({ terms }) => terms === null)) {
    return yield* new InvalidExpenseTable({
      reason: "no_expenses",
      ...explained(message("EXPENSES_NONE"))
    })
  }
  return yield* once(saveTable(entityId, rows, mode), SavedExpenses, () => findLegalEntity(entityId))
})
