import { Effect } from "effect"
import { FiledProfit, type NewFiledProfit } from "../../../domain/consolidation/statements/filed-profit.ts"
import type { Version } from "../../../domain/consolidation/version.ts"
import { notFound } from "../../../domain/errors.ts"
import type { LegalEntityId, VersionId } from "../../../domain/ids.ts"
import { pageOfList, type PageQuery } from "../../../domain/page.ts"
import { requireUnchanged } from "../../../domain/revision.ts"
import { Database } from "../../../layers/database/database.ts"
import { revisedRow } from "../../../layers/database/revisions.ts"
import { allRows, oneRow } from "../../../layers/database/rows.ts"
import { snapshot, transaction } from "../../../layers/database/transaction.ts"
import { recordChange } from "../../audit/record.ts"
import { lockVersion, takeEditLock } from "../versions/edit-lock.ts"
import { versionEvent } from "../versions/event.ts"
import { findWholeVersion } from "../versions/read.ts"

const FiledProfitRow = revisedRow(FiledProfit)

export const readFiledProfits = Effect.fnUntraced(function* ({ id }: Version) {
  const sql = yield* Database
  return yield* allRows(
    FiledProfitRow,
    sql`
      SELECT legal_entity_id, net_profit FROM filed_profits JOIN version_entities USING (version_id, legal_entity_id)
      WHERE version_id = ${id} ORDER BY position`
  )
})

export const listFiledProfits = Effect.fn("FiledProfits.list")(function* (id: VersionId, query: PageQuery) {
  return pageOfList(yield* readFiledProfits(yield* findWholeVersion(id)), query)
}, snapshot)

const lockFiledProfit = Effect.fnUntraced(function* (id: VersionId, entityId: LegalEntityId) {
  const version = yield* lockVersion(id)
  if (!version.legal_entity_ids.includes(entityId)) return yield* notFound("legal entity in the version", entityId)
  const before = (yield* readFiledProfits(version)).find(({ legal_entity_id }) => legal_entity_id === entityId)
  return { version, before }
})

export const setFiledProfit = Effect.fn("FiledProfits.set")(function* (
  id: VersionId,
  entityId: LegalEntityId,
  { net_profit }: NewFiledProfit
) {
  const sql = yield* Database
  const { version, before } = yield* lockFiledProfit(id, entityId)
  yield* requireUnchanged(before)
  yield* takeEditLock(version)
  const after = yield* oneRow(
    FiledProfitRow,
    sql`
      INSERT INTO filed_profits (version_id, legal_entity_id, net_profit) VALUES (${id}, ${entityId}, ${net_profit}::numeric)
      ON CONFLICT (version_id, legal_entity_id) DO UPDATE SET net_profit = excluded.net_profit
      RETURNING legal_entity_id, net_profit`
  )
  if (after.revision === before?.revision) return after
  yield* recordChange({
    ...versionEvent("FILED_PROFIT_SET", version),
    ...(before && { before_value: before }),
    after_value: after
  })
  return after
}, transaction)

export const deleteFiledProfit = Effect.fn("FiledProfits.delete")(function* (id: VersionId, entityId: LegalEntityId) {
  const sql = yield* Database
  const { version, before } = yield* lockFiledProfit(id, entityId)
  if (before === undefined) return yield* notFound("filed profit of the legal entity", entityId)
  yield* requireUnchanged(before)
  yield* takeEditLock(version)
  yield* sql`DELETE FROM filed_profits WHERE version_id = ${id} AND legal_entity_id = ${entityId}`
  return yield* recordChange({ ...versionEvent("FILED_PROFIT_DELETE", version), before_value: before })
}, transaction)
