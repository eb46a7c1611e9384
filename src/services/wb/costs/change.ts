import { Effect, Schema, Stream, Struct } from "effect"
import { requireEditor } from "../../../domain/access/actor.ts"
import type { AuditAction, Change } from "../../../domain/audit/event.ts"
import { Day } from "../../../domain/calendar.ts"
import type { WbAccountId } from "../../../domain/ids.ts"
import { Money } from "../../../domain/money.ts"
import { requireUnchanged } from "../../../domain/revision.ts"
import type { Upload } from "../../../domain/upload.ts"
import { distinctCosts, KnownArticle, type PlacedCost, resolveArticles } from "../../../domain/wb/costs/cost-list.ts"
import { InvalidCostList, type NewCost, SavedCosts } from "../../../domain/wb/costs/costs.ts"
import { Database } from "../../../layers/database/database.ts"
import { allRows } from "../../../layers/database/rows.ts"
import { transaction } from "../../../layers/database/transaction.ts"
import { FileReader } from "../../../layers/file-reader/file-reader.ts"
import { costListJob } from "../../../layers/file-reader/jobs.ts"
import { readObject } from "../../../layers/object-store/object-store.ts"
import { recordChange } from "../../audit/record.ts"
import { once } from "../../operations/idempotency/once.ts"
import { type AccountRow, findAccount } from "../accounts/read.ts"
import { lockFigures, refreshCostOfGoods } from "../daily-sums.ts"
import { requireOverwritesSeen } from "./overwriting.ts"
import { articlesWithoutCost, findCost } from "./read.ts"

const Cost = Schema.Struct({ nm_id: Schema.String, valid_from: Schema.NullOr(Day), unit_cost: Money })

const costEvent = (action: AuditAction, account: AccountRow): Change => ({
  action,
  section: "WILDBERRIES",
  object_type: "wb_account",
  object_id: account.id,
  legal_entity_ids: [account.legal_entity_id]
})

const lockCosts = Effect.fnUntraced(function* (accountId: WbAccountId) {
  yield* findAccount(accountId)
  yield* requireEditor
  yield* lockFigures(accountId)
  // The account may have been removed during the wait.
  return yield* findAccount(accountId)
})

const saveCosts = Effect.fnUntraced(function* (account: AccountRow, given: ReadonlyArray<PlacedCost>, skipped: number) {
  const sql = yield* Database
  yield* requireOverwritesSeen(account.id, given)
  const costs = yield* Effect.fromResult(distinctCosts(given))
  const saved = yield* allRows(
    Schema.Struct({ ...Cost.fields, was: Schema.NullOr(Money) }),
    sql`
      WITH saved AS (
        INSERT INTO wb_unit_costs AS cost (account_id, nm_id, valid_from, unit_cost)
        SELECT ${account.id}::uuid, * FROM jsonb_to_recordset(${JSON.stringify(costs)}::jsonb)
          AS given (nm_id bigint, valid_from date, unit_cost numeric)
        ON CONFLICT (account_id, nm_id, barcode, valid_from) DO UPDATE SET unit_cost = excluded.unit_cost
        WHERE cost.unit_cost <> excluded.unit_cost
        RETURNING *
      )
      SELECT saved.nm_id::text, saved.valid_from, saved.unit_cost, earlier.unit_cost AS was
      FROM saved LEFT JOIN wb_unit_costs earlier USING (id)`
  )
  if (saved.length > 0) {
    yield* refreshCostOfGoods(account.id, saved)
    yield* recordChange({
      ...costEvent("WB_COSTS_SET", account),
      before_value: { costs: saved.flatMap(({ was, ...cost }) => (was === null ? [] : [{ ...cost, unit_cost: was }])) },
      after_value: { costs: saved.map(Struct.omit(["was"])) }
    })
  }
  const outcome: SavedCosts = {
    saved: saved.length,
    unchanged: costs.length - saved.length,
    skipped,
    articles_without_cost: (yield* articlesWithoutCost(account.id)).length
  }
  return outcome
})

export const setCosts = Effect.fn("Costs.set")(function* (accountId: WbAccountId, items: ReadonlyArray<NewCost>) {
  const costs = items.map((item, index) => ({ ...item, place: `items.${index}` }))
  return yield* saveCosts(yield* lockCosts(accountId), costs, 0)
}, transaction)

export const setCostsFromFile = Effect.fn("Costs.setFromFile")(function* (accountId: WbAccountId, { key }: Upload) {
  const sql = yield* Database
  const reader = yield* FileReader
  const bytes = yield* Effect.catchTag(readObject(key), "ObjectMissing", Effect.die)
  const batches = yield* Stream.runCollect(reader.stream(costListJob, bytes)).pipe(
    Effect.catchTag("ReadFailure", ({ message }) => new InvalidCostList({ reason: "unreadable", detail: message }))
  )
  const rows = batches.flat()
  const save = Effect.gen(function* () {
    const account = yield* lockCosts(accountId)
    const known = yield* allRows(
      KnownArticle,
      sql`SELECT nm_id::text, vendor_code FROM wb_articles WHERE account_id = ${accountId}`
    )
    const costs = yield* Effect.fromResult(resolveArticles(rows, known))
    if (costs.length === 0)
      return yield* new InvalidCostList({ reason: "no_costs", detail: "No row has a cost. Fill in the cost column." })
    return yield* saveCosts(account, costs, rows.length - costs.length)
  })
  return yield* once(transaction(save), SavedCosts, () => findAccount(accountId))
})

export const deleteCost = Effect.fn("Costs.delete")(function* (accountId: WbAccountId, id: string) {
  const sql = yield* Database
  const account = yield* lockCosts(accountId)
  const cost = yield* findCost(accountId, id)
  yield* requireUnchanged(cost)
  yield* sql`DELETE FROM wb_unit_costs WHERE id = ${id}`
  yield* refreshCostOfGoods(accountId, [cost])
  yield* recordChange({
    ...costEvent("WB_COST_DELETE", account),
    before_value: Struct.pick(cost, ["nm_id", "valid_from", "unit_cost"])
  })
}, transaction)
