import { Array as Arr, Effect, Stream, Struct } from "effect"
import { requireEditor } from "../../../domain/access/actor.ts"
import type { ChangedRow } from "../../../domain/audit/event.ts"
import { invalidField } from "../../../domain/errors.ts"
import type { WbAccountId } from "../../../domain/ids.ts"
import { message } from "../../../domain/language/message.ts"
import { explained } from "../../../domain/problem.ts"
import { explainedFailure } from "../../../domain/read-failure.ts"
import { requireUnchanged } from "../../../domain/revision.ts"
import type { Upload } from "../../../domain/upload.ts"
import { codeKey, joinCatalogues } from "../../../domain/wb/costs/catalogue.ts"
import {
  type Cost,
  costKey,
  type CostRow,
  distinctCosts,
  resolveArticles,
  rowOfItem
} from "../../../domain/wb/costs/cost-list.ts"
import {
  type ChosenColumns,
  InvalidCostList,
  type NewCosts,
  SavedCosts,
  type UnitCost
} from "../../../domain/wb/costs/costs.ts"
import { Database } from "../../../layers/database/database.ts"
import { transaction } from "../../../layers/database/transaction.ts"
import { FileReader } from "../../../layers/file-reader/file-reader.ts"
import { costListJob } from "../../../layers/file-reader/jobs.ts"
import { readObject } from "../../../layers/object-store/object-store.ts"
import { recordChangedRows } from "../../audit/changed-rows.ts"
import { recordChange } from "../../audit/record.ts"
import { once } from "../../operations/idempotency/once.ts"
import { readAccountCurrencies } from "../accounts/currency.ts"
import { accountEvent } from "../accounts/event.ts"
import { findAccount } from "../accounts/read.ts"
import { lockFigures, refreshCostOfGoods } from "../daily-sums.ts"
import { requireOverwritesSeen } from "./overwriting.ts"
import { articlesWithoutCost, findCost, readCatalogue, readCostsLike } from "./read.ts"

const ROWS_IN_A_STATEMENT = 5000

const audited = ({
  nm_id,
  vendor_code,
  barcode,
  valid_from,
  unit_cost
}: Cost | UnitCost): ChangedRow["after_value"] => ({
  ...(nm_id === null ? vendor_code && { vendor_code } : { nm_id }),
  ...(barcode && { barcode }),
  valid_from,
  unit_cost
})

const lockCosts = Effect.fnUntraced(function* (accountId: WbAccountId) {
  yield* findAccount(accountId)
  yield* requireEditor
  yield* lockFigures(accountId)
  // The account may have been removed during the wait.
  return yield* findAccount(accountId)
})

/** In the order of their ids, so that two lists for the same accounts cannot wait for each other. */
const lockAccounts = Effect.fnUntraced(function* (ids: ReadonlyArray<WbAccountId>) {
  const accounts = yield* Effect.forEach([...new Set(ids)].toSorted(), (id) => lockCosts(id))
  const ofEntities = yield* readAccountCurrencies(accounts.map(({ legal_entity_id }) => legal_entity_id))
  const currencies = Arr.dedupe(ofEntities.filter(({ id }) => ids.includes(id)).map(({ currency }) => currency))
  if (currencies.length > 1) {
    return yield* invalidField("account_ids", message("ACCOUNTS_IN_SEVERAL_CURRENCIES", { currencies }))
  }
  return accounts
})

/** A cost that keeps its amount is still marked as set now, so that it beats a waiting one from before. */
const writeCosts = Effect.fnUntraced(function* (accountId: WbAccountId, costs: ReadonlyArray<Cost>) {
  const sql = yield* Database
  for (const batch of Arr.chunksOf(costs, ROWS_IN_A_STATEMENT)) {
    const rows = batch.map((cost) => ({ ...cost, code_key: codeKey(cost.vendor_code) }))
    yield* sql`
      WITH given AS (
        SELECT ${accountId}::uuid AS account_id, *, statement_timestamp() AS set_at
        FROM jsonb_to_recordset(${JSON.stringify(rows)}::jsonb) AS given (
          nm_id bigint, vendor_code text, code_key text, possible_nm_id bigint, barcode text, valid_from date, unit_cost numeric)
      ), waiting AS (
        INSERT INTO wb_waiting_costs (account_id, vendor_code, code_key, possible_nm_id, barcode, valid_from, unit_cost, set_at)
        SELECT account_id, vendor_code, code_key, possible_nm_id, barcode, valid_from, unit_cost, set_at FROM given WHERE nm_id IS NULL
        ON CONFLICT ON CONSTRAINT wb_waiting_costs_key DO UPDATE SET unit_cost = excluded.unit_cost, set_at = excluded.set_at
      )
      INSERT INTO wb_unit_costs (account_id, nm_id, barcode, valid_from, unit_cost, set_at)
      SELECT account_id, nm_id, barcode, valid_from, unit_cost, set_at FROM given WHERE nm_id IS NOT NULL
      ON CONFLICT ON CONSTRAINT wb_unit_costs_key DO UPDATE SET unit_cost = excluded.unit_cost, set_at = excluded.set_at`
  }
})

