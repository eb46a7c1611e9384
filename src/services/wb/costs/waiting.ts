import { Effect, Schema } from "effect"
import { Day } from "../../../domain/calendar.ts"
import type { WbAccountId } from "../../../domain/ids.ts"
import { catalogueOf, codeKey, type KnownCodes } from "../../../domain/wb/costs/catalogue.ts"
import { awaitedArticle } from "../../../domain/wb/costs/cost-list.ts"
import { Database } from "../../../layers/database/database.ts"
import { allRows, optionalRow } from "../../../layers/database/rows.ts"
import { refreshCostOfGoods } from "../daily-sums.ts"

const Waiting = Schema.Struct({
  id: Schema.String,
  vendor_code: Schema.String,
  barcode: Schema.String,
  possible_nm_id: Schema.NullOr(Schema.String)
})

/** Gives waiting costs to the articles that a report has just named. Of two for one day, the later set stays. */
export const applyWaitingCosts = Effect.fnUntraced(function* (accountId: WbAccountId, named: KnownCodes) {
  const sql = yield* Database
  const waitingCosts = sql`SELECT id, vendor_code, barcode, possible_nm_id::text FROM wb_waiting_costs WHERE account_id = ${accountId}`
  if ((yield* optionalRow(Waiting, sql`${waitingCosts} LIMIT 1`)) === undefined) return

  const waiting = yield* allRows(
    Waiting,
    sql`
      ${waitingCosts} AND (
        code_key IN (SELECT unnest(${named.articles.map(({ vendor_code }) => codeKey(vendor_code))}::text[]))
        OR possible_nm_id IN (SELECT unnest(${named.articles.map(({ nm_id }) => nm_id)}::bigint[]))
        OR barcode IN (SELECT unnest(${named.barcodes.map(({ barcode }) => barcode)}::text[])))`
  )
  const known = catalogueOf(named)
  const found = waiting.flatMap((cost) => {
    const nmId = awaitedArticle({ ...cost, nm_id: null }, known)
    return nmId === undefined ? [] : [{ id: cost.id, nmId }]
  })
  if (found.length === 0) return

  const applied = yield* allRows(
    Schema.Struct({ nm_id: Schema.String, valid_from: Schema.NullOr(Day) }),
    sql`
      WITH taken AS (
        DELETE FROM wb_waiting_costs waiting
        USING unnest(${found.map(({ id }) => id)}::uuid[], ${found.map(({ nmId }) => nmId)}::bigint[]) AS found (id, nm_id)
        WHERE waiting.id = found.id
        RETURNING waiting.*, found.nm_id
      )
      INSERT INTO wb_unit_costs AS cost (id, account_id, nm_id, barcode, valid_from, unit_cost, set_at)
      SELECT DISTINCT ON (nm_id, barcode, valid_from) id, account_id, nm_id, barcode, valid_from, unit_cost, set_at
      FROM taken ORDER BY nm_id, barcode, valid_from, set_at DESC, seq DESC
      ON CONFLICT ON CONSTRAINT wb_unit_costs_key DO UPDATE SET unit_cost = excluded.unit_cost, set_at = excluded.set_at
      WHERE cost.set_at < excluded.set_at
      RETURNING nm_id::text, valid_from`
  )
  yield* refreshCostOfGoods(accountId, applied)
})