const saveCosts = Effect.fnUntraced(function* (accountIds: ReadonlyArray<WbAccountId>, rows: ReadonlyArray<CostRow>) {
  const accounts = yield* Effect.forEach(yield* lockAccounts(accountIds), (account) =>
    Effect.map(readCatalogue(account.id, rows), (known) => ({ account, known }))
  )
  const everywhere = joinCatalogues(accounts.map(({ known }) => known))
  const lists = yield* Effect.forEach(
    accounts,
    Effect.fnUntraced(function* ({ account, known }) {
      const resolved = yield* Effect.fromResult(resolveArticles(rows, known, everywhere))
      const costs = yield* Effect.fromResult(distinctCosts(resolved))
      const stored = yield* readCostsLike(account.id, costs)
      return { account, known, costs: costs.map((cost) => ({ ...cost, was: stored.get(costKey(cost)) })) }
    })
  )
  yield* requireOverwritesSeen(
    lists.flatMap(({ costs }) =>
      costs.flatMap(({ was, unit_cost }) => (was ? [{ ...was, new_unit_cost: unit_cost }] : []))
    )
  )

  const skipped = rows.filter(({ unitCost }) => unitCost === null).length
  const outcome = { saved: 0, unchanged: 0, waiting: 0, skipped, articles_without_cost: 0 }
  for (const { account, known, costs } of lists) {
    const changed = costs.filter(({ was, unit_cost }) => was?.unit_cost !== unit_cost)
    const ofArticles = changed.flatMap(({ nm_id, valid_from }) => (nm_id === null ? [] : [{ nm_id, valid_from }]))
    yield* writeCosts(account.id, costs.map(Struct.omit(["was", "place"])))
    if (ofArticles.length > 0) yield* refreshCostOfGoods(account.id, ofArticles)
    yield* recordChangedRows(
      accountEvent("WB_COSTS_SET", account),
      "costs",
      changed.map((cost) => ({
        before_value: cost.was ? audited({ ...cost, unit_cost: cost.was.unit_cost }) : null,
        after_value: audited(cost)
      }))
    )
    outcome.saved += ofArticles.length
    outcome.unchanged += costs.filter(({ nm_id }) => nm_id !== null).length - ofArticles.length
    outcome.waiting += costs.filter(({ nm_id }) => nm_id === null || !known.has(nm_id)).length
    outcome.articles_without_cost += (yield* articlesWithoutCost(account.id)).length
  }
  return outcome
}, transaction)

export const setCosts = Effect.fn("Costs.set")(
  (accountId: WbAccountId, { items, account_ids = [] }: typeof NewCosts.Type) =>
    saveCosts([accountId, ...account_ids], items.map(rowOfItem))
)

export const setCostsFromFile = Effect.fn("Costs.setFromFile")(function* (
  accountId: WbAccountId,
  { key }: Upload,
  { account_ids = [], ...chosen }: ChosenColumns & { readonly account_ids?: ReadonlyArray<WbAccountId> }
) {
  const reader = yield* FileReader
  const bytes = yield* Effect.catchTag(readObject(key), "ObjectMissing", Effect.die)
  const batches = yield* Stream.runCollect(reader.stream(costListJob, { bytes, chosen })).pipe(
    Effect.catchTag(
      "ReadFailure",
      (failure) => new InvalidCostList({ reason: "unreadable", ...explainedFailure(failure) })
    )
  )
  const rows = batches.flat()
  if (rows.every(({ unitCost }) => unitCost === null)) {
    return yield* new InvalidCostList({ reason: "no_costs", ...explained(message("COSTS_NONE")) })
  }
  return yield* once(saveCosts([accountId, ...account_ids], rows), SavedCosts, () => findAccount(accountId))
})

export const deleteCost = Effect.fn("Costs.delete")(function* (accountId: WbAccountId, id: string) {
  const sql = yield* Database
  const account = yield* lockCosts(accountId)
  const cost = yield* findCost(accountId, id)
  const { nm_id, valid_from } = cost
  yield* requireUnchanged(cost)
  yield* sql`DELETE FROM wb_unit_costs WHERE id = ${id}`
  yield* sql`DELETE FROM wb_waiting_costs WHERE id = ${id}`
  if (nm_id !== null) yield* refreshCostOfGoods(accountId, [{ nm_id, valid_from }])
  yield* recordChange({ ...accountEvent("WB_COST_DELETE", account), before_value: audited(cost) })
}, transaction)
